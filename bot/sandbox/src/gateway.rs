//! The gateway's WebSocket: hello, identify, heartbeat and resume.

use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{self, WebSocketUpgrade};
use axum::routing::get;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::Id;
use crate::sessions::{Link, Outgoing};
use crate::state::{BOT_TOKEN, LOGINS_A_DAY, Shared, State};

const OUTBOX_CAPACITY: usize = 10_000;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

mod op {
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const PRESENCE: u8 = 3;
    pub const RESUME: u8 = 6;
    #[cfg(feature = "faults")]
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

struct Close(u16);

impl Close {
    const UNKNOWN_ERROR: Self = Self(4000);
    const UNKNOWN_OPCODE: Self = Self(4001);
    const DECODE_ERROR: Self = Self(4002);
    const AUTHENTICATION_FAILED: Self = Self(4004);
    const ALREADY_AUTHENTICATED: Self = Self(4005);
    const INVALID_SHARD: Self = Self(4010);
    const DISALLOWED_INTENTS: Self = Self(4014);
}

#[derive(Deserialize)]
struct Incoming {
    op: u8,
    #[serde(default)]
    d: Value,
}

#[derive(Deserialize)]
struct Identify {
    token: String,
    intents: u64,
    shard: Option<[u64; 2]>,
    #[serde(default)]
    compress: bool,
}

#[derive(Deserialize)]
struct Resume {
    token: String,
    session_id: Id,
    seq: u64,
}

pub(crate) fn routes() -> Router<Arc<Shared>> {
    let upgrade = async |extract::State(shared): extract::State<Arc<Shared>>,
                         socket: WebSocketUpgrade| {
        #[cfg(feature = "faults")]
        if shared.write(|state| use_one(&mut state.faults.gateway.handshakes_to_ignore)) {
            std::future::pending::<()>().await;
        }
        socket.on_upgrade(|socket| converse(socket, shared))
    };
    let upgrade_to_resume = async move |shared: extract::State<Arc<Shared>>, socket| {
        #[cfg(feature = "faults")]
        shared.write(|state| state.faults.gateway.resumes += 1);
        upgrade(shared, socket).await
    };
    Router::new()
        .route("/gateway", get(upgrade))
        .route("/gateway/resume", get(upgrade_to_resume))
}

async fn converse(mut socket: WebSocket, shared: Arc<Shared>) {
    #[cfg(feature = "faults")]
    if shared.write(|state| use_one(&mut state.faults.gateway.hellos_to_replace)) {
        let _ = socket.send(frame(op::RECONNECT, Value::Null)).await;
        while let Some(Ok(_)) = socket.recv().await {}
        return;
    }
    let id = shared.write(|state| state.ids.next());
    let (outbox, mut outgoing) = mpsc::channel(OUTBOX_CAPACITY);
    // It passes to a session, once the bot has identified or resumed.
    let mut link = Some(Link { id, outbox });
    let mut probes = Vec::new();
    let mut goodbye = false;

    let mut next = Ok(Some(frame(
        op::HELLO,
        json!({ "heartbeat_interval": shared.config.heartbeat.as_millis() as u64 }),
    )));
    loop {
        match next {
            Ok(None) => {}
            Ok(Some(frame)) => {
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            Err(Close(code)) => {
                let frame = CloseFrame {
                    code,
                    reason: Default::default(),
                };
                let _ = socket.send(Frame::Close(Some(frame))).await;
                break;
            }
        }
        next = tokio::select! {
            outgoing = outgoing.recv() => match outgoing {
                Some(Outgoing::Event(event, due)) => {
                    // A timer would round up to the next millisecond.
                    if due > Instant::now() {
                        sleep_until(due).await;
                    }
                    Ok(Some(event))
                }
                #[cfg(feature = "faults")]
                Some(Outgoing::Close(code)) => Err(Close(code)),
                Some(Outgoing::Probe(probe)) => {
                    probes.push(probe);
                    Ok(Some(Frame::Ping(Default::default())))
                }
                None => Err(Close::UNKNOWN_ERROR),
            },
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(text))) => shared.write(|state| state.hear(&text, &mut link)),
                Some(Ok(Frame::Pong(_))) => {
                    for probe in probes.drain(..) {
                        let _ = probe.send(());
                    }
                    Ok(None)
                }
                Some(Ok(Frame::Ping(_))) => Ok(None),
                Some(Ok(Frame::Binary(_))) => Err(Close::DECODE_ERROR),
                Some(Ok(Frame::Close(close))) => {
                    goodbye = close.is_some_and(|close| matches!(close.code, 1000 | 1001));
                    break;
                }
                Some(Err(_)) | None => break,
            },
        };
    }
    shared.write(|state| state.sessions.detach(id, goodbye));
}

