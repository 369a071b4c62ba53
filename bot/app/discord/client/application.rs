//! The token's application, and its settings in the Developer Portal.

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, Permissions};
use serenity::http::{LightMethod, Route};
use tokio::time::sleep;

use super::config::DiscordConfig;
use super::failure::{Failure, Sent};
use super::http::HttpRequest;
use super::permissions::{always_asked, invite_link};
use super::rest::Rest;

const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";
const BOT_SCOPE: &str = "bot";
const COMMANDS_SCOPE: &str = "applications.commands";

/// Only the id is required, so that no other field can stop the start.
#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    #[serde(flatten)]
    settings: Value,
}

/// A setting in the Developer Portal that keeps the bot from working in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WrongSetting {
    #[error(
        "no command or click will arrive, because the application has an Interactions Endpoint URL; \
         clear it under General Information in the Developer Portal"
    )]
    EndpointUrl,
    #[error(
        "the invite link will not work; turn off Requires OAuth2 Code Grant under Bot in the Developer Portal"
    )]
    CodeGrant,
    #[error("no server can add the bot; run `foxgeese setup` to turn on Guild Install")]
    NoGuildInstall,
    #[error(
        "nobody can add the app to their account; run `foxgeese setup` to turn on User Install"
    )]
    NoUserInstall,
    #[error(
        "Discord's own Add App button installs the commands without the bot, so nobody is reminded there; \
         run `foxgeese setup` to add the bot scope"
    )]
    NoBotScope,
    #[error("Discord's own Add App button does not ask for {0}; run `foxgeese setup` to mend that")]
    Unasked(Permissions),
}

impl Application {
    pub fn name(&self) -> &str {
        self.settings["name"].as_str().unwrap_or_default()
    }

    pub fn wrong_settings(&self, config: &DiscordConfig) -> Vec<WrongSetting> {
        let endpoint = self.settings["interactions_endpoint_url"].as_str();
        let mut wrong = Vec::new();
        if endpoint.is_some_and(|url| !url.is_empty()) {
            wrong.push(WrongSetting::EndpointUrl);
        }
        if self.settings["bot_require_code_grant"] == true {
            wrong.push(WrongSetting::CodeGrant);
        }
        // An application that lists no context can be installed in servers.
        if self.context(GUILD_INSTALL).is_null() && self.has_user_install() {
            wrong.push(WrongSetting::NoGuildInstall);
        }
        if !self.has_user_install() && config.guild.is_none() {
            wrong.push(WrongSetting::NoUserInstall);
        }
        if let Some(params) = self.install_params(GUILD_INSTALL) {
            let unasked = always_asked() - params.permissions;
            if !params.scopes.contains(&BOT_SCOPE) {
                wrong.push(WrongSetting::NoBotScope);
            } else if !unasked.is_empty() && !params.permissions.administrator() {
                wrong.push(WrongSetting::Unasked(unasked));
            }
        }
        wrong
    }

    pub(super) fn has_user_install(&self) -> bool {
        !self.context(USER_INSTALL).is_null()
    }

    fn contexts(&self) -> &Value {
        &self.settings["integration_types_config"]
    }

    fn context(&self, kind: &str) -> &Value {
        &self.contexts()[kind]
    }

    /// Returns what Discord's Add App button asks for, if the application has that button.
    fn install_params(&self, kind: &str) -> Option<InstallParams<'_>> {
        let params = &self.context(kind)["oauth2_install_params"];
        let scopes = params["scopes"].as_array()?.iter();
        let bits = params["permissions"]
            .as_str()
            .and_then(|it| it.parse().ok());
        Some(InstallParams {
            scopes: scopes.filter_map(Value::as_str).collect(),
            permissions: Permissions::from_bits_retain(bits.unwrap_or(0)),
        })
    }

    /// Returns both install contexts, with what the bot needs added to what the owner has chosen.
    fn completed_contexts(&self) -> Value {
        // Discord refuses a private application its install link, and a custom link is the owner's choice.
        let may_add_link =
            self.settings["bot_public"] != false && self.settings["custom_install_url"].is_null();
        let mut contexts = json!({});
        for (kind, scopes, permissions) in [
            (
                GUILD_INSTALL,
                &[COMMANDS_SCOPE, BOT_SCOPE][..],
                always_asked(),
            ),
            (USER_INSTALL, &[COMMANDS_SCOPE], Permissions::empty()),
        ] {
            contexts[kind] = json!({});
            let params = self.install_params(kind);
            if let Some(mut params) = params.or_else(|| may_add_link.then(InstallParams::default)) {
                let mut missing = scopes.to_vec();
                missing.retain(|scope| !params.scopes.contains(scope));
                params.scopes.extend(missing);
                let permissions = params.permissions | permissions;
                contexts[kind]["oauth2_install_params"] =
                    json!({ "scopes": params.scopes, "permissions": permissions });
            }
        }
        contexts
    }
}

#[derive(Default)]
struct InstallParams<'a> {
    scopes: Vec<&'a str>,
    permissions: Permissions,
}

impl Rest {
    /// Other requests need the application's id, so this one comes first.
    pub async fn fetch_application(&self) -> Sent<Application> {
        let application: Application = self.get(Route::Oauth2ApplicationCurrent).await?;
        self.set_application(application.id);
        Ok(application)
    }

    /// Lets servers and users install the application, and returns it as it then is.
    pub async fn allow_installs(&self, application: Application) -> Sent<Application> {
        let contexts = application.completed_contexts();
        if contexts == *application.contexts() {
            return Ok(application);
        }
        let mut request = HttpRequest::new(LightMethod::Patch, Route::Oauth2ApplicationCurrent)
            .json(&json!({ "integration_types_config": contexts }));
        request.path = Some("/applications/@me");
        self.http.send_idempotent(&request).await?.read()
    }
}

/// Fetches the token's application, and logs each setting that keeps the bot from working.
pub async fn check_application(rest: &Rest, config: &DiscordConfig) -> anyhow::Result<()> {
    let application = loop {
        match rest.fetch_application().await {
            Ok(application) => break application,
            Err(failure @ Failure::RateLimited(wait)) => {
                tracing::warn!(%failure, "the start has to wait");
                sleep(wait).await;
            }
            Err(failure @ Failure::Unauthorised) => return Err(failure.into()),
            Err(failure) => return Err(cannot_reach(config, &failure)),
        }
    };
    tracing::info!(link = %invite_link(rest), "invite the bot to a server");
    for wrong in application.wrong_settings(config) {
        match wrong {
            WrongSetting::EndpointUrl | WrongSetting::CodeGrant => tracing::error!("{wrong}"),
            _ => tracing::warn!("{wrong}"),
        }
    }
    Ok(())
}

/// Only the stand-in's origin is named, since the rest of its address may hold a password.
pub fn cannot_reach(config: &DiscordConfig, failure: &Failure) -> anyhow::Error {
    match &config.api_base {
        None => anyhow!("cannot reach Discord: {failure}"),
        Some(base) => anyhow!(
            "cannot use the stand-in at {} that DISCORD_API_BASE names: {failure}",
            base.origin().ascii_serialization()
        ),
    }
}
