//! Games in a channel that the asker cannot see.

use crate::support::*;

/// Only Ann and Ben, and the bot, can see `games` and its threads.
pub fn hide_games(world: &World) {
    let everyone = world.role_id("Club", "@everyone");
    let (none, view) = (Permissions::empty(), Permissions::VIEW_CHANNEL);
    world.set_role_permissions(everyone, "games", none, view);
    world.set_bot_permissions("games", Permissions::MEMBER);
    for name in ["Ann", "Ben"] {
        world.set_permissions(name, "games", Permissions::MEMBER);
    }
}

async fn finish_one(player: &Actor) -> Game {
    let game = Game::alone(player, "hotseat").await;
    game.type_move("a3-a4").await;
    game.command(player, "resign").await;
    game
}

/// The numbers of the games on a page, from the top.
fn listed(page: &Reply) -> Vec<u64> {
    let name = m!(game_name, game = wanted());
    let lines = page.message().embeds.iter();
    let lines = lines.flat_map(|card| card.description.lines());
    lines
        .filter_map(|line| name.read(line)?.parse().ok())
        .collect()
}

#[tokio::test]
async fn lists_leave_them_out_and_still_fill_their_pages() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    hide_games(&world);
    let mut seen = Vec::new();
    for index in 0..9 {
        seen.insert(0, finish_one(&ann.at("quiet")).await.number);
        if index > 6 {
            finish_one(&ann.at(["games", "thread"][index % 2])).await;
        }
    }
    let history = "/foxgeese history player:@Ann";
    let first = cleo.command(history).await;
    assert_eq!(listed(&first), seen[..8]);
    let second = cleo.click(first.message(), label!(button_next_page)).await;
    assert_eq!(listed(&second), seen[8..]);
    assert_eq!(listed(&ben.command(history).await)[..3], [11, 10, 9]);

    for place in ["games", "thread", "post"] {
        Game::alone(&ann.at(place), "hotseat").await;
    }
    let watch = "/foxgeese games whose:server";
    assert_eq!(listed(&cleo.command(watch).await), [14]);
    assert_eq!(listed(&ben.command(watch).await), [14, 13, 12]);
    // The server's channels are asked for once, and so is each thread.
    assert_eq!(world.requests_to(Route::GetChannel).len(), 3);

    world.set_permissions("Ann", "games", Permissions::empty());
    world.set_permissions("Ben", "games", Permissions::empty());
    world.stage.advance(minutes(1));
    assert_eq!(listed(&ben.command(watch).await), [14]);
    assert_eq!(listed(&ann.command(watch).await), [14, 13, 12]);
    assert_eq!(listed(&ann.command(history).await)[0], 11);
}

#[tokio::test]
async fn neither_a_number_nor_a_button_nor_a_players_replay_shows_them() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    Game::won_by(&ann.at("games"), &ben.at("games"), "").await;
    let replay = ann.command("/foxgeese replay game:1").await;
    replay.says_publicly(m!(replay_title));
    let review = cleo.click(replay.message(), label!(button_review)).await;
    review.says(m!(review_of));

    hide_games(&world);
    world.stage.advance(minutes(1));
    for command in ["review", "replay", "analyse"] {
        let refused = cleo.command(&format!("/foxgeese {command} game:1")).await;
        refused.says_privately(m!(refusal_no_such_game));
    }
    let refused = cleo.click(replay.message(), label!(button_review)).await;
    refused.says_privately(m!(refusal_no_such_game));
    let scores = cleo.command("/foxgeese leaderboard").await;
    scores.says(crate::support::listed("Ann", won(1)));

    assert!(ann.command("/foxgeese resume game:1").await.is_private());
    let refused = cleo.command("/foxgeese review game:1").await;
    refused.says(m!(refusal_no_such_game));
    let outside = ann.command("/foxgeese replay game:1").await;
    outside.says_privately(m!(replay_title));
    let inside = ann.at("games").command("/foxgeese replay game:1").await;
    inside.says_publicly(m!(replay_title));
}

#[tokio::test]
async fn a_manager_gets_no_suggestion_of_them_but_can_end_one_by_its_number() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    Game::alone(&ben.at("games"), "hotseat").await;
    Game::alone(&ben.at("quiet"), "hotseat").await;
    world.set_permissions("Ann", "games", Permissions::empty());
    let found = ann.autocomplete("/foxgeese-admin end game:").await;
    assert_eq!(found.len(), 1, "{found:?}");
    assert!(found[0].name.starts_with('2'));
    let ended = ann.command("/foxgeese-admin end game:1").await;
    ended.says(m!(admin_ended));
}

#[tokio::test]
async fn where_the_bot_cannot_tell_they_are_private() {
    let world = World::staged().await;
    let (ann, cleo) = (&world.ann, &world.cleo);
    for place in ["games", "quiet", "general"] {
        finish_one(&ann.at(place)).await;
    }
    world.boards_shown().await;
    world.set_bot_permissions("games", Permissions::empty());
    world.delete_place("quiet");
    for _ in 0..3 {
        let history = cleo.command("/foxgeese history player:@Ann").await;
        assert_eq!(listed(&history), [3]);
        world.stage.advance(minutes(1));
    }
    let asked = world.requests_to(Route::GetChannel);
    let refused = asked.iter().filter(|request| request.status != Some(200));
    assert!(refused.count() <= 2, "{asked:?}");
    assert_eq!(listed(&ann.command("/foxgeese history").await), [3, 2, 1]);
}

#[tokio::test]
async fn a_private_thread_shows_them_to_its_members_and_to_those_who_manage_threads() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    world.make_private("thread", &["Ann", "Ben"]);
    finish_one(&ann.at("thread")).await;
    let history = "/foxgeese history player:@Ann";
    assert_eq!(listed(&ben.command(history).await), [1]);
    assert!(listed(&cleo.at("games").command(history).await).is_empty());
    let replay = ann.at("games").command("/foxgeese replay game:1").await;
    replay.says_privately(m!(replay_title));

    world.grant("Club", "Cleo", Permissions::MANAGE_THREADS);
    world.stage.advance(minutes(1));
    assert_eq!(listed(&cleo.command(history).await), [1]);
}

#[tokio::test]
async fn a_board_leaves_one_only_for_a_player_who_needs_it_to_play_on() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    hide_games(&world);
    let is_out = || world.messages("general").iter().any(|it| !it.is_private());
    let game = Game::between(&ann.at("games"), &ben.at("games"), "pace:live").await;
    for (player, line) in [
        (ann, "resume"),
        (ann, "move move:a3-a4"),
        (ben, "move move:d4-d5"),
    ] {
        let reply = game.command(player, line).await;
        reply.says_privately(m!(home_game_is_in));
    }
    world.pass(minutes(9)).await;
    assert!(!is_out(), "not with the warning either");

    world.set_permissions("Ann", "games", Permissions::empty());
    let reply = game.command(ann, "resume").await;
    reply.says_publicly(m!(board_title, side = "geese"));
}

#[tokio::test]
async fn a_finished_board_stays_there_although_its_player_has_lost_access() {
    let world = World::staged().await;
    hide_games(&world);
    let game = finish_one(&world.ann.at("games")).await;
    world.set_permissions("Ann", "games", Permissions::empty());
    world.stage.advance(minutes(1));
    let reply = game.command(&world.ann, "resume").await;
    reply.says_privately(m!(home_game_is_in));
}
