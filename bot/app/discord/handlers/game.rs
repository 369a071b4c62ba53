//! Starting a game and acting on one, by command or by button.

use std::sync::Arc;

use super::board::Boards;
use super::send::Answers;
use crate::basics::GameId;
use crate::discord::client::Responder;
use crate::discord::delivery::Placement::Clicked;
use crate::discord::delivery::{Answering, Delivery};
use crate::game::{Action, Caller, Refusal, Seen, SetGame, WayToEnd};
use crate::play::{Acted, Error, GameLookup, Proposal, Result, Services};
use crate::posting::GameDetails;
use crate::view::coach::hint;
use crate::view::{Control, Message, Surface, confirm, menu, which_game};
use crate::work::Share;

#[derive(Clone, Copy)]
pub(super) struct GameHandler<'a> {
    pub play: &'a Services,
    pub delivery: &'a Arc<Delivery>,
    pub responder: &'a Responder,
    pub answers: Answers<'a>,
    pub boards: Boards<'a>,
}

impl GameHandler<'_> {
    pub(super) async fn start(&self, proposal: Proposal) -> Result<()> {
        let caller = &self.responder.caller;
        let id = match self.play.game.start(caller, proposal.clone()).await {
            Err(Error::Refused(Refusal::WouldAssist(round))) => {
                let again = Control::StartFrom(self.play.game.set_game(caller, &proposal).await?);
                return self.answers.ask_to_assist(round, again).await;
            }
            started => started?,
        };
        self.boards.show_new(id).await
    }

    pub(super) async fn start_from(&self, game: SetGame) -> Result<()> {
        let proposal = self
            .play
            .game
            .proposal_of(&self.responder.caller, game)
            .await?;
        self.start(proposal).await
    }

    pub(super) async fn act_by_command(
        &self,
        named: Option<GameId>,
        mut action: Action,
    ) -> Result<()> {
        let caller = &self.responder.caller;
        let id = match self.play.game.find(caller, named, &action).await? {
            GameLookup::One(id) => id,
            GameLookup::Several(games) => {
                let question = which_game::question(caller.language, caller.user, &action, &games);
                return self.answers.send_ephemeral(question).await;
            }
        };
        if self.play.game.is_private(id).await? {
            self.responder.keep_private();
        }
        if let Some(way) = WayToEnd::of(&action) {
            let details = self.play.game.details_of(caller, id).await?;
            let seat = details.game.own_seat(caller.user)?;
            let is_guess = named.is_none() && self.has_other_game(caller, id).await?;
            if way.needs_asking(&details.game, seat, is_guess) {
                let question = confirm::ending(caller.language, &details, seat, way);
                return self.answers.send_ephemeral(question).await;
            }
            action = way.action(&details.game, seat);
        }
        let answering = self.delivery.begin_answer(id);
        let acted = self.play.game.act(caller, id, &action, None).await?;
        if let Err(refusal) = &acted.outcome
            && named.is_none()
            && self.has_other_game(caller, id).await?
        {
            let refusal = acted.details.refusal(refusal.clone());
            return Err(Refusal::InGames(vec![refusal]).into());
        }
        self.answer_command(answering, acted, &action).await
    }

    async fn has_other_game(&self, caller: &Caller, id: GameId) -> Result<bool> {
        let open = self.play.game.open_games_of(caller).await?;
        Ok(open.iter().any(|game| game.id != id))
    }

    async fn answer_command(
        &self,
        answering: Answering,
        acted: Acted,
        action: &Action,
    ) -> Result<()> {
        match acted.outcome.clone()? {
            Some(next_game) => self.boards.show_new(next_game).await,
            None if *action == Action::Hint => self.give_hint(answering, acted).await,
            None => {
                self.boards
                    .show_in_new_message(answering, acted.details, action)
                    .await
            }
        }
    }

    pub(super) async fn act_by_button(
        &self,
        surface: Surface,
        id: GameId,
        seen: Seen,
        action: Action,
    ) -> Result<()> {
        let (answering, caller) = (self.delivery.begin_answer(id), &self.responder.caller);
        let clicked = self.responder.clicked.map(|message| (message, seen));
        let acted = self.play.game.act(caller, id, &action, clicked).await?;
        let picked = match action {
            Action::Pick(picked) => Some((acted.details.game.move_version, picked)),
            _ => None,
        };
        let round = seen.round;
        let in_place = Clicked { round, picked };
        let mut outcome = acted.outcome.clone();
        if (surface, &action) == (Surface::Board, &Action::Look) {
            outcome = outcome.and(acted.details.game.check_back(caller.user).map(|()| None));
        }
        match (surface, outcome) {
            (Surface::Choice, Err(refusal)) => {
                Err(Refusal::InGames(vec![acted.details.refusal(refusal)]).into())
            }
            (Surface::Choice, Ok(_)) => {
                // A hint replaces the question, so it needs no separate confirmation.
                if action != Action::Hint {
                    let chosen = which_game::chosen(caller.language, caller.user, &acted.details);
                    self.answers.send(chosen).await?;
                }
                self.answer_command(answering, acted, &action).await
            }
            (Surface::Menu, outcome) => {
                outcome?;
                let done = menu::done(caller.language, &action, &acted.details.game);
                self.answers.send(done).await?;
                // Moving the board would only disturb the opponent, whose clock may be running.
                if matches!(action, Action::SetOneTap(_)) && !acted.changed {
                    return Ok(());
                }
                self.boards
                    .show_in_new_message(answering, acted.details, &action)
                    .await
            }
            (Surface::Board, Err(refusal)) => {
                refuse_on_board(self.responder, answering, acted.details, seen, refusal).await
            }
            (Surface::Board, Ok(Some(next_game))) => {
                // The guard keeps a sync from posting the new game's board before this answer does.
                let next = self.delivery.begin_answer(next_game);
                if acted.changed {
                    answering
                        .send(self.responder, acted.details, in_place)
                        .await?;
                }
                self.boards.show_begun(next, next_game).await
            }
            (Surface::Board, Ok(None)) if action == Action::Hint => {
                self.give_hint(answering, acted).await
            }
            (Surface::Board, Ok(None)) => {
                self.boards.show(answering, acted.details, in_place).await
            }
        }
    }

    /// Sends a hint that the game has just granted, and syncs the board so that it says so.
    async fn give_hint(&self, answering: Answering, acted: Acted) -> Result<()> {
        drop(answering);
        let (details, caller) = (&acted.details, &self.responder.caller);
        if acted.changed {
            self.delivery.spawn_sync(details.game.id);
        }
        let _guard = Share::begin_slow_command().await?;
        let round = details.game.in_play()?;
        let (coach, position) = (&self.play.coach, round.history.position());
        (coach.check_is_no_copy(caller.user, &details.game, &[position])).await?;
        let found = coach.hint(round).await?;
        let message = hint::hint(caller.language, details, round, found);
        self.answers.send(message).await
    }

    pub(super) async fn menu(&self, id: GameId, seen: Seen) -> Result<Message> {
        let (answering, caller) = (self.delivery.begin_answer(id), &self.responder.caller);
        let Acted { details, .. } = self.play.game.act(caller, id, &Action::Look, None).await?;
        let (game, now) = (&details.game, self.play.now());
        match (game.seat_of(caller.user), game.check_round(seen)) {
            (None, _) => Ok(menu::for_spectator(caller.language, game)),
            (Some(seat), Ok(())) => Ok(menu::more(caller.language, &details, seat, now)),
            (Some(_), Err(refusal)) => {
                refuse_on_board(self.responder, answering, details, seen, refusal).await
            }
        }
    }

    pub(super) async fn ask_to_end(
        &self,
        caller: &Caller,
        id: GameId,
        seen: Seen,
        way: WayToEnd,
    ) -> Result<Message> {
        let Acted { details, .. } = self.play.game.act(caller, id, &Action::Look, None).await?;
        let seat = details.game.own_seat(caller.user)?;
        details.game.check_round(seen)?;
        Ok(confirm::ending(caller.language, &details, seat, way))
    }
}

/// Brings the clicked board up to date if it was behind, before the refusal is sent.
async fn refuse_on_board<T>(
    responder: &Responder,
    answering: Answering,
    details: GameDetails,
    seen: Seen,
    refusal: Refusal,
) -> Result<T> {
    let game = &details.game;
    let behind = seen.move_version != game.move_version
        || matches!(refusal, Refusal::Outdated | Refusal::OfferGone);
    let concerned = game.seat_of(responder.caller.user).is_some() || game.rounds.is_empty();
    if behind && concerned {
        let (round, picked) = (seen.round, None);
        let in_place = Clicked { round, picked };
        answering.send(responder, details, in_place).await?;
    }
    Err(refusal.into())
}
