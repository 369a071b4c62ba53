//! Requests that act on a game: commit, let the computer reply, show the result.

use super::Bot;
use super::responder::Responder;
use super::send::Answer;
use super::show::{Occasion, Placement};
use crate::game::{Action, Caller, Game, GameId, Refusal, Seen, WayToEnd};
use crate::play::{Acted, Proposal, Result};
use crate::view::{Message, Surface, confirm, menu};

impl Bot {
    pub(super) async fn start(&self, responder: &Responder, proposal: Proposal) -> Result<()> {
        let mode = proposal.mode;
        let id = self.host.start(&responder.caller, proposal).await?;
        self.present(id, mode, Occasion::new(responder, Placement::Afresh))
            .await?;
        self.offer_tutorial(responder).await;
        Ok(())
    }

    pub(super) async fn act_by_command(
        &self,
        responder: &Responder,
        named: Option<GameId>,
        action: Action,
    ) -> Result<()> {
        let caller = &responder.caller;
        let id = self.host.find(caller, named, &action).await?;
        let action = match WayToEnd::of(&action) {
            None => action,
            Some(way) => {
                let table = self.host.table_of(caller, id).await?;
                let seat = table
                    .game
                    .seat_of(caller.user)
                    .ok_or(Refusal::NotYourGame)?;
                let is_guess = named.is_none() && self.host.open_games_of(caller).await?.len() > 1;
                if way.needs_asking(&table.game, seat, is_guess) {
                    return self
                        .send(
                            responder,
                            Answer::Private(confirm::ending(&table, seat, way)),
                        )
                        .await;
                }
                way.action(&table.game, seat)
            }
        };
        let Acted {
            game,
            changed,
            outcome,
        } = self.host.act(caller, id, &action, None).await?;
        let sequel = outcome?;
        if action == Action::Hint {
            return self.give_hint(responder, game, changed).await;
        }
        self.present(
            sequel.unwrap_or(id),
            game.terms.mode,
            Occasion::new(responder, Placement::Afresh),
        )
        .await
    }

    pub(super) async fn act_by_button(
        &self,
        responder: &Responder,
        surface: Surface,
        id: GameId,
        seen: Seen,
        action: Action,
    ) -> Result<()> {
        let clicked = responder.clicked.map(|message| (message, seen));
        let Acted {
            game,
            changed,
            outcome,
        } = self
            .host
            .act(&responder.caller, id, &action, clicked)
            .await?;
        let mode = game.terms.mode;
        let afresh = Occasion::new(responder, Placement::Afresh);
        let mut in_place = Occasion::new(responder, Placement::Clicked { round: seen.round });
        match (surface, outcome) {
            (Surface::Menu, outcome) => {
                outcome?;
                self.send(responder, Answer::Update(menu::done(&action, &game)))
                    .await?;
                self.present(id, mode, afresh).await
            }
            (Surface::Board, Err(refusal)) => {
                self.refuse_on_board(responder, &game, seen, refusal).await
            }
            (Surface::Board, Ok(Some(sequel))) => {
                if changed {
                    self.show(id, Some(in_place)).await?;
                }
                self.present(sequel, mode, afresh).await
            }
            (Surface::Board, Ok(None)) if action == Action::Hint => {
                self.give_hint(responder, game, changed).await
            }
            (Surface::Board, Ok(None)) => {
                if let Action::Pick(goose) = action {
                    in_place.picked = Some((game.version, goose));
                }
                self.present(id, mode, in_place).await?;
                if action == Action::AcceptChallenge {
                    self.offer_tutorial(responder).await;
                }
                Ok(())
            }
        }
    }

    pub(super) async fn open_menu(
        &self,
        responder: &Responder,
        id: GameId,
        seen: Seen,
    ) -> Result<()> {
        let Acted { game, .. } = self
            .host
            .act(&responder.caller, id, &Action::Look, None)
            .await?;
        let answer = match (game.seat_of(responder.caller.user), game.check_round(seen)) {
            (None, _) => menu::for_spectator(&game),
            (Some(seat), Ok(())) => menu::more(&game, seat, self.host.now()),
            (Some(_), Err(refusal)) => {
                return self.refuse_on_board(responder, &game, seen, refusal).await;
            }
        };
        self.send(responder, Answer::Private(answer)).await
    }

    pub(super) async fn ask_to_end(
        &self,
        caller: &Caller,
        id: GameId,
        seen: Seen,
        way: WayToEnd,
    ) -> Result<Message> {
        self.host.act(caller, id, &Action::Look, None).await?;
        let table = self.host.table_of(caller, id).await?;
        let seat = table
            .game
            .seat_of(caller.user)
            .ok_or(Refusal::NotYourGame)?;
        table.game.check_round(seen)?;
        Ok(confirm::ending(&table, seat, way))
    }

    /// Brings the clicked board up to date if it was behind, before the refusal is sent.
    pub(super) async fn refuse_on_board(
        &self,
        responder: &Responder,
        game: &Game,
        seen: Seen,
        refusal: Refusal,
    ) -> Result<()> {
        let behind = seen.version != game.version
            || matches!(refusal, Refusal::Outdated | Refusal::OfferGone);
        let concerned = game.seat_of(responder.caller.user).is_some() || game.rounds.is_empty();
        if behind && concerned {
            self.show(
                game.id,
                Some(Occasion::new(
                    responder,
                    Placement::Clicked { round: seen.round },
                )),
            )
            .await?;
        }
        Err(refusal.into())
    }
}
