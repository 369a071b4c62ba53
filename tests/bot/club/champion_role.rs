//! Setting the champion's role, and its way from one champion to the next.

use foxgeese_sandbox::Fault;

use super::*;

const NOBODY: [&str; 0] = [];

async fn with_role() -> World {
    let world = World::staged().await;
    add_champion_role(&world);
    set_and_vouch(&world, "champion-role:@Champion")
        .await
        .says(m!(server_role_works));
    world
}

async fn crown(world: &World, champion: &Actor) {
    Game::won_by(champion, &world.ann, "").await;
    end_month(world).await;
}

fn holders(world: &World) -> Vec<String> {
    world.holders("Club", "Champion")
}

fn obstacle(obstacle: &str) -> Wording {
    m!(server_role_obstacle, obstacle = obstacle)
}

async fn assert_has_title(player: &Actor) {
    let stats = player.command("/foxgeese stats").await;
    stats.says(m!(season_titles));
}

#[tokio::test]
async fn it_moves_to_each_new_champion_and_follows_the_setting() {
    let mut world = with_role().await;
    crown(&world, &world.ben).await;
    assert_eq!(holders(&world), ["Ben"]);
    end_month(&world).await;
    assert_eq!(holders(&world), ["Ben"], "a month without a champion");
    world.restart().await;
    crown(&world, &world.cleo).await;
    assert_eq!(holders(&world), ["Cleo"]);

    world.add_role("Club", Role::new("Crown"));
    set_and_vouch(&world, "champion-role:@Crown").await;
    world.settle().await;
    assert_eq!(holders(&world), NOBODY);
    assert_eq!(world.holders("Club", "Crown"), ["Cleo"]);
    set(&world, "clear:champion-role").await;
    world.settle().await;
    assert_eq!(world.holders("Club", "Crown"), NOBODY);
    assert_eq!(world.count(Rows::RoleHolders).await, 0);
}

#[tokio::test]
async fn a_role_that_could_give_anybody_power_is_refused_and_nothing_is_saved() {
    let world = World::staged().await;
    add_champion_role(&world);
    let with = |name, permissions| Role::new(name).permissions(permissions);
    let newer_than_our_library = Permissions::from_bits_retain(1 << 52);
    for (role, why) in [
        (Role::new("Booster").managed(), "managed"),
        (with("Mod", Permissions::MANAGE_GUILD), "gives_power"),
        (with("Admin", Permissions::ADMINISTRATOR), "gives_power"),
        (with("Novel", newer_than_our_library), "gives_power"),
        (
            Role::new("Elder").position(Role::STAFF_POSITION + 1),
            "above_caller",
        ),
    ] {
        let options = format!("threads:true champion-role:@{}", role.name);
        world.add_role("Club", role);
        set(&world, &options)
            .await
            .says_privately(obstacle(why))
            .says(m!(server_role_refused));
    }
    set(&world, "champion-role:@everyone")
        .await
        .says(obstacle("everyone"));
    world.fail_next(Route::Guilds, 3, Fault::ServerError);
    set(&world, "champion-role:@Champion")
        .await
        .says(m!(server_role_untried));
    assert_eq!(world.count(Rows::Servers).await, 0);

    world.delete_role("Club", "Admin");
    world.add_role("Club", with("Talker", Permissions::SEND_MESSAGES));
    set_and_vouch(&world, "champion-role:@Talker")
        .await
        .says(m!(server_role_works));
}

#[tokio::test]
async fn the_caller_needs_manage_roles_in_the_whole_server_and_a_higher_role_unless_they_own_it() {
    let world = World::staged().await;
    world.add_role(
        "Club",
        Role::new("Champion").position(Role::STAFF_POSITION + 1),
    );
    let setting = async || set_and_vouch(&world, "champion-role:@Champion").await;
    world.set_permissions(
        "Ann",
        "general",
        Permissions::MEMBER | Permissions::MANAGE_GUILD | Permissions::MANAGE_ROLES,
    );
    setting().await.says(obstacle("caller_cannot_manage"));
    world.grant("Club", "Ann", Permissions::ADMINISTRATOR);
    world.give_role("Club", "Ann", "Champion");
    setting().await.says(obstacle("above_caller"));
    world.set_owner("Club", "Ann");
    world.delete_role("Club", "Ann");

    let saved = setting().await;
    saved
        .omits(m!(server_role_refused))
        .says(m!(server_role_lacks));
    let link = &saved.message().button(label!(button_grant)).unwrap().url;
    let asked = link.split("permissions=").nth(1).unwrap().split('&').next();
    assert_ne!(asked.unwrap().parse::<u64>().unwrap() & 1 << 28, 0);
    world.grant_bot("Club", Permissions::MANAGE_ROLES);
    check(&world).await.says(obstacle("above_bot"));
}

