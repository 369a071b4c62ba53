//! Asking which finished round a `review` or a `replay` means.

use crate::discord::Bot;
use crate::discord::client::Responder;
use crate::discord::input::CoachRequest;
use crate::game::Refusal;
use crate::play::{Error, Result};
use crate::view::coach::CoachControl;
use crate::view::which_game;

impl Bot {
    pub(super) async fn coach_or_ask(
        &self,
        responder: &Responder,
        request: CoachRequest,
    ) -> Result<()> {
        match self.coach(responder, request).await {
            Err(Error::Refused(Refusal::WhichRound)) => {}
            answered => return answered,
        }
        let control = match request {
            CoachRequest::Replay(_) => CoachControl::Replay,
            CoachRequest::Review(_) | CoachRequest::Control(_) => CoachControl::Review,
        };
        let caller = &responder.caller;
        let rounds = self.service.past_rounds_of(caller).await?;
        let question = which_game::rounds(caller.language, &rounds, control);
        self.send_aside(responder, question).await
    }
}
