//! Saves a server's settings, and checks that each enabled setting will work.

use super::admin::AdminHandler;
use crate::basics::{ChannelId, RoleId};
use crate::discord::client::{Abilities, Access, Failure, Sent, grant_link};
use crate::game::{Caller, ChannelKind, TournamentRefusal};
use crate::play::{Admin, Result};
use crate::settings::{ServerChange, ServerSettings};
use crate::view::permissions::Permission;
use crate::view::server::{self, Finding};
use crate::view::tournament::announce_role;
use crate::view::{Message, club};

/// The inputs for checking a server's settings.
pub(super) struct SettingsCheck<'a> {
    pub caller: &'a Caller,
    pub settings: ServerSettings,
    /// The home channel, or else the caller's if threads are on, with its permissions from Discord.
    pub channel: Option<(ChannelId, Sent<Access>)>,
}

impl AdminHandler<'_> {
    pub(super) async fn server_settings(
        &self,
        manager: &Admin<'_>,
        mut change: ServerChange,
    ) -> Result<Message> {
        self.forget_refusals(&self.responder.caller);
        if let Some(role) = change.champion_role
            && let Some(refusal) = self.role_refusal(&self.responder.caller, role).await
        {
            return Ok(refusal);
        }
        let server = self.responder.caller.place.scope;
        // A server's `@everyone` has the server's own id.
        if change.announce_role == Some(RoleId(server.0)) {
            return Err(TournamentRefusal::AnnounceEveryone.into());
        }
        let unverified = self.unverified_role(server, change.champion_role).await?;
        change.champion_role.take_if(|_| unverified.is_some());
        self.save_settings(manager, change, unverified).await
    }

    /// Saves the change and reports problems. `unverified` is a champion's role that awaits confirmation.
    pub(super) async fn save_settings(
        &self,
        manager: &Admin<'_>,
        change: ServerChange,
        unverified: Option<RoleId>,
    ) -> Result<Message> {
        let language = self.responder.caller.language;
        if unverified.is_some() && change.is_empty() {
            return Ok(club::with_role_question(
                language,
                Message::default(),
                unverified,
            ));
        }
        let settings = manager.change_settings(change).await?;
        let locale = self.responder.caller.locales.server.unwrap_or_default();
        let (changed, now) = (!change.is_empty(), self.play.now());
        let mut message = server::settings(language, (settings, locale), changed, now);
        if let Abilities::WithoutBot { .. } = self.responder.abilities {
            let cards = message.cards;
            message = self.responder.abilities.report(language);
            return Ok(Message { cards, ..message });
        }
        let findings = self.findings(&self.responder.caller, settings).await?;
        let message = self.with_findings(
            &self.responder.caller,
            settings,
            message,
            &findings,
            Vec::new(),
        );
        let server = self.responder.caller.place.scope;
        let unverified =
            unverified.or(self.role_to_confirm(server, settings.champion_role).await?);
        Ok(club::with_role_question(language, message, unverified))
    }

    pub(super) async fn check(&self) -> Result<Message> {
        let (caller, abilities) = (&self.responder.caller, &self.responder.abilities);
        let report = abilities.report(caller.language);
        if let Abilities::WithoutBot { .. } = abilities {
            return Ok(report);
        }
        let settings = self.play.settings.of_server(caller.place.scope).await?;
        let mut findings = self.findings(caller, settings).await?;
        self.play
            .admin
            .authorize(caller)?
            .retry_server_jobs()
            .await?;
        findings.push(server::how_to_bar_commands(caller.language));
        findings.push(server::how_to_add_moderators(caller.language));
        let message =
            self.with_findings(caller, settings, report, &findings, abilities.all_missing());
        let server = caller.place.scope;
        let unverified = self.role_to_confirm(server, settings.champion_role).await?;
        Ok(club::with_role_question(
            caller.language,
            message,
            unverified,
        ))
    }

    /// Forgets Discord's cached refusals, so that a permission that the manager has just granted counts.
    pub(super) fn forget_refusals(&self, caller: &Caller) {
        (self.rest.invalid_requests()).forget_refusals(caller.place.scope);
    }

    /// Checks each enabled setting. All are checked after any change, since one can depend on another.
    async fn findings(&self, caller: &Caller, settings: ServerSettings) -> Result<Vec<Finding>> {
        let here = settings.threads.then_some(caller.place.channel);
        if let Some(home) = settings.channel {
            (self.rest.invalid_requests()).note_server(home, caller.place.scope);
        }
        self.forget_refusals(caller);
        let channel = match settings.channel.or(here) {
            Some(channel) => Some((channel, self.rest.access(caller.place.scope, channel).await)),
            None => None,
        };
        // The cached permissions are dropped, so that a manager's fix counts at once.
        settings
            .channel
            .inspect(|&home| self.access_cache.forget(home));
        let check = SettingsCheck {
            caller,
            settings,
            channel,
        };
        let mut findings = check.check_channel();
        findings.extend(check.check_threads());
        findings.extend(check.check_daily_post());
        findings.extend(check.check_history());
        findings.extend(self.check_role(&check).await?);
        if let Some(role) = settings.announce_role {
            let ping = (self.rest).role_ping(caller.place.scope, caller.place.channel, role);
            findings.push(announce_role::finding(
                caller.language,
                role,
                ping.await.ok(),
            ));
        }
        Ok(findings)
    }

    fn with_findings(
        &self,
        caller: &Caller,
        settings: ServerSettings,
        message: Message,
        findings: &[Finding],
        mut missing: Vec<Permission>,
    ) -> Message {
        missing.extend(findings.iter().flat_map(|finding| &finding.missing));
        let grant = (!missing.is_empty()).then(|| {
            missing.extend(settings.champion_role.map(|_| Permission::ManageRoles));
            grant_link(self.rest, caller.place.scope, &missing)
        });
        server::with_findings(caller.language, message, findings, grant)
    }
}

impl SettingsCheck<'_> {
    fn check_channel(&self) -> Vec<Finding> {
        let (language, is_set) = (self.caller.language, self.settings.channel.is_some());
        let Some(&(channel, ref access)) = self.channel.as_ref() else {
            return Vec::new();
        };
        match access {
            Err(Failure::Unreachable | Failure::MissingPermission) if is_set => {
                vec![server::home(
                    language,
                    channel,
                    vec![Permission::ViewChannel],
                )]
            }
            Err(Failure::ChannelClosed) if is_set => vec![server::home_is_gone(language)],
            Ok(access) if is_set => {
                let posting =
                    server::home(language, channel, access.bot_lacks(Permission::TO_POST));
                let hidden =
                    (!access.is_seen_by_all()).then(|| server::home_is_hidden(language, channel));
                [posting].into_iter().chain(hidden).collect()
            }
            Ok(_) | Err(Failure::Unreachable) => Vec::new(),
            Err(_) => vec![server::untried(language, channel)],
        }
    }

    fn check_threads(&self) -> Option<Finding> {
        let (channel, access) = self.channel.as_ref().filter(|_| self.settings.threads)?;
        let (language, is_here) = (self.caller.language, self.settings.channel.is_none());
        let missing = match access {
            _ if is_here && !matches!(self.caller.channel_kind, ChannelKind::Text { .. }) => {
                return Some(server::no_threads_here(language));
            }
            Ok(access) => access.bot_lacks(Permission::FOR_THREADS),
            Err(Failure::Unreachable) if is_here => vec![Permission::ViewChannel],
            // The channel's own finding says why.
            Err(_) => return None,
        };
        Some(server::threads(language, *channel, missing))
    }
}
