//! Checking the token and the application's settings in the Developer Portal.

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::ApplicationId;
use serenity::http::Route;
use tokio::time::sleep;

use super::config::DiscordConfig;
use super::failure::Failure;
use super::permissions::invite_link;
use super::rest::Rest;

/// Only the id is required, so that no other field can stop the start.
#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    #[serde(flatten)]
    settings: Value,
}

/// Fetches the token's application, and logs each setting that keeps the bot from working.
pub async fn check_application(rest: &Rest, config: &DiscordConfig) -> anyhow::Result<()> {
    let application: Application = loop {
        let asked = rest.get(Route::Oauth2ApplicationCurrent).await;
        match (asked, &config.api_base) {
            (Ok(application), _) => break application,
            (Err(failure @ Failure::RateLimited(wait)), _) => {
                tracing::warn!(%failure, "the start has to wait");
                sleep(wait).await;
            }
            (Err(failure @ Failure::Unauthorised), _) => return Err(failure.into()),
            (Err(failure), None) => return Err(anyhow!("cannot reach Discord: {failure}")),
            (Err(failure), Some(base)) => {
                return Err(anyhow!(
                    "cannot use the stand-in at {base} that DISCORD_API_BASE names: {failure}"
                ));
            }
        }
    };
    rest.set_application(application.id);
    tracing::info!(link = %invite_link(rest), "invite the bot to a server");
    log_wrong_settings(&application.settings);
    Ok(())
}

fn log_wrong_settings(settings: &Value) {
    if settings["interactions_endpoint_url"]
        .as_str()
        .is_some_and(|url| !url.is_empty())
    {
        tracing::error!(
            "no command or click will arrive, because the application has an Interactions Endpoint URL; \
             clear it under General Information in the Developer Portal"
        );
    }
    let scopes = &settings["integration_types_config"]["0"]["oauth2_install_params"]["scopes"];
    if scopes
        .as_array()
        .is_some_and(|scopes| !scopes.contains(&"bot".into()))
    {
        tracing::warn!(
            "Discord's own Add App button installs the commands without the bot, so nobody is reminded there; \
             add the bot scope under Installation, Guild Install, in the Developer Portal"
        );
    }
    if settings["bot_require_code_grant"] == true {
        tracing::error!(
            "the invite link will not work; turn off Requires OAuth2 Code Grant under Bot in the Developer Portal"
        );
    }
}
