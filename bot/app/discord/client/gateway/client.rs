//! serenity's `Client`, for one login of one shard.
//!
//! It has a thread and a runtime of its own. serenity's tasks cannot be cancelled, and one that is
//! stuck ignores a shutdown, so dropping the runtime is the only sure way to stop them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use anyhow::Context as _;
use serde_json::json;
use serenity::all::{
    ActivityData, Client, ClientBuilder, Context, Event, GatewayIntents, Http, HttpBuilder,
    RawEventHandler, ShardManager,
};
use serenity::constants::Opcode;
use serenity::prelude::TypeMapKey;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio_tungstenite::tungstenite::Message;
use tracing::dispatcher::{self, Dispatch};

use super::end::End;
use super::report::{Report, Reporter};
use super::serenity_log;
use crate::discord::client::config::Token;
use crate::language::Language;
use crate::view::commands;

#[derive(Clone, Copy)]
pub struct Shard {
    pub id: u32,
    pub total: u32,
}

/// Dropping it closes the connection.
pub struct ShardClient {
    reports: mpsc::UnboundedReceiver<Report>,
    manager: Arc<ShardManager>,
    /// How many events the session has had, which is its sequence number.
    events: Arc<AtomicU64>,
    _stop: oneshot::Sender<()>,
}

impl ShardClient {
    /// Starts to log in at `url`.
    pub async fn start(token: &Token, url: String, shard: Shard) -> anyhow::Result<Self> {
        let (reporter, reports) = mpsc::unbounded_channel();
        let (built, manager) = oneshot::channel();
        let (stop, stopped) = oneshot::channel();
        let events = Arc::default();
        let handler = Handler {
            reporter: reporter.clone(),
            events: Arc::clone(&events),
        };
        let http = offline_http(token)?;
        let run = async move {
            let mut client = build(http, url, handler).await?;
            _ = built.send(Arc::clone(&client.shard_manager));
            tokio::select! {
                // This returns only for a close code, which the log has already reported.
                _ = client.start_shard(shard.id, shard.total) => {}
                _ = stopped => {}
            }
            Ok(())
        };
        thread::Builder::new()
            .name(format!("shard-{}", shard.id))
            .spawn(move || -> anyhow::Result<()> {
                let _log = tracing::subscriber::set_default(serenity_log::reader(reporter));
                let runtime = tokio::runtime::Builder::new_current_thread()
                    .enable_all()
                    .build()?;
                let ended = runtime.block_on(run);
                runtime.shutdown_background();
                ended
            })?;
        Ok(Self {
            reports,
            manager: manager.await.context("serenity's client did not start")?,
            events,
            _stop: stop,
        })
    }

    pub async fn next_report(&mut self) -> Report {
        let stopped = || Report::Ended(End::Lost("serenity's client stopped".to_owned()));
        self.reports.recv().await.unwrap_or_else(stopped)
    }

    /// serenity sends it after the next frame that it reads, or within half a second.
    pub async fn queue_heartbeat(&self) {
        let frame = json!({ "op": Opcode::Heartbeat, "d": self.events.load(Relaxed) });
        for runner in self.manager.runners.lock().await.values() {
            let send = || (runner.runner_tx).websocket_message(Message::Text(frame.to_string()));
            // serenity warns if the runner has ended, which is no news to the watchdog.
            dispatcher::with_default(&Dispatch::none(), send);
        }
    }

    /// Stops the client and leaves its session to expire.
    pub async fn abandon(self) {
        // After some close codes serenity spins without yielding, until it fails to send a frame.
        self.queue_heartbeat().await;
    }

    /// Ends the session at Discord too, so that no more events are sent to it.
    pub async fn log_out(self) {
        self.manager.shutdown_all().await;
    }
}

/// An `Http` that can send nothing, so that `Rest` alone decides where requests go.
fn offline_http(token: &Token) -> reqwest::Result<Http> {
    let unused = reqwest::Client::builder().tls_built_in_root_certs(false);
    Ok(HttpBuilder::new(token.reveal())
        .client(unused.build()?)
        // This takes the place of Discord's address, and leaves no valid URL.
        .proxy("")
        // The rate limiter would ignore the proxy.
        .ratelimiter_disabled(true)
        .build())
}

async fn build(http: Http, url: String, handler: Handler) -> anyhow::Result<Client> {
    let client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        // Discord shows one status to everybody.
        .activity(ActivityData::playing(commands::status(Language::ENGLISH)))
        .raw_event_handler(handler)
        .await?;
    // The builder could not ask for the gateway's address, and has assumed Discord's.
    *client.ws_url.lock().await = url;
    (client.data.write().await).insert::<GatewayUrl>(Arc::clone(&client.ws_url));
    Ok(client)
}

/// The address of the client's next connection.
struct GatewayUrl;

impl TypeMapKey for GatewayUrl {
    type Value = Arc<Mutex<String>>;
}

struct Handler {
    reporter: Reporter,
    events: Arc<AtomicU64>,
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        self.events.fetch_add(1, Relaxed);
        let report = match event {
            Event::Ready(event) => {
                // Discord wants a resume to go to this address, which serenity ignores.
                if let Some(url) = context.data.read().await.get::<GatewayUrl>() {
                    *url.lock().await = event.ready.resume_gateway_url;
                }
                Report::Connected
            }
            Event::Resumed(_) => Report::Connected,
            Event::Unknown(event) if matches!(&*event.kind, "READY" | "RESUMED") => {
                Report::Connected
            }
            event => Report::Event(Box::new(event)),
        };
        _ = self.reporter.send(report);
    }
}

#[cfg(test)]
mod tests {
    use serenity::http::{LightMethod, Request, Route};

    use super::*;

    #[tokio::test]
    async fn serenity_is_left_with_none_of_discords_addresses() {
        let http = offline_http(&Token::new("token")).unwrap();
        // These two checks come first, since building the client asks `http` for the gateway.
        assert!(http.ratelimiter.is_none());
        let request = Request::new(Route::Gateway, LightMethod::Get);
        let built = request.build(&reqwest::Client::new(), "token", http.proxy.as_deref());
        assert!(built.is_err());

        let handler = Handler {
            reporter: mpsc::unbounded_channel().0,
            events: Arc::default(),
        };
        let url = "ws://127.0.0.1:1";
        let client = build(http, url.to_owned(), handler).await.unwrap();
        assert_eq!(*client.ws_url.lock().await, url);
    }
}
