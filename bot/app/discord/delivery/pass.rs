//! One pass over a game: all that it is owed, the urgent first, and the record of what came of it.

use std::sync::Arc;

use super::answered::Answered;
use super::drawing::Drawing;
use super::live_board::LiveBoard;
use super::nonce::nonce;
use super::old_boards;
use super::private_board::PrivateBoard;
use super::slot::{Slot, Work};
use super::thread::{Threads, for_another_try};
use crate::basics::GameId;
use crate::discord::client::{Failure, Handle, Rest, Sent};
use crate::game::{GameDetails, NoticeKind, OldBoard};
use crate::play::{DueNotice, GameService, NoticeRoute, Result, Showing, due_notices};
use crate::view::notice;

pub struct Pass<'a> {
    service: &'a GameService,
    rest: &'a Rest,
    drawing: &'a Drawing,
    board: LiveBoard<'a>,
    /// Each with what came of it, once it has been tried.
    notices: Vec<(DueNotice, Option<Sent<()>>)>,
    warning_lost: bool,
    /// Of the failures that may pass, the one that asks for the longest pause.
    trouble: Option<Failure>,
}

impl<'a> Pass<'a> {
    /// Says whether Discord settled every request, one way or the other.
    pub async fn run(
        (service, rest, drawing): (&'a GameService, &'a Rest, &'a Drawing),
        id: GameId,
        slot: &'a Arc<Slot>,
        work: Work,
    ) -> Result<bool> {
        let Some((details, old_boards)) = service.details_to_show(id).await? else {
            return Ok(true);
        };
        if details.game.terms.private {
            let board = PrivateBoard {
                details,
                rest,
                drawing,
                slot,
            };
            let posting = board.catch_up(work).await;
            return service
                .record_private_board(id, &posting)
                .await
                .map(|()| true);
        }
        let due = due_notices(&details, service.now());
        let mut pass = Self {
            service,
            rest,
            drawing,
            board: LiveBoard::new(details, rest, drawing, slot),
            notices: due.into_iter().map(|due| (due, None)).collect(),
            warning_lost: false,
            trouble: None,
        };
        let lack = work
            .answers
            .last()
            .and_then(|answer| answer.lack.clone().zip(answer.follow_ups.clone()));
        let placed = pass.send_boards(work).await;
        pass.note(&placed);
        pass.send_notices(&placed).await;
        let summed_up = pass.threads().update_summary(&mut pass.board.details).await;
        pass.note(&summed_up);
        let posting = &mut pass.board.details.posting;
        if let Some((told, handle)) = lack.filter(|_| placed.is_ok() && !posting.lack_named) {
            posting.lack_named = rest.follow_up(&handle, &told.into(), true).await.is_ok();
        }
        pass.finish(old_boards).await
    }

    /// Brings the boards up to date: the final one of each round that has ended, then the live one.
    async fn send_boards(&mut self, work: Work) -> Sent<()> {
        let (mut answers, mut redraw) = (work.answers, work.redraw);
        if !answers.is_empty() {
            self.board.details.posting.failures = 0;
        }
        let mut placed = Ok(());
        loop {
            let round = self.board.details.posting.round;
            for answer in answers.extract_if(.., |answer| answer.round <= round) {
                self.adopt(answer);
            }
            if std::mem::take(&mut redraw) {
                self.board.shows = 0;
            }
            self.see_to_thread().await?;
            if round >= self.board.details.game.round_index() {
                return placed.and(self.send_live_board().await);
            }
            if self.board.is_behind() {
                placed = self.board.place(None).await;
            }
            // A later round's board may already be up, and then has to be recorded.
            match placed {
                Err(_) if answers.is_empty() => return placed,
                _ => placed = Ok(()),
            }
            redraw = !answers.is_empty();
            self.board.turn_to_next_round();
        }
    }

    fn threads(&self) -> Threads<'a> {
        let (service, rest) = (self.service, self.rest);
        Threads { service, rest }
    }

    /// Fails only if the board has to wait.
    async fn see_to_thread(&mut self) -> Sent<()> {
        if self.board.details.awaits_thread() {
            self.threads().start(&mut self.board).await?;
        }
        self.board.make_way_for_call();
        let added = self.threads().add_players(&mut self.board.details).await;
        self.note(&added);
        Ok(())
    }

    fn adopt(&mut self, answer: Answered) {
        let pinged = answer.delivered.as_ref().and_then(|sent| sent.pinged);
        for (due, sent) in &mut self.notices {
            if pinged == Some((due.seat, due.notice)) {
                *sent = Some(Ok(()));
            }
        }
        self.board.adopt(answer);
    }

    /// A ping comes on a fresh board, which makes an edit needless unless a token gives it for free.
    async fn send_live_board(&mut self) -> Sent<()> {
        let is_ping = |(due, sent): &(DueNotice, Option<Sent<()>>)| {
            sent.is_none() && due.routes.first() == Some(&NoticeRoute::Channel)
        };
        let mut pinged = Ok(());
        if let Some(index) = self.notices.iter().position(is_ping)
            && self.board.is_behind()
            && !self.board.has_token()
        {
            pinged = self.send_notice(index, None).await;
        }
        match pinged {
            _ if !self.board.is_behind() => Ok(()),
            Err(failure) if failure.may_pass() => Err(failure),
            _ => self.board.place(None).await,
        }
    }

