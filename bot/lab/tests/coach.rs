//! The puzzle miner and the review's measure.

mod binary;

use std::fs;

use binary::lab;
use foxgeese_engine::coach::{Calendar, PoolPuzzle, Puzzle, review};
use foxgeese_engine::{History, Position, RuleSet};
use foxgeese_lab::reference;
use foxgeese_lab::reviews::Audit;
use foxgeese_lab::solver::{Scope, solve};

/// Monday 2026-12-21.
const MONDAY: i64 = 20_808;

#[test]
fn a_new_calendar_begins_this_week_and_depends_only_on_the_seed() {
    let dir = tempfile::tempdir().unwrap();
    let mine = |file: &str, threads, seed| {
        let options = "--weeks 1 --today 2026-12-27";
        let printed = lab(
            dir.path(),
            threads,
            &format!("puzzles {file} {options} --seed {seed}"),
        );
        assert!(
            printed
                .unwrap()
                .contains("7 daily puzzles from Monday 2026-12-21")
        );
        fs::read_to_string(dir.path().join(file)).unwrap()
    };
    let text = mine("one", 1, 5);
    assert_eq!(mine("same", 3, 5), text);
    assert_ne!(mine("other", 1, 6), text);

    let calendar: Calendar = text.parse().unwrap();
    let week: Vec<u8> = (MONDAY..MONDAY + 7)
        .map(|day| calendar.daily(day).moves)
        .collect();
    assert_eq!(week, [2, 2, 3, 3, 4, 4, 5]);
    for puzzle in calendar.puzzles() {
        let found = Puzzle::find(puzzle.position, puzzle.moves);
        assert_eq!(found.map(|(found, _)| found), Some(puzzle));
    }
}

#[test]
fn a_new_season_has_new_puzzles_and_changes_no_earlier_day() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("calendar");
    let read = || {
        fs::read_to_string(&file)
            .unwrap()
            .parse::<Calendar>()
            .unwrap()
    };
    let mine = |options| lab(dir.path(), 2, &format!("puzzles calendar {options}")).unwrap();
    mine("--weeks 2 --today 2026-12-25");
    // The same seed plays the same games again. First the old season is still under way; then it
    // has gone round, and today is a Monday.
    for (options, first_day) in [
        ("--weeks 1 --today 2026-12-26", MONDAY + 14),
        ("--weeks 1 --today 2027-02-01", MONDAY + 49),
    ] {
        let old = read();
        fs::write(&file, fs::read_to_string(&file).unwrap().trim_end()).unwrap();
        mine(options);
        let new = read();
        assert!((MONDAY - 7..first_day).all(|day| new.daily(day) == old.daily(day)));
        for day in first_day..first_day + 7 {
            assert!(old.puzzles().all(|puzzle| puzzle != new.daily(day)));
        }
    }
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 1);
}

#[test]
fn a_pool_grows_at_its_end_by_new_puzzles_that_depend_only_on_the_seed() {
    let dir = tempfile::tempdir().unwrap();
    let mine = |file: &str, threads| {
        lab(dir.path(), threads, &format!("pool {file} --count 5")).unwrap();
        let text = fs::read_to_string(dir.path().join(file)).unwrap();
        Vec::from_iter(text.lines().map(|line| line.parse::<PoolPuzzle>().unwrap()))
    };
    let first = mine("one", 1);
    assert_eq!(mine("same", 3), first);
    let longer = mine("one", 2);
    assert_eq!((longer.len(), &longer[..5]), (10, &first[..]));
    assert!((longer[5..].iter()).all(|new| first.iter().all(|old| old.puzzle != new.puzzle)));
}

#[test]
fn bad_input_is_refused_with_its_cause_and_changes_no_file() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("notes"), "no calendar").unwrap();
    fs::write(dir.path().join("shipped"), Calendar::SHIPPED).unwrap();
    for (arguments, cause) in [
        ("puzzles notes", "line 1"),
        ("pool notes", "line 1"),
        ("puzzles .", "cannot read"),
        ("puzzles nowhere/new", "cannot write"),
        ("puzzles new --weeks 0", "--weeks"),
        ("puzzles new --today 2027-02-29", "expected a date"),
        ("puzzles shipped --today 9999-12-31", "after the year 9999"),
        ("reviews nowhere", "is missing"),
        ("reviews . --games 0", "--games"),
    ] {
        let printed = lab(dir.path(), 1, arguments).unwrap_err();
        assert!(printed.contains(cause), "{arguments}: {printed}");
    }
    assert_eq!(fs::read(dir.path().join("notes")).unwrap(), b"no calendar");
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 2);
}

#[test]
fn the_measure_tells_a_move_that_changed_the_value_from_one_that_did_not() {
    let dir = tempfile::tempdir().unwrap();
    let tables = solve(dir.path(), Scope { to_go: 12 }).unwrap();
    let start = Position::parse(
        RuleSet::Classic,
        "GFG/G.G/GGGGG../......./......./.../... g 0",
    );
    let audit = |play: &str| {
        let mut game = History::new(start.unwrap());
        game.play(play.parse().unwrap()).unwrap();
        Audit::of(&game, &tables).unwrap()
    };
    let trap = audit("c6-d6");
    assert_eq!((&trap.changes[..], &trap.shown[..]), (&[][..], &[][..]));
    assert!(!trap.names_a_change() && !trap.better_is_better);

    let mut blunder = audit("e5-f5");
    assert_eq!(blunder.changes, [0]);
    assert!(blunder.names_the_last_change() && blunder.better_is_better);
    blunder.changes.push(2);
    assert!(blunder.names_a_change() && !blunder.names_the_last_change());
    blunder.changes.remove(0);
    assert!(!blunder.names_a_change());
}

#[test]
fn a_review_tells_the_moves_that_keep_a_solved_value_from_those_that_lose_it() {
    let (mut caught, mut corrected, mut wronged) = (0, 0, 0);
    for solved in reference::positions().unwrap().iter().step_by(10) {
        let turning_point = |keeps: bool| {
            let mut game = History::new(solved.position);
            let mut moves = game.legal_moves().into_iter();
            let play = moves.find(|play| solved.keepers.contains(play) == keeps);
            game.play(play.unwrap()).unwrap();
            review(&game).turning_point
        };
        if let Some(point) = turning_point(false) {
            caught += 1;
            corrected += u32::from(solved.keepers.contains(&point.better));
        }
        wronged += u32::from(turning_point(true).is_some());
    }
    let figures = format!("of 100: {caught} caught, {corrected} corrected, {wronged} wronged");
    assert!(caught >= 90 && corrected >= 90 && wronged <= 5, "{figures}");
}
