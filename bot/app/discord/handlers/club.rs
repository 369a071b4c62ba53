//! Lets a manager choose the champion's role, and checks that the role and `puzzle-hour` will work.

use super::admin::AdminHandler;
use super::settings::SettingsCheck;
use crate::basics::{RoleId, Scope};
use crate::club::{Obstacle, RoleChoice};
use crate::discord::client::{Failure, grant_link};
use crate::game::Caller;
use crate::play::Result;
use crate::settings::ServerChange;
use crate::view::permissions::Permission;
use crate::view::server::Finding;
use crate::view::{Message, club};
use crate::work::Share;

impl AdminHandler<'_> {
    /// Returns a refusal, unless Discord confirms that the caller may make this the champion's role.
    pub(super) async fn role_refusal(&self, caller: &Caller, role: RoleId) -> Option<Message> {
        let server = caller.place.scope;
        match self.rest.manager_obstacle(server, caller.user, role).await {
            Ok(None) => None,
            found => Some(club::role_refused(
                caller.language,
                role,
                found.ok().flatten(),
            )),
        }
    }

    /// Returns the role if it may have permissions in a channel hidden from the bot, and is not yet trusted.
    pub(super) async fn unverified_role(
        &self,
        server: Scope,
        role: Option<RoleId>,
    ) -> Result<Option<RoleId>> {
        let Some(role) = role else {
            return Ok(None);
        };
        let is_known = self.play.club.is_role_trusted(server, role).await?
            || self.rest.sees_every_channel(server).await == Ok(true);
        Ok((!is_known).then_some(role))
    }

    /// Returns the saved role if it only needs a manager's confirmation. Such a role was saved by an earlier
    /// release, or while the bot could see every channel.
    pub(super) async fn role_to_confirm(
        &self,
        server: Scope,
        saved: Option<RoleId>,
    ) -> Result<Option<RoleId>> {
        let Some(role) = self.unverified_role(server, saved).await? else {
            return Ok(None);
        };
        Ok((self.rest.role_obstacle(server, role).await == Ok(None)).then_some(role))
    }

    pub(super) async fn choose_role(&self, choice: RoleChoice) -> Result<Message> {
        let caller = &self.responder.caller;
        let manager = self.play.admin.authorize(caller)?;
        // A second click waits here, and so finds the role that the first one created.
        let _guard = Share::begin_slow_command().await?;
        self.forget_refusals(caller);
        let chosen = match choice {
            RoleChoice::Existing(role) => {
                self.role_refusal(caller, role).await.map_or(Ok(role), Err)
            }
            RoleChoice::New => self.own_role(caller).await?,
        };
        let role = match chosen {
            Ok(role) => role,
            Err(refusal) => return Ok(refusal),
        };
        manager.trust_role(role, choice == RoleChoice::New).await?;
        let change = ServerChange {
            champion_role: Some(role),
            ..ServerChange::default()
        };
        self.save_settings(&manager, change, None).await
    }

    /// Returns the role that the bot created earlier if it is still harmless, or else creates one.
    /// The inner error is the message that tells the caller why there is no role.
    async fn own_role(&self, caller: &Caller) -> Result<std::result::Result<RoleId, Message>> {
        let (server, language) = (caller.place.scope, caller.language);
        let refusal = |obstacle| club::role_not_made(language, obstacle);
        match self.rest.may_manage_roles(server, caller.user).await {
            Ok(true) => {}
            Ok(false) => return Ok(Err(refusal(Some(Obstacle::CallerCannotManageRoles)))),
            Err(_) => return Ok(Err(refusal(None))),
        }
        if let Some(earlier) = self.play.club.own_role(server).await? {
            match self
                .rest
                .manager_obstacle(server, caller.user, earlier)
                .await
            {
                Ok(None) => return Ok(Ok(earlier)),
                Ok(Some(_)) => {}
                Err(_) => return Ok(Err(refusal(None))),
            }
        }
        let name = club::role_name(caller.public_language);
        Ok(match self.rest.create_role(server, &name).await {
            Ok(role) => Ok(role),
            Err(Failure::MissingPermission) => {
                let link = grant_link(self.rest, server, &[Permission::ManageRoles]);
                Err(club::role_needs_permission(language, link))
            }
            Err(Failure::NeedsTwoFactor) => Err(refusal(Some(Obstacle::TwoFactor))),
            Err(_) => Err(refusal(None)),
        })
    }

    pub(super) async fn check_role(&self, check: &SettingsCheck<'_>) -> Result<Option<Finding>> {
        let (language, server) = (check.caller.language, check.caller.place.scope);
        let Some(role) = check.settings.champion_role else {
            return Ok(None);
        };
        Ok(Some(match self.rest.role_obstacle(server, role).await {
            // The reply asks the manager to confirm the role instead.
            Ok(None) if self.unverified_role(server, Some(role)).await?.is_some() => {
                return Ok(None);
            }
            Ok(None) => club::role_finding(
                language,
                role,
                self.play.club.last_role_obstacle(server).await?,
            ),
            Ok(obstacle) => club::role_finding(language, role, obstacle),
            Err(_) => club::role_unchecked(language),
        }))
    }
}

impl SettingsCheck<'_> {
    /// Warns if the bot cannot read the home channel's history, where it looks for unconfirmed posts.
    pub(super) fn check_history(&self) -> Option<Finding> {
        self.settings.channel?;
        let access = self.channel.as_ref()?.1.as_ref().ok()?;
        let can_see = access.bot_lacks(&[Permission::ViewChannel]).is_empty();
        (can_see && !access.bot_reads_history()).then(|| club::no_history(self.caller.language))
    }

    /// Reports whether the daily puzzle can be posted. The home channel's own finding gives the reason.
    pub(super) fn check_daily_post(&self) -> Option<Finding> {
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
            Some((_, Err(failure))) if failure.is_transient() => return None,
            Some(_) => false,
        };
        Some(club::daily_post_finding(language, hour, can_post))
    }
}
