//! Draw offers, rematches and playing again.

use crate::support::*;

#[tokio::test]
async fn one_offer_is_pending_at_a_time_and_it_lapses_when_the_other_moves() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap_all("a3-a4 d4-d5").await;
    let pad = game.click(&world.ann, "a4").await;
    game.click(&world.ben, label!(button_undo)).await;
    game.command(&world.ann, "draw")
        .await
        .says_privately(m!(refusal_answer_first, kind = "undo"));
    game.command(&world.ben, "draw")
        .await
        .says_privately(m!(refusal_offer_waiting, kind = "undo"));
    game.click(&world.ann, label!(button_decline)).await;
    world
        .ann
        .click(pad.message(), "a5")
        .await
        .says_publicly(goose_played("a4-a5"));

    let offered = game.command(&world.ann, "draw").await;
    offered.says_publicly(m!(offer_draw, asker = "Ann"));
    world
        .cleo
        .click(
            offered.message(),
            label!(button_accept_offer, kind = "draw"),
        )
        .await
        .says_privately(m!(refusal_not_your_game));
    assert!(
        game.tap("d5-d6")
            .await
            .omits(m!(offer_draw).or(m!(notice_draw)))
            .message()
            .button(label!(button_accept_offer, kind = "draw"))
            .is_none()
    );
    reason(
        world
            .ben
            .click(
                offered.message(),
                label!(button_accept_offer, kind = "draw"),
            )
            .await,
    )
    .await
    .says_privately(m!(refusal_outdated));
}

#[tokio::test]
async fn a_draw_offer_outlasts_its_makers_move_and_is_not_repeated() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.command(&world.ann, "draw").await;
    game.click(&world.ben, label!(button_decline))
        .await
        .says(m!(offer_declined, asked = "Ben", kind = "draw"));
    game.command(&world.ann, "draw")
        .await
        .says_privately(m!(refusal_draw_too_soon, moves = 10));
    game.tap_all(TEN_PLIES).await;
    game.command(&world.ann, "draw").await;
    game.tap("a3-a4").await.says(m!(offer_draw, asker = "Ann"));
    game.click(&world.ben, label!(button_accept_offer, kind = "draw"))
        .await
        .says(m!(result_draw_agreed))
        .says(m!(
            result_rated_record,
            player = "Ann",
            tally = tally(0, 0, 1),
            rating = "1500?",
            gain = "+0"
        ));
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
        .shows(m!(offer_declined, asked = computer("easy"), kind = "draw"))
        .await
        .says(m!(board_title, side = "fox"));

    world.stage.script(&geese);
    let behind = Game::alone(&world.ann, "play side:fox level:easy").await;
    behind.type_all(&fox[..8].join(" ")).await;
    behind.menu(&world.ann, label!(button_offer_draw)).await;
    behind.shows(m!(result_draw_agreed)).await;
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
    game.click(&world.cleo, label!(button_rematch))
        .await
        .says_privately(m!(refusal_not_your_game));
    game.click(&world.ben, label!(button_rematch))
        .await
        .says(m!(offer_rematch, asker = "Ben"));
    game.click(&world.ann, label!(button_decline))
        .await
        .says(m!(offer_declined, asked = "Ann", kind = "rematch"));
    game.click(&world.ben, label!(button_rematch))
        .await
        .says_privately(m!(refusal_already_asked, kind = "rematch"));

    game.click(&world.ann, label!(button_rematch)).await;
    assert!(
        game.click(&world.ben, label!(button_accept_offer, kind = "rematch"))
            .await
            .says(wins("Ann"))
            .message()
            .button(label!(button_rematch))
            .is_none()
    );
    let next = world.ann.sees(|message| number(message) == Some(2)).await;
    next.says(m!(board_line_up, fox = "Ann"))
        .says(m!(board_line_up, geese = "Ben"))
        .says(m!(board_rules, rule_set = "seventeen"))
        .says(marked_rated(false));
    world
        .ann
        .click(finished.message(), label!(button_rematch))
        .await
        .says_privately(m!(refusal_sequel_begun));
    assert_eq!(exported(&world.ann).await["games"][1]["pace"], "live");
}

