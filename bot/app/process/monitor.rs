//! `/healthz` and `/metrics`, for whatever watches the bot.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use super::metrics::Metrics;
use crate::basics::Timestamp;
use crate::discord::Bot;
use crate::jobs::Availability;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Watched = (Arc<Bot>, Arc<Availability>, Arc<Metrics>);

/// Serves until it is dropped or fails.
pub async fn serve(address: SocketAddr, watched: Watched) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address} (FOXGEESE_HTTP_ADDR)"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state(watched);
    Ok(axum::serve(listener, routes).await?)
}

async fn health(State((_, availability, _)): State<Watched>) -> impl IntoResponse {
    let health = availability.health().await;
    let status = match health.gateway && health.discord.is_ok() && health.database.is_ok() {
        true => StatusCode::OK,
        false => StatusCode::SERVICE_UNAVAILABLE,
    };
    let gateway = if health.gateway { "connected" } else { "down" };
    let mut text = match health.database {
        Ok(()) => format!("gateway: {gateway}\ndatabase: writable\n"),
        Err(cause) => format!("gateway: {gateway}\ndatabase: failing ({cause})\n"),
    };
    if let Err(cause) = health.discord {
        text += &format!("discord: failing ({cause})\n");
    }
    (status, text)
}

async fn metrics(State((bot, availability, metrics)): State<Watched>) -> impl IntoResponse {
    let health = availability.health().await;
    metrics.gateway_connected.set(health.gateway.into());
    metrics.discord_answering.set(health.discord.is_ok().into());
    let is_writable = health.database.is_ok();
    metrics.database_writable.set(is_writable.into());
    let backups = bot.play.system.backup_status().await;
    let made = backups.newest.map(|it| Timestamp::from(it.made).seconds());
    metrics.backup_timestamp.set(made.unwrap_or(0));
    metrics.backup_overdue.set(backups.is_overdue.into());
    match bot.play.system.workload().await {
        Ok((open_games, boards_owed)) => {
            metrics.open_games.set(open_games);
            metrics.boards_owed.set(boards_owed);
        }
        Err(error) => tracing::warn!(%error, "cannot count the open games"),
    }
    ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.report())
}
