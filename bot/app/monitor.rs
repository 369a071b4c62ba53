//! `/healthz` and `/metrics`, for whatever watches the bot.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use crate::discord::Bot;
use crate::play::Error;

/// A probe is a real write, so its result is reused, and eager polling cannot slow the games.
const PROBE_LIFE: Duration = Duration::from_millis(500);
const PROBE_TIME_LIMIT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

struct Monitor {
    bot: Arc<Bot>,
    last_probe: Mutex<Option<(Instant, Result<(), String>)>>,
}

/// Serves until it is dropped, and ends only in an error.
pub async fn serve(address: SocketAddr, bot: &Arc<Bot>) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address} (FOXGEESE_HTTP_ADDR)"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
    let monitor = Monitor {
        bot: Arc::clone(bot),
        last_probe: Mutex::default(),
    };
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state(Arc::new(monitor));
    Ok(axum::serve(listener, routes).await?)
}

impl Monitor {
    /// Fails with the cause.
    async fn probe_database(&self) -> Result<(), String> {
        let mut last = self.last_probe.lock().await;
        if let Some((at, probed)) = &*last
            && at.elapsed() < PROBE_LIFE
        {
            return probed.clone();
        }
        // In a task, since a write that is cut short could fail the moves that share its commit.
        let bot = Arc::clone(&self.bot);
        let probe = tokio::spawn(async move { bot.host.probe_database().await });
        let probed = match timeout(PROBE_TIME_LIMIT, probe).await {
            Ok(Ok(Ok(()))) => Ok(()),
            Ok(Ok(Err(Error::Fault(error)))) => Err(error.root_cause().to_string()),
            _ => Err("a write did not finish".to_owned()),
        };
        last.insert((Instant::now(), probed)).1.clone()
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let (probed, connected) = (monitor.probe_database().await, monitor.bot.is_connected());
    let status = if connected && probed.is_ok() {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let gateway = if connected { "connected" } else { "down" };
    let database = match probed {
        Ok(()) => "writable".to_owned(),
        Err(cause) => format!("failing ({cause})"),
    };
    (
        status,
        format!("gateway: {gateway}\ndatabase: {database}\n"),
    )
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let (bot, metrics) = (&monitor.bot, &monitor.bot.metrics);
    metrics
        .database_writable
        .set(monitor.probe_database().await.is_ok().into());
    metrics.gateway_connected.set(bot.is_connected().into());
    match bot.host.workload().await {
        Ok((open_games, boards_owed)) => {
            metrics.open_games.set(open_games);
            metrics.boards_owed.set(boards_owed);
        }
        Err(error) => tracing::warn!(%error, "cannot count the open games"),
    }
    ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.report())
}
