//! Turns serenity's log into reports.
//!
//! serenity has no callback for a lost connection, a close code, a failed handshake or a heartbeat's
//! acknowledgement. It only logs them, so `Cargo.toml` pins its version, and each has a test in
//! `tests/bot`. Nothing else sees this log, which can hold tokens at any level.

use std::fmt::Debug;

use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, SubscriberExt};

use super::end::End;
use super::report::{Report, Reporter};
use crate::discord::client::failure::certificate_fault;

// serenity names each span after its function.
const CLOSED: &str = "handle_gateway_closed";
const RESUMING: &str = "resume";
const GIVING_UP: &str = "request_restart";

const ACKNOWLEDGED: &str = "Received heartbeat ack";
const FAILED_TO_CONNECT: [&str; 3] = ["Err starting shard", "Resume failed", "Failed to resume"];

/// The subscriber for the thread that runs a client.
pub fn reader(reporter: Reporter) -> impl Subscriber {
    tracing_subscriber::registry()
        .with(Reader(reporter))
        .with(filter_fn(is_read))
}

fn is_read(metadata: &Metadata<'_>) -> bool {
    let Some(module) = metadata.target().strip_prefix("serenity::gateway::") else {
        return false;
    };
    match *metadata.level() {
        _ if metadata.is_span() => [CLOSED, RESUMING, GIVING_UP].contains(&metadata.name()),
        Level::TRACE => module == "shard",
        Level::WARN => module.starts_with("bridge"),
        _ => false,
    }
}

struct Reader(Reporter);

impl Reader {
    /// serenity spawns a task for each event, and this keeps the report behind those.
    fn report_in_order(&self, report: Report) {
        let reporter = self.0.clone();
        tokio::spawn(async move { _ = reporter.send(report) });
    }
}

impl<S: Subscriber> Layer<S> for Reader {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        match span.metadata().name() {
            CLOSED => span.record(&mut |_: &Field, frame: &dyn Debug| {
                if let Some(end) = close_code(&format!("{frame:?}")).and_then(End::of_close) {
                    // A task would never run, if serenity now spins.
                    _ = self.0.send(Report::Ended(end));
                }
            }),
            RESUMING => self.report_in_order(Report::Resuming),
            GIVING_UP => {
                let cause = "the session cannot be resumed".to_owned();
                self.report_in_order(Report::Ended(End::Lost(cause)));
            }
            _ => {}
        }
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, message: &dyn Debug| {
            let message = format!("{message:?}");
            if message.ends_with(ACKNOWLEDGED) {
                self.report_in_order(Report::HeartbeatAcknowledged);
            } else if let Some(error) = connection_error(&message) {
                let cause = certificate_fault(error).unwrap_or(error);
                let cause = format!("the connection failed: {cause}");
                self.report_in_order(Report::Ended(End::Lost(cause)));
            }
        });
    }
}

/// Reads `Some(CloseFrame { code: Library(4004), reason: "" })`.
fn close_code(frame: &str) -> Option<u16> {
    let (_, rest) = frame.split_once("code: Library(")?;
    rest.split_once(')')?.0.parse().ok()
}

/// Reads `[Shard Queuer] Err starting shard 0: ERROR`, and the like.
fn connection_error(message: &str) -> Option<&str> {
    let (_, rest) = (FAILED_TO_CONNECT.iter()).find_map(|words| message.split_once(words))?;
    Some(rest.split_once(": ")?.1)
}
