//! Matches of several rounds, and hot-seat.

use crate::support::*;

#[tokio::test]
async fn sides_swap_and_the_match_ends_when_the_lead_is_safe() {
    let world = World::staged().await;
    let mut game = Game::between(&world.ann, &world.ben, "rounds:3").await;
    game.board()
        .says(m!(match_level, wins = 0))
        .says(m!(board_round, round = 1, rounds = 3));
    game.type_all(split_last(GEESE_WIN).0).await;
    let pad = game.click(&world.ann, "g3").await;
    game.click(&world.ann, "g4")
        .await
        .says(m!(result_trapped, winner = "Ann"))
        .says(m!(match_led, wins = 1, losses = 0, leader = "Ann"))
        .says(m!(match_goes_on));
    game.shows(m!(board_round, round = 2, rounds = 3))
        .await
        .says(m!(board_line_up, fox = "Ann"))
        .says(m!(prompt_turn, player = "Ben"))
        .says(m!(board_last_round));

    // A second tap on the winning move must not turn the finished board into the next one.
    reason(world.ann.click(pad.message(), "g4").await)
        .await
        .says_privately(m!(refusal_round_over));
    game.boards()[0].says(m!(board_round, round = 1, rounds = 3));

    game.swap_sides();
    game.type_all(FOX_WINS).await;
    game.board()
        .says(m!(match_led, wins = 2, losses = 0, leader = "Ann"))
        .says(m!(match_won, winner = "Ann"));
    world.boards_shown().await;
    assert_eq!(game.boards().len(), 2, "finished boards stay");
    assert_eq!(world.recount().await, 4);
}

#[tokio::test]
async fn a_player_resigns_the_round_or_the_match() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "rounds:5").await;
    let asked = game.command(&world.ben, "resign").await;
    asked.says_privately(m!(confirm_resign)).offers(&[
        label!(button_confirm),
        label!(button_resign_match),
        label!(button_keep_playing),
    ]);
    world
        .ben
        .click(asked.message(), label!(button_confirm))
        .await;
    game.shows(m!(board_round, round = 2, rounds = 5))
        .await
        .says(m!(match_led, wins = 1, losses = 0, leader = "Ann"));
    world
        .ben
        .click(asked.message(), label!(button_confirm))
        .await
        .says_privately(m!(refusal_round_over));

    let asked = game.menu(&world.ann, label!(button_resign)).await;
    world
        .ann
        .click(asked.message(), label!(button_resign_match))
        .await;
    game.shows(m!(match_won, winner = "Ben"))
        .await
        .says(m!(match_level, wins = 1))
        .says(m!(result_resigned, loser = "Ann"));
}

#[tokio::test]
async fn the_computer_opens_the_next_round_by_itself_with_new_dice() {
    let world = World::staged().await;
    let game = Game::alone(
        &world.ann,
        "play side:geese level:easy rounds:4 rules:fifteen",
    )
    .await;
    for round in 2..=3 {
        world
            .ann
            .click(
                game.command(&world.ann, "resign").await.message(),
                label!(button_confirm),
            )
            .await;
        let of_round = m!(board_round, round = round, rounds = 4);
        let awaits_ann =
            |board: &Message| board.holds(of_round.clone()) && board.holds(prompts("Ann"));
        let next = world.ann.sees(awaits_ann).await;
        next.says(m!(board_dice)).says(match round {
            2 => m!(board_line_up, fox = "Ann"),
            _ => m!(board_line_up, geese = "Ann"),
        });
    }
    game.command(&world.ann, "resign")
        .await
        .says(m!(match_won, winner = computer("easy")));
}

#[tokio::test]
async fn hotseat_keeps_its_own_tally_and_needs_no_consent() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rounds:3").await;
    game.board()
        .says(m!(board_line_up, geese = hotseat_player(1)))
        .says(m!(board_line_up, fox = hotseat_player(2)))
        .says(m!(
            prompt_pick_move,
            named = true,
            player = hotseat_player(1)
        ))
        .omits(m!(board_deadline));
    game.click(&world.ben, "a3")
        .await
        .says_privately(m!(refusal_not_your_game));
    game.type_all(FOX_WINS).await;
    game.shows(m!(board_round, round = 2, rounds = 3))
        .await
        .says(m!(board_line_up, geese = hotseat_player(2)))
        .says(m!(
            match_led,
            wins = 1,
            losses = 0,
            leader = hotseat_player(2)
        ));
    game.command(&world.ann, "draw")
        .await
        .says(m!(result_draw_agreed));
    game.shows(m!(board_round, round = 3, rounds = 3)).await;
    game.type_all(GEESE_WIN).await;
    game.board()
        .says(wins(hotseat_player(1)))
        .says(m!(match_drawn))
        .says(m!(result_hotseat_record, geese = 1, fox = 1, draws = 1));

    world
        .ann
        .command("/foxgeese stats")
        .await
        .says(m!(stats_hotseat, geese = 1, fox = 1, draws = 1))
        .omits(m!(stats_people_title));
    assert_eq!(
        (world.count(Rows::Standings).await, world.recount().await),
        (0, 3)
    );
    game.click(&world.ann, label!(button_play_again))
        .await
        .says(m!(game_name, game = 2))
        .says(
            m!(board_round, round = 1, rounds = 3)
                .then(" · ")
                .then(m!(board_hotseat)),
        )
        .says(m!(board_line_up, geese = hotseat_player(1)));
}

#[tokio::test]
async fn a_hotseat_resignation_is_only_for_the_side_that_it_named() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let asked = game.menu(&world.ann, label!(button_resign)).await;
    game.tap("a3-a4").await;
    world
        .ann
        .click(
            asked
                .says(m!(confirm_resign_side, side = "geese"))
                .message(),
            label!(button_confirm),
        )
        .await
        .says(m!(refusal_outdated));
    let asked = game.menu(&world.ann, label!(button_agree_draw)).await;
    world
        .ann
        .click(asked.message(), label!(button_confirm))
        .await
        .says(m!(menu_drawn));
}
