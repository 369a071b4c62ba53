//! Answers a command or a click with the board, as the interaction's response.

use std::sync::Arc;

use super::Delivery;
use super::answered::{AnswerOutcome, Answered, Delivered, Ping, Sender};
use super::coordinator::{Coordinator, Guard};
use crate::basics::GameId;
use crate::discord::client::{Audience, Failure, Responder, Sent};
use crate::game::Picked;
use crate::play::{Result, due_notices};
use crate::posting::{AnswerTarget, GameDetails};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// The board is edited into the clicked message, which was a board of this round.
    Clicked {
        round: usize,
        /// What was picked. Its buttons are shown if the game is still at this move version.
        picked: Option<(u32, Picked)>,
    },
    NewMessage,
}

/// A guard for an answer that is about to be sent. Syncs wait while it lives, so a game that is loaded
/// meanwhile has the board's current location.
pub struct Answering {
    delivery: Arc<Delivery>,
    id: GameId,
    coordinator: Arc<Coordinator>,
    guard: Option<Guard>,
    /// The number of syncs before this answer began, or `None` if one was running or requested then.
    syncs_before: Option<u64>,
}

impl Delivery {
    pub fn begin_answer(self: &Arc<Self>, id: GameId) -> Answering {
        let coordinator = self.coordinator(id);
        Answering {
            delivery: Arc::clone(self),
            id,
            guard: Some(coordinator.begin_answer()),
            syncs_before: coordinator.syncs_if_idle(),
            coordinator,
        }
    }
}

impl Drop for Answering {
    fn drop(&mut self) {
        self.guard = None;
        self.delivery.spawn_if_requested(self.id, &self.coordinator);
    }
}

impl Answering {
    /// Answers the player with the board. Any other messages are left to a background sync.
    pub async fn send(
        self,
        responder: &Responder,
        mut details: GameDetails,
        placement: Placement,
    ) -> Result<()> {
        let (play, coordinator) = (&self.delivery.play, &self.coordinator);
        let in_order = coordinator.wait_for_earlier_answer().await;
        let (newest_version, _) = coordinator.newest_sent();
        if newest_version > details.game.display_version {
            details = play.game.details(self.id).await?.unwrap_or(details);
        }
        let clicked = responder
            .clicked
            .filter(|_| placement != Placement::NewMessage);
        // This is a late tap on the challenge, which has become the thread's summary.
        if details.posting.routing.is_summary(clicked) {
            return Ok(());
        }
        let needs_thread_sync = details.needs_thread_sync(play.now());
        let answer = Answer {
            delivery: &self.delivery,
            coordinator,
            responder,
            details: &mut details,
        };
        // Boxing keeps this large future out of the stack frame of every handler above it.
        let answered = Box::pin(answer.send(placement)).await;
        drop(in_order);
        let may_skip_sync = self.syncs_before.is_some()
            && self.syncs_before == coordinator.syncs_if_idle()
            && !needs_thread_sync;
        match answered.outcome {
            AnswerOutcome::Delivered(sent)
                if may_skip_sync && self.is_plain_edit(&answered, &details) =>
            {
                coordinator.set_handle(Some(sent.handle));
                if details.is_board_behind() {
                    play.posting.record_shown(&details.game).await?;
                }
            }
            _ => coordinator.request_sync(Some(answered)),
        }
        Ok(())
    }

    /// Whether the answer only edited the live board, as most clicks do, so that no sync is needed.
    fn is_plain_edit(&self, answered: &Answered, details: &GameDetails) -> bool {
        let posting = &details.posting;
        matches!(&answered.outcome, AnswerOutcome::Delivered(sent) if sent.pictures_refused == posting.pictures_refused)
            && posting.message.map(AnswerTarget::Board) == Some(answered.target)
            && [answered.round, posting.round] == [details.game.round_index(); 2]
            && posting.is_settled()
            && (posting.permissions_reported || answered.sender.lack.is_none())
            && due_notices(details, self.delivery.play.now()).is_empty()
    }
}