#[tokio::test]
async fn a_role_that_has_gained_power_is_taken_and_not_given_until_it_is_harmless_again() {
    let world = with_role().await;
    crown(&world, &world.ben).await;
    world.edit_role("Club", "Champion", |role| {
        role.permissions = Permissions::MANAGE_GUILD
    });
    crown(&world, &world.cleo).await;
    check(&world).await.says(obstacle("gives_power"));
    assert_eq!(holders(&world), NOBODY);
    assert_has_title(&world.cleo).await;

    world.edit_role("Club", "Champion", |role| {
        role.permissions = Permissions::empty()
    });
    check(&world).await.says(m!(server_role_works));
    assert_eq!(holders(&world), ["Cleo"]);
}

#[tokio::test]
async fn a_deleted_role_loses_nobody_their_title() {
    let world = with_role().await;
    set(&world, "channel:#general").await;
    crown(&world, &world.ben).await;
    world.delete_role("Club", "Champion");
    crown(&world, &world.cleo).await;
    podiums(&world, "general")[1].says(m!(season_champion, player = "Cleo"));
    check(&world).await.says(obstacle("deleted"));
    assert_eq!(world.count(Rows::RoleHolders).await, 0);

    world.add_role("Club", Role::new("Crown"));
    set_and_vouch(&world, "champion-role:@Crown").await;
    world.settle().await;
    assert_eq!(world.holders("Club", "Crown"), ["Cleo"]);
}

#[tokio::test]
async fn a_champion_who_has_left_keeps_the_title_and_gets_the_role_on_coming_back() {
    let world = with_role().await;
    crown(&world, &world.ben).await;
    Game::won_by(&world.cleo, &world.ann, "").await;
    world.leave("Club", "Ben");
    world.leave("Club", "Cleo");
    end_month(&world).await;
    check(&world).await.says(obstacle("champion_left"));
    assert_eq!(world.count(Rows::RoleHolders).await, 1);
    world.rejoin("Club", "Cleo");
    world.pass(HOUR).await;
    assert_eq!(holders(&world), ["Cleo"]);
    assert_has_title(&world.cleo).await;
}

#[tokio::test]
async fn it_moves_once_a_bot_that_was_removed_is_back_and_may_move_it() {
    let world = with_role().await;
    crown(&world, &world.ben).await;
    Game::won_by(&world.cleo, &world.ann, "").await;
    world.remove_bot("Club");
    end_month(&world).await;
    world.add_bot("Club");
    check(&world).await.says(m!(server_role_lacks));
    assert_eq!(holders(&world), ["Ben"]);
    world.edit_role("Club", "Foxgeese", |role| {
        (role.permissions, role.position) = (Permissions::MANAGE_ROLES, Role::BOT_POSITION);
    });
    world.pass(HOUR).await;
    assert_eq!(holders(&world), ["Cleo"]);
}

#[tokio::test]
async fn a_champion_can_export_their_title_and_deleting_it_takes_the_role_and_leaves_no_trace() {
    for may_take in [true, false] {
        let world = with_role().await;
        let cleo = &world.cleo;
        crown(&world, &world.ben).await;
        crown(&world, cleo).await;
        let page = cleo.command("/foxgeese privacy").await;
        let sent = cleo.click(page.message(), label!(button_send_data)).await;
        let data: serde_json::Value =
            serde_json::from_slice(&sent.message().files[0].bytes).unwrap();
        let (place, role) = (&data["podium_places"][0], world.role_id("Club", "Champion"));
        assert_eq!(
            (&place["month"], &place["place"]),
            (&202702.into(), &1.into())
        );
        assert_eq!(data["champion_roles"][0]["role_id"], role.to_string());

        if !may_take {
            world.grant_bot("Club", Permissions::empty());
        }
        delete_data(cleo).await;
        world.settle().await;
        assert_eq!(holders(&world), ["Cleo"][may_take.into()..]);
        world.grant_bot("Club", Permissions::MANAGE_ROLES);
        world.pass(HOUR).await;
        // It does not go back to Ben.
        assert_eq!(holders(&world), NOBODY);
        assert_eq!(world.count(Rows::RoleHolders).await, 0);
        assert_eq!(exported(cleo).await["podium_places"], json!([]));
    }
}

#[tokio::test]
async fn a_channel_may_let_the_role_take_part_and_nothing_more() {
    let world = with_role().await;
    let (role, none) = (world.role_id("Club", "Champion"), Permissions::empty());
    world.set_role_permissions(role, "quiet", Permissions::VIEW_CHANNEL, none);
    let line = "champion-role:@Champion";
    set(&world, line).await.says(m!(server_role_works));
    world.set_role_permissions(role, "quiet", Permissions::MANAGE_ROLES, none);
    let in_channel = obstacle("gives_power_in_channel");
    set(&world, line).await.says(in_channel);
    crown(&world, &world.ben).await;
    assert_eq!(holders(&world), NOBODY);
}

