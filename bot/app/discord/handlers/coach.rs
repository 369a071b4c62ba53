//! Handles requests to the coach: reviews, replays, the course, puzzles and hints.

use std::sync::Arc;

use foxgeese_engine::Level;

use super::course::{basic_page, course_page, open_course};
use super::game::GameHandler;
use super::review::review_page;
use super::send::Answers;
use crate::coach::{Basic, NamedRound};
use crate::discord::client::Responder;
use crate::discord::delivery::Delivery;
use crate::discord::input::CoachRequest;
use crate::game::Refusal;
use crate::play::{Error, Proposal, Result, Services};
use crate::view::coach::{CoachControl, TrainerControl, puzzle, replay};
use crate::view::{Message, which_game};
use crate::work::Share;

#[derive(Clone, Copy)]
pub(super) struct CoachHandler<'a> {
    pub play: &'a Services,
    pub delivery: &'a Arc<Delivery>,
    pub responder: &'a Responder,
    pub answers: Answers<'a>,
    pub game: GameHandler<'a>,
}

impl CoachHandler<'_> {
    pub(super) async fn handle(&self, request: CoachRequest) -> Result<()> {
        let caller = &self.responder.caller;
        let guard = Share::begin_slow_command().await?;
        let message = match request {
            CoachRequest::Review(named) => review_page(self.play, caller, named, None).await?,
            CoachRequest::Replay(named) => self.replay(named).await?,
            CoachRequest::Control(control) => match self.control(control).await? {
                Some(message) => message,
                None => return Ok(()),
            },
        };
        self.answers.send(message).await?;
        drop(guard);
        // This follows the answer, so that no tap waits for it.
        if let CoachRequest::Control(CoachControl::Trainer(_)) = request
            && let Err(error) = self.play.coach.find_blunders(caller.user).await
        {
            tracing::warn!(%error, "cannot search a player's games for blunders");
        }
        Ok(())
    }

    /// Handles a coach's button. Returns `None` if it has already answered with a game's board.
    async fn control(&self, control: CoachControl) -> Result<Option<Message>> {
        let language = self.responder.caller.language;
        let (play, caller) = (self.play, &self.responder.caller);
        let show = |sheet| puzzle::puzzle(language, &sheet, None, None);
        Ok(Some(match control {
            CoachControl::Review(id) => review_page(play, caller, Some(id.into()), None).await?,
            CoachControl::ReviewPage(id, page) => {
                review_page(play, caller, Some(id.into()), Some(page)).await?
            }
            CoachControl::Replay(id) => self.replay(Some(id.into())).await?,
            CoachControl::PlayOn(id, plies, tried) => {
                let past = play.coach.past_round(caller, Some(id.into())).await?;
                let game = play.coach.play_on_from(caller, &past, plies, tried).await?;
                return self.game.boards.show_new(game).await.map(|()| None);
            }
            CoachControl::Tutorial => Box::pin(open_course(play, caller)).await?,
            CoachControl::Basic(basic, tap) => basic_page(play, caller, basic, tap).await?,
            CoachControl::Course(control) => Box::pin(course_page(play, caller, control)).await?,
            CoachControl::FirstGame(side) => {
                let proposal = Proposal::solo(Level::Easy, side, Some(Basic::RULE_SET.into()));
                return self.game.start(proposal).await.map(|()| None);
            }
            CoachControl::DailyPuzzle => show(play.coach.daily_puzzle(caller).await?),
            CoachControl::Trainer(TrainerControl::Puzzles) => {
                show(play.coach.puzzles(caller).await?)
            }
            CoachControl::Trainer(TrainerControl::Open(None)) => {
                show(play.coach.open_trainer(caller.user).await?)
            }
            CoachControl::Trainer(TrainerControl::Open(theme) | TrainerControl::Next(theme)) => {
                show(play.coach.train(caller.user, theme).await?)
            }
            CoachControl::Puzzle(id, plies, tap) => {
                let (sheet, wrong) = play.coach.tap_in_puzzle(caller, (id, plies), tap).await?;
                puzzle::puzzle(language, &sheet, tap.picked(), wrong)
            }
            CoachControl::AskToGiveUp(id) | CoachControl::GiveUp(id) => {
                match play.coach.puzzle(caller.user, id).await? {
                    sheet if sheet.session.asks_before_giving_up() => {
                        puzzle::confirm_giving_up(language, &sheet)
                    }
                    _ => show(play.coach.give_up(caller, id).await?),
                }
            }
            CoachControl::ConfirmGivingUp(id) => show(play.coach.give_up(caller, id).await?),
            CoachControl::SharePuzzle(day) => {
                let sheet = play.coach.share_puzzle(caller.user, day).await?;
                puzzle::shared(self.responder.language(), &sheet, day, &caller.name)
            }
        }))
    }

    async fn replay(&self, named: Option<NamedRound>) -> Result<Message> {
        let (play, caller) = (self.play, &self.responder.caller);
        let past = play.coach.round_to_replay(caller, named).await?;
        if past.game().terms.private || !play.visibility.may_post_here(caller, past.id.game).await?
        {
            self.responder.keep_private();
        }
        Ok(replay::replay(self.responder.language(), &past))
    }

    /// Handles a request to the coach, and asks the player which round they mean if that is ambiguous.
    pub(super) async fn handle_or_ask(&self, request: CoachRequest) -> Result<()> {
        match self.handle(request).await {
            Err(Error::Refused(Refusal::WhichRound)) => {}
            answered => return answered,
        }
        let control = match request {
            CoachRequest::Replay(_) => CoachControl::Replay,
            CoachRequest::Review(_) | CoachRequest::Control(_) => CoachControl::Review,
        };
        let caller = &self.responder.caller;
        let rounds = self.play.coach.past_rounds_of(caller).await?;
        let question = which_game::rounds(caller.language, &rounds, control);
        self.answers.send_ephemeral(question).await
    }
}
