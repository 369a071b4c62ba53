//! The offer of the tutorial, which follows a newcomer's entry in a tournament.

use super::send::Answers;
use crate::game::Caller;
use crate::play::{CoachService, Result};
use crate::view::coach::tutorial;

/// Offers the tutorial once to each player. A failure is only logged, since the entry stands.
pub(super) async fn offer_tutorial(coach: &CoachService, answers: Answers<'_>) {
    let Caller { user, language, .. } = answers.responder.caller;
    let offered = async {
        if coach.record_tutorial_offer(user).await? {
            let offer = tutorial::offer(language);
            answers.send_ephemeral(offer).await?;
        }
        Result::Ok(())
    };
    if let Err(error) = offered.await {
        tracing::warn!(%error, "cannot offer the tutorial");
    }
}
