//! The analysis board: moving, going back and forward, its advice, playing on, and what is kept.

use foxgeese::coach::ANALYSES_KEPT;
use foxgeese_engine::coach::{Goal, Puzzle};
use foxgeese_engine::{Move, RuleSet};
use regex::Regex;

use crate::support::*;
use crate::tutorial::footer;

/// The best move and those that follow it.
fn line(board: &Analysis) -> Vec<Move> {
    let advice = footer(&board.message);
    let notation = Regex::new("[a-g][1-7]([-x][a-g][1-7])+").unwrap();
    let moves = notation.find_iter(advice);
    moves.map(|found| found.as_str().parse().unwrap()).collect()
}

fn first(moves: &str, plies: usize) -> String {
    Vec::from_iter(moves.split_whitespace().take(plies)).join(" ")
}

async fn finished(player: &Actor, moves: &str) -> Game {
    let game = Game::alone(player, "hotseat").await;
    game.type_all(moves).await;
    game
}

#[tokio::test]
async fn both_sides_move_and_go_back_and_forward_across_a_restart() {
    let mut world = World::real().await;
    let mut board = Analysis::open(&world.ann, "").await;
    board.says(m!(analysis_title, number = 0));
    board.stands_at(classic_after(""));
    board.play("e3-e4 d4xf4 e2-e3").await;
    board.press(label!(button_previous_move)).await;
    board.press(label!(button_previous_move)).await;

    world.restart().await;
    let forward = board.press(label!(button_next_move)).await;
    forward
        .stands_at(classic_after("e3-e4 d4xf4"))
        .says(m!(analysis_title, number = 2, moves = 3));
    board.press(label!(button_previous_move)).await;
    // The line's own move keeps the rest of it, and another takes its place.
    let same = board.play("d4xf4").await;
    same.says(m!(analysis_title, number = 2, moves = 3));
    board.press(label!(button_previous_move)).await;
    let other = board.play("d4-d5").await;
    other
        .stands_at(classic_after("e3-e4 d4-d5"))
        .says(m!(analysis_title, number = 2, moves = 2));
    assert!(!board.message.labels().contains(&label!(button_next_move)));
    assert!(world.ben.messages().is_empty());
    assert_eq!(world.count(Rows::Games).await, 0);
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn the_board_keeps_to_the_line_that_it_shows() {
    let world = World::staged().await;
    for rule_set in RuleSet::ALL {
        let mut board = Analysis::open(&world.ann, &format!("rules:{rule_set}")).await;
        board.says(
            m!(standing_winning)
                .or(m!(standing_better))
                .or(m!(standing_level))
                .or(m!(standing_forced)),
        );
        let (promised, mut history) = (line(&board), after_moves(rule_set, ""));
        // Under four rows of geese, the footer has room for one reply.
        let moves = if board.message.rows.len() == 5 { 2 } else { 4 };
        assert_eq!(promised.len(), moves, "{board:?}");
        for best in promised {
            assert_eq!(board.best(), best);
            history.play(best).unwrap();
            board.press_best().await.stands_at(history.position());
        }
    }
}

#[tokio::test]
async fn a_finished_round_opens_at_its_end_with_the_winning_move_one_step_back() {
    let world = World::staged().await;
    finished(&world.ann, GEESE_WIN).await;
    let mut board = Analysis::open(&world.ann, "game:1").await;
    board
        .says(m!(standing_won, winner = "geese"))
        .offers(&[label!(button_previous_move), label!(button_more)]);
    board.press(label!(button_previous_move)).await;
    let trap = m!(analysis_move, side = "geese", played = "g3-g4");
    board
        .says(m!(standing_forced, winner = "geese", moves = 1))
        .says(m!(analysis_best_ends, best = trap))
        .says(m!(hint_traps));
}

#[tokio::test]
async fn a_pasted_position_or_record_opens_at_its_end_and_a_bad_one_stores_nothing() {
    let world = World::staged().await;
    let ann = &world.ann;
    let bad = ann.command("/foxgeese analyse position:a3-a4 d4-d6").await;
    bad.says_privately(m!(refusal_setup_illegal, number = 2));
    assert_eq!(world.count(Rows::Analyses).await, 0);

    let mut board = Analysis::open(ann, "position:1. E3-E4 d4xf4 2. e2-e3").await;
    board.stands_at(classic_after("e3-e4 d4xf4 e2-e3"));
    board.press(label!(button_previous_move)).await;
    let position = classic_after("e3-e4 d4xf4");
    let panel = board.press(label!(button_more)).await;
    panel.says(m!(analysis_position, position = position));

    let board = Analysis::open(ann, &format!("rules:fifteen position:{position}")).await;
    board
        .stands_at(position)
        .says(m!(board_rules, rule_set = "fifteen"))
        .says(m!(analysis_title, number = 0));
}

#[tokio::test]
async fn a_puzzles_trap_is_shown_move_by_move_to_the_end() {
    let world = World::staged().await;
    let is_long_trap = |puzzle: &Puzzle| (puzzle.goal, puzzle.moves) == (Goal::TrapFox, 4);
    let puzzle = (20_808..).map(Puzzle::daily).find(is_long_trap).unwrap();
    let mut board = Analysis::open(&world.ann, &format!("position:{}", puzzle.position)).await;
    assert_eq!(board.best(), puzzle.solution()[0]);
    board.says(m!(analysis_whole_line));
    for moves in [4, 3, 3, 2, 2, 1, 1] {
        board.says(m!(standing_forced, winner = "geese", moves = moves));
        board.press_best().await;
    }
    board.says(m!(standing_won, winner = "geese"));
}

#[tokio::test]
async fn the_board_has_the_players_own_buttons_and_text() {
    let world = World::staged().await;
    let settings = "/foxgeese settings one-tap:false text-board:true";
    world.ann.command(settings).await;
    let mut board = Analysis::open(&world.ann, "").await;
    board.says(m!(prompt_pick_goose));
    let moved = board.play("c3-c4").await;
    moved.stands_at(classic_after("c3-c4")).has("a b c d e f g");
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn a_chain_takes_a_tap_a_jump_and_outlives_a_restart() {
    let mut world = World::staged().await;
    let mut board = Analysis::open(&world.ann, "rules:seventeen").await;
    board.play(BEFORE_A_CHAIN).await.says(m!(prompt_must_jump));
    let before = after_moves(RuleSet::Seventeen, BEFORE_A_CHAIN).position();
    board.press("c3").await.says(m!(prompt_must_go_on));
    board.press(label!(button_restart_jump)).await;
    board.stands_at(before);
    board.press("c3").await;
    world.restart().await;
    let best = board.best();
    assert!(best.to_string().starts_with("c5xc3x"), "{board:?}");
    let whole = after_moves(RuleSet::Seventeen, &format!("{BEFORE_A_CHAIN} {best}"));
    board.press_best().await.stands_at(whole.position());

    let mut board = Analysis::open(&world.ann, "rules:fifteen").await;
    board.play(BEFORE_A_CHAIN).await;
    board.press("c3").await.says(m!(prompt_may_go_on));
    let stopped = after_moves(RuleSet::Fifteen, &format!("{BEFORE_A_CHAIN} c5xc3"));
    let board = board.press(label!(button_stop)).await;
    board.stands_at(stopped.position()).says(m!(prompt_crowded));
}

#[tokio::test]
async fn any_move_of_a_review_opens_a_board_which_finds_its_way_back_to_the_game() {
    let world = World::staged().await;
    let (cleo, game) = (&world.cleo, finished(&world.ann, FOX_WINS).await);
    let mut page = game.click(cleo, label!(button_review)).await;
    for turn in [
        label!(button_summary),
        label!(button_first_move),
        label!(button_next_move),
    ] {
        page = cleo.click(page.message(), turn).await;
    }
    let opened = cleo.click(page.message(), label!(button_analyse)).await;
    assert!(opened.is_new());
    let mut board = Analysis::of(cleo, &opened);
    board
        .stands_at(classic_after("e3-e4"))
        .says(m!(analysis_title, number = 1, moves = 18))
        .omits(m!(analysis_left_record));

    board.play("d4-d5 a3-a4").await;
    board.says(m!(analysis_left_record, number = 1));
    board.press(label!(button_more)).await;
    board.press(label!(button_to_record)).await;
    board
        .stands_at(classic_after("e3-e4"))
        .says(m!(analysis_title, number = 1, moves = 18));

    let played = label!(analysis_move, side = "fox", played = "e4xe2");
    let entry = label!(analysis_go_to_move, number = 6, played = played);
    board.press(label!(button_more)).await.choose(entry).await;
    board.stands_at(classic_after(&first(FOX_WINS, 6)));
}

#[tokio::test]
async fn a_long_line_is_listed_from_its_start_to_its_end_within_one_menu() {
    let world = World::staged().await;
    let circles = ["a3-a4 d4-d5", &["a4-b4 d5-d6 b4-a4 d6-d5"; 11].join(" ")].join(" ");
    finished(&world.ann, &circles).await;
    let mut board = Analysis::open(&world.ann, "game:1").await;
    for number in [45, 44] {
        board.press(label!(button_previous_move)).await;
        board.press(label!(button_more)).await;
        let entries = &board.message.selects().next().unwrap().options;
        let lists = |wanted: Wording| entries.iter().any(|entry| wanted.begins(&entry.label));
        assert!(lists(m!(analysis_go_to_start)));
        assert!(lists(m!(analysis_go_to_move, number = number)));
        assert!(lists(m!(analysis_go_to_move, number = 46)));
        board.press(label!(button_back)).await;
    }
}

#[tokio::test]
async fn playing_on_begins_a_game_off_the_leaderboards_at_the_chosen_level_and_side() {
    let mut world = World::staged().await;
    let ann = world.ann.clone();
    let mut board = Analysis::open(&ann, "rules:thirteen").await;
    board.play("a3-a4").await.press(label!(button_more)).await;
    board.choose(label!(choice_level, level = "hard")).await;
    world.restart().await;
    world.stage.script(&["d4-d5"]);
    let as_geese = label!(button_play_as, side = "geese");
    let begun = board.try_press(as_geese).await;
    let game = Game::of(
        begun.says_privately(m!(board_from_position)).message(),
        &ann,
        &ann,
    );
    let shown = game.shows(fox_played("d4-d5")).await;
    shown.says(m!(board_line_up, fox = computer("hard"), geese = "Ann"));
    assert!(shown.button("a4↓").is_some(), "geese retreat in thirteen");
    let position = after_moves(RuleSet::Thirteen, "a3-a4 d4-d5").position();
    assert!(alt_text(&shown).starts_with(&pieces_in_words(position)));

    game.command(&ann, "resign").await;
    let again = game.click(&ann, label!(button_play_again)).await;
    let again = Game::of(again.message(), &ann, &ann);
    let shown = again.shows(fox_played(anything())).await;
    shown.says(m!(board_from_position));
    assert!(m!(alt_geese, points = anything().after("a4, ")).is_in(alt_text(&shown)));

    // Those buttons were made for a position that the board has left.
    let panel = board.message.clone();
    board.press(label!(button_back)).await.press_best().await;
    let late = ann.click(&panel, as_geese).await;
    late.says_privately(m!(refusal_analysis_moved_on));
    assert_eq!(world.count(Rows::Games).await, 2);
}

#[tokio::test]
async fn a_second_tap_on_one_position_plays_nothing() {
    let world = World::staged().await;
    let mut board = Analysis::open(&world.ann, "").await;
    board.play("a3-a4").await;
    let before = board.message.clone();
    board.play("d4-d5").await;
    for tap in ["c4", label!(button_best_move)] {
        let again = Analysis::of(&world.ann, &world.ann.click(&before, tap).await);
        again
            .stands_at(classic_after("a3-a4 d4-d5"))
            .says(m!(analysis_outdated));
    }
}

#[tokio::test]
async fn a_player_keeps_the_boards_that_they_used_last_and_nobody_elses() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let bens = Analysis::open(ben, "").await;
    let mut boards = Vec::new();
    for _ in 0..ANALYSES_KEPT {
        boards.push(Analysis::open(ann, "").await);
    }
    world.stage.advance(minutes(1));
    boards[0].press_best().await;
    Analysis::open(ann, "").await;
    assert_eq!(world.count(Rows::Analyses).await, ANALYSES_KEPT as i64 + 1);
    let gone = m!(refusal_analysis_gone, limit = ANALYSES_KEPT);
    let dropped = boards[1].try_press(label!(button_best_move)).await;
    dropped.says_privately(gone.clone());
    boards[0].press_best().await;
    boards[2].press_best().await;

    let anns = &boards[0].message.button(label!(button_more)).unwrap();
    let borrowed = ben.click_id(&bens.message, &anns.custom_id).await;
    borrowed.says_privately(gone);
}

#[tokio::test]
async fn boards_are_exported_and_deleted_with_their_owners_data() {
    let world = World::staged().await;
    let ann = &world.ann;
    let mut board = Analysis::open(ann, "").await;
    board.play("a3-a4 d4-d5").await;
    let page = ann.command("/foxgeese privacy").await;
    let sent = ann.click(page.message(), label!(button_send_data)).await;
    let data: serde_json::Value = serde_json::from_slice(&sent.message().files[0].bytes).unwrap();
    assert_eq!(data["analyses"][0]["line"], "a3-a4 d4-d5");

    let asked = ann.click(page.message(), label!(button_delete_data)).await;
    ann.click(asked.message(), label!(button_confirm)).await;
    assert_eq!(world.count(Rows::Analyses).await, 0);
    let tapped = board.try_press(label!(button_best_move)).await;
    tapped.says_privately(m!(refusal_analysis_gone));
}

#[tokio::test]
async fn a_round_is_open_to_whoever_could_review_it_and_stands_alone() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    finished(ann, FOX_WINS).await;
    let unrated = Game::between(ann, ben, "rated:false").await;
    unrated.type_all("a3-a4").await;
    finished(ann, "g3-g4").await;
    let elsewhere = ann.at("elsewhere");
    for (player, options, refusal) in [
        (&elsewhere, "game:1", m!(refusal_no_such_game)),
        (ann, "game:1.2", m!(refusal_no_such_round)),
        (
            ann,
            "game:1 rules:fifteen",
            m!(refusal_game_with_other_options),
        ),
        (
            ann,
            "game:1 position:a3-a4",
            m!(refusal_game_with_other_options),
        ),
        (ann, "game:2", m!(refusal_round_not_over)),
        (ben, "game:3", m!(refusal_round_not_over)),
    ] {
        let reply = player.command(&format!("/foxgeese analyse {options}"));
        reply.await.says_privately(refusal);
    }
    let suggested = ann.autocomplete("/foxgeese analyse game:").await;
    assert_eq!(suggested[0].text(), "1");
    let others = Analysis::open(ben, "game:1").await;
    others.stands_at(classic_after(FOX_WINS));
    let own = Analysis::open(ann, "game:3").await;
    own.stands_at(classic_after("g3-g4"));
}
