//! Answers to requests that a test has chosen to break.

use std::future::pending;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{Body, Received};
use crate::Fault;
use crate::error::ApiResult;

impl Received {
    pub(super) fn planned_fault(&self) -> Option<Fault> {
        self.shared.write(|state| {
            let call = self.call(state);
            let fault = state.faults.take(call.route())?;
            if let Some(interaction) = call.token().and_then(|it| state.interactions.by_token(it)) {
                interaction.excused = true;
            }
            Some(fault)
        })
    }

    pub(super) async fn suffer(self, fault: Fault, body: ApiResult<Body>) -> Response {
        let bad_gateway = (StatusCode::BAD_GATEWAY, "<h1>502 Bad Gateway</h1>");
        let response = match fault {
            Fault::Slow(delay) => {
                // In a task of its own, it takes effect even if the bot has stopped waiting.
                let late = tokio::spawn(async move {
                    tokio::time::sleep(delay).await;
                    let (response, code) = self.carry_out(body);
                    self.log(Some(response.status()), code);
                    response
                });
                return late.await.unwrap_or_else(|_| bad_gateway.into_response());
            }
            Fault::ServerError => {
                let body = json!({ "code": 0, "message": "500: Internal Server Error" });
                Some((StatusCode::INTERNAL_SERVER_ERROR, Json(body)).into_response())
            }
            Fault::RateLimited(wait) => {
                let wait = wait.as_secs_f64();
                let body =
                    json!({ "message": "Rate limited", "retry_after": wait, "global": false });
                let headers = [(header::RETRY_AFTER, wait.ceil().to_string())];
                Some((StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response())
            }
            Fault::BadGateway | Fault::DoneThenBadGateway => Some(bad_gateway.into_response()),
            Fault::Hang | Fault::DoneThenHang => None,
        };
        if matches!(fault, Fault::DoneThenBadGateway | Fault::DoneThenHang) {
            self.carry_out(body);
        }
        self.log(response.as_ref().map(Response::status), None);
        match response {
            Some(response) => response,
            None => pending().await,
        }
    }
}
