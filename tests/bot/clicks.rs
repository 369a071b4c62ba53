//! Clicks that race, come late, or come from the wrong person.

use foxgeese_sandbox::User;

use crate::support::*;

#[tokio::test]
async fn two_clicks_on_the_winning_move_give_one_result() {
    let world = World::real().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.type_all(split_last(FOX_WINS).0).await;
    let board = game.board();
    let (one, other) = tokio::join!(
        world.ben.click(&board, label!(button_jump, to = "e5")),
        world.ben.click(&board, label!(button_jump, to = "e5"))
    );
    tokio::select! {
        refused = reason(one) => refused.says_privately(m!(refusal_game_over, closure = "played_out")),
        refused = reason(other) => refused.says_privately(m!(refusal_game_over, closure = "played_out")),
    };
    game.board()
        .says(m!(result_geese_taken, winner = "Ben", geese = 5))
        .says(m!(
            result_rated_record,
            player = "Ben",
            tally = tally(1, 0, 0),
            rating = "1581?",
            gain = "+81"
        ));
    assert_eq!(world.recount().await, 2);
}

#[tokio::test]
async fn two_people_accept_one_open_challenge() {
    let world = World::real().await;
    let open = world.ann.command("/foxgeese open").await;
    tokio::join!(
        world.ben.click(open.message(), label!(button_accept)),
        world.cleo.click(open.message(), label!(button_accept))
    );
    let told =
        |message: &Message| message.is_private() && message.holds(m!(refusal_already_accepted));
    let late = world
        .wait_for(|| world.messages("general").into_iter().find(told))
        .await;
    let seated = if late.is_visible_to(world.ben.id()) {
        "Cleo"
    } else {
        "Ben"
    };
    world
        .message(open.message().id)
        .unwrap()
        .has(seated)
        .says(m!(board_title));
    for section in ["games", "rounds"] {
        assert_eq!(count_exported(&world.ann, section, json!({})).await, 1);
    }
}

#[tokio::test]
async fn a_wrong_click_gets_a_private_reason_and_changes_nothing() {
    let world = World::real().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    let old = game.board();
    game.click(&world.cleo, "d5")
        .await
        .says_privately(m!(refusal_not_your_game));
    game.click(&world.ann, "d5")
        .await
        .says_privately(m!(refusal_not_your_turn, side = "geese"));
    for unknown in [
        "",
        "nonsense",
        "fg0:board:1:0:3:look",
        "fg1:board:1:0:3:fly",
        "fg1:board:0:0:3:look",
    ] {
        world
            .ben
            .click_id(&old, unknown)
            .await
            .says_privately(m!(refusal_unknown_button));
    }
    world
        .ben
        .click_id(&old, "fg1:board:77:0:3:look")
        .await
        .says_privately(m!(refusal_no_such_game));
    assert_eq!(game.board(), old);

    game.tap_all("d4-d5 a4-a5").await;
    let outdated = world.ben.click(&old, "c4").await;
    outdated.says_publicly(goose_played("a4-a5"));
    outdated.next().await.says_privately(m!(refusal_outdated));

    let last = game.board();
    game.command(&world.ann, "resign").await;
    reason(world.ben.click(&last, "d6").await)
        .await
        .says_privately(m!(refusal_game_over, closure = "played_out"));
    assert_eq!(
        exported(&world.ann).await["rounds"][0]["moves"],
        "a3-a4 d4-d5 a4-a5"
    );
}

#[tokio::test]
async fn ten_fast_moves_arrive_in_order_each_with_one_new_picture() {
    let world = World::real().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let (board, mut names) = (game.board(), std::collections::HashSet::new());
    for played in TEN_PLIES.split(' ') {
        let shown = game.tap(played).await;
        let shown = shown.has(played).message();
        assert_eq!((shown.id, shown.files.len()), (board.id, 1));
        assert!(names.insert(shown.files[0].name.clone()));
        let pieces = String::from_iter(alt_text(shown).split_inclusive('.').take(2));
        assert!(pieces.contains(&played[3..]) && !pieces.contains(&played[..2]));
        assert_eq!(
            m!(alt_to_move, side = "fox").is_in(alt_text(shown)),
            shown.button("🦊").is_some()
        );
    }
}