#[tokio::test]
async fn play_again_keeps_the_settings() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:fox level:medium rules:seventeen").await;
    let finished = game.command(&world.ann, "resign").await;
    let again = game.click(&world.ann, label!(button_play_again)).await;
    again
        .says_publicly(m!(game_name, game = 2))
        .says(m!(board_rules, rule_set = "seventeen"))
        .says(m!(board_line_up, fox = "Ann"))
        .says(computer("medium"));
    assert!(again.is_new() && world.message(finished.message().id).is_some());
}

#[tokio::test]
async fn a_refusal_is_a_notice_whether_by_button_or_by_moving_on() {
    let world = World::staged().await;
    for by_button in [true, false] {
        let game = Game::between(&world.ann, &world.ben, "").await;
        game.command(&world.ann, "draw").await;
        game.tap("a3-a4").await;
        if by_button {
            game.click(&world.ben, label!(button_decline)).await;
        }
        game.tap("d4-d5")
            .await
            .says(m!(offer_declined, asked = "Ben", kind = "draw"));
        world.pass(minutes(3)).await;
        let told = game.board();
        told.says(
            m!(notice_declined, opponent = "Ben", kind = "draw")
                .then(" ")
                .then(m!(notice_your_turn)),
        );
        assert_eq!(told.pinged, [world.ann.id()]);
        game.tap("a4-a5").await.omits(
            m!(offer_declined)
                .or(m!(notice_declined))
                .or(m!(notice_declined_earlier)),
        );
    }
}

#[tokio::test]
async fn only_its_maker_can_withdraw_an_offer() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    for (kind, too_soon) in [
        ("draw", m!(refusal_draw_too_soon)),
        ("undo", m!(refusal_already_asked, kind = "undo")),
    ] {
        let label = label!(button_withdraw_offer, kind = kind);
        let offered = game.command(&world.ann, kind).await;
        game.menu(&world.ann, label).await.says(m!(menu_withdrawn));
        world.settle().await;
        game.board()
            .offers(&["d5", "c4", "e4", label!(button_undo), label!(button_more)]);
        game.command(&world.ann, kind)
            .await
            .says_privately(too_soon);
        // As from a phone that has not yet had the new board.
        let accept = offered
            .message()
            .button(label!(button_accept_offer, kind = kind))
            .unwrap();
        let late = world.ben.click_id(&game.board(), &accept.custom_id).await;
        reason(late).await.says_privately(m!(refusal_offer_gone));
    }
    world.pass(minutes(3)).await;
    game.board().says(m!(notice_turn, opponent = "Ann"));
    game.command(&world.ben, "resign")
        .await
        .says(m!(result_resigned, loser = "Ben"))
        .says(goose_played("a3-a4"));
    game.click(&world.ben, label!(button_rematch)).await;
    game.click(&world.ann, label!(button_withdraw))
        .await
        .says_privately(m!(refusal_answer_first, kind = "rematch"));
    game.click(&world.ben, label!(button_withdraw))
        .await
        .omits(m!(offer_rematch).or(m!(notice_rematch)));
}

#[tokio::test]
async fn the_computer_takes_no_draw_before_the_game_has_got_going() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    game.command(&world.ann, "draw").await;
    game.shows(m!(offer_too_early, kind = "draw")).await;
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn a_waiting_rematch_offer_is_listed_and_two_refusals_end_the_matter() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.command(&world.ben, "resign").await;
    for (maker, other) in [(&world.ann, &world.ben), (&world.ben, &world.ann)] {
        game.click(maker, label!(button_rematch)).await;
        maker
            .command("/foxgeese games")
            .await
            .says(m!(games_rematch_offered));
        other
            .command("/foxgeese games")
            .await
            .says(m!(games_answer_rematch));
        game.click(other, label!(button_decline)).await;
        other.command("/foxgeese games").await.says(m!(games_none));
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
    game.click(&world.ann, label!(button_rematch))
        .await
        .says_privately(m!(refusal_rematches_off));
    world.pass(minutes(5)).await;
    assert_eq!(world.ben.pings(), pings);

    game.click(&world.ben, label!(button_rematch)).await;
    game.click(&world.ann, label!(button_accept_offer, kind = "rematch"))
        .await;
    world.ben.sees(|board| number(board) == Some(2)).await;
}
