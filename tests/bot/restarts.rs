//! `kill -9` at the awkward moments.

use foxgeese_sandbox::Fault;

use crate::support::*;

#[tokio::test]
async fn a_half_played_chain_goes_on() {
    let mut world = World::real().await;
    let game = Game::between(&world.ann, &world.ben, "rules:seventeen").await;
    game.type_all(BEFORE_A_CHAIN).await;
    game.click(&world.ben, "c3")
        .await
        .says(m!(prompt_must_go_on, chain = "c5xc3", named = true));
    world.restart().await;
    game.click(&world.ben, "e3").await.has("c5xc3xe3");
    world.restart().await;
    game.type_move("g3 e5 e3").await.says(m!(
        board_last_chain,
        played = "c5xc3xe3xg3xe5xe3",
        geese = 5
    ));
}

#[tokio::test]
async fn a_picked_goose_and_a_challenge_still_work() {
    let mut world = World::real().await;
    let challenge = world
        .ann
        .command("/foxgeese challenge opponent:@Ben side:geese")
        .await;
    world.boards_shown().await;
    world.restart().await;
    let game = Game::of(
        world
            .ben
            .click(challenge.message(), label!(button_accept))
            .await
            .message(),
        &world.ann,
        &world.ben,
    );
    game.click(&world.ann, "c3").await;
    world.restart().await;
    game.click(&world.ann, "c4")
        .await
        .says(goose_played("c3-c4"));
}

#[tokio::test]
async fn a_move_that_the_computer_owed_is_played_once_and_shown() {
    let mut world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:hard").await;
    world.stage.hold_computer(true);
    let thinking = game.type_move("a3-a4").await;
    world
        .ann
        .sees(|board| board.button(label!(button_refresh)).is_some())
        .await;
    world.boards_shown().await;
    world.kill().await;

    // The real binary takes over the database of a bot that was stopped in mid-search.
    world.start_binary().await;
    let board = game.shows(fox_played(anything())).await;
    assert_eq!(board.id, thinking.message().id, "the old message is edited");
    let rounds = world.stored_rounds().await;
    assert_eq!(rounds[0].history.moves().len(), 2, "it replied once");
}

#[tokio::test]
async fn a_kill_between_commit_and_message_is_made_up_without_a_click() {
    let mut world = World::real().await;
    world.violations_expected = true;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    world.fail_next(Route::Callback, 9, Fault::Hang);
    let unanswered = tokio::spawn(world.ben.click(&game.board(), "d5"));
    world
        .wait_for_rows(Rows::RoundsWithMoves("a3-a4 d4-d5"))
        .await;
    world.kill().await;
    assert!(unanswered.await.unwrap().is_failed());
    world.stop_failing();

    world.start_binary().await;
    game.shows(fox_played("d4-d5")).await;
    assert_eq!(game.boards().len(), 1);
    game.tap("a4-a5").await;
}

#[tokio::test]
async fn a_board_whose_id_was_never_stored_is_found_in_the_history() {
    let mut world = World::real().await;
    for line in ["hotseat", "move move:a3-a4", "resume"] {
        world.fail_next(Route::Callback, 9, Fault::DoneThenHang);
        let board = Game::alone(&world.ann, line).await;
        let id = board.board().id;
        world.kill().await;
        world.stop_failing();
        world.start_binary().await;
        world.boards_shown().await;
        let boards = Vec::from_iter(board.boards().iter().map(|it| it.id));
        assert_eq!(boards, [id], "after {line}");
    }
}

#[tokio::test]
async fn a_board_that_can_neither_be_stored_nor_found_still_plays() {
    let mut world = World::real().await;
    let no_history = Permissions::MEMBER - Permissions::READ_MESSAGE_HISTORY;
    world.set_bot_permissions("general", no_history);
    world.fail_next(Route::Callback, 9, Fault::DoneThenHang);
    let game = Game::alone(&world.ann, "hotseat").await;
    let orphan = game.board();
    world.kill().await;
    world.stop_failing();
    world.start_binary().await;
    world.boards_shown().await;
    assert_eq!(game.boards().len(), 2, "one orphan is allowed");

    let pad = press(&world.ann, &orphan, "a3").await;
    world
        .ann
        .click(pad.message(), "a4")
        .await
        .says(goose_played("a3-a4"));
    world.wait_until(|| game.boards().len() == 1).await;
}

#[tokio::test]
async fn a_match_with_an_offer_and_settings_survives() {
    let mut world = World::real().await;
    world
        .ben
        .command("/foxgeese settings text-board:true")
        .await;
    let mut game = Game::between(&world.ann, &world.ben, "rounds:3").await;
    let confirm = game.command(&world.ann, "resign").await;
    world.restart().await;
    world
        .ann
        .click(confirm.message(), label!(button_confirm))
        .await;
    game.shows(m!(board_round, round = 2, rounds = 3)).await;
    game.swap_sides();
    game.command(&world.ann, "draw").await;
    world.boards_shown().await;
    world.restart().await;
    game.click(&world.ben, label!(button_accept_offer, kind = "draw"))
        .await
        .says(m!(result_draw_agreed))
        .says(m!(match_led, wins = 1, losses = 0, leader = "Ben"))
        .has("a b c d e f g");
    game.shows(m!(board_round, round = 3, rounds = 3)).await;
}
