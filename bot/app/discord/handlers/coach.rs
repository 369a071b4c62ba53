//! What each request to the coach leads to.

use foxgeese_engine::Level;

use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::discord::delivery::Answering;
use crate::discord::input::CoachRequest;
use crate::game::Caller;
use crate::play::{Acted, Proposal, Result};
use crate::training::{Lesson, NamedRound};
use crate::view::Message;
use crate::view::coach::{CoachControl, Page, hint, puzzle, replay, review, tutorial};
use crate::work::Share;

impl Bot {
    pub(super) async fn coach(&self, responder: &Responder, request: CoachRequest) -> Result<()> {
        let caller = &responder.caller;
        let _turn = Share::begin_slow_command().await?;
        let message = match request {
            CoachRequest::Review(named) => self.review(caller, named, Page::Summary).await?,
            CoachRequest::Replay(named) => self.replay(responder, named).await?,
            CoachRequest::Control(control) => match self.coach_control(responder, control).await? {
                Some(message) => message,
                None => return Ok(()),
            },
        };
        self.send(responder, message).await
    }

    /// Gives no message if the answer was a game's board.
    async fn coach_control(
        &self,
        responder: &Responder,
        control: CoachControl,
    ) -> Result<Option<Message>> {
        let language = responder.caller.language;
        let (service, caller) = (&self.service, &responder.caller);
        let show = |sheet| puzzle::puzzle(language, &sheet, None, None);
        Ok(Some(match control {
            CoachControl::Review(id) => self.review(caller, Some(id.into()), Page::Summary).await?,
            CoachControl::ReviewPage(id, page) => {
                self.review(caller, Some(id.into()), page).await?
            }
            CoachControl::Replay(id) => self.replay(responder, Some(id.into())).await?,
            CoachControl::Retry(id, plies) => {
                let past = service.past_round(caller, Some(id.into())).await?;
                let game = service.retry(caller, &past, plies).await?;
                return self.show_new(responder, game).await.map(|()| None);
            }
            CoachControl::Tutorial => {
                // Whoever has found it needs no offer.
                service.note_tutorial_offer(caller.user).await?;
                let settings = service.settings(caller.user).await?;
                tutorial::lesson(language, Lesson::Step, None, settings)
            }
            CoachControl::Lesson(lesson, tap) => {
                let settings = service.settings(caller.user).await?;
                match tap.played(&lesson.start())? {
                    Some(played) => tutorial::answer(language, lesson, played, settings),
                    None => tutorial::lesson(language, lesson, tap.picked(), settings),
                }
            }
            CoachControl::FirstGame(side) => {
                let proposal = Proposal::solo(Level::Easy, side, Some(Lesson::RULE_SET));
                return self.start(responder, proposal).await.map(|()| None);
            }
            CoachControl::DailyPuzzle => show(service.daily_puzzle(caller).await?),
            CoachControl::PracticePuzzle => show(service.practice_puzzle(caller.user).await?),
            CoachControl::Puzzle(id, plies, tap) => {
                let (sheet, wrong) = service.tap_in_puzzle(caller, (id, plies), tap).await?;
                puzzle::puzzle(language, &sheet, tap.picked(), wrong)
            }
            CoachControl::AskToGiveUp(id) | CoachControl::GiveUp(id) => {
                match service.puzzle(caller.user, id).await? {
                    sheet if sheet.solving.asks_before_giving_up() => {
                        puzzle::confirm_giving_up(language, &sheet)
                    }
                    _ => show(service.give_up(caller, id).await?),
                }
            }
            CoachControl::ConfirmGivingUp(id) => show(service.give_up(caller, id).await?),
            CoachControl::SharePuzzle(day) => {
                let sheet = service.share_puzzle(caller.user, day).await?;
                puzzle::shared(responder.language(), &sheet, day, &caller.name)
            }
        }))
    }

    async fn review(
        &self,
        caller: &Caller,
        named: Option<NamedRound>,
        page: Page,
    ) -> Result<Message> {
        let past = self.service.past_round(caller, named).await?;
        let wants_text = self.service.settings(caller.user).await?.text_board;
        let (language, found) = (caller.language, self.service.review(&past).await?);
        Ok(review::review(language, &past, &found, page, wants_text))
    }

    async fn replay(&self, responder: &Responder, named: Option<NamedRound>) -> Result<Message> {
        let (service, caller) = (&self.service, &responder.caller);
        let past = service.past_round(caller, named).await?;
        if past.game().terms.private || !service.may_post_here(caller, past.id.game).await? {
            responder.keep_private();
        }
        Ok(replay::replay(responder.language(), &past))
    }

    /// For a game in which the hint has just been granted; its board then says so.
    pub(super) async fn give_hint(
        &self,
        responder: &Responder,
        answering: Answering,
        acted: Acted,
    ) -> Result<()> {
        drop(answering);
        let (details, caller) = (&acted.details, &responder.caller);
        if acted.changed {
            self.delivery.spawn_sync(details.game.id);
        }
        let _turn = Share::begin_slow_command().await?;
        let round = details.game.in_play()?;
        let found = self.service.hint(round).await?;
        let message = hint::hint(caller.language, details, round, found);
        self.send(responder, message).await
    }

    /// The game has been shown by now, so a failure here is not worth an apology.
    pub(super) async fn offer_tutorial(&self, responder: &Responder) {
        let Caller { user, language, .. } = responder.caller;
        let offered = async {
            if self.service.note_tutorial_offer(user).await? {
                let offer = tutorial::offer(language);
                self.send_aside(responder, offer).await?;
            }
            Result::Ok(())
        };
        if let Err(error) = offered.await {
            tracing::warn!(%error, "cannot offer the tutorial");
        }
    }
}