struct Answer<'a> {
    delivery: &'a Delivery,
    coordinator: &'a Arc<Coordinator>,
    responder: &'a Responder,
    details: &'a mut GameDetails,
}

impl Answer<'_> {
    async fn send(mut self, placement: Placement) -> Answered {
        let (responder, caller) = (self.responder, &self.responder.caller);
        let allows_threads = caller.channel_kind.allows_threads();
        if !allows_threads {
            self.details.skip_thread();
        }
        let (_, newest) = self.coordinator.newest_sent();
        let last = self.details.game.round_index();
        let (clicked, mut round, picked) = match placement {
            Placement::Clicked { round, picked } => (responder.clicked, round.min(last), picked),
            Placement::NewMessage => (None, last, None),
        };
        self.coordinator.set_picked(picked);
        let mut target = self.details.posting.answer_target(clicked);
        let mut sent = Err(Failure::MessageGone);
        if clicked.is_some() {
            sent = self.write(round, target).await;
        }
        if matches!(sent, Err(Failure::MessageGone)) {
            target = AnswerTarget::NewMessage;
            round = self.details.posting.round.max(newest).min(last);
            // Otherwise the sync posts it, since a post has a nonce and a follow-up has none.
            // A private board cannot wait for that, because a post is never ephemeral.
            if responder.is_reply_pending().await || self.details.game.terms.private {
                let channel = caller.place.channel;
                self.delivery.begin_post(self.details, channel).await;
                sent = self.write(round, target).await;
            }
        }
        let sent = sent.inspect_err(|failure| failure.log(self.details.game.id));
        Answered {
            round,
            target,
            outcome: match (sent, responder.unconfirmed_reply().await) {
                (Ok(delivered), _) => AnswerOutcome::Delivered(delivered),
                (Err(_), Some(handle)) => AnswerOutcome::Unheard(handle),
                (Err(_), None) => AnswerOutcome::Failed,
            },
            sender: Sender {
                user: caller.user,
                channel: caller.place.channel,
                allows_threads,
                follow_ups: responder.follow_ups().await,
                lack: responder.abilities.lack(caller.language),
            },
        }
    }

    /// Sends the board, and retries it as text if Discord refuses the picture.
    async fn write(&mut self, round: usize, target: AnswerTarget) -> Sent<Delivered> {
        let recorded = self.details.posting.pictures_refused;
        let as_text = recorded && !self.responder.abilities.can_attach();
        self.details.posting.pictures_refused = as_text;
        let mut sent = self.write_once(round, target).await;
        if matches!(sent, Err(Failure::MissingPermission)) && !as_text {
            self.details.posting.pictures_refused = true;
            sent = self.write_once(round, target).await;
        }
        self.details.posting.pictures_refused = recorded;
        sent
    }

    async fn write_once(&self, round: usize, target: AnswerTarget) -> Sent<Delivered> {
        let (details, responder, drawing) =
            (&*self.details, self.responder, &self.delivery.drawing);
        let (game, is_new) = (&details.game, target == AnswerTarget::NewMessage);
        // A new live board can carry a ping that is due.
        let may_ping = is_new && round == game.round_index() && !details.awaits_thread();
        let ping = may_ping.then(|| self.due_ping()).flatten();
        let picked = self.coordinator.picked(game.move_version);
        let payload = drawing.board(details, round, picked, ping).await?;
        let _writing = self.coordinator.begin_write(game.display_version, round);
        let handle = match (is_new, game.terms.private) {
            (false, _) => responder.update(&payload).await?,
            (true, true) => responder.reply(&payload, Audience::Private).await?,
            (true, false) => responder.reply(&payload, Audience::Public).await?,
        };
        Ok(Delivered {
            handle: responder.with_id(handle).await,
            shown: details.shown_if_drawn(),
            ping,
            pictures_refused: details.posting.pictures_refused,
        })
    }

    fn due_ping(&self) -> Option<Ping> {
        let mut due = due_notices(self.details, self.delivery.play.now()).into_iter();
        let ping = due.find(|due| due.prefers_channel() && due.own_channel.is_none())?;
        Some((ping.seat, ping.notice))
    }
}
