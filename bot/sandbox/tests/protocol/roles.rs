use foxgeese_sandbox::{Id, Permissions, Role};
use serde_json::{Value, json};

use crate::bot::{Answer, Bot, says};

impl Bot {
    async fn set_role(&self, method: &str, user: &str, role: Id) -> Answer {
        let user = self.sandbox.user_id(user);
        self.ask_club(method, &format!("/members/{user}/roles/{role}"))
            .await
    }

    async fn ask_club(&self, method: &str, path: &str) -> Answer {
        let club = self.sandbox.server_id("Club");
        self.ask(&format!("{method} guilds/{club}{path}")).await
    }

    async fn permissions_of(&mut self, user: &str, place: &str) -> Permissions {
        let heard = self.hears(user, place, "/quiz help").await;
        serde_json::from_value(heard["member"]["permissions"].clone()).unwrap()
    }
}

#[tokio::test]
async fn a_role_is_given_only_with_manage_roles_and_from_above() {
    let bot = Bot::start().await;
    let champion = bot.sandbox.add_role("Club", Role::new("Champion"));
    assert_eq!(bot.set_role("PUT", "Ben", champion).await.code(), 50013);
    bot.sandbox.grant_bot("Club", Permissions::MANAGE_ROLES);
    for (method, holders) in [
        ("PUT", &["Ben"][..]),
        ("PUT", &["Ben"]),
        ("DELETE", &[]),
        ("DELETE", &[]),
    ] {
        assert_eq!(bot.set_role(method, "Ben", champion).await.status, 204);
        assert_eq!(bot.sandbox.holders("Club", "Champion"), holders);
    }

    let above = Role::new("Above").position(Role::BOT_POSITION + 1);
    for role in [above, Role::new("Booster").managed()] {
        let role = bot.sandbox.add_role("Club", role);
        assert_eq!(bot.set_role("PUT", "Ben", role).await.code(), 50013);
    }
    bot.set_role("PUT", "Ben", champion).await.ok();
    bot.sandbox.leave("Club", "Ben");
    assert_eq!(bot.set_role("DELETE", "Ben", champion).await.code(), 10007);
    bot.sandbox.rejoin("Club", "Ben");
    assert!(bot.sandbox.holders("Club", "Champion").is_empty());
    bot.sandbox.delete_role("Club", "Champion");
    assert_eq!(bot.set_role("PUT", "Ben", champion).await.code(), 10011);
    assert_eq!(bot.sandbox.violations(), []);
}

#[tokio::test]
async fn a_bot_that_is_added_again_starts_at_the_bottom() {
    let bot = Bot::start().await;
    let champion = bot.sandbox.add_role("Club", Role::new("Champion"));
    bot.sandbox.grant_bot("Club", Permissions::MANAGE_ROLES);
    bot.sandbox.remove_bot("Club");
    assert_eq!(bot.set_role("PUT", "Ben", champion).await.code(), 10004);
    assert_eq!(bot.post("general", says("a")).await.code(), 50001);

    bot.sandbox.add_bot("Club");
    bot.post("general", says("a")).await.ok();
    bot.sandbox.grant_bot("Club", Permissions::MANAGE_ROLES);
    assert_eq!(bot.set_role("PUT", "Ben", champion).await.code(), 50013);
    bot.sandbox
        .edit_role("Club", "Quiz", |role| role.position = 5);
    bot.set_role("PUT", "Ben", champion).await.ok();
}

