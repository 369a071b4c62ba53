//! The daily puzzle in the home channel. The stage opens at noon on Monday 11 January.

use foxgeese_engine::coach::Puzzle;
use foxgeese_sandbox::Fault;

use super::*;
use crate::puzzles::{MONDAY, finish, open, solve};

async fn posting_at(hour: u8) -> World {
    let world = World::staged().await;
    set(&world, &format!("channel:#games puzzle-hour:{hour}")).await;
    world.settle().await;
    world
}

/// The day of the month of each post.
fn days(world: &World, channel: &str) -> Vec<u8> {
    let day = |post: &Message| (1..=31).find(|&day| post.holds(m!(puzzle_title_daily, day = day)));
    daily_posts(world, channel).iter().filter_map(day).collect()
}

#[tokio::test]
async fn it_comes_at_its_hour_shows_no_move_and_opens_privately() {
    let world = posting_at(14).await;
    world.pass(minutes(119)).await;
    assert_eq!(days(&world, "games"), [0; 0]);
    world.pass(minutes(1)).await;

    let (post, puzzle) = (only(daily_posts(&world, "games")), Puzzle::daily(MONDAY));
    post.says_publicly(m!(puzzle_task, moves = puzzle.moves))
        .says(m!(daily_post_solvers, solvers = 0));
    assert!(alt_text(&post).starts_with(&pieces_in_words(puzzle.position)));
    for played in puzzle.solution() {
        assert!(!format!("{}{}", post.text(), alt_text(&post)).contains(&played.to_string()));
    }
    let opened = world
        .ben
        .at("games")
        .click(&post, label!(button_try_puzzle))
        .await;
    opened.says_privately(m!(puzzle_task));
    assert!(
        opened.is_new()
            && alt_text(opened.message()).starts_with(&pieces_in_words(puzzle.position))
    );
}

#[tokio::test]
async fn there_is_one_a_day_across_restarts_and_changes_and_a_day_missed_whole_is_skipped() {
    let mut world = posting_at(9).await;
    world.restart().await;
    world.expire_nonces();
    set(&world, "puzzle-hour:13").await;
    world.pass(HOUR * 2).await;
    set(&world, "clear:puzzle-hour").await;
    set(&world, "puzzle-hour:9 channel:#quiet").await;
    world.settle().await;
    assert_eq!(
        (days(&world, "games"), days(&world, "quiet")),
        (vec![11], vec![])
    );

    world.kill().await;
    world.stage.advance(DAY * 2);
    world.start_staged().await;
    world.settle().await;
    assert_eq!(days(&world, "quiet"), [13]);
    world.pass(DAY).await;
    set(&world, "clear:puzzle-hour").await;
    world.pass(DAY).await;
    assert_eq!(days(&world, "quiet"), [13, 14]);
}

#[tokio::test]
async fn it_needs_a_home_channel_and_an_hour_of_the_day() {
    let world = World::staged().await;
    set(&world, "puzzle-hour:0")
        .await
        .says(m!(server_daily_needs_home));
    let late = world
        .ann
        .force_command("/foxgeese-admin settings puzzle-hour:24");
    late.await.says_privately(m!(refusal_bad_option));
    world.settle().await;
    assert_eq!(world.requests_to(Route::PostMessage).len(), 0);
    set(&world, "channel:#games")
        .await
        .says(m!(server_daily_works));
    world.settle().await;
    assert_eq!(days(&world, "games"), [11]);
}

#[tokio::test]
async fn solvers_here_share_one_edit_that_keeps_the_picture() {
    let mut world = posting_at(9).await;
    let picture = only(daily_posts(&world, "games"))
        .picture()
        .unwrap()
        .bytes
        .clone();
    for player in [&world.ann, &world.ben, &world.cleo.at("elsewhere")] {
        solve(player, MONDAY).await;
    }
    world.restart().await;
    world.pass(minutes(1)).await;
    world.pass(HOUR).await;
    let post = only(daily_posts(&world, "games"));
    post.says(m!(daily_post_solvers, solvers = 2));
    assert_eq!(post.picture().unwrap().bytes, picture);
    assert_eq!(world.requests_to(Route::EditMessage).len(), 1);
}

#[tokio::test]
async fn an_edit_that_is_refused_waits_and_never_leads_to_another_post() {
    let world = posting_at(9).await;
    solve(&world.ann, MONDAY).await;
    world.fail_next(Route::EditMessage, 1, Fault::TooManyEdits);
    world.pass(minutes(1)).await;
    only(daily_posts(&world, "games")).says(m!(daily_post_solvers, solvers = 0));
    world.pass(minutes(10)).await;
    let post = only(daily_posts(&world, "games"));
    post.says(m!(daily_post_solvers, solvers = 1));

    world.delete_message(post.id);
    solve(&world.ben, MONDAY).await;
    world.pass(minutes(1)).await;
    for _ in 0..7 {
        world.pass(HOUR * 3).await;
    }
    assert_eq!(days(&world, "games"), [12]);
    solve(&world.ben, MONDAY + 1).await;
    world.pass(minutes(1)).await;
    only(daily_posts(&world, "games")).says(m!(daily_post_solvers, solvers = 1));
}

#[tokio::test]
async fn servers_share_one_drawing_of_the_picture() {
    let mut world = World::without_bot(club()).await;
    let bot = world.spawn(world.command().env("RUST_LOG", "foxgeese=debug"));
    world.wait_for_bot().await;
    let mut titles = Vec::new();
    for home in ["games", "elsewhere"] {
        world.ann = world.ann.at(home);
        set(&world, &format!("channel:#{home} puzzle-hour:0")).await;
        let post = world.ann.sees(|message| message.picture().is_some()).await;
        titles.push(post.embeds[0].title.clone());
    }
    // Two days' if midnight has passed meanwhile.
    titles.dedup();
    assert_eq!(
        bot.log().matches("drew the daily puzzle").count(),
        titles.len()
    );
}

