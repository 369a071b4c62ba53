use foxgeese_sandbox::{DM, Permissions, Role};
use serde_json::{Value, json};

use crate::bot::Bot;

#[tokio::test]
async fn a_typed_line_becomes_typed_options() {
    let mut bot = Bot::start().await;
    let cleo = bot.sandbox.user_id("Cleo May").to_string();
    for (line, expected) in [
        ("/quiz start level:easy", json!({ "level": "easy" })),
        (
            "/quiz start HARD garden birds",
            json!({ "level": "hard", "topic": "garden birds" }),
        ),
        (
            "/quiz start topic:a b:c  with:@Cleo May rounds: 3 rated:False level:easy: start here",
            json!({ "topic": "a b:c", "with": cleo, "rounds": 3, "rated": false, "level": "easy" }),
        ),
        (
            r#"/quiz start topic:"é rounds:3" level:easy"#,
            json!({ "topic": "é rounds:3", "level": "easy" }),
        ),
    ] {
        let interaction = bot.hears("Ben", "general", line).await;
        let options = interaction["data"]["options"][0]["options"]
            .as_array()
            .unwrap()
            .iter();
        let given: Value = options
            .map(|it| (it["name"].as_str().unwrap(), it["value"].clone()))
            .collect();
        assert_eq!(given, expected, "{line}");
    }
}

#[tokio::test]
async fn a_line_that_discord_would_not_send_says_why() {
    let bot = Bot::start().await;
    for (line, reason) in [
        ("hello", "starts with a slash"),
        ("/quiz", "no command"),
        ("/admin", "no command"),
        ("/quiz help me", "no option for me"),
        ("/quiz start", "level is required"),
        ("/quiz start level:so-so", "one of: easy, hard"),
        ("/quiz start easy rounds:11", "10 or less"),
        ("/quiz start easy rounds:1 rounds:2", "twice"),
        ("/quiz start easy with:@Nobody", "a user's name"),
    ] {
        let refusal = bot
            .sandbox
            .user("Ben", "general")
            .try_command(line)
            .await
            .unwrap_err();
        assert!(refusal.to_string().contains(reason), "{line}: {refusal}");
    }
}

#[tokio::test]
async fn commands_are_offered_by_installation_context_and_permission() {
    let mut bot = Bot::start().await;
    for (user, place, expected) in [
        ("Ann", "general", &["quiz", "admin"][..]),
        ("Ben", "aside", &["quiz"]),
        ("Ann", DM, &["quiz"]),
        ("Ann", "lobby", &["quiz"]),
        ("Ben", "lobby", &[]),
        ("Ben", "friends", &[]),
    ] {
        assert_eq!(
            bot.sandbox.user(user, place).offered_commands(),
            expected,
            "{user} in {place}"
        );
    }
    drop(bot.sandbox.user("Ben", "general").force_command("/admin"));
    assert_eq!(bot.interaction().await["data"]["name"], "admin");
}

#[tokio::test]
async fn bad_definitions_are_refused_and_change_nothing() {
    let bot = Bot::start().await;
    let option = |name, required| json!({ "type": 3, "name": name, "description": "d", "required": required });
    let with = |options: Value| json!([{ "name": "a", "description": "d", "options": options }]);
    let choices = json!([{ "name": "x", "value": "x" }]);
    let bad = [
        json!([{ "name": "Upper", "description": "d" }]),
        json!([{ "name": "a", "description": "d".repeat(101) }]),
        with(json!([option("x", false), option("y", true)])),
        with(json!([option("x", true), option("x", true)])),
        with(json!([option("x", false), { "type": 1, "name": "sub", "description": "d" }])),
        with(
            (0..26)
                .map(|n| json!({ "type": 5, "name": format!("o{n}"), "description": "d" }))
                .collect(),
        ),
        with(
            json!([{ "type": 3, "name": "x", "description": "d", "autocomplete": true, "choices": choices }]),
        ),
        with(json!([{ "type": 4, "name": "x", "description": "d", "choices": choices }])),
    ];
    for commands in &bad {
        assert_eq!(
            bot.register(commands.clone()).await.code(),
            50035,
            "{commands}"
        );
    }
    assert_eq!(bot.sandbox.violations().len(), bad.len());
    assert_eq!(bot.sandbox.commands().len(), 2);
}