#[tokio::test]
async fn a_slow_update_is_not_overtaken_by_a_later_one() {
    let world = World::real().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    world.fail_next(
        Route::Callback,
        1,
        foxgeese_sandbox::Fault::Slow(Duration::from_millis(600)),
    );
    let slow = tokio::spawn(world.ben.click(&game.board(), "d5"));
    world
        .wait_for_rows(Rows::RoundsWithMoves("a3-a4 d4-d5"))
        .await;
    world
        .ann
        .click_id(&game.board(), "fg1:board:1:0:4:hop:a4:n")
        .await;
    slow.await.unwrap();
    game.shows(goose_played("a4-a5")).await;
    world.boards_shown().await;
    game.board().says(goose_played("a4-a5"));
}

#[tokio::test]
async fn a_late_move_of_the_computer_is_dropped() {
    for (subcommand, moves_left) in [("undo", ""), ("resign", "a3-a4")] {
        let mut world = World::staged().await;
        let game = Game::alone(&world.ann, "play side:geese level:hard").await;
        world.stage.hold_computer(true);
        game.tap("a3-a4").await.says(m!(prompt_thinking));
        game.command(&world.ann, subcommand)
            .await
            .omits(m!(prompt_thinking));
        world.stage.hold_computer(false);
        // A stop waits for the search that is in hand.
        world.kill().await;
        assert_eq!(world.count(Rows::RoundsWithMoves(moves_left)).await, 1);
        game.board().omits(fox_played(anything()));
    }
}

#[tokio::test]
async fn awkward_names_stay_text_and_ping_nobody() {
    let cleo = World::without_bot(club()).await.cleo.mention();
    let names = [
        "@everyone",
        &cleo,
        "`` ``` **x** ||y||",
        "[a](https://b.c) https://d.e",
        "\u{202e}שועל",
        &"🦊".repeat(32),
        "'); DROP TABLE games;--",
    ];
    let world = World::staged_in(
        names
            .iter()
            .fold(club(), |config, name| config.user(User::new(*name))),
    )
    .await;
    for name in names {
        let player = world.user(name, "general");
        let last = Game::won_by(&player, &world.ben, "").await;
        let others = ["/foxgeese leaderboard", "/foxgeese stats"].map(|line| player.command(line));
        let [leaderboard, stats] = others;
        for text in [last.text(), leaderboard.await.text(), stats.await.text()] {
            for markup in ["@everyone", "<@", "``", "||", "](", "://", "\u{202e}"] {
                assert!(!text.contains(markup), "{markup} is live in {text}");
            }
        }
        assert_eq!(last.embeds[0].description.lines().count(), 4, "{last:?}");
        assert!(
            world
                .ann
                .autocomplete("/foxgeese-admin void game:")
                .await
                .iter()
                .all(|choice| !choice.name.contains('\u{202e}'))
        );
    }
    assert_eq!((world.ann.pings(), world.cleo.pings()), (0, 0));
}

#[tokio::test]
async fn games_in_one_channel_and_of_one_player_are_independent() {
    let world = World::real().await;
    let with_ben = Game::between(&world.ann, &world.ben, "").await;
    let with_cleo = Game::between(&world.ann, &world.cleo, "").await;
    let without_ann = Game::between(&world.cleo, &world.ben, "").await;
    tokio::join!(
        with_ben.tap_all(FOX_WINS),
        with_cleo.tap_all(GEESE_WIN),
        without_ann.tap_all(TEN_PLIES)
    );
    with_ben.board().says(wins("Ben"));
    with_cleo.board().says(m!(result_trapped, winner = "Ann"));
    without_ann
        .board()
        .says(m!(board_title, side = "geese"))
        .says(fox_played("d6-d7"));
    assert_eq!(world.recount().await, 4);
}
