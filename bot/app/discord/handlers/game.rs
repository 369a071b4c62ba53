//! Starting a game and acting on one, by command or by button.

use crate::basics::GameId;
use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::discord::delivery::Answering;
use crate::discord::delivery::Placement::Clicked;
use crate::game::{Action, Caller, Refusal, Seen, SetGame, WayToEnd};
use crate::play::{Acted, Error, GameLookup, Proposal, Result};
use crate::posting::GameDetails;
use crate::view::{Control, Message, Surface, confirm, menu, which_game};

impl Bot {
    pub(super) async fn start(&self, responder: &Responder, proposal: Proposal) -> Result<()> {
        let caller = &responder.caller;
        let id = match self.play.game.start(caller, proposal.clone()).await {
            Err(Error::Refused(Refusal::WouldAssist(round))) => {
                let again = Control::StartFrom(self.play.game.set_game(caller, &proposal).await?);
                return self.ask_to_assist(responder, round, again).await;
            }
            started => started?,
        };
        self.show_new(responder, id).await?;
        self.offer_tutorial(responder).await;
        Ok(())
    }

    pub(super) async fn start_from(&self, responder: &Responder, game: SetGame) -> Result<()> {
        let proposal = self.play.game.proposal_of(&responder.caller, game).await?;
        self.start(responder, proposal).await
    }

    pub(super) async fn act_by_command(
        &self,
        responder: &Responder,
        named: Option<GameId>,
        mut action: Action,
    ) -> Result<()> {
        let caller = &responder.caller;
        let id = match self.play.game.find(caller, named, &action).await? {
            GameLookup::One(id) => id,
            GameLookup::Several(games) => {
                let question = which_game::question(caller.language, caller.user, &action, &games);
                return self.send_ephemeral(responder, question).await;
            }
        };
        if self.play.game.is_private(id).await? {
            responder.keep_private();
        }
        if let Some(way) = WayToEnd::of(&action) {
            let details = self.play.game.details_of(caller, id).await?;
            let seat = details.game.own_seat(caller.user)?;
            let is_guess = named.is_none() && self.has_other_game(caller, id).await?;
            if way.needs_asking(&details.game, seat, is_guess) {
                let question = confirm::ending(caller.language, &details, seat, way);
                return self.send_ephemeral(responder, question).await;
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
        self.answer_command(responder, answering, acted, &action)
            .await
    }

    async fn has_other_game(&self, caller: &Caller, id: GameId) -> Result<bool> {
        let open = self.play.game.open_games_of(caller).await?;
        Ok(open.iter().any(|game| game.id != id))
    }

    async fn answer_command(
        &self,
        responder: &Responder,
        answering: Answering,
        acted: Acted,
        action: &Action,
    ) -> Result<()> {
        match acted.outcome.clone()? {
            Some(next_game) => self.show_new(responder, next_game).await,
            None if *action == Action::Hint => self.give_hint(responder, answering, acted).await,
            None => {
                self.show_in_new_message(responder, answering, acted.details, action)
                    .await
            }
        }
    }

    pub(super) async fn act_by_button(
        &self,
        responder: &Responder,
        surface: Surface,
        id: GameId,
        seen: Seen,
        action: Action,
    ) -> Result<()> {
        let (answering, caller) = (self.delivery.begin_answer(id), &responder.caller);
        let clicked = responder.clicked.map(|message| (message, seen));
        let acted = self.play.game.act(caller, id, &action, clicked).await?;
        let picked = match action {
            Action::Pick(goose) => Some((acted.details.game.move_version, goose)),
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
                    self.send(responder, chosen).await?;
                }
                self.answer_command(responder, answering, acted, &action)
                    .await
            }
            (Surface::Menu, outcome) => {
                outcome?;
                let done = menu::done(caller.language, &action, &acted.details.game);
                self.send(responder, done).await?;
                // Moving the board would only disturb the opponent, whose clock may be running.
                if matches!(action, Action::SetOneTap(_)) && !acted.changed {
                    return Ok(());
                }
                self.show_in_new_message(responder, answering, acted.details, &action)
                    .await
            }
            (Surface::Board, Err(refusal)) => {
                refuse_on_board(responder, answering, acted.details, seen, refusal).await
            }
            (Surface::Board, Ok(Some(next_game))) => {
                // The guard keeps a sync from posting the new game's board before this answer does.
                let next = self.delivery.begin_answer(next_game);
                if acted.changed {
                    answering.send(responder, acted.details, in_place).await?;
                }
                self.show_begun(responder, next, next_game).await
            }
            (Surface::Board, Ok(None)) if action == Action::Hint => {
                self.give_hint(responder, answering, acted).await
            }
            (Surface::Board, Ok(None)) => {
                self.show(responder, answering, acted.details, in_place)
                    .await?;
                if action == Action::AcceptChallenge {
                    self.offer_tutorial(responder).await;
                }
                Ok(())
            }
        }
    }

    pub(super) async fn menu(
        &self,
        responder: &Responder,
        id: GameId,
        seen: Seen,
    ) -> Result<Message> {
        let (answering, caller) = (self.delivery.begin_answer(id), &responder.caller);
        let Acted { details, .. } = self.play.game.act(caller, id, &Action::Look, None).await?;
        let (game, now) = (&details.game, self.play.now());
        match (game.seat_of(caller.user), game.check_round(seen)) {
            (None, _) => Ok(menu::for_spectator(caller.language, game)),
            (Some(seat), Ok(())) => Ok(menu::more(caller.language, &details, seat, now)),
            (Some(_), Err(refusal)) => {
                refuse_on_board(responder, answering, details, seen, refusal).await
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
