//! Starting a game and acting on one, by command or by button.

use crate::basics::GameId;
use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::discord::delivery::{Answering, Placement};
use crate::game::{Action, Caller, GameDetails, Refusal, Seen, WayToEnd};
use crate::play::{Acted, Proposal, Result};
use crate::view::{Message, Surface, confirm, menu};

impl Bot {
    pub(super) async fn start(&self, responder: &Responder, proposal: Proposal) -> Result<()> {
        let id = self.service.start(&responder.caller, proposal).await?;
        self.show_new(responder, id).await?;
        self.offer_tutorial(responder).await;
        Ok(())
    }

    pub(super) async fn act_by_command(
        &self,
        responder: &Responder,
        named: Option<GameId>,
        mut action: Action,
    ) -> Result<()> {
        let caller = &responder.caller;
        let id = self.service.find(caller, named, &action).await?;
        if let Some(way) = WayToEnd::of(&action) {
            let details = self.service.details_of(caller, id).await?;
            let seat = details
                .game
                .seat_of(caller.user)
                .ok_or(Refusal::NotYourGame)?;
            let is_guess = named.is_none() && self.service.open_games_of(caller).await?.len() > 1;
            if way.needs_asking(&details.game, seat, is_guess) {
                return self
                    .send_aside(
                        responder,
                        confirm::ending(responder.caller.language, &details, seat, way),
                    )
                    .await;
            }
            action = way.action(&details.game, seat);
        }
        let answering = self.delivery.begin_answer(id);
        let Acted {
            details,
            changed,
            outcome,
        } = self.service.act(caller, id, &action, None).await?;
        match outcome? {
            Some(sequel) => self.show_new(responder, sequel).await,
            None if action == Action::Hint => {
                self.give_hint(responder, answering, &details, changed)
                    .await
            }
            None => {
                self.show(responder, answering, details, Placement::Afresh)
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
        let (answering, clicked) = (
            self.delivery.begin_answer(id),
            responder.clicked.map(|message| (message, seen)),
        );
        let Acted {
            details,
            changed,
            outcome,
        } = self
            .service
            .act(&responder.caller, id, &action, clicked)
            .await?;
        let picked = match action {
            Action::Pick(goose) => Some((details.game.move_version, goose)),
            _ => None,
        };
        let in_place = Placement::Clicked {
            round: seen.round,
            picked,
        };
        match (surface, outcome) {
            (Surface::Menu, outcome) => {
                outcome?;
                self.send(
                    responder,
                    menu::done(responder.caller.language, &action, &details.game),
                )
                .await?;
                self.show(responder, answering, details, Placement::Afresh)
                    .await
            }
            (Surface::Board, Err(refusal)) => {
                refuse_on_board(responder, answering, details, seen, refusal).await
            }
            (Surface::Board, Ok(Some(sequel))) => {
                // So that the new game's board is not posted unasked meanwhile.
                let _next = self.delivery.begin_answer(sequel);
                if changed {
                    answering.send(responder, details, in_place).await?;
                }
                self.show_new(responder, sequel).await
            }
            (Surface::Board, Ok(None)) if action == Action::Hint => {
                self.give_hint(responder, answering, &details, changed)
                    .await
            }
            (Surface::Board, Ok(None)) => {
                self.show(responder, answering, details, in_place).await?;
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
        let details = self
            .service
            .act(caller, id, &Action::Look, None)
            .await?
            .details;
        match (
            details.game.seat_of(caller.user),
            details.game.check_round(seen),
        ) {
            (None, _) => Ok(menu::for_spectator(
                responder.caller.language,
                &details.game,
            )),
            (Some(seat), Ok(())) => Ok(menu::more(
                responder.caller.language,
                &details.game,
                seat,
                self.service.now(),
            )),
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
        let details = self
            .service
            .act(caller, id, &Action::Look, None)
            .await?
            .details;
        let seat = details
            .game
            .seat_of(caller.user)
            .ok_or(Refusal::NotYourGame)?;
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
        answering
            .send(
                responder,
                details,
                Placement::Clicked {
                    round: seen.round,
                    picked: None,
                },
            )
            .await?;
    }
    Err(refusal.into())
}
