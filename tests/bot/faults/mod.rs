//! Discord, the disk and the bot itself misbehave.

mod refused_requests;

use foxgeese_sandbox::Fault;

use crate::support::*;

const DISCORD_FAULTS: [Fault; 6] = [
    Fault::ServerError,
    Fault::BadGateway,
    Fault::RateLimited(Duration::from_millis(100)),
    Fault::Hang,
    Fault::DoneThenBadGateway,
    Fault::DoneThenHang,
];

fn requests(world: &World, wanted: impl Fn(&foxgeese_sandbox::Request) -> bool) -> usize {
    world
        .requests()
        .iter()
        .filter(|request| wanted(request))
        .count()
}

#[tokio::test]
async fn a_deleted_board_or_channel_leaves_the_game_intact() {
    let world = World::staged().await;
    let game = Game::between(&world.ann.at("quiet"), &world.ben.at("quiet"), "").await;
    world.delete_message(game.tap("a3-a4").await.message().id);
    world.pass(minutes(3)).await;
    game.tap("d4-d5").await;

    world.delete_place("quiet");
    world.pass(minutes(3)).await;
    let refused = requests(&world, |request| request.code.is_some());
    world.pass(minutes(60)).await;
    assert_eq!(
        requests(&world, |request| request.code.is_some()),
        refused,
        "no retry loop"
    );
    let resumed = world.ann.command("/foxgeese resume").await;
    Game::of(
        resumed.says(fox_played("d4-d5")).message(),
        &world.ann,
        &world.ben,
    )
    .tap("a4-a5")
    .await;
}

#[tokio::test]
async fn an_archived_thread_gets_a_new_board_and_a_locked_one_waits_for_resume() {
    let world = World::staged().await;
    let game = Game::between(&world.ben.at("thread"), &world.cleo.at("thread"), "").await;
    let locked = Game::between(&world.ann.at("post"), &world.ben.at("post"), "").await;
    locked.tap("a3-a4").await;
    world.boards_shown().await;
    world.expire_tokens();
    world.archive("thread");
    world.lock("post");
    world.ann.command("/foxgeese-admin end game:1").await;
    game.shows(m!(result_ended_by_admin)).await;
    world.pass(minutes(3)).await;
    locked
        .command(&world.ben, "resume")
        .await
        .says_publicly(goose_played("a3-a4"));
}

#[tokio::test]
async fn without_permissions_play_goes_on_and_the_lack_is_named_once() {
    for (lacking, name) in [
        (Permissions::ATTACH_FILES, "attach"),
        (Permissions::SEND_MESSAGES, "send"),
        (Permissions::VIEW_CHANNEL, "view"),
        (Permissions::EMBED_LINKS, "embed"),
    ] {
        let world = World::staged().await;
        world.set_bot_permissions("general", Permissions::MEMBER - lacking);
        let game = Game::between(&world.ann, &world.ben, "rounds:3").await;
        game.tap_all("a3-a4 d4-d5").await;
        game.type_move("a4-a5").await;
        let board = game.board();
        let as_text = lacking == Permissions::ATTACH_FILES;
        assert_eq!(board.picture().is_none(), as_text, "{board:?}");
        assert_eq!(board.text().contains("5  G . . F . . ."), as_text);

        world.boards_shown().await;
        world.expire_tokens();
        world.pass(minutes(3)).await;
        let refused = requests(&world, |request| request.status == Some(403));
        world.pass(minutes(600)).await;
        assert_eq!(
            requests(&world, |request| request.status == Some(403)),
            refused,
            "no retry loop"
        );
        world
            .ben
            .click(
                game.menu(&world.ben, label!(button_resign)).await.message(),
                label!(button_confirm),
            )
            .await;
        game.shows(m!(board_round, round = 2, rounds = 3)).await;
        let named = world
            .messages("general")
            .iter()
            .filter(|message| message.holds(m!(admin_permission, permission = name)))
            .count();
        assert_eq!(named, 1, "{name}");

        world.set_bot_permissions("general", Permissions::MEMBER);
        assert!(
            game.click(&world.ben, "a3")
                .await
                .message()
                .picture()
                .is_some()
        );
    }
}

