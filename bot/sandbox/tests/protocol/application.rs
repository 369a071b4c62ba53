//! The application's settings, and what follows from them.

use serde_json::{Value, json};

use crate::bot::*;

fn installs(context: &str, scopes: &[&str]) -> Value {
    let params = json!({ "scopes": scopes, "permissions": "0" });
    json!({ "integration_types_config": { context: { "oauth2_install_params": params } } })
}

#[tokio::test]
async fn an_edit_replaces_the_install_contexts_and_commands_must_keep_to_them() {
    let bot = Bot::start().await;
    let edit = installs("0", &["bot"]);
    bot.call("PATCH applications/@me", edit.clone()).await.ok();
    let application = bot.ask("GET applications/@me").await.ok();
    assert_eq!(application["name"], "Quiz");
    assert_eq!(
        application["integration_types_config"],
        edit["integration_types_config"]
    );
    assert_eq!(bot.register(commands()).await.code(), 50035);
}

#[tokio::test]
async fn install_settings_that_discord_refuses_change_nothing() {
    let bot = Bot::start().await;
    for (is_public, edit) in [
        (true, installs("1", &["bot"])),
        (true, installs("0", &["identify"])),
        (true, installs("0", &[])),
        (true, installs("2", &["applications.commands"])),
        (true, json!({ "integration_types_config": {} })),
        (false, installs("0", &["bot"])),
    ] {
        (bot.sandbox).set_in_application("bot_public", is_public.into());
        let before = bot.sandbox.application();
        assert_eq!(bot.call("PATCH applications/@me", edit).await.code(), 50035);
        assert_eq!(bot.sandbox.application(), before);
    }
}

#[tokio::test]
async fn an_interactions_endpoint_url_takes_interactions_off_the_gateway() {
    let mut bot = Bot::start().await;
    let set_url = |url: Value| (bot.sandbox).set_in_application("interactions_endpoint_url", url);
    set_url("https://example.org/bot".into());
    drop(bot.sandbox.user("Ann", "general").command("/quiz help"));
    set_url(Value::Null);
    let first = bot.hears("Ben", "general", "/quiz help").await;
    assert_eq!(first["member"]["user"]["global_name"], "Ben");
}
