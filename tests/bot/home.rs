//! A server's home channel, and the trying of its settings.

use foxgeese_sandbox::{Fault, Role};

use crate::support::*;

const PLAIN_INVITE: &str = "permissions=309237763072";

async fn set(world: &World, options: &str) -> Reply {
    let line = format!("/foxgeese-admin settings {options}");
    world.ann.command(&line).await
}

async fn check(world: &World) -> Reply {
    world.ann.command("/foxgeese-admin check").await
}

/// Its home is `games`.
async fn with_home() -> World {
    let world = World::staged().await;
    set(&world, "channel:#games").await;
    world
}

fn mention(world: &World, place: &str) -> String {
    format!("<#{}>", world.place_id(place))
}

fn boards(world: &World, place: &str) -> Vec<Message> {
    let mut messages = world.messages(place);
    messages.retain(|message| number(message).is_some());
    messages
}

#[track_caller]
fn assert_leads_to(reply: &Reply, board: &Message) {
    assert!(reply.is_private(), "{reply:?}");
    let link = reply.message().button(label!(button_go_to_game)).unwrap();
    let end = format!("/{}/{}", board.channel, board.id);
    assert!(link.url.ends_with(&end), "{link:?} is not {board:?}");
}

/// Only those with the role see `games`; the bot and Ben have it.
fn make_home_exclusive(world: &World) {
    let role = world.add_role(
        "Club",
        Role::new("Players").held_by("Ben").held_by("Foxgeese"),
    );
    let (view, none) = (Permissions::VIEW_CHANNEL, Permissions::empty());
    world.set_role_permissions(world.role_id("Club", "@everyone"), "games", none, view);
    world.set_role_permissions(role, "games", view, none);
}

#[tokio::test]
async fn a_game_begun_elsewhere_is_played_at_home_until_that_is_cleared() {
    let mut world = with_home().await;
    world.restart().await;
    let link = world
        .ben
        .command("/foxgeese challenge opponent:@Cleo side:geese")
        .await;
    link.says(m!(home_challenge_is_in, channel = mention(&world, "games")));
    let (ben, cleo) = (world.ben.at("games"), world.cleo.at("games"));
    let challenge = boards(&world, "games").pop().unwrap();
    assert_leads_to(&link, &challenge);
    assert_eq!(cleo.pings(), 1);
    cleo.click(&challenge, label!(button_accept)).await;
    Game::of(&challenge, &ben, &cleo)
        .tap_all("a3-a4 d4-d5")
        .await;

    // The computer opens.
    let link = world
        .ben
        .command("/foxgeese play side:fox level:easy")
        .await;
    link.says_privately(m!(home_game_is_in, game = 2, acted = false));
    let is_answered =
        |it: &Message| number(it) == Some(2) && it.holds(m!(board_title, side = "fox"));
    assert_leads_to(&link, &ben.sees(is_answered).await);
    assert!(world.messages("general").iter().all(Message::is_private));

    set(&world, "clear:channel")
        .await
        .says(m!(server_no_channel));
    assert!(world.ben.command("/foxgeese hotseat").await.is_public());
}

#[tokio::test]
async fn a_game_begun_at_home_in_a_thread_of_it_or_in_another_server_asks_discord_nothing() {
    let world = with_home().await;
    let asked = world.requests_to(Route::GetChannel).len();
    for place in ["games", "thread", "elsewhere", "lounge"] {
        let reply = world.ann.at(place).command("/foxgeese hotseat").await;
        reply.says_publicly(m!(board_title));
    }
    assert_eq!(world.requests_to(Route::GetChannel).len(), asked);

    for _ in 0..3 {
        world
            .ann
            .command("/foxgeese hotseat")
            .await
            .says(m!(home_game_is_in));
    }
    assert_eq!(world.requests_to(Route::GetChannel).len(), asked + 1);
}

#[tokio::test]
async fn commands_from_elsewhere_are_carried_out_and_the_board_stays() {
    let world = with_home().await;
    let game = Game::between(&world.ben.at("games"), &world.cleo.at("games"), "pace:live").await;
    let moved = world.ben.command("/foxgeese move move:a3-a4").await;
    moved.says(m!(home_game_is_in, acted = true));
    assert_leads_to(&moved, game.board().says(m!(board_title, side = "fox")));

    world.delete_message(game.board().id);
    let resumed = world.cleo.command("/foxgeese resume").await;
    assert_leads_to(&resumed, &game.board());

    // Cleo last acted in `general`.
    world.pass(minutes(9)).await;
    game.board().says(m!(notice_warning));
    assert!(boards(&world, "general").is_empty());
}

#[tokio::test]
async fn a_game_stays_where_it_began_if_a_player_cannot_see_the_home() {
    let world = with_home().await;
    make_home_exclusive(&world);
    check(&world)
        .await
        .says(m!(server_home_works))
        .says(m!(server_home_hidden));
    let (ben, cleo) = (&world.ben, &world.cleo);
    cleo.command("/foxgeese hotseat")
        .await
        .says_publicly(m!(board_title));
    let challenge = ben.command("/foxgeese challenge opponent:@Cleo").await;
    challenge.says_publicly(m!(challenge_to_guest));
    ben.command("/foxgeese open")
        .await
        .says_privately(m!(home_challenge_is_in));

    world.take_role("Club", "Ben", "Players");
    let resumed = ben.command("/foxgeese resume game:3").await;
    resumed.says_publicly(m!(challenge_to_anyone));
}