fn frame(op: u8, data: Value) -> Frame {
    Frame::text(json!({ "op": op, "d": data }).to_string())
}

fn authenticate(token: &str) -> Result<(), Close> {
    let valid = token.strip_prefix("Bot ").unwrap_or(token) == BOT_TOKEN;
    valid.then_some(()).ok_or(Close::AUTHENTICATION_FAILED)
}

/// Counts down a planned fault, and returns whether one was left.
#[cfg(feature = "faults")]
fn use_one(left: &mut usize) -> bool {
    left.checked_sub(1).map(|fewer| *left = fewer).is_some()
}

impl State {
    /// Acts on a frame of the bot's, and returns the direct answer, if there is one.
    fn hear(&mut self, text: &str, link: &mut Option<Link>) -> Result<Option<Frame>, Close> {
        let undecodable = |_| Close::DECODE_ERROR;
        let Incoming { op, d } = serde_json::from_str(text).map_err(undecodable)?;
        match op {
            #[cfg(feature = "faults")]
            op::HEARTBEAT if self.faults.gateway.ignores_heartbeats => Ok(None),
            op::HEARTBEAT => Ok(Some(frame(op::HEARTBEAT_ACK, Value::Null))),
            op::PRESENCE => Ok(None),
            op::IDENTIFY => {
                self.logins += 1;
                if self.logins > LOGINS_A_DAY {
                    self.record.violation("a login past the day's limit".into());
                }
                #[cfg(feature = "faults")]
                if self.faults.gateway.invalidates_logins {
                    return Ok(Some(frame(op::INVALID_SESSION, false.into())));
                }
                let link = link.take().ok_or(Close::ALREADY_AUTHENTICATED)?;
                self.identify(serde_json::from_value(d).map_err(undecodable)?, link)
                    .map(|()| None)
            }
            op::RESUME => {
                let resume: Resume = serde_json::from_value(d).map_err(undecodable)?;
                authenticate(&resume.token)?;
                let unattached = link.take().ok_or(Close::ALREADY_AUTHENTICATED)?;
                *link = self
                    .sessions
                    .resume(resume.session_id, resume.seq, unattached)
                    .err();
                Ok(link
                    .is_some()
                    .then(|| frame(op::INVALID_SESSION, false.into())))
            }
            _ => Err(Close::UNKNOWN_OPCODE),
        }
    }

    fn identify(&mut self, identify: Identify, link: Link) -> Result<(), Close> {
        authenticate(&identify.token)?;
        if identify.intents & PRIVILEGED_INTENTS != 0 {
            return Err(Close::DISALLOWED_INTENTS);
        }
        let [shard, shards] = identify.shard.unwrap_or([0, 1]);
        if shard >= shards {
            return Err(Close::INVALID_SHARD);
        }
        let guilds = (self.world.guilds_of_bot()).filter(|guild| guild.shard(shards) == shard);
        let ready = json!({
            "v": 10,
            "user": self.user_json(self.world.bot),
            "guilds": guilds.map(|id| json!({ "id": id, "unavailable": true })).collect::<Value>(),
            "session_id": link.id,
            "resume_gateway_url": format!("{}/resume", self.origins.gateway),
            "shard": [shard, shards],
            "application": { "id": self.world.bot, "flags": 0 },
        });
        self.sessions
            .identify([shard, shards], identify.compress, link, &ready);
        Ok(())
    }
}
