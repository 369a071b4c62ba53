//! What each request to the coach leads to.

use foxgeese_engine::Level;

use super::Bot;
use super::responder::{Audience, Expected, Responder};
use super::send::Answer;
use super::show::{Occasion, Placement};
use crate::game::{Caller, Game, Lesson, Mode, NamedRound, Refusal, Table};
use crate::play::{Proposal, Result};
use crate::view::Message;
use crate::view::coach::{CoachControl, Page, hint, puzzle, replay, review, tutorial};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoachRequest {
    Review(Option<NamedRound>),
    Replay(Option<NamedRound>),
    /// A button, or a command that means the same.
    Control(CoachControl),
}

impl CoachRequest {
    pub fn expected(self) -> Expected {
        use CoachControl::*;
        match self {
            Self::Replay(_)
            | Self::Control(Replay(_) | Retry(..) | FirstGame(_) | SharePuzzle(_)) => {
                Expected::Reply(Audience::Public)
            }
            Self::Review(_)
            | Self::Control(Review(_) | Tutorial | DailyPuzzle | PracticePuzzle) => {
                Expected::Reply(Audience::Private)
            }
            Self::Control(
                ReviewPage(..) | Lesson(..) | Puzzle(..) | AskToGiveUp(_) | GiveUp(_)
                | ConfirmGivingUp(_),
            ) => Expected::Update,
        }
    }
}

impl Bot {
    pub(super) async fn coach(&self, responder: &Responder, request: CoachRequest) -> Result<()> {
        let caller = &responder.caller;
        let _turn = self.host.turns.wait(caller.user).await?;
        let message = match request {
            CoachRequest::Review(named) => self.review(caller, named, Page::Summary).await?,
            CoachRequest::Replay(named) => {
                replay::replay(&self.host.past_round(caller, named).await?)
            }
            CoachRequest::Control(control) => match self.coach_control(responder, control).await? {
                Some(message) => message,
                None => return Ok(()),
            },
        };
        self.send(responder, Answer::as_expected(request.expected(), message))
            .await
    }

    /// Gives no message if the answer was a game's board.
    async fn coach_control(
        &self,
        responder: &Responder,
        control: CoachControl,
    ) -> Result<Option<Message>> {
        let (host, caller) = (&self.host, &responder.caller);
        Ok(Some(match control {
            CoachControl::Review(id) => self.review(caller, Some(id.into()), Page::Summary).await?,
            CoachControl::ReviewPage(id, page) => {
                self.review(caller, Some(id.into()), page).await?
            }
            CoachControl::Replay(id) => {
                replay::replay(&host.past_round(caller, Some(id.into())).await?)
            }
            CoachControl::Retry(id, plies) => {
                let past = host.past_round(caller, Some(id.into())).await?;
                let game = host.retry(caller, &past, plies).await?;
                let afresh = Occasion::new(responder, Placement::Afresh);
                return self
                    .present(game.id, game.terms.mode, afresh)
                    .await
                    .map(|()| None);
            }
            CoachControl::Tutorial => {
                // Whoever has found it needs no offer.
                host.is_new_to_tutorial(caller.user).await?;
                tutorial::lesson(Lesson::Step, None, host.settings(caller.user).await?)
            }
            CoachControl::Lesson(lesson, tap) => {
                let settings = host.settings(caller.user).await?;
                match tap.played(&lesson.start())? {
                    Some(played) => tutorial::answer(lesson, played, settings),
                    None => tutorial::lesson(lesson, tap.picked(), settings),
                }
            }
            CoachControl::FirstGame(side) => {
                let proposal = Proposal {
                    mode: Mode::Solo(Level::Easy),
                    invited: None,
                    side,
                    rule_set: Some(Lesson::RULE_SET),
                    rounds: 1,
                };
                return self.start(responder, proposal).await.map(|()| None);
            }
            CoachControl::DailyPuzzle => {
                puzzle::puzzle(&host.daily_puzzle(caller).await?, None, None)
            }
            CoachControl::PracticePuzzle => {
                puzzle::puzzle(&host.practice_puzzle(caller.user).await?, None, None)
            }
            CoachControl::Puzzle(id, plies, tap) => {
                let (sheet, wrong) = host.tap_in_puzzle(caller, (id, plies), tap).await?;
                puzzle::puzzle(&sheet, tap.picked(), wrong)
            }
            CoachControl::AskToGiveUp(id) | CoachControl::GiveUp(id) => match host
                .puzzle(caller.user, id)
                .await?
            {
                sheet if sheet.solving.asks_before_giving_up() => puzzle::confirm_giving_up(&sheet),
                _ => puzzle::puzzle(&host.give_up(caller, id).await?, None, None),
            },
            CoachControl::ConfirmGivingUp(id) => {
                puzzle::puzzle(&host.give_up(caller, id).await?, None, None)
            }
            CoachControl::SharePuzzle(day) => {
                let sheet = host.share_puzzle(caller.user, day).await?;
                puzzle::shared(&sheet, day, &caller.name)
            }
        }))
    }

    async fn review(
        &self,
        caller: &Caller,
        named: Option<NamedRound>,
        page: Page,
    ) -> Result<Message> {
        let past = self.host.past_round(caller, named).await?;
        let wants_text = self.host.settings(caller.user).await?.text_board;
        Ok(review::review(
            &past,
            &*self.host.review(&past).await?,
            page,
            wants_text,
        ))
    }

    /// For a game in which the hint has just been granted; its board then says so.
    pub(super) async fn give_hint(
        &self,
        responder: &Responder,
        game: Game,
        changed: bool,
    ) -> Result<()> {
        let _turn = self.host.turns.wait(responder.caller.user).await?;
        let table = Table {
            game: game.clone(),
            ..self.host.table(game.id).await?.ok_or(Refusal::NoSuchGame)?
        };
        let round = game.in_play()?;
        let message = hint::hint(&table, round, self.host.hint(round).await?);
        self.send(responder, Answer::Private(message)).await?;
        if changed {
            self.catch_up(game.id).await;
        }
        Ok(())
    }

    /// The game has been shown by now, so a failure here is not worth an apology.
    pub(super) async fn offer_tutorial(&self, responder: &Responder) {
        let offered = async {
            if self.host.is_new_to_tutorial(responder.caller.user).await? {
                self.send(responder, Answer::Private(tutorial::offer()))
                    .await?;
            }
            Result::Ok(())
        };
        if let Err(error) = offered.await {
            tracing::warn!(%error, "cannot offer the tutorial");
        }
    }
}
