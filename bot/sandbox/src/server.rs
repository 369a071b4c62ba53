//! The HTTP server behind the REST routes, the gateway and the page.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::serve::{Listener, ListenerExt};
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::state::{Origins, Shared};
#[cfg(feature = "faults")]
use crate::tls::TlsListener;
use crate::{Config, StartError, gateway, page, rest};

const CONTENT_POLICY: &str = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Listens on loopback, and serves until the sender of `stop` is dropped.
pub(crate) async fn start(
    config: Config,
    stop: watch::Receiver<()>,
) -> Result<Arc<Shared>, StartError> {
    let (listener, address) = listen(config.port).await?;
    #[cfg(feature = "faults")]
    if let Some(tls) = config.tls.clone() {
        // The gateway has its own port, so that it can have its own certificate.
        let (gateway, gateway_address) = listen(0).await?;
        let origins = Origins {
            rest: format!("https://{address}"),
            gateway: format!("wss://{gateway_address}/gateway"),
        };
        let shared = Arc::new(Shared::new(config, origins)?);
        for (listener, config) in [(listener, tls.rest), (gateway, tls.gateway)] {
            let listener = TlsListener::new(listener, config);
            tokio::spawn(serve(listener, Arc::clone(&shared), stop.clone()));
        }
        return Ok(shared);
    }
    let origins = Origins {
        rest: format!("http://{address}"),
        gateway: format!("ws://{address}/gateway"),
    };
    let shared = Arc::new(Shared::new(config, origins)?);
    tokio::spawn(serve(listener, Arc::clone(&shared), stop));
    Ok(shared)
}

async fn listen(port: u16) -> Result<(impl Listener<Addr = SocketAddr>, SocketAddr), StartError> {
    let cannot_listen = |cause| StartError::Listen { port, cause };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .await
        .map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let listener = listener.tap_io(|stream| {
        // Without it, small replies wait some 40 ms for a delayed ACK. It fails only on a dead socket.
        let _ = stream.set_nodelay(true);
    });
    Ok((listener, address))
}

async fn serve(
    listener: impl Listener<Addr = SocketAddr>,
    shared: Arc<Shared>,
    mut stop: watch::Receiver<()>,
) {
    let router = Router::new()
        .merge(rest::routes())
        .merge(gateway::routes())
        .merge(page::routes())
        .layer(middleware::from_fn(guard))
        .with_state(shared);
    let stopped = async move {
        let _ = stop.changed().await;
    };
    if let Err(error) = axum::serve(listener, router)
        .with_graceful_shutdown(stopped)
        .await
    {
        tracing::error!("the sandbox stopped serving: {error}");
    }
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
