//! `/foxgeese-admin`.

use crate::support::*;

#[tokio::test]
async fn the_bot_checks_the_permission_itself() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    assert_eq!(world.ben.offered_commands(), ["foxgeese"]);
    for subcommand in [
        "settings rules:fifteen",
        "end game:1",
        "void game:1",
        "reset",
        "check",
    ] {
        world
            .ben
            .force_command(&format!("/foxgeese-admin {subcommand}"))
            .await
            .says_privately("Manage Server");
    }
    let confirm = world.ann.command("/foxgeese-admin reset").await;
    world.set_permissions("Ann", "general", Permissions::MEMBER);
    world
        .ann
        .click(confirm.message(), "Confirm")
        .await
        .says_privately("Manage Server");
    world
        .ben
        .command("/foxgeese leaderboard")
        .await
        .says("Ann: 1 won");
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
            ["1 · Ben vs Cleo · classic"]
        );
    }
    world
        .ann
        .command("/foxgeese-admin void game:1")
        .await
        .says_privately("no result to void");
    world
        .ann
        .command("/foxgeese-admin end game:1")
        .await
        .says_privately("Game 1 is ended");
    game.shows("A server admin ended this game").await;
    world
        .ann
        .command("/foxgeese-admin end game:1")
        .await
        .says_privately("That game is over");
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn a_void_takes_back_scores_and_the_stored_rating_change() {
    let world = World::staged().await;
    let first = Game::won_by(&world.ben, &world.cleo, "").await;
    Game::won_by(&world.ben, &world.cleo, "")
        .await
        .says("(+58)");
    world
        .ann
        .command("/foxgeese-admin void game:1")
        .await
        .says_privately("are void");
    world
        .ann
        .sees(|board| board.id == first.id && board.text().contains("voided this result"))
        .await;
    world
        .ann
        .command("/foxgeese-admin void game:1")
        .await
        .says_privately("no result to void");
    world
        .ann
        .command("/foxgeese leaderboard board:rating")
        .await
        .says("Ben: 1558?")
        .says("Cleo: 1442?");
    world
        .ben
        .command("/foxgeese stats")
        .await
        .says("In all: 1 won")
        .says("1 now, 1 at best");
    assert_eq!(world.recount().await, 2);

    world.ann.command("/foxgeese-admin void game:2").await;
    world
        .ann
        .command("/foxgeese leaderboard board:rating")
        .await
        .says("Nobody is on this board");
    Game::won_by(&world.ben, &world.cleo, "")
        .await
        .says("rating 1662? (+162)");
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
        .click(asked.message(), "Keep it")
        .await
        .says_privately("Nothing has changed")
        .offers(&[]);
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says("Ann: 2 won");

    world
        .ann
        .click(asked.message(), "Confirm")
        .await
        .says_privately("has been reset");
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says("Nobody is on this board");
    world
        .ann
        .at("elsewhere")
        .command("/foxgeese leaderboard")
        .await
        .says("Ann: 1 won");
    Game::won_by(&world.ben, &world.ann, "")
        .await
        .says("Ben: 1 won, 2 lost, 0 drawn · rating 1662? (+162)");
    // Voiding an old game must not bring the other back.
    world.ann.command("/foxgeese-admin void game:1").await;
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says("Ben: 1 won, 0 lost")
        .says("Ann: 0 won, 1 lost");
}

#[tokio::test]
async fn check_names_what_is_missing_here() {
    let world = World::staged().await;
    world
        .ann
        .command("/foxgeese-admin check")
        .await
        .says_privately("has all that it needs");
    world.set_bot_permissions(
        "thread",
        Permissions::MEMBER - Permissions::SEND_MESSAGES_IN_THREADS,
    );
    world
        .ann
        .at("thread")
        .command("/foxgeese-admin check")
        .await
        .says("❌ Send Messages in Threads")
        .says("✅ Attach Files");
}

#[tokio::test]
async fn a_void_match_has_no_winner_and_no_ratings_on_any_board() {
    let world = World::staged().await;
    let mut game = Game::between(&world.ben, &world.cleo, "rounds:2").await;
    game.type_all(split_last(GEESE_WIN).0).await;
    let pad = game.click(&world.ben, "g3").await;
    game.click(&world.ben, "g4").await.says("· rating");
    game.shows("round 2 of 2").await;
    game.swap_sides();
    game.type_all(FOX_WINS).await;
    game.board().says("Ben wins the match");

    world.ann.command("/foxgeese-admin void game:1").await;
    let last = game.shows("The whole match is void").await;
    // A late tap has the first round's board drawn again.
    let first = world.ben.click(pad.message(), "g4").await;
    for board in [first.says("round 1 of 2 · void").message(), &last] {
        board.omits("wins").omits("rating").omits("Match:");
        assert!(news(board)[0].contains("voided this result"));
        assert!(alt_text(board).ends_with("Ended with no result."));
    }
}

#[tokio::test]
async fn a_void_round_no_longer_counts_toward_its_match() {
    let world = World::staged().await;
    let game = Game::between(&world.ben, &world.cleo, "rounds:2").await;
    game.type_all(GEESE_WIN).await;
    game.shows("round 2 of 2").await;
    world.ann.command("/foxgeese-admin void game:1").await;
    game.shows("Match: level at 0 – 0 (1 round void)")
        .await
        .omits("Ben wins");
    game.command(&world.ben, "resign")
        .await
        .says("Cleo wins the match");
    assert_eq!(world.recount().await, 2);
}

#[tokio::test]
async fn the_boards_of_a_void_matchs_earlier_rounds_say_so_too() {
    let mut world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "rounds:3").await;
    game.type_all(FOX_WINS).await;
    world.settle().await;
    world.restart().await;
    game.boards()[0].says("rating");
    world.ann.command("/foxgeese-admin void game:1").await;
    world.settle().await;
    game.boards()[0].says("voided this result").omits("rating");
}
