//! `/foxgeese-admin`.

use crate::support::*;

#[tokio::test]
async fn the_bot_checks_the_permission_itself() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    assert_eq!(world.ben.offered_commands(), ["foxgeese"]);
    for subcommand in ["settings rules:fifteen", "reset", "check"] {
        world
            .ben
            .force_command(&format!("/foxgeese-admin {subcommand}"))
            .await
            .says_privately(m!(refusal_not_admin));
    }
    let confirm = world.ann.command("/foxgeese-admin reset").await;
    world.set_permissions("Ann", "general", Permissions::MEMBER);
    world
        .ann
        .click(confirm.message(), label!(button_confirm))
        .await
        .says_privately(m!(refusal_not_admin));
    world
        .ben
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ann", won(1)));
}

#[tokio::test]
async fn a_stuck_game_is_ended_with_no_result() {
    let world = World::staged().await;
    let game = Game::between(&world.ben, &world.cleo, "").await;
    Game::alone(&world.ann, "hotseat").await;
    game.type_all(TEN_PLIES).await;
    for typed in ["cle", "1"] {
        let found = world
            .ann
            .autocomplete(&format!("/foxgeese-admin end game:{typed}"))
            .await;
        assert_eq!(
            found
                .iter()
                .map(|choice| choice.name.as_str())
                .collect::<Vec<_>>(),
            [m!(suggestion_players, first = "Ben", second = "Cleo")
                .after("1 · ")
                .then(" · ")
                .then(m!(rule_set_name, rule_set = "classic"))]
        );
    }
    world
        .ann
        .command("/foxgeese-admin void game:1")
        .await
        .says_privately(m!(refusal_nothing_to_void));
    world
        .ann
        .command("/foxgeese-admin end game:1")
        .await
        .says_privately(m!(admin_ended, game = 1));
    game.shows(m!(result_ended_by_admin)).await;
    world
        .ann
        .command("/foxgeese-admin end game:1")
        .await
        .says_privately(m!(refusal_game_over, closure = "ended_by_admin"));
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn a_void_takes_back_scores_and_the_stored_rating_change() {
    let world = World::staged().await;
    let first = Game::won_by(&world.ben, &world.cleo, "").await;
    Game::won_by(&world.ben, &world.cleo, "")
        .await
        .says(m!(result_rated_record, gain = "+29"));
    world
        .ann
        .command("/foxgeese-admin void game:1")
        .await
        .says_privately(m!(admin_voided));
    world
        .ann
        .sees(|board| board.id == first.id && board.holds(m!(result_voided)))
        .await;
    world
        .ann
        .command("/foxgeese-admin void game:1")
        .await
        .says_privately(m!(refusal_nothing_to_void));
    world
        .ann
        .command("/foxgeese leaderboard board:rating")
        .await
        .has("Ben: 1529?")
        .has("Cleo: 1471?");
    world
        .ben
        .command("/foxgeese stats")
        .await
        .says(m!(stats_in_all, tally = won(1)))
        .says(m!(stats_streak, current = 1, best = 1));
    assert_eq!(world.recount().await, 2);

    world.ann.command("/foxgeese-admin void game:2").await;
    world
        .ann
        .command("/foxgeese leaderboard board:rating")
        .await
        .says(m!(leaderboard_empty));
    Game::won_by(&world.ben, &world.cleo, "").await.says(m!(
        result_rated_record,
        rating = "1581?",
        gain = "+81"
    ));
}

#[tokio::test]
async fn a_reset_needs_confirming_and_touches_one_server() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    Game::won_by(&world.ann, &world.ben, "").await;
    Game::won_by(&world.ann.at("elsewhere"), &world.ben.at("elsewhere"), "").await;
    let asked = world.ann.command("/foxgeese-admin reset").await;
    world
        .ann
        .click(asked.message(), label!(button_keep_leaderboard))
        .await
        .says_privately(m!(menu_dismissed))
        .offers(&[]);
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ann", won(2)));

    world
        .ann
        .click(asked.message(), label!(button_confirm))
        .await
        .says_privately(m!(admin_was_reset));
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(m!(leaderboard_empty));
    world
        .ann
        .at("elsewhere")
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ann", won(1)));
    Game::won_by(&world.ben, &world.ann, "").await.says(m!(
        result_rated_record,
        player = "Ben",
        tally = tally(1, 2, 0),
        rating = "1581?",
        gain = "+81"
    ));
    // Voiding an old game must not bring the other back.
    world.ann.command("/foxgeese-admin void game:1").await;
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ben", tally(1, 0, 0)))
        .says(listed("Ann", tally(0, 1, 0)));
}