    async fn send_notices(&mut self, placed: &Sent<()>) {
        let details = &self.board.details;
        let is_stuck = |failure: &Failure| {
            failure.may_pass()
                || details.awaits_thread()
                || details.posting.round < details.game.round_index()
        };
        let channel_failure = placed.clone().err().filter(is_stuck);
        for index in 0..self.notices.len() {
            if self.notices[index].1.is_none() {
                _ = self.send_notice(index, channel_failure.as_ref()).await;
            }
        }
    }

    /// Takes each route in turn until one works. Gives what came of the channel's, if it was tried.
    async fn send_notice(&mut self, index: usize, channel_failure: Option<&Failure>) -> Sent<()> {
        let due = self.notices[index].0;
        let is_warning = due.notice.kind == NoticeKind::Warning;
        let (mut sent, mut in_channel) = (Ok(()), Ok(()));
        for route in due.routes {
            let tried = match (route, channel_failure) {
                (NoticeRoute::Direct, _) => self.send_direct(due).await,
                (NoticeRoute::Channel, Some(failure)) => Err(failure.clone()),
                (NoticeRoute::Channel, None) => self.board.ping(due).await,
            };
            if *route == NoticeRoute::Channel {
                in_channel = tried.clone();
            }
            if tried.is_ok() || !may_pass(&sent) {
                sent = tried;
            }
            // Any other notice can wait for the route that its player chose.
            if sent.is_ok() || (may_pass(&sent) && !is_warning) {
                break;
            }
        }
        if is_warning && sent.is_err() {
            let GameDetails { game, posting, .. } = &self.board.details;
            self.warning_lost |= match in_channel {
                Err(Failure::ChannelClosed) => !game.has_taken_board_away(due.seat, posting),
                Err(Failure::Unreachable) => {
                    game.in_server && self.rest.is_in_server(game.scope).await == Ok(false)
                }
                _ => false,
            };
        }
        self.note(&sent);
        self.notices[index].1 = Some(sent);
        in_channel
    }

    async fn send_direct(&self, DueNotice { seat, notice, .. }: DueNotice) -> Sent<()> {
        let (details, game) = (&self.board.details, &self.board.details.game);
        let user = game.seats[seat].user.ok_or(Failure::Unreachable)?;
        let nonce = nonce((
            game.id,
            game.created_at.0,
            game.display_version,
            user,
            notice.kind as u8,
        ));
        let own = self
            .service
            .language_of(user)
            .await
            .map_err(for_another_try)?;
        let language = own.unwrap_or(game.terms.language);
        let payload = notice::direct(language, details, seat, notice.kind).into();
        self.rest.direct_message(user, &payload, nonce).await
    }

    /// Records the boards before it clears any away, so that a crash leaves none unaccounted for.
    async fn finish(mut self, stored: Vec<OldBoard>) -> Result<bool> {
        let id = self.board.details.game.id;
        let mut showing = self.showing();
        let mut old: Vec<(OldBoard, Option<Handle>)> = std::mem::take(&mut self.board.left_behind);
        let is_settled = |board: &OldBoard| {
            Some(board.message) == showing.posting.message
                || old.iter().any(|(new, _)| new.message == board.message)
        };
        let earlier: Vec<OldBoard> = stored
            .into_iter()
            .filter(|board| !is_settled(board))
            .collect();
        showing.left_behind = old.iter().map(|(board, _)| *board).collect();
        old.retain(|(board, _)| board.is_replaced());
        old.extend(earlier.into_iter().map(|board| (board, None)));
        if !old.is_empty() {
            self.service.record_progress(id, &showing).await?;
            (showing.left_behind, showing.reached_again) = (Vec::new(), false);
        }
        for (board, handle) in old {
            let (rest, drawing) = (self.rest, self.drawing);
            let sent =
                old_boards::put_right((rest, drawing), &self.board.details, board, handle.as_ref())
                    .await;
            self.note(&sent);
            if may_pass(&sent) {
                break;
            }
            showing.done_with.push(board.message);
        }
        showing.try_again_after = self.trouble.as_ref().map(Failure::pause);
        self.service.record_showing(id, showing).await?;
        Ok(self.trouble.is_none())
    }

    fn showing(&self) -> Showing {
        let LiveBoard {
            details,
            shows,
            delivered,
            ..
        } = &self.board;
        let (game, mut posting) = (&details.game, details.posting.clone());
        posting.shown = *shows;
        let is_current = !self.board.is_behind() && posting.round == game.round_index();
        if is_current {
            posting.shown_move_version = game.move_version;
        }
        let is_turn_unseen = posting.shown_move_version != game.move_version;
        posting.unreached =
            is_turn_unseen || self.warning_lost || (posting.unreached && !delivered);
        let outcome = |(due, sent): &(DueNotice, Option<Sent<()>>)| {
            (*due, sent.as_ref().is_some_and(may_pass))
        };
        Showing {
            reached_again: details.posting.unreached && !posting.unreached,
            starts_clock: is_current && game.clock_awaits_board(),
            posting,
            attempted: game.display_version,
            notices: self.notices.iter().map(outcome).collect(),
            left_behind: Vec::new(),
            done_with: Vec::new(),
            try_again_after: None,
        }
    }

    fn note(&mut self, sent: &Sent<()>) {
        let Err(failure) = sent else {
            return;
        };
        failure.log(self.board.details.game.id);
        if failure.may_pass() && self.trouble.as_ref().map(Failure::pause) < Some(failure.pause()) {
            self.trouble = Some(failure.clone());
        }
    }
}

fn may_pass(sent: &Sent<()>) -> bool {
    sent.as_ref().is_err_and(Failure::may_pass)
}
