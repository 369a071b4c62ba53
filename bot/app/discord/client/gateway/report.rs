//! What a running client tells its watchdog.

use serenity::all::Event;
use tokio::sync::mpsc;

use super::end::End;

pub enum Report {
    /// Discord accepted the login or the resume.
    Connected,
    Event(Box<Event>),
    HeartbeatAcknowledged,
    /// The connection is gone, and serenity is opening another for the same session.
    Resuming,
    Ended(End),
}

pub type Reporter = mpsc::UnboundedSender<Report>;
