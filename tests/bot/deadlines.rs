//! Time to move.

use foxgeese_sandbox::Fault;

use crate::support::*;

#[tokio::test]
async fn one_warning_and_then_the_round_and_the_match_are_lost() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "pace:live rounds:3").await;
    game.type_all(TEN_PLIES).await;
    world.pass(minutes(7)).await;
    game.board().says(m!(notice_turn));
    world.pass(minutes(1)).await;
    game.board().says(m!(
        notice_warning,
        opponent = "Ben",
        time = anything().after("<t:")
    ));
    world.pass(minutes(1)).await;
    assert_eq!(world.ann.pings(), 2, "the turn, and one warning");
    game.board().says(m!(board_title, side = "geese"));

    let bens_pings = world.ben.pings();
    world.pass(minutes(1)).await;
    game.board()
        .says(m!(result_timed_out, winner = "Ben", loser = "Ann"))
        .says(m!(match_won, winner = "Ben"));
    world.pass(minutes(3)).await;
    assert_eq!(
        (world.ann.pings(), world.ben.pings()),
        (3, bens_pings + 1),
        "both hear the result"
    );
    assert!(
        world
            .ann
            .messages()
            .iter()
            .any(|message| message.content.contains(&world.ann.mention())),
        "Ann's ping is kept"
    );
    assert_eq!((game.boards().len(), world.recount().await), (1, 2));
}

#[tokio::test]
async fn a_game_in_which_somebody_never_moved_is_cancelled() {
    let world = World::staged().await;
    let unanswered = Game::between(&world.ann, &world.cleo, "pace:live").await;
    unanswered.tap("a3-a4").await;
    world.pass(minutes(11)).await;
    unanswered
        .board()
        .says(m!(result_never_started))
        .says(m!(result_title_none));
    assert_eq!(world.recount().await, 0);
}

/// A `live` game whose fox is one move from winning, and will not be sent a fresh board.
async fn about_to_be_won(world: &World) -> Game {
    world.ben.command("/foxgeese settings notify:off").await;
    world.ann.command("/foxgeese settings notify:off").await;
    let game = Game::between(&world.ann, &world.ben, "pace:live").await;
    game.type_all(split_last(FOX_WINS).0).await;
    game
}

#[tokio::test]
async fn a_move_that_gets_in_before_the_ruling_counts() {
    let world = World::staged().await;
    let game = about_to_be_won(&world).await;
    // The ruling waits for Discord to say that the bot is still in the server.
    world.fail_next(Route::Guilds, 1, Fault::Hang);
    world.stage.advance(minutes(10));
    world.wait_until(|| world.faults_left() == 0).await;
    game.tap("e3xe5").await;
    world
        .wait_until(|| world.requests_to(Route::Guilds).len() == 2)
        .await;
    world.settle().await;
    game.board().says(m!(result_geese_taken, winner = "Ben"));
    assert_eq!(world.recount().await, 2);
}

#[tokio::test]
async fn a_move_that_comes_after_the_ruling_is_refused() {
    let world = World::staged().await;
    let game = about_to_be_won(&world).await;
    let board = game.board();
    world.pass(minutes(10)).await;
    reason(
        world
            .ben
            .click(&board, label!(button_jump, to = "e5"))
            .await,
    )
    .await
    .says_privately(m!(refusal_game_over, closure = "played_out"));
    game.board().says(m!(result_timed_out, loser = "Ben"));
    assert_eq!(world.recount().await, 2);
}

#[tokio::test]
async fn nobody_loses_by_the_bots_downtime() {
    let mut world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "pace:live").await;
    game.tap_all("a3-a4 d4-d5").await;
    let before = game.board();
    world.kill().await;
    world.stage.advance(minutes(3 * 24 * 60));
    world.start_staged().await;
    world.settle().await;
    assert_ne!(
        game.board().says(m!(board_deadline)).embeds[0].description,
        before.embeds[0].description
    );
    world.pass(minutes(9)).await;
    game.board().says(m!(board_title, side = "geese"));
    world.pass(minutes(2)).await;
    game.board().says(m!(result_timed_out, loser = "Ann"));
}
