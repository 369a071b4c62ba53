//! Trying `puzzle-hour` and `champion-role` for a manager.

use super::server::Trial;
use crate::basics::RoleId;
use crate::discord::Bot;
use crate::game::Caller;
use crate::play::Result;
use crate::view::permissions::Permission;
use crate::view::server::Finding;
use crate::view::{Message, club};

impl Bot {
    /// The refusal, unless the caller is known to be allowed to make it the champion's role.
    pub(super) async fn refuse_role(&self, caller: &Caller, role: RoleId) -> Option<Message> {
        match self
            .rest
            .objection(caller.place.scope, caller.user, role)
            .await
        {
            Ok(None) => None,
            objection => Some(club::role_refused(
                caller.language,
                role,
                objection.ok().flatten(),
            )),
        }
    }

    pub(super) async fn try_role(&self, trial: &Trial<'_>) -> Result<Option<Finding>> {
        let (language, server) = (trial.caller.language, trial.caller.place.scope);
        let Some(role) = trial.settings.champion_role else {
            return Ok(None);
        };
        Ok(Some(match self.rest.role_obstacle(server, role).await {
            Ok(None) => club::role_finding(
                language,
                role,
                self.service.last_role_obstacle(server).await?,
            ),
            Ok(obstacle) => club::role_finding(language, role, obstacle),
            Err(_) => club::role_untried(language),
        }))
    }
}

impl Trial<'_> {
    /// A post that was not confirmed is looked for among the channel's messages.
    pub(super) fn of_history(&self) -> Option<Finding> {
        self.settings.channel?;
        let access = self.channel.as_ref()?.1.as_ref().ok()?;
        let can_see = access.bot_lacks(&[Permission::ViewChannel]).is_empty();
        (can_see && !access.bot_reads_history()).then(|| club::no_history(self.caller.language))
    }

    /// The home channel's own finding says what is wrong there.
    pub(super) fn of_daily_post(&self) -> Option<Finding> {
        const NEEDED: [Permission; 3] = [
            Permission::ViewChannel,
            Permission::SendMessages,
            Permission::EmbedLinks,
        ];
        let (language, hour) = (self.caller.language, self.settings.puzzle_hour?);
        let can_post = match self
            .channel
            .as_ref()
            .filter(|_| self.settings.channel.is_some())
        {
            None => return Some(club::daily_post_needs_home(language)),
            Some((_, Ok(access))) => access.bot_lacks(&NEEDED).is_empty(),
            Some((_, Err(failure))) if failure.may_pass() => return None,
            Some(_) => false,
        };
        Some(club::daily_post_finding(language, hour, can_post))
    }
}