#[tokio::test]
async fn check_gives_the_role_again_to_a_champion_who_left_and_came_back() {
    let world = with_role().await;
    crown(&world, &world.ben).await;
    world.leave("Club", "Ben");
    world.rejoin("Club", "Ben");
    assert_eq!(holders(&world), NOBODY);
    world.ann.command("/foxgeese-admin check").await;
    world.settle().await;
    assert_eq!(holders(&world), ["Ben"]);
}

#[tokio::test]
async fn check_says_if_the_bot_could_not_find_a_post_again() {
    let world = World::staged().await;
    set(&world, "channel:#games")
        .await
        .omits(m!(server_no_history));
    world.set_bot_permissions(
        "games",
        Permissions::MEMBER - Permissions::READ_MESSAGE_HISTORY,
    );
    let check = world.ann.command("/foxgeese-admin check").await;
    check.says(m!(server_no_history));
    assert!(check.message().button(label!(button_grant)).is_some());

    set(&world, "clear:channel").await;
    let there = world.ann.at("games").command("/foxgeese-admin check").await;
    there.says(m!(admin_check_line, granted = "no", permission = "history"));
}

#[tokio::test]
async fn a_role_above_a_moderators_is_refused_when_set_and_when_given() {
    let world = with_role().await;
    let kick_members = Permissions::from_bits_retain(1 << 1);
    world.add_role(
        "Club",
        Role::new("Mod").permissions(kick_members).position(2),
    );
    let move_to = |position| world.edit_role("Club", "Champion", |role| role.position = position);
    move_to(3);
    set(&world, "champion-role:@Champion")
        .await
        .says(obstacle("above_moderator"))
        .says(m!(server_role_refused));
    crown(&world, &world.ben).await;
    assert_eq!(holders(&world), NOBODY);
    move_to(1);
    check(&world).await.says(m!(server_role_works));
    assert_eq!(holders(&world), ["Ben"]);
}

#[tokio::test]
async fn a_role_that_may_have_power_in_a_hidden_channel_is_not_given_unasked() {
    let world = World::staged().await;
    add_champion_role(&world);
    let (role, none) = (world.role_id("Club", "Champion"), Permissions::empty());
    world.set_role_permissions(role, "quiet", Permissions::MANAGE_ROLES, none);
    world.set_bot_permissions("quiet", none);
    set(&world, "channel:#general champion-role:@Champion")
        .await
        .says(m!(server_role_question))
        .says(m!(server_home_works))
        .says(m!(server_no_champion_role));
    crown(&world, &world.ben).await;
    assert_eq!(holders(&world), NOBODY);

    // An administrator sees every channel, and so has nothing to ask.
    world.grant_bot("Club", Permissions::ADMINISTRATOR);
    let line = "champion-role:@Champion";
    set(&world, line)
        .await
        .says(obstacle("gives_power_in_channel"));
    world.set_role_permissions(role, "quiet", none, none);
    set(&world, line)
        .await
        .says(m!(server_role_works))
        .omits(m!(server_role_question));
}

#[tokio::test]
async fn one_tap_makes_a_role_with_no_powers_and_a_second_makes_no_other() {
    let world = World::staged().await;
    add_champion_role(&world);
    let make = async || {
        let asked = set(&world, "champion-role:@Champion").await;
        world
            .ann
            .click(asked.message(), label!(button_make_role))
            .await
    };
    world.grant_bot("Club", Permissions::empty());
    make().await.says(m!(server_role_cannot_make));
    world.grant_bot("Club", Permissions::MANAGE_ROLES);
    make().await.says(m!(server_role_works));
    make().await.says(m!(server_role_works));
    let requests = world.requests_to(Route::CreateRole);
    assert_eq!(requests.iter().filter(|it| it.code.is_none()).count(), 1);

    crown(&world, &world.ben).await;
    let name = label!(champion_role_name);
    assert_eq!(world.holders("Club", name), ["Ben"]);
    world.edit_role("Club", name, |role| assert!(role.permissions.is_empty()));
    check(&world).await.omits(m!(server_role_question));
}

#[tokio::test]
async fn a_role_that_an_earlier_release_saved_is_given_only_once_a_manager_vouches_for_it() {
    let world = with_role().await;
    world.execute("DELETE FROM trusted_roles").await;
    crown(&world, &world.ben).await;
    assert_has_title(&world.ben).await;
    let asked = check(&world).await;
    assert_eq!(holders(&world), NOBODY);
    asked
        .says(m!(server_role_question))
        .omits(m!(server_role_works));
    world
        .ann
        .click(asked.message(), label!(button_use_role))
        .await;
    world.settle().await;
    assert_eq!(holders(&world), ["Ben"]);
    check(&world).await.omits(m!(server_role_question));
}

#[tokio::test]
async fn the_new_champion_is_pinged_once() {
    let mut world = World::staged().await;
    set(&world, "channel:#general").await;
    crown(&world, &world.ben).await;
    world.restart().await;
    check(&world).await;
    assert_eq!(only(podiums(&world, "general")).pinged, [world.ben.id()]);
}
