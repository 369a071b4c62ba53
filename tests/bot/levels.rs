//! The way up the levels, and the computer's offer of a draw.

use foxgeese_engine::Level;

use crate::support::*;

/// The player wins as the fox, in a game begun with these further options.
async fn win(world: &World, options: &str) -> Game {
    let (geese, fox) = by_side(FOX_WINS);
    world.stage.script(&geese);
    let game = Game::alone(&world.ann, &format!("play side:fox {options}")).await;
    game.type_all(&fox.join(" ")).await;
    game
}

fn has_next_level(board: &Message) -> bool {
    board.button(label!(button_next_level)).is_some()
}

#[tokio::test]
async fn next_level_leads_from_beginner_to_hard_and_survives_a_restart() {
    let mut world = World::staged().await;
    let (geese, fox) = by_side(FOX_WINS);
    let mut game = win(&world, "level:beginner").await;
    world.restart().await;
    for level in &Level::ALL[1..] {
        world.stage.script(&geese);
        let next = game.click(&world.ann, label!(button_next_level)).await;
        next.says_publicly(m!(
            board_line_up,
            fox = "Ann",
            geese = computer(level.as_str())
        ));
        game = Game::of(next.message(), &world.ann, &world.ann);
        game.type_all(&fox.join(" ")).await;
    }
    assert!(!has_next_level(game.board().says(wins("Ann"))));
}

#[tokio::test]
async fn next_level_is_the_winners_alone_and_keeps_their_rules_and_side() {
    let world = World::staged().await;
    let trap = "GFG/..G/...G.../...G.../GG...GG/.../... g 0";
    let options = format!("side:geese level:casual rules:thirteen position:{trap}");
    let game = Game::alone(&world.ann, &format!("play {options}")).await;
    game.type_all("e6-d6").await;
    game.click(&world.ben, label!(button_next_level))
        .await
        .says_privately(m!(refusal_not_your_game));
    game.click(&world.ann, label!(button_next_level))
        .await
        .says(m!(board_line_up, fox = computer("medium"), geese = "Ann"))
        .says(m!(board_rules, rule_set = "thirteen"));
    game.click(&world.ann, label!(button_next_level))
        .await
        .says_privately(m!(refusal_sequel_begun));
}

#[tokio::test]
async fn a_loss_or_one_round_of_a_match_leads_to_no_next_level() {
    let world = World::staged().await;
    let game = win(&world, "level:easy rounds:3").await;
    game.shows(m!(match_goes_on)).await;
    assert!(!game.boards().iter().any(has_next_level));

    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    let lost = game.command(&world.ann, "resign").await;
    assert!(!has_next_level(lost.says(wins(computer("easy"))).message()));
}

/// The player, as the fox, gets behind the flock.
async fn get_behind(world: &World, level: &str) -> Game {
    let (geese, fox) = by_side(FOX_GETS_BEHIND);
    world.stage.script(&geese);
    let game = Game::alone(&world.ann, &format!("play side:fox level:{level}")).await;
    for played in fox {
        assert!(!offers_draw(&game), "before {played}");
        game.type_all(played).await;
    }
    game.board().says(m!(offer_draw, asker = computer(level)));
    assert!(offers_draw(&game));
    game
}

fn offers_draw(game: &Game) -> bool {
    let accept = label!(button_accept_offer, kind = "draw");
    game.board().button(accept).is_some()
}

#[tokio::test]
async fn the_computer_offers_a_draw_in_a_dead_position_and_the_offer_survives_a_restart() {
    let mut world = World::staged().await;
    let game = get_behind(&world, "tough").await;
    assert!(!game.board().holds(m!(offer_costs_survival)));
    world.restart().await;
    game.click(&world.ann, label!(button_accept_offer, kind = "draw"))
        .await
        .says(m!(result_draw_agreed));
}

#[tokio::test]
async fn a_declined_offer_is_not_made_again_for_sixty_moves() {
    let mut world = World::staged().await;
    let game = get_behind(&world, "easy").await;
    game.click(&world.ann, label!(button_decline))
        .await
        .says(m!(offer_declined, asked = "Ann", kind = "draw"));
    world.restart().await;
    // The first forward step puts off the draw by the rules.
    world.stage.script(&["a3-a4", "a4-a5"]);
    world.stage.script(&["a5-b5", "b5-a5"].repeat(14));
    for played in ["e1-d1", "d1-e1"].repeat(15) {
        assert!(!offers_draw(&game));
        game.type_all(played).await;
    }
    assert!(offers_draw(&game));
}

#[tokio::test]
async fn after_an_undo_the_computer_does_not_ask_again_but_still_agrees() {
    let world = World::staged().await;
    let game = get_behind(&world, "easy").await;
    game.command(&world.ann, "undo").await;
    assert!(!offers_draw(&game));
    let (geese, fox) = by_side(FOX_GETS_BEHIND);
    world.stage.script(&geese[geese.len() - 1..]);
    game.type_all(fox[fox.len() - 1]).await;
    assert!(!offers_draw(&game));
    game.menu(&world.ann, label!(button_offer_draw)).await;
    game.shows(m!(result_draw_agreed)).await;
}

#[tokio::test]
async fn a_fox_that_plays_on_against_hard_is_warned_and_gets_its_draw_by_the_rules() {
    let world = World::staged().await;
    let game = get_behind(&world, "hard").await;
    game.board().says(m!(offer_costs_survival));
    world.stage.script(&["a3-a4"]);
    game.type_all("e1-d1").await;
    assert!(!offers_draw(&game) && !game.board().holds(m!(offer_costs_survival)));
    world.stage.script(&["a4-b4", "b4-a4"].repeat(15));
    game.type_all(&"d1-e1 e1-d1 ".repeat(15)).await;
    game.board().says(m!(result_move_limit));
    assert!(!game.board().holds(m!(result_survival_agreed)));
}