#[tokio::test]
async fn a_rematch_of_a_game_from_before_goes_home() {
    let world = World::staged().await;
    let last = Game::won_by(&world.ben, &world.cleo, "").await;
    set(&world, "channel:#games").await;
    let offer = world.ben.click(&last, label!(button_rematch)).await;
    let accepted = world
        .cleo
        .click(
            offer.message(),
            label!(button_accept_offer, kind = "rematch"),
        )
        .await;
    let link = accepted.next().await;
    assert_leads_to(&link, &boards(&world, "games")[0]);
}

#[tokio::test]
async fn a_missing_permission_is_named_with_a_link_and_games_stay_until_it_is_granted() {
    let world = World::staged().await;
    for (lacking, permission) in [
        (Permissions::VIEW_CHANNEL, "view"),
        (Permissions::SEND_MESSAGES, "send"),
        (Permissions::ATTACH_FILES, "attach"),
    ] {
        world.set_bot_permissions("games", Permissions::MEMBER - lacking);
        for reply in [set(&world, "channel:#games").await, check(&world).await] {
            reply
                .says_privately(m!(server_home_lacks, channel = mention(&world, "games")))
                .says(m!(admin_permission, permission = permission));
            let link = reply.message().button(label!(button_grant)).unwrap();
            let server = world.server_id("Club");
            assert!(
                link.url
                    .contains(&format!("{PLAIN_INVITE}&guild_id={server}"))
            );
        }
        assert!(world.ben.command("/foxgeese hotseat").await.is_public());
    }
    world.set_bot_permissions("games", Permissions::MEMBER);
    check(&world)
        .await
        .says(m!(server_home_works))
        .says(m!(server_how_to_bar))
        .offers(&[label!(button_log)]);
    world
        .ben
        .command("/foxgeese hotseat")
        .await
        .says_privately(m!(home_game_is_in));
}

#[tokio::test]
async fn when_the_home_is_deleted_games_go_on_where_they_began() {
    let world = with_home().await;
    let ben = &world.ben;
    ben.command("/foxgeese hotseat")
        .await
        .says(m!(home_game_is_in));
    world.delete_place("games");

    // The first is sent there on what was known a moment ago.
    for _ in 0..2 {
        ben.command("/foxgeese hotseat").await;
        world.pass(minutes(1)).await;
    }
    ben.command("/foxgeese resume game:1").await;
    world.settle().await;
    let shown: Vec<_> = boards(&world, "general")
        .iter()
        .filter_map(number)
        .collect();
    assert_eq!(shown, [2, 3, 1]);
    check(&world).await.says(m!(server_home_gone));
}

#[tokio::test]
async fn a_board_that_no_channel_route_takes_comes_as_the_answer() {
    let world = with_home().await;
    world.ben.command("/foxgeese hotseat").await;
    for place in ["games", "general"] {
        world.set_bot_permissions(place, Permissions::MEMBER - Permissions::SEND_MESSAGES);
    }
    let reply = world.ben.command("/foxgeese hotseat").await;
    Game::of(
        reply.says_publicly(m!(board_title)).message(),
        &world.ben,
        &world.ben,
    )
    .tap("a3-a4")
    .await;
}

#[tokio::test]
async fn a_slow_discord_shows_the_channel_nothing_and_a_failing_one_leaves_the_game_in_place() {
    let world = with_home().await;
    world.fail_next(
        Route::PostMessage,
        1,
        Fault::Slow(Duration::from_millis(1200)),
    );
    let link = world.ben.command("/foxgeese hotseat").await;
    assert_leads_to(&link, &boards(&world, "games")[0]);
    assert_eq!(world.requests_to(Route::DeleteResponse).len(), 0);

    world.fail_in("games", Fault::Unavailable);
    check(&world).await.says(m!(server_untried));
    world.ben.command("/foxgeese hotseat").await;
    world.ben.sees(|it| number(it) == Some(2)).await;
}

#[tokio::test]
async fn the_settings_rest_while_the_bot_is_away_and_hold_when_it_is_back() {
    let world = with_home().await;
    set(&world, "threads:true").await;
    world.remove_bot("Club");
    // Ann has the app on her account.
    let challenge = world.ann.command("/foxgeese open").await;
    let accepted = world
        .ben
        .click(challenge.message(), label!(button_accept))
        .await;
    accepted.says_publicly(m!(board_title));

    world.add_bot("Club");
    check(&world)
        .await
        .says(m!(server_home_works))
        .says(m!(server_threads_work));
    world
        .ann
        .command("/foxgeese open")
        .await
        .says(m!(home_challenge_is_in));
    let challenge = boards(&world, "games").pop().unwrap();
    world
        .ben
        .at("games")
        .click(&challenge, label!(button_accept))
        .await;
    world.settle().await;
    assert_eq!(boards(&world, &challenge.id.to_string()).len(), 1);
}

#[tokio::test]
async fn a_server_with_the_commands_alone_is_told_so_and_plays_in_place() {
    let world = World::staged().await;
    world.install_without_bot("Club");
    set(&world, "channel:#games")
        .await
        .says(m!(admin_without_bot))
        .says(m!(server_channel));
    world
        .ben
        .command("/foxgeese hotseat")
        .await
        .says_publicly(m!(board_title));
}
