//! Draw offers, rematches and playing again.

use crate::support::*;

#[tokio::test]
async fn one_offer_is_pending_at_a_time_and_it_lapses_when_the_other_moves() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap_all("a3-a4 d4-d5").await;
    let pad = game.click(&world.ann, "a4").await;
    game.click(&world.ben, "Undo").await;
    game.command(&world.ann, "draw")
        .await
        .says_privately("Answer your opponent's undo request first");
    game.command(&world.ben, "draw")
        .await
        .says_privately("Your undo request is still waiting");
    game.click(&world.ann, "Decline").await;
    world
        .ann
        .click(pad.message(), "a5")
        .await
        .says_publicly("goose a4-a5");

    let offered = game.command(&world.ann, "draw").await;
    offered.says_publicly("Ann offers a draw");
    world
        .cleo
        .click(offered.message(), "Accept draw")
        .await
        .says_privately("not playing");
    assert!(
        game.tap("d5-d6")
            .await
            .omits("offers a draw")
            .message()
            .button("Accept draw")
            .is_none()
    );
    reason(world.ben.click(offered.message(), "Accept draw").await)
        .await
        .says_privately("out of date");
}

#[tokio::test]
async fn a_draw_offer_outlasts_its_makers_move_and_is_not_repeated() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.command(&world.ann, "draw").await;
    game.click(&world.ben, "Decline")
        .await
        .says("Ben declined the draw");
    game.command(&world.ann, "draw")
        .await
        .says_privately("after 10 more moves");
    game.tap_all(TEN_PLIES).await;
    game.command(&world.ann, "draw").await;
    game.tap("a3-a4").await.says("Ann offers a draw");
    game.click(&world.ben, "Accept draw")
        .await
        .says("It is a draw: both sides agreed")
        .says("Ann: 0 won, 0 lost, 1 drawn · rating 1500? (+0)");
}

#[tokio::test]
async fn the_computer_accepts_a_draw_only_if_it_is_not_ahead() {
    let world = World::staged().await;
    let (geese, fox) = by_side(FOX_WINS);
    // The geese win from the start.
    world
        .stage
        .script(&["c3-c4", "c2-c3", "e3-e4", "e2-e3", "d3-d4", "d2-d3"]);
    let ahead = Game::alone(&world.ann, "play side:fox level:easy").await;
    ahead.type_all("d4-d5 d5-d6 d6-d7 d7-d6 d6-d7").await;
    ahead.command(&world.ann, "draw").await;
    ahead
        .shows("Easy computer declined the draw.")
        .await
        .says("Fox to move");

    world.stage.script(&geese);
    let behind = Game::alone(&world.ann, "play side:fox level:easy").await;
    behind.type_all(&fox[..8].join(" ")).await;
    behind.menu(&world.ann, "Offer draw").await;
    behind.shows("both sides agreed").await;
}

#[tokio::test]
async fn a_rematch_needs_consent_and_swaps_sides() {
    let world = World::staged().await;
    let game = Game::between(
        &world.ann,
        &world.ben,
        "rules:seventeen rated:false pace:live",
    )
    .await;
    let finished = game.command(&world.ben, "resign").await;
    game.click(&world.cleo, "Rematch")
        .await
        .says_privately("not playing");
    game.click(&world.ben, "Rematch")
        .await
        .says("Ben offers a rematch");
    game.click(&world.ann, "Decline")
        .await
        .says("Ann declined the rematch");
    game.click(&world.ben, "Rematch")
        .await
        .says_privately("was declined");

    game.click(&world.ann, "Rematch").await;
    assert!(
        game.click(&world.ben, "Accept rematch")
            .await
            .says("Ann wins")
            .message()
            .button("Rematch")
            .is_none()
    );
    let next = world
        .ann
        .sees(|message| message.text().contains("Game 2"))
        .await;
    next.says("Ann (fox)")
        .says("Ben (geese)")
        .says("seventeen rules · round 1 of 1 · unrated");
    world
        .ann
        .click(finished.message(), "Rematch")
        .await
        .says_privately("already gone on");
    assert_eq!(world.count("games WHERE pace = 'live'").await, 2);
}

