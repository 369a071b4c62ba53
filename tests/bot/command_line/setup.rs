//! `foxgeese setup`, on the real binary.

use std::fs;
use std::process::Stdio;

use foxgeese_sandbox::Fault;
use serde_json::Value;
use tokio::io::AsyncWriteExt;

use crate::support::*;

const PERMISSIONS: u64 = 309_237_763_072;

/// Gives whether it succeeded, and all that it printed. Its input stays open.
async fn setup(world: &World, input: &str) -> (bool, String) {
    let mut command = world.command();
    command.arg("setup").env_remove("DISCORD_TOKEN");
    let mut child = (command.stdin(Stdio::piped()).stdout(Stdio::piped()))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut open_input = child.stdin.take().filter(|_| !input.is_empty());
    if let Some(stdin) = &mut open_input {
        stdin
            .write_all(format!("{input}\r\n").as_bytes())
            .await
            .unwrap();
    }
    let output = child.wait_with_output().await.unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(input.is_empty() || !printed.contains(input), "{printed}");
    assert!(!printed.contains(world.token()), "{printed}");
    (output.status.success(), printed)
}

fn env_file(world: &World) -> Option<String> {
    fs::read_to_string(world.folder().join(".env")).ok()
}

fn installs(scopes: &[&str], permissions: u64) -> Value {
    json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions.to_string() } })
}

#[tokio::test]
async fn a_token_leads_to_an_invite_and_a_bot_that_starts() {
    let world = World::without_bot(club()).await;
    let mut without_token = world.command();
    without_token.env_remove("DISCORD_TOKEN");
    let refusal = without_token.output().await.unwrap().stderr;
    assert!(
        String::from_utf8(refusal)
            .unwrap()
            .contains("`foxgeese setup`")
    );

    let new_application = json!({ "0": installs(&["applications.commands"], 0) });
    world.set_in_application("integration_types_config", new_application);
    let (succeeded, printed) = setup(&world, &format!("\u{feff}\"Bot {}\"", world.token())).await;
    let invite = format!(
        "client_id={}&scope=bot+applications.commands&permissions={PERMISSIONS}\n",
        world.bot_id()
    );
    assert!(succeeded && printed.contains(&invite), "{printed}");
    assert!(
        printed
            .lines()
            .last()
            .unwrap()
            .starts_with("Next, start the bot")
    );
    assert_eq!(
        world.application()["integration_types_config"],
        json!({
            "0": installs(&["applications.commands", "bot"], PERMISSIONS),
            "1": installs(&["applications.commands"], 0),
        })
    );

    let saved = env_file(&world);
    for again in [world.token(), ""] {
        assert_eq!(setup(&world, again).await, (true, printed.clone()));
        assert_eq!(env_file(&world), saved);
    }
    assert_eq!(world.requests_to(Route::EditApplication).len(), 1);

    let _bot = world.spawn(&mut without_token);
    world.wait_for_bot().await;
    let help = world.ann.at("friends").command("/foxgeese help").await;
    assert!(!help.text().is_empty());
}

#[tokio::test]
async fn what_the_owner_chose_in_the_portal_is_kept() {
    let world = World::without_bot(club()).await;
    let newer_than_serenity = 1 << 53;
    let chosen = json!({ "0": installs(&["bot"], newer_than_serenity) });
    world.set_in_application("integration_types_config", chosen);
    world.set_in_application("interactions_endpoint_url", json!("https://example.org"));
    let mut expected = world.application();
    expected["integration_types_config"] = json!({
        "0": installs(&["bot", "applications.commands"], newer_than_serenity | PERMISSIONS),
        "1": installs(&["applications.commands"], 0),
    });
    let (_, printed) = setup(&world, world.token()).await;
    assert!(
        printed.contains("Interactions Endpoint URL; clear it"),
        "{printed}"
    );
    assert_eq!(world.application(), expected);

    for (field, value) in [
        ("bot_public", json!(false)),
        ("custom_install_url", json!("https://example.org")),
    ] {
        let world = World::without_bot(club()).await;
        world.set_in_application(field, value);
        world.set_in_application("integration_types_config", json!({ "0": {} }));
        assert!(setup(&world, world.token()).await.0);
        let contexts = &world.application()["integration_types_config"];
        assert_eq!(*contexts, json!({ "0": {}, "1": {} }), "{field}");
    }
}

#[tokio::test]
async fn a_wrong_token_is_named_and_nothing_is_written() {
    let world = World::without_bot(club()).await;
    let before = world.application();
    for (input, name) in [
        ("", "no token was given"),
        (&"aB3_".repeat(8), "a client secret"),
        ("1234567890123456789", "an application id"),
        (&"0f".repeat(32), "a public key"),
        (&world.token()[1..], "Discord rejected the token"),
    ] {
        let (succeeded, printed) = setup(&world, input).await;
        assert!(!succeeded && printed.contains(name), "{printed}");
        assert!(printed.contains("Reset Token"), "{printed}");
    }
    world.fail_all(Fault::CloudflareBan(minutes(60)));
    let (succeeded, printed) = setup(&world, world.token()).await;
    assert!(
        !succeeded && printed.contains("nothing was saved"),
        "{printed}"
    );
    assert_eq!(world.folder().read_dir().unwrap().count(), 0);
    assert_eq!(world.application(), before);
}

#[tokio::test]
async fn a_good_token_is_saved_even_if_the_portal_cannot_be_changed() {
    let world = World::without_bot(club()).await;
    world.fail_next(Route::EditApplication, 1, Fault::Rejected);
    let (succeeded, printed) = setup(&world, world.token()).await;
    assert!(
        !succeeded && printed.contains("install settings"),
        "{printed}"
    );
    assert!(setup(&world, "").await.0);
}

#[cfg(unix)]
#[tokio::test]
async fn an_env_file_keeps_its_other_lines_and_its_link_and_becomes_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let world = World::without_bot(club()).await;
    let (link, file) = (world.folder().join(".env"), world.folder().join("real"));
    symlink("real", &link).unwrap();
    let line = format!("DISCORD_TOKEN={}\n", world.token());
    assert!(setup(&world, world.token()).await.0);
    assert_eq!(fs::read_to_string(&file).unwrap(), line);

    fs::write(&file, "# Mine\nDISCORD_TOKEN=\"unclosed\nRUST_LOG=warn").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    assert!(setup(&world, world.token()).await.0);
    assert_eq!(
        env_file(&world),
        Some(format!("# Mine\n{line}RUST_LOG=warn"))
    );
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(link.is_symlink());
    assert_eq!(world.folder().read_dir().unwrap().count(), 2);
}
