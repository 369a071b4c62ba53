//! Handles the analysis board, and the confirmation before a player gets help with a solo round.

use super::coach::CoachHandler;
use crate::coach::{AnalysisSource, SeenAnalysis, Step};
use crate::game::{Refusal, RoundId};
use crate::play::{Error, Result};
use crate::view::coach::{AnalysisControl, analysis};
use crate::view::{Control, confirm};
use crate::work::Share;

impl CoachHandler<'_> {
    pub(super) async fn open_analysis(&self, subject: AnalysisSource) -> Result<()> {
        let _guard = Share::begin_slow_command().await?;
        let opened = self
            .play
            .coach
            .open_analysis(&self.responder.caller, subject);
        let (seen, round_in_play) = opened.await?;
        let look = AnalysisControl::Step(seen, Step::LOOK);
        match round_in_play {
            Some(round) => self.answers.ask_to_assist(round, look.into()).await,
            None => self.step(seen, &Step::LOOK).await,
        }
    }

    pub(super) async fn analysis_control(&self, control: AnalysisControl) -> Result<()> {
        let caller = &self.responder.caller;
        let done = match control {
            AnalysisControl::Open(round, plies) => {
                let subject = AnalysisSource::Round(round.into(), Some(plies));
                return self.open_analysis(subject).await;
            }
            AnalysisControl::Step(seen, ref step) => {
                let _guard = Share::begin_slow_command().await?;
                self.step(seen, step).await
            }
            AnalysisControl::PlayOn(seen, side, level) => {
                match self.play.coach.play_on(caller, seen, side, level).await {
                    Ok(game) => self.game.boards.show_new(game).await,
                    Err(error) => Err(error),
                }
            }
        };
        match done {
            Err(Error::Refused(Refusal::WouldAssist(round))) => {
                self.answers.ask_to_assist(round, control.into()).await
            }
            done => done,
        }
    }

    async fn step(&self, seen: SeenAnalysis, step: &Step) -> Result<()> {
        let (user, language) = (self.responder.caller.user, self.responder.caller.language);
        let sheet = self.play.coach.step_in_analysis(user, seen, step).await?;
        self.answers
            .send(analysis::analysis(language, &sheet, step))
            .await
    }

    /// Marks the round as assisted once the player has agreed, and then runs the control `then`.
    /// An analysis board replaces the question; before a new game, the question only loses its buttons.
    pub(super) async fn assist(&self, round: RoundId, then: Control) -> Result<()> {
        if self
            .play
            .coach
            .assist(self.responder.caller.user, round)
            .await?
        {
            self.delivery.spawn_sync(round.game);
        }
        if !matches!(then, Control::Analysis(AnalysisControl::Step(..))) {
            let agreed = confirm::assisted(self.responder.caller.language);
            self.answers.send(agreed).await?;
        }
        match then {
            Control::Analysis(control) => self.analysis_control(control).await,
            Control::StartFrom(game) => self.game.start_from(game).await,
            _ => Err(Refusal::UnknownButton.into()),
        }
    }
}
