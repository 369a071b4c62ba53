//! One WebSocket to the gateway, from the handshake to its end. Every wait has a time limit.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::ActivityType;
use serenity::constants::{Opcode, close_codes};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::shards::Shards;
use crate::discord::client::config::Token;
use crate::discord::client::failure::TOKEN_REJECTED;
use crate::language::Language;
use crate::view::commands;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const REPLY_TIMEOUT: Duration = Duration::from_secs(20);
/// A connection that lasts this long counts as stable, and resets the reconnect backoff.
const STABLE: Duration = Duration::from_mins(1);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The data that is needed to resume a gateway session.
#[derive(Deserialize)]
pub struct Session {
    #[serde(rename = "resume_gateway_url")]
    pub url: String,
    session_id: String,
    #[serde(skip)]
    sequence: Option<u64>,
}

/// Why a connection ended. The variant decides how to reconnect.
#[derive(Debug, thiserror::Error)]
pub enum End {
    #[error("Discord asked for a reconnect")]
    AskedToReconnect,
    /// The session can be resumed.
    #[error("{0}")]
    Broken(String),
    /// The session cannot be resumed, so a new login is needed.
    #[error("{0}")]
    SessionEnded(String),
    #[error("Discord asks for more shards")]
    MoreShardsNeeded,
    /// Trying again would not help.
    #[error("{0}")]
    Refused(&'static str),
}

impl End {
    fn of_close(code: u16) -> Self {
        use close_codes::*;
        let cause = format!("Discord closed it with code {code}");
        match code {
            AUTHENTICATION_FAILED => Self::Refused(TOKEN_REJECTED),
            SHARDING_REQUIRED => Self::MoreShardsNeeded,
            INVALID_SHARD => Self::Refused("the gateway refused the bot's shard"),
            4012..=DISALLOWED_GATEWAY_INTENTS => {
                Self::Refused("the gateway no longer serves this release of foxgeese; upgrade it")
            }
            NOT_AUTHENTICATED | INVALID_SEQUENCE | SESSION_TIMEOUT => Self::SessionEnded(cause),
            _ => Self::Broken(cause),
        }
    }

    fn timed_out(what: &str) -> Self {
        Self::Broken(format!("{what} went unanswered"))
    }
}

impl From<tungstenite::Error> for End {
    fn from(error: tungstenite::Error) -> Self {
        Self::Broken(error.to_string())
    }
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    s: Option<u64>,
    t: Option<String>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

impl<'a> Frame<'a> {
    fn read(text: &'a str) -> Result<Self, End> {
        serde_json::from_str(text).map_err(unreadable)
    }

    fn data<T: DeserializeOwned>(&self) -> Result<T, End> {
        serde_json::from_str(self.d.map_or("null", RawValue::get)).map_err(unreadable)
    }
}

/// An unreadable frame ends the session, since a resume would deliver the same frame again.
fn unreadable(error: serde_json::Error) -> End {
    End::SessionEnded(format!("a frame was unreadable: {error}"))
}

pub struct Connection<'a> {
    /// The shard's id and the number of shards.
    shard: [u32; 2],
    token: &'a Token,
    shards: &'a Shards,
    session: &'a mut Option<Session>,
    ready_at: Option<Instant>,
    /// The deadline for acknowledging the oldest unacknowledged heartbeat.
    acknowledge_by: Option<Instant>,
}

impl<'a> Connection<'a> {
    pub fn new(
        shard: [u32; 2],
        token: &'a Token,
        shards: &'a Shards,
        session: &'a mut Option<Session>,
    ) -> Self {
        Self {
            shard,
            token,
            shards,
            session,
            ready_at: None,
            acknowledge_by: None,
        }
    }

    pub fn was_ready(&self) -> bool {
        self.ready_at.is_some()
    }

    pub fn was_stable(&self) -> bool {
        self.ready_at.is_some_and(|at| at.elapsed() >= STABLE)
    }

    /// Runs the connection until it ends. It sends no close frame, since that would end the session.
    pub async fn run(&mut self, url: &str, receive: &impl Fn(&RawValue)) -> End {
        let Err(end) = self.event_loop(url, receive).await;
        end
    }

    async fn event_loop(
        &mut self,
        url: &str,
        receive: &impl Fn(&RawValue),
    ) -> Result<std::convert::Infallible, End> {
        let opened = timeout(CONNECT_TIMEOUT, open(url)).await;
        let (mut socket, interval) = opened.map_err(|_| End::timed_out("the handshake"))??;
        send(&mut socket, self.identify_or_resume()).await?;
        let ready_by = Instant::now() + REPLY_TIMEOUT;
        let mut requests = self.shards.heartbeat_requests();
        // Discord asks that the first heartbeat come at a random moment.
        let mut next_beat = Instant::now() + interval.mul_f64(rand::random());
        loop {
            let answer_by = self
                .acknowledge_by
                .into_iter()
                .chain((!self.was_ready()).then_some(ready_by))
                .min();
            let wants_heartbeat = tokio::select! {
                // If this process has stalled, Discord's answer may be waiting to be read.
                biased;
                () = sleep_until(next_beat) => {
                    next_beat = Instant::now() + interval;
                    true
                }
                Ok(()) = requests.changed() => true,
                text = next_text(&mut socket, answer_by) => self.on_frame(&Frame::read(&text?)?, receive)?,
            };
            if wants_heartbeat {
                let sequence = self.session.as_ref().and_then(|session| session.sequence);
                send(
                    &mut socket,
                    json!({ "op": Opcode::Heartbeat, "d": sequence }),
                )
                .await?;
                self.acknowledge_by
                    .get_or_insert(Instant::now() + interval.min(REPLY_TIMEOUT));
            }
        }
    }

