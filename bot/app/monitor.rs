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

/// A probe is a real write, so its result is reused, and eager polling cannot slow the games.
const PROBE_LIFE: Duration = Duration::from_millis(500);
const PROBE_TIME_LIMIT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

struct Monitor {
    bot: Arc<Bot>,
    last_probe: Mutex<Option<(Instant, bool)>>,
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
    async fn database_writable(&self) -> bool {
        let mut last = self.last_probe.lock().await;
        if let Some((at, writable)) = *last
            && at.elapsed() < PROBE_LIFE
        {
            return writable;
        }
        // In a task, since a write that is cut short could fail the moves that share its commit.
        let bot = Arc::clone(&self.bot);
        let probe = tokio::spawn(async move { bot.host.probe_database().await });
        let probed = timeout(PROBE_TIME_LIMIT, probe).await;
        last.insert((Instant::now(), matches!(probed, Ok(Ok(Ok(()))))))
            .1
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let (writable, connected) = (
        monitor.database_writable().await,
        monitor.bot.is_connected(),
    );
    let status = if connected && writable {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let gateway = if connected { "connected" } else { "down" };
    let database = if writable { "writable" } else { "failing" };
    (
        status,
        format!("gateway: {gateway}\ndatabase: {database}\n"),
    )
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let (bot, metrics) = (&monitor.bot, &monitor.bot.metrics);
    metrics
        .database_writable
        .set(monitor.database_writable().await.into());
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
