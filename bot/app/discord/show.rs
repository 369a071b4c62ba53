//! The one function that shows a game: its latest state, and the notices that are due.

use foxgeese_engine::Point;

use super::Bot;
use super::courier::Courier;
use super::failure::Failure;
use super::responder::{Audience, Responder};
use super::rest::Sent;
use crate::game::{GameId, Notice, Notify, Seat, Table, Timestamp};
use crate::play::{Result, Showing};
use crate::view::admin;

/// The interaction that a showing answers.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub responder: &'a Responder,
    pub placement: Placement,
    /// A goose whose pad to show, if the game is still at this version.
    pub picked: Option<(u32, Point)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In the clicked message, which was a board of this round.
    Clicked { round: usize },
    /// In a new message, in the caller's channel.
    Afresh,
}

impl<'a> Occasion<'a> {
    pub fn new(responder: &'a Responder, placement: Placement) -> Self {
        Self {
            responder,
            placement,
            picked: None,
        }
    }
}

/// A notice that is due, and the way that its player wants it.
struct Errand {
    seat: Seat,
    notice: Notice,
    by: Notify,
    /// `None` until it has been tried.
    sent: Option<Sent<()>>,
}

impl Bot {
    /// Sends whatever board or notice the game is owed, and says whether that could be recorded.
    pub async fn catch_up(&self, id: GameId) -> bool {
        let shown = self.show(id, None).await;
        shown
            .inspect_err(|error| tracing::error!(game = %id, %error, "cannot show a game"))
            .is_ok()
    }

    pub(super) async fn show(&self, id: GameId, occasion: Option<Occasion<'_>>) -> Result<()> {
        let mut desk = self.desks.lock(id).await;
        let Some(table) = self.host.table(id).await? else {
            return Ok(());
        };
        let mut errands = errands(&table, self.host.now());
        let (posting_before, attempted) = (table.posting.clone(), table.game.revision);
        let mut courier = Courier::new(
            self,
            table,
            &mut desk,
            occasion.map(|occasion| occasion.responder),
        );

        let delivered = deliver(&mut courier, occasion, &mut errands).await;
        for errand in errands.iter_mut().filter(|errand| errand.sent.is_none()) {
            errand.sent = Some(match (errand.by, &delivered) {
                (Notify::Off, _) => Ok(()),
                (Notify::Dm, _) => courier.send_direct(errand.seat, errand.notice).await,
                (Notify::Ping, Err(failure)) if failure.may_pass() => Err(failure.clone()),
                (Notify::Ping, _) => courier.ping(errand.seat, errand.notice.kind).await,
            });
        }
        let mut posting = courier.finish();
        if let Some(Occasion { responder, .. }) =
            occasion.filter(|_| delivered.is_ok() && !posting.lack_named)
        {
            posting.lack_named = name_what_is_lacking(responder).await;
        }

        let failures = || {
            errands
                .iter()
                .flat_map(|errand| &errand.sent)
                .chain([&delivered])
                .filter_map(|sent| sent.as_ref().err())
        };
        failures().for_each(|failure| log(id, failure));
        posting.failures = if failures().any(Failure::may_pass) {
            posting.failures + 1
        } else {
            0
        };
        let again_at = posting.back_off().map(|pause| self.host.now() + pause);
        let retry =
            |sent: &Sent<()>| again_at.filter(|_| sent.as_ref().is_err_and(Failure::may_pass));
        if occasion.is_some()
            && delivered.is_ok()
            && errands.is_empty()
            && posting == posting_before
        {
            return Ok(());
        }
        let notices = errands
            .iter()
            .map(|errand| {
                (
                    errand.seat,
                    errand.notice,
                    errand.sent.as_ref().and_then(retry),
                )
            })
            .collect();
        self.host
            .record_showing(
                id,
                &Showing {
                    posting,
                    attempted,
                    retry_at: retry(&delivered),
                    notices,
                },
            )
            .await
    }
}

fn errands(table: &Table, now: Timestamp) -> Vec<Errand> {
    let errand = |seat: Seat| {
        let notice = table.game.notice_due(seat, now)?;
        let by = match table.profiles[seat]
            .as_ref()
            .map_or(Notify::Off, |profile| profile.settings.notify)
        {
            Notify::Dm if !table.game.bot_present => Notify::Ping,
            wanted => wanted,
        };
        Some(Errand {
            seat,
            notice,
            by,
            sent: None,
        })
    };
    Seat::BOTH.into_iter().filter_map(errand).collect()
}

/// Brings the boards up to date: the final one of each round that has ended, then the live one.
async fn deliver(
    courier: &mut Courier<'_>,
    occasion: Option<Occasion<'_>>,
    errands: &mut [Errand],
) -> Sent<()> {
    let game = &courier.table.game;
    let (last, revision) = (game.round_index(), game.revision);
    let picked = occasion
        .and_then(|occasion| occasion.picked)
        .filter(|(version, _)| *version == game.version);
    let mut wanted = courier.table.posting.shown < revision;
    match occasion.map(|occasion| occasion.placement) {
        Some(Placement::Clicked { round }) if round < courier.table.posting.round => {
            courier.mend_finished(round).await?
        }
        Some(Placement::Clicked { .. }) => {
            courier.adopt_clicked();
            wanted = true;
        }
        Some(Placement::Afresh) => {
            courier.move_to_caller();
            wanted = true;
        }
        None => {}
    }
    while courier.table.posting.round < last {
        courier.place(None, None).await?;
        courier.turn_to_next_round();
    }
    if wanted {
        // A board that has to be posted anyway carries a ping that is due.
        let rider = errands
            .iter_mut()
            .find(|errand| errand.by == Notify::Ping && courier.table.posting.message.is_none());
        let ping = rider
            .as_ref()
            .map(|errand| (errand.seat, errand.notice.kind));
        let placed = courier.place(picked.map(|(_, goose)| goose), ping).await;
        if let Some(errand) = rider {
            errand.sent = Some(placed.clone());
        }
        placed?;
        courier.table.posting.shown = revision;
    }
    Ok(())
}

/// Says whether there was something to name, and it arrived.
async fn name_what_is_lacking(responder: &Responder) -> bool {
    let missing = responder.abilities.missing();
    !missing.is_empty()
        && responder
            .reply(&admin::lacking(&missing).into(), Audience::Private)
            .await
            .is_ok()
}

fn log(game: GameId, failure: &Failure) {
    match failure {
        Failure::Rejected(_) | Failure::Unauthorised => {
            tracing::error!(%game, %failure, "Discord rejected a board or notice")
        }
        Failure::Passing(_) => tracing::warn!(%game, %failure, "a board or notice stays owed"),
        _ => tracing::debug!(%game, %failure, "a board or notice cannot be delivered"),
    }
}