#[tokio::test]
async fn a_callback_that_fails_or_loses_its_reply_still_gives_one_right_board() {
    let mut world = World::staged().await;
    // Only a second callback can tell the bot that the first arrived.
    world.violations_expected = true;
    for fault in DISCORD_FAULTS {
        world.fail_next(Route::Callback, 1, fault);
        let game = Game::alone(&world.ann, "hotseat").await;
        world.boards_shown().await;
        game.click(&world.ann, "a3").await;
        world.fail_next(Route::Callback, 1, fault);
        game.click(&world.ann, "a4")
            .await
            .says(goose_played("a3-a4"));
        world.boards_shown().await;
        assert_eq!(game.boards().len(), 1, "{fault:?}");
    }
    let public = world
        .messages("general")
        .into_iter()
        .filter(|message| !message.is_private());
    assert_eq!(public.count(), DISCORD_FAULTS.len());
}

#[tokio::test]
async fn a_post_that_fails_or_loses_its_reply_is_not_doubled() {
    let world = World::staged().await;
    for fault in DISCORD_FAULTS {
        let game = Game::between(&world.ann, &world.ben, "").await;
        game.tap("a3-a4").await;
        let pings = world.ben.pings();
        world.fail_next(Route::PostMessage, 1, fault);
        world.pass(minutes(3)).await;
        assert_eq!(
            (game.boards().len(), world.ben.pings()),
            (1, pings + 1),
            "{fault:?}"
        );
    }
}

#[tokio::test]
async fn a_board_stays_owed_through_an_outage_with_growing_pauses() {
    let world = World::staged().await;
    let game = Game::between(&world.ben, &world.cleo, "").await;
    for player in [&world.ben, &world.cleo] {
        player.command("/foxgeese settings notify:off").await;
    }
    world.boards_shown().await;
    world.expire_tokens();
    world.fail_next(Route::EditMessage, 999, Fault::BadGateway);
    world.ann.command("/foxgeese-admin end game:1").await;
    world.wait_for_rows(Rows::BoardsAwaitingRetry).await;
    for _ in 0..4 {
        world.pass(Duration::from_secs(1)).await;
    }
    // At 0, 1 and 3 seconds, three attempts each.
    assert_eq!(
        requests(&world, |request| request.route == Route::EditMessage),
        9
    );
    world.stop_failing();
    world.pass(Duration::from_secs(4)).await;
    game.board().says(m!(result_ended_by_admin));
}

#[tokio::test]
async fn a_post_whose_every_reply_was_lost_is_found_again_and_brought_up_to_date() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "rounds:3").await;
    game.type_all(split_last(FOX_WINS).0).await;
    world.fail_next(Route::PostMessage, 3, Fault::DoneThenBadGateway);
    game.tap("e3xe5").await;
    world.wait_for_rows(Rows::BoardsAwaitingRetry).await;
    world.ann.command("/foxgeese-admin end game:1").await;
    game.shows(m!(result_ended_by_admin)).await;
    assert_eq!(game.boards().len(), 2, "one for each round");
}

#[tokio::test]
async fn a_panic_costs_one_player_one_action() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    world.stage.panic_in_next_action();
    game.click(&world.ben, "d5")
        .await
        .says_privately(m!(refusal_apology));
    Game::alone(&world.cleo, "hotseat").await.tap("a3-a4").await;
    game.tap("d4-d5").await;
}