#[tokio::test]
async fn play_again_keeps_the_settings() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:fox level:medium rules:seventeen").await;
    let finished = game.command(&world.ann, "resign").await;
    let again = game.click(&world.ann, "Play again").await;
    again
        .says_publicly("Game 2 · seventeen")
        .says("Ann (fox)")
        .says("Medium computer");
    assert!(again.is_new() && world.message(finished.message().id).is_some());
}

#[tokio::test]
async fn a_players_draw_offers_are_ten_moves_apart() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.command(&world.ann, "draw").await;
    game.click(&world.ben, "Decline").await;
    let (nine, tenth) = split_last(TEN_PLIES);
    game.tap_all(nine).await;
    game.command(&world.ann, "draw")
        .await
        .says_privately("after 1 more move");
    game.command(&world.ben, "draw")
        .await
        .says_publicly("Ben offers a draw");
    game.click(&world.ann, "Decline").await;
    game.tap(tenth).await;
    game.command(&world.ann, "draw")
        .await
        .says_publicly("Ann offers a draw");
}

#[tokio::test]
async fn a_refusal_is_a_notice_whether_by_button_or_by_moving_on() {
    let world = World::staged().await;
    for by_button in [true, false] {
        let game = Game::between(&world.ann, &world.ben, "").await;
        game.command(&world.ann, "draw").await;
        game.tap("a3-a4").await;
        if by_button {
            game.click(&world.ben, "Decline").await;
        }
        game.tap("d4-d5").await.says("Ben declined the draw");
        world.pass(minutes(3)).await;
        let told = game.board();
        told.says("Ben declined your draw offer. It is your turn.");
        assert_eq!(told.pinged, [world.ann.id()]);
        game.tap("a4-a5").await.omits("declined");
    }
}

#[tokio::test]
async fn only_its_maker_can_withdraw_an_offer() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    for (kind, label) in [
        ("draw", "Withdraw draw offer"),
        ("undo", "Withdraw undo request"),
    ] {
        let offered = game.command(&world.ann, kind).await;
        game.menu(&world.ann, label).await.says("withdrawn");
        world.settle().await;
        game.board().offers(&["d5", "c4", "e4", "Undo", "More"]);
        game.command(&world.ann, kind)
            .await
            .says_privately("You can");
        // As from a phone that has not yet had the new board.
        let accept = offered.message().button(&format!("Accept {kind}")).unwrap();
        let late = world.ben.click_id(&game.board(), &accept.custom_id).await;
        reason(late).await.says_privately("no longer open");
    }
    world.pass(minutes(3)).await;
    game.board().says("It is your turn against Ann");
    game.command(&world.ben, "resign")
        .await
        .says("Ben resigned")
        .says("goose a3-a4");
    game.click(&world.ben, "Rematch").await;
    game.click(&world.ann, "Withdraw")
        .await
        .says_privately("Answer your opponent's rematch offer");
    game.click(&world.ben, "Withdraw")
        .await
        .omits("offers a rematch");
}

#[tokio::test]
async fn the_computer_takes_no_draw_before_the_game_has_got_going() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    game.command(&world.ann, "draw").await;
    game.shows("declined the draw: it is too early").await;
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn a_waiting_rematch_offer_is_listed_and_two_refusals_end_the_matter() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.command(&world.ben, "resign").await;
    for (maker, other) in [(&world.ann, &world.ben), (&world.ben, &world.ann)] {
        game.click(maker, "Rematch").await;
        maker
            .command("/foxgeese games")
            .await
            .says("rematch offered");
        other
            .command("/foxgeese games")
            .await
            .says("answer a rematch offer");
        game.click(other, "Decline").await;
        other.command("/foxgeese games").await.says("no open games");
    }
    game.board().offers(&[]);
}

#[tokio::test]
async fn turning_challenges_off_holds_for_rematches() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.command(&world.ben, "resign").await;
    world
        .ben
        .command("/foxgeese settings challenges:false")
        .await;
    world.pass(minutes(60)).await;
    let pings = world.ben.pings();
    game.click(&world.ann, "Rematch")
        .await
        .says_privately("turned challenges off");
    world.pass(minutes(5)).await;
    assert_eq!(world.ben.pings(), pings);

    game.click(&world.ben, "Rematch").await;
    game.click(&world.ann, "Accept rematch").await;
    world.ben.sees(|board| number(board) == Some(2)).await;
}
