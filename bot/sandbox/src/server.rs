//! The one HTTP server behind the REST routes, the gateway and the page.

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::state::Shared;
use crate::{gateway, page, rest};

const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Serves until the sender of `stop` is dropped.
pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>, stop: oneshot::Receiver<()>) {
    let router = Router::new()
        .merge(rest::routes())
        .merge(gateway::routes())
        .merge(page::routes());
    #[cfg(feature = "faults")]
    let router = router.layer(middleware::from_fn_with_state(
        Arc::clone(&shared),
        hurry_heartbeats,
    ));
    let router = router.layer(middleware::from_fn(guard)).with_state(shared);
    let listener = listener.tap_io(|stream| {
        // Without it, small replies wait some 40 ms for a delayed ACK. It fails only on a dead socket.
        let _ = stream.set_nodelay(true);
    });
    let stopped = async {
        let _ = stop.await;
    };
    if let Err(error) = axum::serve(listener, router)
        .with_graceful_shutdown(stopped)
        .await
    {
        tracing::error!("the sandbox stopped serving: {error}");
    }
}

#[cfg(feature = "faults")]
async fn hurry_heartbeats(
    shared: axum::extract::State<Arc<Shared>>,
    request: Request,
    next: Next,
) -> Response {
    if request.uri().path().ends_with("/users/@me")
        && shared.read(|state| state.sessions.hurries_heartbeats)
    {
        shared.write(|state| state.sessions.probe());
    }
    next.run(request).await
}

/// Keeps other sites out, whether they call from their own origin or point their name at loopback.
async fn guard(request: Request, next: Next) -> Response {
    if !is_local(request.headers()) {
        let reason = "The sandbox answers only its own page, at 127.0.0.1 or localhost.\n";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static(CONTENT_POLICY),
    );
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}

fn is_local(headers: &HeaderMap) -> bool {
    let Some(host) = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
    else {
        return false;
    };
    // Any port will do, so that the page can be reached through a tunnel.
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let is_own =
        |origin: &HeaderValue| origin.as_bytes().strip_prefix(b"http://") == Some(host.as_bytes());
    matches!(name, "127.0.0.1" | "localhost")
        && port.parse::<u16>().is_ok()
        && headers.get_all(header::ORIGIN).iter().all(is_own)
}