/// A bot whose command is `/club home set`, in a group.
pub async fn bot_with_a_group() -> Bot {
    let bot = Bot::start().await;
    let set = json!({ "type": 1, "name": "set", "description": "d", "options": [
        { "type": 7, "name": "channel", "description": "d", "channel_types": [0] },
        { "type": 8, "name": "role", "description": "d" },
        { "type": 3, "name": "motto", "description": "d", "autocomplete": true },
    ] });
    let home = json!({ "type": 2, "name": "home", "description": "d", "options": [set] });
    let club = json!({ "name": "club", "description": "d", "options": [home] });
    bot.register(json!([club])).await.ok();
    bot
}

#[tokio::test]
async fn channels_and_roles_arrive_resolved_inside_a_group() {
    let mut bot = bot_with_a_group().await;
    let general = bot.sandbox.place_id("general");
    let role = bot.sandbox.add_role("Club", Role::new("Top Fox"));
    let limited = Permissions::VIEW_CHANNEL;
    bot.sandbox.set_bot_permissions("general", limited);
    let mentions = format!("/club home set channel:<#{general}> role:<@&{role}>");
    for line in ["/club home set channel:#general role:@top fox", &mentions] {
        let data = bot.hears("Ben", "aside", line).await["data"].take();
        let options = json!([
            { "name": "channel", "type": 7, "value": general },
            { "name": "role", "type": 8, "value": role },
        ]);
        let set = json!([{ "name": "set", "type": 1, "options": options }]);
        assert_eq!(
            data["options"],
            json!([{ "name": "home", "type": 2, "options": set }])
        );
        let channel = &data["resolved"]["channels"][general.to_string()];
        assert_eq!(channel["permissions"], json!(Permissions::MEMBER));
        assert_eq!(channel["app_permissions"], json!(limited));
        assert_eq!(
            data["resolved"]["roles"][role.to_string()]["name"],
            "Top Fox"
        );
    }

    let ben = bot.sandbox.user("Ben", "general");
    for wrong in ["channel:#aside", "channel:#lobby", "role:@Ben"] {
        let line = format!("/club home set {wrong}");
        assert!(ben.try_command(&line).await.is_err(), "{line}");
    }
    drop(ben.autocomplete("/club home set role:@everyone motto:b"));
    let typed = bot.interaction().await["data"]["options"][0]["options"][0]["options"].take();
    assert_eq!(typed[0]["value"], json!(bot.sandbox.server_id("Club")));
    assert_eq!(typed[1]["focused"], true);
}

#[tokio::test]
async fn an_interaction_has_the_users_locale_and_the_servers() {
    let mut bot = Bot::start().await;
    bot.sandbox.set_locale("Ben", "de");
    bot.sandbox.set_server_locale("Club", "pt-BR");
    for (user, place, expected) in [
        ("Ben", "general", json!(["de", "pt-BR"])),
        ("Ben", DM, json!(["de", null])),
        ("Ann", "lobby", json!(["en-GB", "en-US"])),
    ] {
        let heard = bot.hears(user, place, "/quiz help").await;
        assert_eq!(json!([heard["locale"], heard["guild_locale"]]), expected);
    }
}

#[tokio::test]
async fn a_bulk_update_must_keep_the_entry_point_command() {
    let bot = Bot::start().await;
    bot.sandbox.enable_activities();
    assert_eq!(bot.register(json!([])).await.code(), 50240);
    let route = format!("GET applications/{}/commands", bot.sandbox.bot_id());
    let listed = bot.ask(&route).await.ok();
    assert_eq!(bot.register(listed).await.ok()[0]["type"], 4);
}