    /// Handles one frame, and returns whether Discord asks for a heartbeat.
    fn on_frame(&mut self, frame: &Frame<'_>, receive: &impl Fn(&RawValue)) -> Result<bool, End> {
        match (frame.op, frame.t.as_deref(), frame.d) {
            (Opcode::Dispatch, Some("INTERACTION_CREATE"), Some(interaction)) => {
                receive(interaction)
            }
            (Opcode::Dispatch, Some(event @ ("READY" | "RESUMED")), _) => {
                if event == "READY" {
                    *self.session = Some(frame.data()?);
                }
                self.ready_at = Some(Instant::now());
                self.shards.mark_heard(self.shard[0]);
            }
            (Opcode::HeartbeatAck, ..) => {
                self.acknowledge_by = None;
                if self.was_ready() {
                    self.shards.mark_heard(self.shard[0]);
                }
            }
            (Opcode::Reconnect, ..) => return Err(End::AskedToReconnect),
            (Opcode::InvalidSession, ..)
                if frame.data::<bool>().is_ok_and(|resumable| resumable) =>
            {
                return Err(End::AskedToReconnect);
            }
            (Opcode::InvalidSession, ..) => {
                return Err(End::SessionEnded("Discord ended the session".to_owned()));
            }
            _ => {}
        }
        if let Some(session) = self.session.as_mut() {
            session.sequence = frame.s.or(session.sequence);
        }
        Ok(frame.op == Opcode::Heartbeat)
    }

    fn identify_or_resume(&self) -> Value {
        let token = self.token.reveal();
        // Discord shows one status to everybody.
        let status = commands::status(Language::ENGLISH);
        match &*self.session {
            Some(Session {
                session_id,
                sequence,
                ..
            }) => json!({
                "op": Opcode::Resume,
                "d": { "token": token, "session_id": session_id, "seq": sequence },
            }),
            None => json!({
                "op": Opcode::Identify,
                "d": {
                    "token": token,
                    "intents": 0,
                    "shard": self.shard,
                    "properties": { "os": std::env::consts::OS, "browser": "foxgeese", "device": "foxgeese" },
                    "presence": {
                        "activities": [{ "name": status, "type": ActivityType::Playing }],
                        "status": "online",
                        "since": null,
                        "afk": false,
                    },
                },
            }),
        }
    }
}

/// Connects and reads `Hello`. Returns the socket and the heartbeat interval.
async fn open(url: &str) -> Result<(Socket, Duration), End> {
    let mut url = Url::parse(url)
        .map_err(|error| End::SessionEnded(format!("its address is bad: {error}")))?;
    url.set_query(Some("v=10&encoding=json"));
    let (mut socket, _) = connect_async_with_config(url.as_str(), None, true).await?;
    let interval = read_hello(&next_text(&mut socket, None).await?)?;
    Ok((socket, interval))
}

/// Returns the heartbeat interval.
fn read_hello(text: &str) -> Result<Duration, End> {
    #[derive(Deserialize)]
    struct Hello {
        heartbeat_interval: std::num::NonZeroU32,
    }
    let frame = Frame::read(text)?;
    if frame.op == Opcode::Reconnect {
        return Err(End::AskedToReconnect);
    }
    let hello: Hello = frame.data()?;
    Ok(Duration::from_millis(hello.heartbeat_interval.get().into()))
}

async fn next_text(socket: &mut Socket, deadline: Option<Instant>) -> Result<String, End> {
    loop {
        let next = match deadline {
            Some(deadline) => timeout_at(deadline, socket.next())
                .await
                .map_err(|_| End::timed_out("a heartbeat or a login"))?,
            None => socket.next().await,
        };
        match next.transpose()? {
            Some(Message::Text(text)) => return Ok(text),
            Some(Message::Close(Some(close))) => return Err(End::of_close(close.code.into())),
            Some(Message::Close(None)) | None => {
                return Err(End::Broken("Discord closed it".to_owned()));
            }
            Some(_) => {}
        }
    }
}

async fn send(socket: &mut Socket, frame: Value) -> Result<(), End> {
    let sent = timeout(REPLY_TIMEOUT, socket.send(Message::Text(frame.to_string()))).await;
    Ok(sent.map_err(|_| End::timed_out("a frame"))??)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reconnect_in_place_of_hello_keeps_the_session() {
        let hello = read_hello(r#"{"op":10,"d":{"heartbeat_interval":41250}}"#);
        assert_eq!(hello.unwrap(), Duration::from_millis(41250));
        let reconnect = read_hello(r#"{"op":7,"d":null}"#);
        assert!(matches!(reconnect, Err(End::AskedToReconnect)));
    }
}
