//! A button for each move of the geese.

use std::collections::BTreeSet;

use foxgeese_engine::coach::Puzzle;
use foxgeese_engine::{History, Move, Position, RuleSet, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::phone::labels_by_row;
use crate::puzzles::MONDAY;
use crate::support::*;

/// In `thirteen`, after which the geese have more than 20 moves.
pub const MANY_MOVES: &str = "b3-b4 d4-d5 f3-f4 d5-d6";

fn label_of(played: impl ToString) -> String {
    played.to_string().replace('-', "–")
}

fn move_labels(message: &Message) -> BTreeSet<String> {
    let labels = message.labels().into_iter().map(str::to_owned);
    let is_move = |label: &String| label.replace('–', "-").parse::<Move>().is_ok();
    labels.filter(is_move).collect()
}

async fn turn_on(player: &Actor) {
    let reply = player.command("/foxgeese settings one-tap:true").await;
    reply.says(m!(settings_one_tap, on = true));
}

#[tokio::test]
async fn a_win_as_the_geese_takes_a_tap_a_move_across_a_restart() {
    let mut world = World::staged().await;
    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    turn_on(&world.ann).await;
    let game = Game::alone(&world.ann, "play side:geese level:easy").await;
    assert_eq!(
        labels_by_row(&game.board())[..2],
        [["a3–a4", "b3–b4", "c3–c4"], ["e3–e4", "f3–f4", "g3–g4"]]
    );
    for (index, played) in geese.iter().enumerate() {
        if index == 3 {
            world.boards_shown().await;
            world.restart().await;
        }
        let board = game.shows(m!(prompt_pick_move, player = "Ann")).await;
        let reply = world.ann.click(&board, &label_of(played)).await;
        assert!(reply.is_update(), "{reply:?}");
    }
    game.board().says(m!(result_trapped, winner = "Ann"));
}

#[tokio::test]
async fn every_legal_move_has_a_button_up_to_twenty_and_else_there_are_two_taps() {
    let world = World::staged().await;
    turn_on(&world.ann).await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let mut history = History::new(Position::start(RuleSet::Classic, Side::Geese));
    let (mut luck, mut counts) = (ChaCha8Rng::seed_from_u64(1), BTreeSet::new());
    while !(counts.contains(&20) && counts.contains(&21)) {
        let (mut legal, board) = (history.legal_moves(), game.board());
        let (count, for_geese) = (legal.len(), game.turn() == Some(Side::Geese));
        let all: BTreeSet<String> = legal.iter().map(label_of).collect();
        legal.retain(|play| !play.is_jump());
        let chosen = *legal.choose(&mut luck).unwrap();
        if for_geese && count <= 20 {
            assert_eq!(move_labels(&board), all);
            world.ann.click(&board, &label_of(chosen)).await;
        } else {
            assert_eq!(move_labels(&board), BTreeSet::new());
            assert_eq!(board.holds(m!(prompt_too_many_moves)), for_geese);
            game.tap(&chosen.to_string()).await;
        }
        history.play(chosen).unwrap();
        assert!(alt_text(&game.board()).starts_with(&pieces_in_words(history.position())));
        counts.insert(count);
    }
}

#[tokio::test]
async fn a_shared_board_follows_whoever_has_the_geese() {
    let world = World::staged().await;
    turn_on(&world.ben).await;
    let game = Game::between(&world.ann, &world.ben, "rounds:2").await;
    game.board().says(m!(prompt_pick_goose, player = "Ann"));
    let question = game.command(&world.ann, "resign").await;
    let confirm = label!(button_confirm);
    world.ann.click(question.message(), confirm).await;

    let board = game.shows(m!(prompt_pick_move, player = "Ben")).await;
    reason(world.ann.click(&board, "c3–c4").await)
        .await
        .says_privately(m!(refusal_not_your_turn));
    let reply = world.ben.click(&board, "c3–c4").await;
    reply.says(goose_played("c3-c4"));
}

#[tokio::test]
async fn in_hot_seat_the_accounts_setting_holds_for_both_players() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rounds:2").await;
    game.tap("a3-a4").await;
    game.menu(&world.ann, label!(button_one_tap, on = true))
        .await;
    world.settle().await;
    game.tap("d4-d5").await.says(m!(prompt_pick_move));
    let question = game.command(&world.ann, "resign").await;
    let confirm = label!(button_confirm);
    world.ann.click(question.message(), confirm).await;
    let second = game.shows(m!(board_round, round = 2, rounds = 2)).await;
    assert_eq!(move_labels(&second).len(), 6);
}

#[tokio::test]
async fn the_switch_under_more_changes_the_board_at_once_and_the_setting_for_good() {
    let mut world = World::staged().await;
    let (ann, ben) = (world.ann.clone(), world.ben.clone());
    ann.command("/foxgeese settings colour:red").await;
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
    ben.command("/foxgeese settings")
        .await
        .says(m!(settings_one_tap, on = false));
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
    game.menu(&world.ben, label!(button_one_tap, on = true))
        .await
        .says_privately(m!(menu_one_tap, on = true));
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
    let game = Game::alone(ann, "play side:geese level:easy").await;
    turn_on(ann).await;
    game.click(ann, "a3").await.says(m!(prompt_move_goose));
    let list = game.click(ann, label!(button_back)).await;
    ann.click(list.message(), "a3–a4").await;

    // This move is still legal, but the tap was meant for the board before.
    reason(ann.click(list.message(), "b3–b4").await)
        .await
        .says_privately(m!(refusal_outdated));
    game.board().says(fox_played("d4-d5"));
}

#[tokio::test]
async fn lessons_and_puzzles_follow_the_setting() {
    let world = World::staged().await;
    let ann = &world.ann;
    turn_on(ann).await;
    let mut lesson = ann.command("/foxgeese tutorial").await.message().clone();
    for played in ["d4-d5", "d4xf4"] {
        let passed = tap_on(ann, &lesson, played.parse().unwrap()).await;
        let next = ann.click(&passed, label!(button_next_lesson)).await;
        lesson = next.message().clone();
    }
    ann.click(lesson.says(m!(prompt_pick_move, named = false)), "e2–d2")
        .await
        .says(m!(tutorial_passed, lesson = "wall"));

    let fits = |puzzle: Puzzle| {
        let moves = History::new(puzzle.position).legal_moves();
        puzzle.position.turn() == Side::Geese && moves.len() <= 20 && puzzle.moves > 1
    };
    let day = (MONDAY..).find(|&day| fits(Puzzle::daily(day))).unwrap();
    let days = u64::try_from(day - MONDAY).unwrap();
    world.stage.advance(Duration::from_hours(24 * days));
    let first = Puzzle::daily(day).solution()[0];
    let puzzle = ann.command("/foxgeese puzzle").await;
    ann.click(puzzle.message(), &label_of(first)).await.says(m!(
        puzzle_right,
        side = "geese",
        played = first
    ));
}
