//! The solver on a small real part of the game: flocks that have nearly reached the top.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use foxgeese_engine::{Bitboard, Point, Position, RuleSet, Side};
use foxgeese_lab::seeded;
use foxgeese_lab::solver::{Scope, TableError, Tables, Value, solve, verify};
use rand::prelude::*;

const TOP: Scope = Scope { to_go: 11 };

fn minimax(position: Position, known: &mut HashMap<Position, Value>) -> Value {
    if let Some(outcome) = position.outcome() {
        return Value::of(outcome.winner(), position.turn());
    }
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let mut best = Value::Loss;
    position.for_each_move(|play| {
        if best < Value::Win {
            best = best.max(-minimax(position.after(play), known));
        }
    });
    known.insert(position, best);
    best
}

fn near_the_top(rng: &mut impl Rng) -> (Point, Bitboard) {
    let top: Vec<Point> = Point::all().filter(|point| point.rank() >= 3).collect();
    loop {
        let count = rng.random_range(10..=11);
        let points: Vec<Point> = top.choose_multiple(rng, count).copied().collect();
        if points[1..].iter().map(|goose| 6 - goose.rank()).sum::<u8>() <= TOP.to_go {
            return (points[0], points[1..].iter().copied().collect());
        }
    }
}

fn files(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn values_agree_with_plain_minimax_at_any_draw_count() {
    let dir = tempfile::tempdir().unwrap();
    let tables = solve(dir.path(), TOP).unwrap();
    let (rng, known) = (&mut seeded(1, 0), &mut HashMap::new());
    let (mut seen, mut turned_by_the_count) = (HashSet::new(), 0);
    for _ in 0..400 {
        let (fox, geese) = near_the_top(rng);
        for turn in Side::ALL {
            let values = [0, 1, 40, 55, 56, 57, 58, 59, 60].map(|count| {
                let position = Position::new(RuleSet::Classic, fox, geese, turn, count).unwrap();
                let value = tables.value(&position).unwrap();
                assert_eq!(value, minimax(position, known), "{position}");
                value
            });
            seen.insert((turn, values[0] as u8));
            turned_by_the_count += usize::from(values[0] != values[4]);
        }
    }
    assert_eq!(seen.len(), 6, "each side wins, draws and loses somewhere");
    assert!(turned_by_the_count > 0);
}

#[test]
fn an_interrupted_solve_goes_on_to_the_same_tables() {
    let (whole, resumed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    solve(whole.path(), TOP).unwrap();
    solve(resumed.path(), Scope { to_go: 10 }).unwrap();
    solve(resumed.path(), TOP).unwrap();
    let contents = |dir| files(dir).into_iter().map(|path| fs::read(path).unwrap());
    assert!(contents(whole.path()).eq(contents(resumed.path())));
}

#[test]
fn verify_tells_sound_tables_from_wrong_damaged_and_missing_ones() {
    let dir = tempfile::tempdir().unwrap();
    drop(solve(dir.path(), TOP).unwrap());
    let check = || verify(&Tables::at(dir.path()), TOP, 3_000, 1);
    check().unwrap();

    let path = &files(dir.path())[0];
    let mut bytes = fs::read(path).unwrap();
    bytes[19..].fill(0);
    fs::write(path, &bytes).unwrap();
    assert!(check().unwrap_err().to_string().contains("is stored as"));

    fs::write(path, &bytes[..bytes.len() - 1]).unwrap();
    let damaged = check().unwrap_err().downcast();
    assert!(matches!(damaged, Ok(TableError::Damaged(_))));

    fs::remove_file(path).unwrap();
    let missing = check().unwrap_err().downcast();
    assert!(matches!(missing, Ok(TableError::Missing(_))));
}
