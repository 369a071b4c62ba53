//! Answers to requests that a test has chosen to slow or break.

use std::future::pending;
use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde_json::json;
use tokio::time::sleep;

use super::{Body, Received};
use crate::Fault;
use crate::error::ApiResult;
use crate::faults::limits::{Verdict, too_many_requests};

impl Received {
    pub(super) async fn answer_as_planned(self, body: ApiResult<Body>) -> Response {
        let (fault, leg) = self.plan();
        let (there, back) = match fault {
            None if leg.is_zero() => return self.serve_within_limits(body),
            Some(Fault::Slow(extra)) => (leg + extra, leg),
            Some(Fault::SlowReply(extra)) => (leg, leg + extra),
            _ => (leg, leg),
        };
        // In a task of its own, it takes effect even if the bot has stopped waiting.
        let arrived = tokio::spawn(async move {
            sleep(there).await;
            self.suffer(fault, body)
        });
        let Ok(Some(response)) = arrived.await else {
            return pending().await;
        };
        sleep(back).await;
        response
    }

    /// This request's fault, and the usual time of one leg.
    fn plan(&self) -> (Option<Fault>, Duration) {
        self.shared.write(|state| {
            let call = self.call(state);
            let fault = state.faults.requests.take(call.route(), call.channel());
            if let Some(interaction) = call.token().and_then(|it| state.interactions.by_token(it)) {
                interaction.excused |= fault.is_some();
            }
            (fault, state.faults.requests.latency.round_trip / 2)
        })
    }

    fn serve_within_limits(&self, body: ApiResult<Body>) -> Response {
        let Verdict { headers, refusal } = self.shared.write(|state| {
            let call = self.call(state);
            match call.token() {
                Some(_) => Verdict::default(),
                None => state.faults.limits.count(call.route(), call.channel()),
            }
        });
        let refusal = refusal.inspect(|refusal| self.log(Some(refusal.status()), None));
        let date = self.shared.read(|state| state.faults.date.clone());
        let date = date.map(|date| [(header::DATE, date)]);
        (headers, date, refusal.unwrap_or_else(|| self.serve(body))).into_response()
    }

    fn suffer(&self, fault: Option<Fault>, body: ApiResult<Body>) -> Option<Response> {
        let failing = |status: StatusCode, code: u32| {
            let body = json!({ "code": code, "message": status.to_string() });
            Some((status, Json(body)).into_response())
        };
        let response = match fault {
            None | Some(Fault::Slow(_) | Fault::SlowReply(_)) => {
                return Some(self.serve_within_limits(body));
            }
            Some(Fault::ServerError) => failing(StatusCode::INTERNAL_SERVER_ERROR, 0),
            Some(Fault::Unavailable) => failing(StatusCode::SERVICE_UNAVAILABLE, 0),
            Some(Fault::DmsTooFast) => failing(StatusCode::BAD_REQUEST, 40003),
            Some(Fault::Rejected) => failing(StatusCode::BAD_REQUEST, 50035),
            Some(Fault::CloudflareCode) => failing(StatusCode::FORBIDDEN, 40333),
            Some(Fault::CloudflareBlock) => {
                Some((StatusCode::FORBIDDEN, Html("<h1>Error 1020</h1>")).into_response())
            }
            Some(Fault::CloudflareBan(wait)) => {
                let wait = [(header::RETRY_AFTER, wait.as_secs().to_string())];
                let page = Html("<h1>Error 1015</h1>");
                Some((StatusCode::TOO_MANY_REQUESTS, wait, page).into_response())
            }
            Some(Fault::RateLimited(wait)) => Some(too_many_requests(wait.as_secs_f64(), "user")),
            Some(Fault::TooManyEdits) => {
                let body =
                    json!({ "code": 30046, "message": "Too many edits", "retry_after": 5.0 });
                Some((StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response())
            }
            Some(Fault::BadGateway | Fault::DoneThenBadGateway) => {
                Some((StatusCode::BAD_GATEWAY, "<h1>502 Bad Gateway</h1>").into_response())
            }
            Some(Fault::Hang | Fault::DoneThenHang) => None,
        };
        if matches!(fault, Some(Fault::DoneThenBadGateway | Fault::DoneThenHang)) {
            self.carry_out(body);
        }
        self.log(response.as_ref().map(Response::status), None);
        response
    }
}
