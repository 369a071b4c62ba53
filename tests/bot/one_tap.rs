//! A button for each move of the geese.

use foxgeese_engine::coach::Puzzle;
use foxgeese_engine::{History, Side};

use crate::phone::labels_by_row;
use crate::puzzles::MONDAY;
use crate::support::*;

/// In `classic`, after which the geese have 17 moves.
pub const MANY_MOVES: &str = "c3-c4 d4-d5 f3-f4 d5-d6 d3-d4 d6-d7";

async fn turn_off(player: &Actor) {
    let reply = player.command("/foxgeese settings one-tap:false").await;
    reply.says(m!(settings_one_tap, on = false));
}

#[tokio::test]
async fn the_geese_win_by_their_buttons_across_a_restart() {
    let mut world = World::staged().await;
    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    assert_eq!(
        labels_by_row(&game.board())[..2],
        [["a3↑", "b3↑", "c3↑"], ["e3↑", "f3↑", "g3↑"]]
    );
    for (index, played) in geese.iter().enumerate() {
        if index == 3 {
            world.boards_shown().await;
            world.restart().await;
        }
        game.shows(prompts("Ann")).await;
        game.tap(played).await;
    }
    game.board().says(m!(result_trapped, winner = "Ann"));
}

#[tokio::test]
async fn on_a_crowded_turn_the_moves_furthest_from_the_fox_are_on_a_second_page() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.type_all(MANY_MOVES).await;
    let board = game.board();
    let first_page = [
        ["c4←", "c4↑", "d4↑", "d4→", "f4←"],
        ["f4↑", "a3↑", "b3↑", "b3→", "e3←"],
        ["e3↑", "e3→", "c2↑", "d2↑", "+3"],
    ];
    assert_eq!(
        labels_by_row(board.says(m!(prompt_crowded)))[..3],
        first_page
    );
    let rest = world.ann.click(&board, "+3").await;
    let back = world.ann.click(rest.message(), "↩").await;
    back.offers(&board.labels());
    game.tap("g3-f3").await.says(goose_played("g3-f3"));
}

#[tokio::test]
async fn a_shared_board_follows_whoever_has_the_geese() {
    let world = World::staged().await;
    turn_off(&world.ann).await;
    let game = Game::between(&world.ann, &world.ben, "rounds:2").await;
    game.board().says(m!(prompt_pick_goose, player = "Ann"));
    let question = game.command(&world.ann, "resign").await;
    let confirm = label!(button_confirm);
    world.ann.click(question.message(), confirm).await;

    let board = game.shows(m!(prompt_turn, player = "Ben")).await;
    reason(world.ann.click(&board, "c3↑").await)
        .await
        .says_privately(m!(refusal_not_your_turn));
    let reply = world.ben.click(&board, "c3↑").await;
    reply.says(goose_played("c3-c4"));
}

#[tokio::test]
async fn in_hot_seat_the_accounts_setting_holds_for_both_players() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rounds:2").await;
    game.tap("a3-a4").await;
    game.menu(&world.ann, label!(button_one_tap, on = false))
        .await;
    world.settle().await;
    game.tap("d4-d5").await.says(m!(prompt_pick_goose));
    let question = game.command(&world.ann, "resign").await;
    let confirm = label!(button_confirm);
    world.ann.click(question.message(), confirm).await;
    let second = game.shows(m!(board_round, round = 2, rounds = 2)).await;
    assert_eq!(labels_by_row(&second)[0], ["a3", "b3", "c3"]);
}

#[tokio::test]
async fn the_switch_under_more_changes_the_board_at_once_and_the_setting_for_good() {
    let mut world = World::staged().await;
    let (ann, ben) = (world.ann.clone(), world.ben.clone());
    ann.command("/foxgeese settings colour:red one-tap:false")
        .await;
    let game = Game::between(&ann, &ben, "").await;
    let (on, off) = (
        label!(button_one_tap, on = true),
        label!(button_one_tap, on = false),
    );
    let menu = game.click(&ann, label!(button_more)).await;
    // The menu is older than these moves.
    game.tap_all("a3-a4 d4-d5").await;
    ann.click(menu.message(), on)
        .await
        .says_privately(m!(menu_one_tap, on = true));
    game.shows(m!(prompt_pick_move, player = "Ann")).await;
    world.settle().await;
    assert_eq!(game.boards().len(), 1);

    world.restart().await;
    ann.command("/foxgeese settings")
        .await
        .says(m!(settings_one_tap, on = true))
        .says(m!(settings_colour, colour = "red"));
    let watching = game.click(&world.cleo, label!(button_more)).await;
    watching.offers(&[label!(button_how_to_play)]);

    game.menu(&ann, off)
        .await
        .says_privately(m!(menu_one_tap, on = false));
    game.shows(m!(prompt_pick_goose, player = "Ann")).await;
}

#[tokio::test]
async fn the_switch_leaves_the_board_alone_on_the_opponents_turn() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "pace:rapid").await;
    let pad = game.click(&world.ann, "c3").await;
    game.menu(&world.ben, label!(button_one_tap, on = false))
        .await
        .says_privately(m!(menu_one_tap, on = false));
    world.settle().await;
    let board = game.board();
    assert_eq!(board.id, pad.message().id);
    board.says(m!(prompt_move_goose, at = "c3"));
}

#[tokio::test]
async fn older_buttons_play_in_their_own_position_and_in_no_other() {
    let world = World::staged().await;
    let ann = &world.ann;
    world.stage.script(&["d4-d5", "d5-d6"]);
    turn_off(ann).await;
    let game = Game::alone(ann, "play side:geese level:easy").await;
    ann.command("/foxgeese settings one-tap:true").await;
    game.click(ann, "a3").await.says(m!(prompt_move_goose));
    let list = game.click(ann, label!(button_back)).await;
    ann.click(list.message(), "a3↑").await;

    // This move is still legal, but the tap was meant for the board before.
    reason(ann.click(list.message(), "b3↑").await)
        .await
        .says_privately(m!(refusal_outdated));
    game.board().says(fox_played("d4-d5"));
}

#[tokio::test]
async fn lessons_and_puzzles_take_one_tap_too() {
    let world = World::staged().await;
    let ann = &world.ann;
    let mut lesson = ann.command("/foxgeese tutorial").await.message().clone();
    for played in ["d4-d5", "d4xf4"] {
        let passed = tap_on(ann, &lesson, played.parse().unwrap()).await;
        let next = ann.click(&passed, label!(button_next_lesson)).await;
        lesson = next.message().clone();
    }
    ann.click(lesson.says(m!(tutorial_task, lesson = "wall")), "e2←")
        .await
        .says(m!(tutorial_passed, lesson = "wall"));

    let fits = |puzzle: Puzzle| {
        let moves = History::new(puzzle.position).legal_moves();
        puzzle.position.turn() == Side::Geese && moves.len() <= 15 && puzzle.moves > 1
    };
    let day = (MONDAY..).find(|&day| fits(Puzzle::daily(day))).unwrap();
    let days = u64::try_from(day - MONDAY).unwrap();
    world.stage.advance(Duration::from_hours(24 * days));
    let first = Puzzle::daily(day).solution()[0];
    let puzzle = ann.command("/foxgeese puzzle").await;
    ann.click(puzzle.message(), &step_label(first))
        .await
        .says(m!(puzzle_right, side = "geese", played = first));
}
