//! Asking before help with a solo round, and going on once the player agrees.

use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::game::{Refusal, RoundId};
use crate::play::Result;
use crate::view::coach::AnalysisControl;
use crate::view::{Control, confirm};

impl Bot {
    pub(super) async fn ask_to_assist(
        &self,
        responder: &Responder,
        round: RoundId,
        then: Control,
    ) -> Result<()> {
        let question = confirm::assisting(responder.caller.language, round, then);
        self.send_aside(responder, question).await
    }

    /// The question gives way to the analysis board, or loses its buttons before a game begins.
    pub(super) async fn assist(
        &self,
        responder: &Responder,
        round: RoundId,
        then: Control,
    ) -> Result<()> {
        if self.service.assist(responder.caller.user, round).await? {
            self.delivery.spawn_sync(round.game);
        }
        if !matches!(then, Control::Analysis(AnalysisControl::Step(..))) {
            let agreed = confirm::assisted(responder.caller.language);
            self.send(responder, agreed).await?;
        }
        match then {
            Control::Analysis(control) => self.analysis_control(responder, control).await,
            Control::StartFrom(game) => self.start_from(responder, game).await,
            _ => Err(Refusal::UnknownButton.into()),
        }
    }
}
