//! Taking moves back: against the computer, between people and in hot-seat.

use crate::support::*;

#[tokio::test]
async fn against_the_computer_it_goes_back_to_the_start_and_marks_the_round() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    let start = game.board();
    game.command(&world.ann, "undo")
        .await
        .says_privately(m!(refusal_nothing_to_undo));
    world.stage.script(&["d4xf4", "f4-e4"]);
    game.tap_all("e3-e4 e2-e3").await;
    game.click(&world.ann, label!(button_undo))
        .await
        .says(m!(board_assisted))
        .says(fox_played("d4xf4"));
    assert_eq!(
        alt_text(game.click(&world.ann, label!(button_undo)).await.message()),
        alt_text(&start),
        "the goose is back"
    );

    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    game.type_all(&geese.join(" ")).await;
    game.board().says(wins("Ann")).says(m!(board_assisted));
    world
        .ann
        .command("/foxgeese leaderboard board:computer")
        .await
        .says(m!(leaderboard_empty));
    world
        .ann
        .command("/foxgeese stats")
        .await
        .says(m!(stats_assisted, tally = won(1)));
}

#[tokio::test]
async fn the_computers_opening_is_not_the_players_to_undo() {
    let world = World::staged().await;
    world.stage.script(&["a3-a4", "a4-a5"]);
    let game = Game::alone(&world.ann, "play side:fox level:easy").await;
    game.tap("d4-d5").await;
    let undone = game.click(&world.ann, label!(button_undo)).await;
    assert!(
        undone
            .says(m!(board_title, side = "fox"))
            .says(goose_played("a3-a4"))
            .message()
            .button(label!(button_undo))
            .is_none_or(|undo| undo.disabled)
    );
}

#[tokio::test]
async fn a_loss_stands_and_undo_goes_on_as_a_new_assisted_round() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    let (geese, fox) = by_side(FOX_WINS);
    world.stage.script(&fox);
    game.type_all(&geese.join(" ")).await;
    let lost = game.board();

    let second = world.ann.click(&lost, label!(button_undo)).await;
    second
        .says_publicly(m!(game_name, game = 2))
        .says(m!(board_assisted))
        .says(fox_played("e2-e3"));
    world
        .ann
        .click(&lost, label!(button_undo))
        .await
        .says_privately(m!(refusal_sequel_begun, game = 2));
    world.message(lost.id).unwrap().says(wins(computer("easy")));
    world
        .ann
        .command("/foxgeese resign")
        .await
        .says(m!(game_name, game = 2));
    world
        .ann
        .command("/foxgeese undo")
        .await
        .says(m!(game_name, game = 3))
        .says(fox_played("e1-e2"));
    world
        .ann
        .command("/foxgeese stats")
        .await
        .says(m!(stats_level, level = "easy", tally = tally(0, 1, 0)))
        .says(m!(stats_assisted, tally = tally(0, 1, 0)));
}

#[tokio::test]
async fn between_people_it_is_a_request_to_return_to_before_the_askers_move() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let start = game.board();
    game.tap("e3-e4").await;
    game.click(&world.ben, label!(button_undo))
        .await
        .says_privately(m!(refusal_nothing_to_undo));
    game.tap("d4xf4").await;
    game.click(&world.ann, label!(button_undo)).await.says(m!(
        offer_undo_two,
        asker = "Ann",
        played = "e3-e4",
        reply = "d4xf4",
        captures = true
    ));
    game.click(&world.ann, label!(button_accept_offer, kind = "undo"))
        .await
        .says_privately(m!(refusal_own_offer));
    assert_eq!(
        alt_text(
            game.click(&world.ben, label!(button_accept_offer, kind = "undo"))
                .await
                .message()
        ),
        alt_text(&start)
    );

    game.tap("a3-a4").await;
    game.command(&world.ann, "undo").await;
    game.click(&world.ben, label!(button_decline))
        .await
        .says(m!(offer_declined, asked = "Ben", kind = "undo"))
        .says(m!(board_title, side = "fox"));
    game.command(&world.ann, "undo")
        .await
        .says_privately(m!(refusal_already_asked, kind = "undo"));
    game.tap("d4-d5").await;
    game.command(&world.ann, "undo")
        .await
        .says(m!(offer_undo_two, captures = false));
    game.tap("a4-a5")
        .await
        .omits(m!(offer_undo).or(m!(offer_undo_two)).or(m!(notice_undo)));
}

#[tokio::test]
async fn in_hotseat_it_takes_back_one_ply_and_restores_the_draw_count() {
    let world = World::staged().await;
    let position = ".../.../...F.../G.....G/.GGGGG./GGG/GGG f 44";
    let game = Game::alone(&world.ann, &format!("hotseat position:{position}")).await;
    game.tap("d5-d6")
        .await
        .says(m!(board_draw_near, moves = 15));
    game.tap("a4-a5").await.omits(m!(board_draw_near));
    game.click(&world.ann, label!(button_undo))
        .await
        .says(m!(board_title, side = "geese"))
        .says(m!(board_draw_near, moves = 15))
        .omits(m!(board_assisted));
    game.click(&world.ann, label!(button_undo))
        .await
        .says(m!(board_title, side = "fox"))
        .says(m!(board_draw_near, moves = 16));
}

#[tokio::test]
async fn in_hotseat_a_rounds_last_move_is_taken_back_with_its_result() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let (most, last) = split_last(FOX_WINS);
    game.type_all(most).await;
    let before = game.board();
    let won = game.tap(last).await;
    game.click(&world.ann, label!(button_undo))
        .await
        .says(m!(result_taken_back))
        .omits(anybody_wins())
        .offers(&[]);
    let again = game.shows(m!(board_title, side = "fox")).await;
    assert_eq!(alt_text(again.omits(m!(board_round))), alt_text(&before));
    assert_eq!(world.recount().await, 0);
    reason(world.ann.click(won.message(), label!(button_undo)).await)
        .await
        .says_privately(m!(refusal_round_over));

    game.tap(last)
        .await
        .says(m!(result_hotseat_record, geese = 0, fox = 1));
    world.ann.command("/foxgeese undo").await;
    game.shows(m!(board_title, side = "fox")).await;
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn in_a_hotseat_match_that_works_until_the_next_round_has_a_move() {
    let mut world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rounds:2").await;
    game.type_all(FOX_WINS).await;
    world.settle().await;
    let result = game.shows(m!(result_title_won)).await;
    world.ann.click(&result, label!(button_undo)).await;
    game.shows(m!(board_title, side = "fox")).await;
    world.restart().await;
    game.command(&world.ann, "resume")
        .await
        .says(m!(board_round, round = 1, rounds = 2))
        .says(m!(board_line_up, fox = hotseat_player(2)))
        .says(m!(match_level, wins = 0));
    world.settle().await;

    let won = game.tap(split_last(FOX_WINS).1).await;
    game.shows(m!(board_round, round = 2, rounds = 2))
        .await
        .says(m!(
            match_led,
            wins = 1,
            losses = 0,
            leader = hotseat_player(2)
        ));
    game.tap("a3-a4").await;
    reason(world.ann.click(won.message(), label!(button_undo)).await)
        .await
        .says_privately(m!(refusal_round_over));
    assert_eq!(world.recount().await, 1);
}
