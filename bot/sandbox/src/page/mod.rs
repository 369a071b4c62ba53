//! The chat page's files, and the routes through which it acts for a user.

mod suggest;
mod view;

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use crate::clock::Skip;
use crate::command::Reading;
use crate::interaction::{Action, Control, Pending};
use crate::locale::LOCALES;
use crate::state::Shared;
use crate::{Id, NotSent};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &embedded![
    "index.html",
    "icon.svg",
    "layout.css",
    "composer.css",
    "messages.css",
    "markdown.css",
    "api.js",
    "clock.js",
    "composer.js",
    "dom.js",
    "feed.js",
    "language.js",
    "main.js",
    "markdown.js",
    "message.js",
    "navigation.js",
    "time.js",
];

pub(crate) fn routes() -> Router<Arc<Shared>> {
    let mut router = Router::new()
        .route("/page/view", post(view::view))
        .route("/page/suggest", post(suggest::suggest))
        .route("/page/command", post(command))
        .route("/page/click", post(click))
        .route("/page/dismiss", post(dismiss))
        .route("/page/skip", post(skip))
        .route("/page/locale", post(locale))
        .route("/attachments/{message}/{file}/{name}", get(attachment));
    for &(name, text) in FILES {
        let (path, content_type) = match name.rsplit('.').next() {
            Some("html") => ("", "text/html; charset=utf-8"),
            Some("css") => (name, "text/css; charset=utf-8"),
            Some("svg") => (name, "image/svg+xml"),
            _ => (name, "text/javascript; charset=utf-8"),
        };
        let headers = [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, "no-cache"),
        ];
        router = router.route(&format!("/{path}"), get((headers, text)));
    }
    router
}

/// The page shows the text to the user.
impl IntoResponse for NotSent {
    fn into_response(self) -> Response {
        (StatusCode::UNPROCESSABLE_ENTITY, self.0).into_response()
    }
}

#[derive(Deserialize)]
struct Typed {
    user: Id,
    place: Id,
    line: String,
}

#[derive(Deserialize)]
struct Clicked {
    user: Id,
    message: Id,
    custom_id: String,
    /// The entry that was picked, if the control is a menu.
    value: Option<String>,
}

#[derive(Deserialize)]
struct Dismissed {
    user: Id,
    message: Id,
}

#[derive(Deserialize)]
struct Switched {
    user: Id,
    locale: String,
}

#[derive(Deserialize)]
struct Skipped {
    by: Skip,
}

async fn command(
    State(shared): State<Arc<Shared>>,
    Json(typed): Json<Typed>,
) -> Result<Response, NotSent> {
    let action = Action::Type {
        place: typed.place,
        line: &typed.line,
        reading: Reading::Checked,
    };
    Ok(acknowledgement(Pending::send(&shared, typed.user, &action)?).await)
}

async fn click(
    State(shared): State<Arc<Shared>>,
    Json(clicked): Json<Clicked>,
) -> Result<Response, NotSent> {
    let message = shared.read(|state| state.messages.get(clicked.message).cloned());
    let message = message.ok_or_else(|| NotSent("That message has been deleted.".into()))?;
    let control = clicked
        .value
        .as_deref()
        .map_or(Control::Button, |value| Control::Select { value });
    let action = Action::Use {
        message: &message,
        custom_id: &clicked.custom_id,
        control,
    };
    Ok(acknowledgement(Pending::send(&shared, clicked.user, &action)?).await)
}

/// The answer itself reaches the page with the next view.
async fn acknowledgement(mut pending: Pending) -> Response {
    match pending.acknowledged().await {
        Ok(_) => StatusCode::NO_CONTENT.into_response(),
        Err(failure) => (StatusCode::GATEWAY_TIMEOUT, failure.to_string()).into_response(),
    }
}

async fn dismiss(
    State(shared): State<Arc<Shared>>,
    Json(dismissed): Json<Dismissed>,
) -> StatusCode {
    shared.write(|state| {
        let message = state.messages.get(dismissed.message);
        if message.is_some_and(|message| message.private_to == Some(dismissed.user)) {
            state.messages.remove(dismissed.message);
        }
    });
    StatusCode::NO_CONTENT
}

async fn locale(
    State(shared): State<Arc<Shared>>,
    Json(switched): Json<Switched>,
) -> Result<StatusCode, NotSent> {
    if !LOCALES.contains(&&switched.locale[..]) {
        return Err(NotSent("Discord's app has no such language.".into()));
    }
    shared.write(|state| {
        let person = state.world.people.get_mut(&switched.user);
        person
            .ok_or(NotSent("There is no such user.".into()))?
            .locale = switched.locale;
        Ok(StatusCode::NO_CONTENT)
    })
}

/// A bot that is away would take the skipped time for a part of its absence.
async fn skip(
    State(shared): State<Arc<Shared>>,
    Json(skipped): Json<Skipped>,
) -> Result<StatusCode, NotSent> {
    shared.write(|state| {
        if !state.bot_is_ready() {
            return Err(NotSent(
                "The clock can be moved once the bot has connected.".into(),
            ));
        }
        state.skip(skipped.by);
        Ok(StatusCode::NO_CONTENT)
    })
}

async fn attachment(
    State(shared): State<Arc<Shared>>,
    Path((message, file, _name)): Path<(Id, Id, String)>,
) -> Result<impl IntoResponse, StatusCode> {
    let file = shared.read(|state| {
        state
            .messages
            .get(message)?
            .files
            .iter()
            .find(|it| it.id == file)
            .cloned()
    });
    let file = file.ok_or(StatusCode::NOT_FOUND)?;
    let cache = "private, max-age=86400, immutable";
    Ok((
        [
            (header::CONTENT_TYPE, file.content_type()),
            (header::CACHE_CONTROL, cache),
        ],
        file.bytes,
    ))
}