#[tokio::test]
async fn an_outage_delays_it_even_where_the_history_cannot_be_read() {
    let world = posting_at(13).await;
    world.set_bot_permissions(
        "games",
        Permissions::MEMBER - Permissions::READ_MESSAGE_HISTORY,
    );
    world.fail_in("games", Fault::Unavailable);
    world.pass(HOUR).await;
    assert_eq!(days(&world, "games"), [0; 0]);
    world.stop_failing();
    world.pass(HOUR).await;
    assert_eq!(days(&world, "games"), [11]);
}

#[tokio::test]
async fn a_post_whose_reply_was_lost_is_never_doubled() {
    use Fault::{BadGateway, DoneThenBadGateway};
    let (soon, late) = (Duration::from_secs(2), HOUR);
    for (reads_history, fault, pause, posts) in [
        (true, DoneThenBadGateway, late, 1),
        (true, BadGateway, late, 1),
        (false, DoneThenBadGateway, soon, 1),
        (false, BadGateway, soon, 1),
        (false, DoneThenBadGateway, late, 1),
        // The bot cannot tell this from the one above.
        (false, BadGateway, late, 0),
    ] {
        let world = posting_at(13).await;
        if !reads_history {
            world.set_bot_permissions(
                "games",
                Permissions::MEMBER - Permissions::READ_MESSAGE_HISTORY,
            );
        }
        world.fail_next(Route::PostMessage, 1, fault);
        world.pass(HOUR).await;
        if pause == late {
            world.expire_nonces();
        }
        world.pass(pause).await;
        assert_eq!(
            days(&world, "games").len(),
            posts,
            "{reads_history} {fault:?} {pause:?}"
        );
        world.pass(DAY).await;
        assert_eq!(days(&world, "games")[posts..], [12]);
    }
}

#[tokio::test]
async fn a_shared_result_is_not_taken_for_a_lost_post() {
    for fault in [Fault::DoneThenBadGateway, Fault::BadGateway] {
        let world = posting_at(13).await;
        world.fail_next(Route::PostMessage, 1, fault);
        world.pass(HOUR).await;
        let ben = world.ben.at("games");
        ben.click(&solve(&ben, MONDAY).await, label!(button_share))
            .await;
        world.expire_nonces();
        world.pass(HOUR).await;
        let mut posts = daily_posts(&world, "games");
        posts.retain(|post| post.picture().is_some());
        world.pass(minutes(1)).await;
        let post = world.message(only(posts).id).unwrap();
        post.says(m!(daily_post_solvers, solvers = 1));
    }
}

#[tokio::test]
async fn without_attach_files_the_position_is_given_in_words() {
    let world = posting_at(13).await;
    world.set_bot_permissions("games", Permissions::MEMBER - Permissions::ATTACH_FILES);
    world.pass(HOUR).await;
    solve(&world.ann, MONDAY).await;
    world.pass(minutes(1)).await;
    only(daily_posts(&world, "games"))
        .has(&pieces_in_words(Puzzle::daily(MONDAY).position))
        .says(m!(daily_post_solvers, solvers = 1));
}

#[tokio::test]
async fn a_deleted_home_channel_is_left_alone_until_another_is_set() {
    let world = posting_at(13).await;
    world.delete_place("games");
    world.pass(HOUR).await;
    world.pass(minutes(9)).await;
    assert_eq!(world.requests_to(Route::PostMessage).len(), 1);
    check(&world)
        .await
        .says(m!(server_home_gone))
        .says(m!(server_daily_blocked));
    set(&world, "channel:#quiet").await;
    world.settle().await;
    assert_eq!(days(&world, "quiet"), [11]);
}

#[tokio::test]
async fn a_bot_that_is_removed_and_added_again_goes_on_with_that_days_post() {
    let world = posting_at(9).await;
    world.remove_bot("Club");
    for _ in 0..3 {
        world.pass(DAY).await;
    }
    assert_eq!(world.requests_to(Route::PostMessage).len(), 1 + 3);
    world.add_bot("Club");
    world.pass(HOUR).await;
    assert_eq!(days(&world, "games"), [11, 14]);
}

#[tokio::test]
async fn a_reset_of_the_leaderboard_leaves_the_count_of_solvers() {
    let world = posting_at(9).await;
    let ann = &world.ann;
    solve(ann, MONDAY).await;
    solve(&world.ben, MONDAY).await;
    let asked = ann.command("/foxgeese-admin reset").await;
    ann.click(asked.message(), label!(button_confirm)).await;
    solve(&world.cleo, MONDAY).await;
    ann.command("/foxgeese puzzle").await;
    world.pass(minutes(1)).await;
    only(daily_posts(&world, "games")).says(m!(daily_post_solvers, solvers = 3));
}

#[tokio::test]
async fn solvers_around_midnight_are_counted_on_their_own_puzzles_post() {
    let world = posting_at(0).await;
    let begun = open(&world.ben).await;
    world.pass(HOUR * 12 - Duration::from_secs(10)).await;
    solve(&world.ann, MONDAY).await;
    world.pass(Duration::from_secs(20)).await;
    finish(&world.ben, begun, MONDAY).await;
    solve(&world.cleo, MONDAY + 1).await;
    for _ in 0..2 {
        world.pass(minutes(1)).await;
    }
    let posts = daily_posts(&world, "games");
    posts[0].says(m!(daily_post_solvers, solvers = 2));
    posts[1].says(m!(daily_post_solvers, solvers = 1));
}
