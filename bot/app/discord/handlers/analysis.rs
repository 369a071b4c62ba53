//! Opening an analysis board, and its buttons.

use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::game::Refusal;
use crate::play::{Error, Result};
use crate::training::{SeenAnalysis, Step, Subject};
use crate::view::coach::{AnalysisControl, analysis};
use crate::work::Share;

impl Bot {
    pub(super) async fn open_analysis(
        &self,
        responder: &Responder,
        subject: Subject,
    ) -> Result<()> {
        let _turn = Share::begin_slow_command().await?;
        let opened = self.service.open_analysis(&responder.caller, subject);
        let (seen, at_stake) = opened.await?;
        let look = AnalysisControl::Step(seen, Step::LOOK);
        match at_stake {
            Some(round) => self.ask_to_assist(responder, round, look.into()).await,
            None => self.step(responder, seen, &Step::LOOK).await,
        }
    }

    pub(super) async fn analysis_control(
        &self,
        responder: &Responder,
        control: AnalysisControl,
    ) -> Result<()> {
        let caller = &responder.caller;
        let done = match control {
            AnalysisControl::Open(round, plies) => {
                let subject = Subject::Round(round.into(), Some(plies));
                return self.open_analysis(responder, subject).await;
            }
            AnalysisControl::Step(seen, ref step) => {
                let _turn = Share::begin_slow_command().await?;
                self.step(responder, seen, step).await
            }
            AnalysisControl::PlayOn(seen, side, level) => {
                match self.service.play_on(caller, seen, side, level).await {
                    Ok(game) => self.show_new(responder, game).await,
                    Err(error) => Err(error),
                }
            }
        };
        match done {
            Err(Error::Refused(Refusal::WouldAssist(round))) => {
                self.ask_to_assist(responder, round, control.into()).await
            }
            done => done,
        }
    }

    async fn step(&self, responder: &Responder, seen: SeenAnalysis, step: &Step) -> Result<()> {
        let (user, language) = (responder.caller.user, responder.caller.language);
        let sheet = self.service.step_in_analysis(user, seen, step).await?;
        self.send(responder, analysis::analysis(language, &sheet, step))
            .await
    }
}