#[tokio::test]
async fn check_names_what_is_missing_here() {
    let world = World::staged().await;
    world
        .ann
        .command("/foxgeese-admin check")
        .await
        .says_privately(m!(admin_check_passed));
    world.set_bot_permissions(
        "thread",
        Permissions::MEMBER - Permissions::SEND_MESSAGES_IN_THREADS,
    );
    world
        .ann
        .at("thread")
        .command("/foxgeese-admin check")
        .await
        .says(m!(
            admin_check_line,
            permission = "threads",
            granted = false
        ))
        .says(m!(admin_check_line, permission = "attach", granted = true));
}

#[tokio::test]
async fn a_void_match_has_no_winner_and_no_ratings_on_any_board() {
    let world = World::staged().await;
    let mut game = Game::between(&world.ben, &world.cleo, "rounds:2").await;
    game.type_all(split_last(GEESE_WIN).0).await;
    let pad = game.click(&world.ben, "g3").await;
    game.click(&world.ben, "g4")
        .await
        .says(m!(result_rated_record));
    game.shows(m!(board_round, round = 2, rounds = 2)).await;
    game.swap_sides();
    game.type_all(FOX_WINS).await;
    game.board().says(m!(match_won, winner = "Ben"));

    world.ann.command("/foxgeese-admin void game:1").await;
    let last = game.shows(m!(match_void)).await;
    // A late tap has the first round's board drawn again.
    let first = world.ben.click(pad.message(), "g4").await;
    for board in [
        first
            .says(
                m!(board_round, round = 1, rounds = 2)
                    .then(" · ")
                    .then(m!(board_void)),
            )
            .message(),
        &last,
    ] {
        board
            .omits(anybody_wins())
            .omits(m!(result_rated_record).or(m!(result_provisional)))
            .omits(m!(match_level).or(m!(match_led)));
        assert_eq!(news(board)[0], m!(result_voided));
        assert!(m!(alt_stopped).is_in(alt_text(board)));
    }
}

#[tokio::test]
async fn a_void_round_no_longer_counts_toward_its_match() {
    let world = World::staged().await;
    let game = Game::between(&world.ben, &world.cleo, "rounds:2").await;
    game.type_all(GEESE_WIN).await;
    game.shows(m!(board_round, round = 2, rounds = 2)).await;
    world.ann.command("/foxgeese-admin void game:1").await;
    game.shows(m!(match_level, wins = 0, void = 1))
        .await
        .omits(wins("Ben"));
    game.command(&world.ben, "resign")
        .await
        .says(m!(match_won, winner = "Cleo"));
    assert_eq!(world.recount().await, 2);
}

#[tokio::test]
async fn the_boards_of_a_void_matchs_earlier_rounds_say_so_too() {
    let mut world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "rounds:3").await;
    game.type_all(FOX_WINS).await;
    world.settle().await;
    world.restart().await;
    game.boards()[0].says(m!(result_rated_record));
    world.ann.command("/foxgeese-admin void game:1").await;
    world.settle().await;
    game.boards()[0]
        .says(m!(result_voided))
        .omits(m!(result_rated_record).or(m!(result_provisional)));
}