#[tokio::test]
async fn a_locked_database_refuses_the_move_and_the_bot_recovers() {
    let world = World::real().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    world.boards_shown().await;
    let lock = world.lock_database().await;
    game.click(&world.ben, "d5")
        .await
        .says_privately(m!(refusal_apology));
    reason(game.type_move("d5").await)
        .await
        .says_privately(m!(refusal_apology));
    world
        .ann
        .command("/foxgeese games")
        .await
        .says(m!(games_their_turn));
    game.board().says(m!(board_title, side = "fox"));

    drop(lock);
    game.tap("d4-d5").await;
    world
        .wait_until(|| {
            world
                .messages("general")
                .iter()
                .filter(|message| !message.is_private())
                .count()
                == 1
        })
        .await;
}

/// A limit on the size of files stands in for the disk; `prlimit` changes it while the bot runs.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_the_move_and_the_bot_recovers() {
    let world = World::without_bot(club()).await;
    let binary = world.command();
    let mut shell = tokio::process::Command::new("/bin/sh");
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\""])
        .arg(binary.as_std().get_program());
    shell.env_clear().envs(
        binary
            .as_std()
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let bot = world.spawn(shell.current_dir(world.folder()).kill_on_drop(true));
    world.wait_for_bot().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    world.boards_shown().await;

    bot.limit_file_size("0").await;
    game.click(&world.ben, "d5")
        .await
        .says_privately(m!(refusal_apology));
    game.board().says(m!(board_title, side = "fox"));
    bot.limit_file_size("unlimited").await;
    game.tap("d4-c4").await;
    assert_eq!(
        exported(&world.ann).await["rounds"][0]["moves"],
        "a3-a4 d4-c4"
    );
}

#[tokio::test]
async fn a_flood_is_told_to_slow_down_and_others_play_on() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    for _ in 1..200 {
        world
            .ann
            .command("/foxgeese privacy")
            .await
            .says(m!(privacy_title));
    }
    game.click(&world.ann, "a3")
        .await
        .says_privately(m!(refusal_slow_down));
    assert_eq!(
        world.ann.autocomplete("/foxgeese move move:").await.len(),
        6,
        "autocomplete is exempt"
    );
    Game::alone(&world.ben, "hotseat").await.tap("a3-a4").await;
    world.stage.advance(Duration::from_secs(1));
    game.tap("a3-a4").await;
}

#[tokio::test]
async fn with_every_search_thread_busy_moves_are_answered_and_replies_follow() {
    let world = World::staged().await;
    world.stage.hold_computer(true);
    let players = [&world.ann, &world.ben, &world.cleo];
    let more_than_threads = std::thread::available_parallelism().unwrap().get() + 2;
    let starts = players
        .iter()
        .cycle()
        .take(more_than_threads.min(75))
        .map(|player| tokio::spawn(player.command("/foxgeese play side:fox level:hard")));
    let mut games = Vec::new();
    for start in starts.collect::<Vec<_>>() {
        games.push(Game::of(
            start.await.unwrap().says(m!(prompt_thinking)).message(),
            &world.ann,
            &world.ann,
        ));
    }
    world.stage.hold_computer(false);
    for game in games {
        game.shows(m!(board_title, side = "fox")).await;
    }
}

#[tokio::test]
async fn a_backlog_of_boards_is_sent_under_the_global_rate_limit() {
    let mut world = World::staged().await;
    for player in [&world.ann, &world.ben, &world.cleo].repeat(24) {
        player.command("/foxgeese open").await;
    }
    world.boards_shown().await;
    world.kill().await;
    world.stage.advance(minutes(60));
    world.pauses = foxgeese::basics::Pauses::REAL;
    let began = Instant::now();
    world.start_staged().await;
    world.settle().await;
    let sent: Vec<_> = world
        .requests()
        .iter()
        .filter(|request| request.route == Route::EditMessage)
        .map(|request| request.at)
        .collect();
    assert_eq!(sent.len(), 72);
    // A stall can bring two arrivals closer together, but cannot make one earlier.
    for (before, at) in (0..).zip(sent) {
        assert!(at - began >= Duration::from_secs(1) / 50 * before);
    }
}