#[tokio::test]
async fn a_server_tells_its_owner_roles_and_members() {
    let mut bot = Bot::start().await;
    bot.sandbox.set_owner("Club", "Cleo May");
    let guild = bot.ask_club("GET", "").await.ok();
    assert_eq!(guild["owner_id"], json!(bot.sandbox.user_id("Cleo May")));
    assert_eq!(guild["roles"], bot.ask_club("GET", "/roles").await.ok());
    let role = |name: &str| {
        let mut roles = guild["roles"].as_array().unwrap().iter();
        roles.find(|role| role["name"] == name).unwrap()
    };
    assert_eq!(role("@everyone")["id"], guild["id"]);
    assert_eq!(role("@everyone")["permissions"], json!(Permissions::MEMBER));
    assert_eq!(role("Quiz")["managed"], true);

    let own = format!("/members/{}", bot.sandbox.bot_id());
    assert_eq!(
        bot.ask_club("GET", &own).await.ok()["roles"],
        json!([role("Quiz")["id"]])
    );
    let heard = bot.hears("Ann", "general", "/quiz help").await;
    assert_eq!(heard["member"]["roles"], json!([role("Manager")["id"]]));
    assert_eq!(
        bot.permissions_of("Cleo May", "general").await,
        Permissions::all()
    );

    let ben = format!("/members/{}", bot.sandbox.user_id("Ben"));
    bot.sandbox.leave("Club", "Ben");
    assert_eq!(bot.ask_club("GET", &ben).await.code(), 10007);
    assert!(
        bot.sandbox
            .user("Ben", "general")
            .offered_commands()
            .is_empty()
    );
}

#[tokio::test]
async fn overwrites_apply_to_everyone_then_roles_then_the_member_and_reach_threads() {
    let mut bot = Bot::start().await;
    let (none, files) = (Permissions::empty(), Permissions::ATTACH_FILES);
    let usual = Permissions::MEMBER | Permissions::MANAGE_EVENTS;
    bot.sandbox.grant("Club", "Ben", Permissions::MANAGE_EVENTS);
    assert_eq!(bot.permissions_of("Ben", "aside").await, usual);
    let [everyone, bens] = ["@everyone", "Ben"].map(|name| bot.sandbox.role_id("Club", name));
    bot.sandbox
        .set_role_permissions(everyone, "general", none, files);
    assert_eq!(bot.permissions_of("Ben", "aside").await, usual - files);
    bot.sandbox
        .set_role_permissions(bens, "general", files, none);
    assert_eq!(bot.permissions_of("Ben", "aside").await, usual);
    let own = Permissions::MEMBER - files;
    bot.sandbox.set_permissions("Ben", "general", own);
    assert_eq!(bot.permissions_of("Ben", "aside").await, own);

    let get = format!("GET channels/{}", bot.sandbox.place_id("general"));
    let channel = bot.ask(&get).await.ok();
    let overwrites: &Vec<Value> = channel["permission_overwrites"].as_array().unwrap();
    let ben = bot.sandbox.user_id("Ben");
    for overwrite in [
        json!({ "id": everyone, "type": 0, "allow": none, "deny": files }),
        json!({ "id": bens, "type": 0, "allow": files, "deny": none }),
        json!({ "id": ben, "type": 1, "allow": own, "deny": !own }),
    ] {
        assert!(overwrites.contains(&overwrite), "{overwrite} in {channel}");
    }
    bot.sandbox.set_bot_permissions("general", none);
    assert_eq!(bot.ask(&get).await.code(), 50001);
}

#[tokio::test]
async fn channels_that_are_hidden_from_the_bot_are_not_listed() {
    let bot = Bot::start().await;
    let route = format!("GET guilds/{}/channels", bot.sandbox.server_id("Club"));
    let is_listed = async || bot.ask(&route).await.ok().to_string().contains("general");
    assert!(is_listed().await);
    (bot.sandbox).set_bot_permissions("general", Permissions::empty());
    assert!(!is_listed().await);
}

#[tokio::test]
async fn a_new_role_needs_manage_roles_and_is_the_lowest() {
    let bot = Bot::start().await;
    let route = format!("POST guilds/{}/roles", bot.sandbox.server_id("Club"));
    let role = || json!({ "name": "Crown", "permissions": "0" });
    assert_eq!(bot.call(&route, role()).await.code(), 50013);
    bot.sandbox.grant_bot("Club", Permissions::MANAGE_ROLES);
    assert_eq!(bot.call(&route, role()).await.ok()["position"], 1);
}
