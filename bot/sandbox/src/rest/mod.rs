//! Discord's REST API, as far as the sandbox serves it.

mod body;
mod call;
mod channels;
#[cfg(feature = "faults")]
mod faulty;
mod guilds;
mod threads;

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{self, DefaultBodyLimit, Path};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Json, Router};
use serde_json::{Value, json};

use body::Body;
use call::Call;

use crate::error::{ApiResult, Code};
use crate::state::{BOT_TOKEN, LOGINS_A_DAY, Shared, State};
use crate::{Request, wire};

const MAX_BODY_BYTES: usize = 25 << 20;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/v10/{*path}", any(handle))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}

async fn handle(
    extract::State(shared): extract::State<Arc<Shared>>,
    Path(path): Path<String>,
    request: extract::Request,
) -> Response {
    let (parts, body) = request.into_parts();
    let authorization = parts
        .headers
        .get(header::AUTHORIZATION)
        .map(|value| value.as_bytes());
    let authorized =
        authorization.and_then(|it| it.strip_prefix(b"Bot ")) == Some(BOT_TOKEN.as_bytes());
    let method = parts.method.clone();
    let query = parts.uri.query().unwrap_or_default().to_owned();
    let body = Body::read(parts, body).await;
    let received = Received {
        shared,
        method,
        path,
        authorized,
        query,
    };
    #[cfg(feature = "faults")]
    return received.answer_as_planned(body).await;
    #[cfg(not(feature = "faults"))]
    received.serve(body)
}

struct Received {
    shared: Arc<Shared>,
    method: axum::http::Method,
    path: String,
    authorized: bool,
    query: String,
}

impl Received {
    fn call(&self, state: &State) -> Call<'_> {
        Call::new(self.method.as_str(), &self.path, state.world.bot)
    }

    fn serve(&self, body: ApiResult<Body>) -> Response {
        let (response, code) = self.carry_out(body);
        self.log(Some(response.status()), code);
        response
    }

    /// Returns Discord's error code too, if the request is refused.
    fn carry_out(&self, body: ApiResult<Body>) -> (Response, Option<u32>) {
        let result = self.shared.write(|state| {
            let call = self.call(state);
            if !(self.authorized || call.token().is_some() || matches!(call, Call::Gateway)) {
                return Err(Code::UNAUTHORIZED.into());
            }
            let result = body.and_then(|body| self.answer(state, call, body));
            if let Some(what) = result
                .as_ref()
                .err()
                .and_then(|error| error.violation.as_ref())
            {
                state
                    .record
                    .violation(format!("{:?}: {what}", call.route()));
            }
            result
        });
        match result {
            Ok(Value::Null) => (StatusCode::NO_CONTENT.into_response(), None),
            Ok(json) => (Json(json).into_response(), None),
            Err(error) => {
                let status =
                    StatusCode::from_u16(error.code.status).unwrap_or(StatusCode::BAD_REQUEST);
                (
                    (status, Json(error.body())).into_response(),
                    Some(error.code.number),
                )
            }
        }
    }

    fn answer(&self, state: &mut State, call: Call, body: Body) -> ApiResult<Value> {
        let bot = state.world.bot;
        let message = match call {
            Call::FollowUp { token } => state.follow_up(token, body.draft()?)?,
            Call::GetResponse { token, message } => state.response(token, message)?.1,
            Call::EditResponse { token, message } => {
                state.edit_response(token, message, body.draft()?)?
            }
            Call::PostMessage { channel } => state.post_message(channel, body.draft()?)?,
            Call::GetMessage { channel, message } => state.get_message(channel, message)?,
            Call::EditMessage { channel, message } => {
                state.edit_message(channel, message, body.draft()?)?
            }

            Call::Callback { interaction, token } => {
                let message = state.callback(interaction, token, body.json, body.uploads)?;
                let response = json!({ "id": interaction, "response_message_id": message });
                return Ok((self.query == "with_response=true")
                    .then(|| json!({ "interaction": response }))
                    .into());
            }
            Call::DeleteResponse { token, message } => {
                return state.delete_response(token, message).map(Value::from);
            }
            Call::DeleteMessage { channel, message } => {
                return state.delete_message(channel, message).map(Value::from);
            }
            Call::OpenDm => return state.open_dm(&body.json),
            Call::Gateway => return Ok(json!({ "url": state.origins.gateway })),
            Call::GatewayBot => return Ok(Self::gateway_json(state)),
            Call::CurrentUser => {
                #[cfg(feature = "faults")]
                if state.faults.gateway.hurries_heartbeats {
                    state.sessions.probe();
                }
                return Ok(state.user_json(bot));
            }
            Call::Guilds => {
                return Ok(state
                    .world
                    .guilds_of_bot()
                    .map(|id| json!({ "id": id }))
                    .collect());
            }
            Call::Guild(guild) => return state.guild(guild).map(wire::guild),
            Call::Channels { guild } => return state.list_channels(guild),
            Call::Roles { guild } => return state.guild(guild).map(wire::roles),
            Call::CreateRole { guild } => return state.create_role(guild, body.json),
            Call::Member { guild, user } => return state.get_member(guild, user),
            Call::SetRole {
                guild,
                user,
                role,
                held,
            } => return state.set_role(guild, user, role, held).map(Value::from),
            Call::GetChannel { channel } => return state.get_channel(channel),
            Call::StartThread { channel, from } => {
                return state.start_thread(channel, from, body.json);
            }
            Call::EditThread { channel } => return state.edit_thread(channel, body.json),
            Call::GetThreadMember { channel, user } => return state.thread_member(channel, user),
            Call::AddThreadMember { channel, user } => {
                return state.add_thread_member(channel, user).map(Value::from);
            }
            Call::ListThreads { guild } => return state.list_threads(guild),
            Call::ListMessages { channel } => return state.list_messages(channel, &self.query),
            Call::Application => return Ok(state.application.json.clone()),
            Call::EditApplication => return state.application.edit(&body.json),
            Call::GetCommands { guild } | Call::PutCommands { guild } => {
                if guild.is_some_and(|guild| !state.world.has_bot_in(guild)) {
                    return Err(Code::MISSING_ACCESS.into());
                }
                let is_put = matches!(call, Call::PutCommands { .. });
                if is_put {
                    (state.commands).replace(guild, body.json, &state.application)?;
                }
                let translated = is_put || self.query == "with_localizations=true";
                return Ok(state.commands.json(guild, bot, translated));
            }
            Call::OtherApplication => {
                return Err(
                    Code::UNKNOWN_APPLICATION.violation("the application id is not the bot's")
                );
            }
            Call::Unknown => {
                let what = format!("the sandbox does not serve {} /{}", self.method, self.path);
                return Err(Code::NOT_FOUND.violation(what));
            }
        };
        Ok(state.message_json(&message))
    }

    fn gateway_json(state: &State) -> Value {
        json!({
            "url": state.origins.gateway,
            "shards": state.advised_shards,
            "session_start_limit": {
                "total": LOGINS_A_DAY,
                "remaining": LOGINS_A_DAY.saturating_sub(state.logins),
                "reset_after": 14_400_000,
                "max_concurrency": 1,
            },
        })
    }

    fn log(&self, status: Option<StatusCode>, code: Option<u32>) {
        self.shared.write(|state| {
            let (call, status) = (self.call(state), status.map(u16::from));
            let (route, channel) = (call.route(), call.channel());
            state.record.request(Request {
                route,
                channel,
                status,
                code,
                at: Instant::now(),
            });
        });
    }
}
