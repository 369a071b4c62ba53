//! The book of sprint starts, and samples of `sprints measure`.

mod binary;

use std::collections::HashSet;

use foxgeese_engine::lab::can_force_win;
use foxgeese_engine::{History, Level, Position, RuleSet, Side, sprint_starts};
use foxgeese_lab::solver::Value;
use foxgeese_lab::sprints::{Measure, unmirrored};

/// On a seed that the miner did not use.
fn measure(book: &[Position]) -> Measure<'_> {
    let (games, seed) = (1, 3);
    Measure { book, games, seed }
}

#[test]
fn the_book_has_300_late_positions_and_no_mirror_images() {
    let book = sprint_starts();
    assert!(book.len() >= 300);
    assert_eq!(
        HashSet::<_>::from_iter(book.iter().map(unmirrored)).len(),
        book.len()
    );
    for start in book {
        assert!((9..=10).contains(&start.geese().len()), "{start}");
        assert_eq!((start.turn(), start.quiet_plies()), (Side::Geese, 0));
    }
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn neither_side_can_force_a_win_within_five_moves() {
    for start in sprint_starts() {
        let mut first_moves = History::new(*start).legal_moves().into_iter();
        assert!(!can_force_win(start, 5), "{start}");
        assert!(
            first_moves.any(|play| !can_force_win(&start.after(play), 5)),
            "{start}"
        );
    }
}

#[test]
fn a_forced_win_is_found_in_as_many_moves_as_it_takes() {
    for (position, moves) in [
        (".../.../..GGGG./.GG..../FGG...G/..G/.GG g 0", 3),
        (".../.../......./...F.../GGGGGG./G.G/G.. f 0", 1),
    ] {
        let position = Position::parse(RuleSet::Classic, position).unwrap();
        assert!(can_force_win(&position, moves) && !can_force_win(&position, moves - 1));
    }
}

#[test]
fn games_between_equals_are_even_short_and_seldom_drawn() {
    for level in [Level::Casual, Level::Medium] {
        let report = (measure(sprint_starts()).play(level, level, &[Side::Geese])).unwrap();
        let [geese, fox, drawn] =
            [Value::Win, Value::Loss, Value::Draw].map(|it| report.share(it).mean);
        assert!(geese.min(fox) >= 0.35 && drawn <= 0.08, "{level}: {report}");
        assert!(report.median_plies() <= 26, "{level}: {report}");
    }
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn a_level_scores_70_percent_against_the_one_two_below() {
    for levels in Level::ALL.windows(3) {
        let sample = measure(sprint_starts());
        let report = sample.play(levels[2], levels[0], &Side::ALL).unwrap();
        assert!(report.score().mean >= 0.7, "{}: {report}", levels[2]);
    }
}

#[test]
fn measure_reads_a_book_as_an_editor_saves_it_and_names_a_bad_line() {
    let dir = tempfile::tempdir().unwrap();
    let [first, second] = [0, 1].map(|it| sprint_starts()[it]);
    let measure = |text: String| {
        std::fs::write(dir.path().join("book"), text).unwrap();
        binary::lab(dir.path(), 2, "sprints measure book --level easy,casual")
    };
    let clean = measure(format!("{first}\n{second}\n")).unwrap();
    assert!(
        clean.starts_with("2 starts") && clean.matches("interval").count() == 1,
        "{clean}"
    );
    assert_eq!(
        measure(format!("\u{feff}{first} \r\n\r\n{second}")),
        Ok(clean)
    );
    assert!(
        measure(format!("{first}\nG\n"))
            .unwrap_err()
            .contains("book, line 2")
    );
    assert!(measure(String::new()).unwrap_err().contains("no positions"));
}

#[test]
fn mine_names_what_it_lacks_and_keeps_the_old_book() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("book"), "old").unwrap();
    for (arguments, cause) in [
        ("sprints mine book --tables .", "is missing"),
        ("sprints mine nowhere/book --tables .", "cannot write"),
    ] {
        let printed = binary::lab(dir.path(), 2, arguments).unwrap_err();
        assert!(printed.contains(cause), "{arguments}: {printed}");
    }
    assert_eq!(std::fs::read(dir.path().join("book")).unwrap(), b"old");
}
