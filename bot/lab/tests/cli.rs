//! The `foxgeese-lab` binary, as its user meets it.

mod binary;

use std::path::Path;

use foxgeese_lab::solver::{Scope, solve};

fn lab(dir: &Path, arguments: &str) -> Result<String, String> {
    binary::lab(dir, 2, arguments)
}

#[test]
fn probe_lists_the_best_moves_first() {
    let dir = tempfile::tempdir().unwrap();
    solve(dir.path(), Scope { to_go: 12 }).unwrap();
    let printed = lab(
        dir.path(),
        "probe . GFG/G.G/GGGGG../......./......./.../... g 0",
    )
    .unwrap();
    assert!(
        printed.starts_with("win for the geese\nc6-d6 win\n"),
        "{printed}"
    );
    assert_eq!(printed.lines().count(), 1 + 4);
}

#[test]
fn arena_reports_scores_and_games() {
    let arguments = "arena medium random --side fox --games 3 --moves";
    let printed = lab(&std::env::temp_dir(), arguments).unwrap();
    assert_eq!(printed.matches("win as fox: ").count(), 3);
    assert!(
        printed.contains("won    3: 100.00% (95% interval"),
        "{printed}"
    );
}

#[test]
fn ladder_gives_a_row_for_each_level_and_side() {
    let arguments = "ladder --level beginner,medium --against random,baseline:100 --games 4";
    let printed = lab(&std::env::temp_dir(), arguments).unwrap();
    let rows: Vec<_> = printed
        .lines()
        .filter(|line| line.contains("interval"))
        .collect();
    let levels: Vec<_> = rows
        .iter()
        .filter_map(|row| row.split(' ').next())
        .collect();
    assert_eq!(levels, ["beginner", "medium", "beginner", "medium"]);
    assert!(!rows[2].contains('+') && rows[3].contains('+'), "{printed}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("file"), "").unwrap();
    for (arguments, cause) in [
        (
            "probe . .../.../......./...F.../GGGGGGG/GGG/GGG g 0",
            "is missing",
        ),
        ("probe . .../... g 0", "7 ranks"),
        ("verify nowhere", "is missing"),
        ("solve file", "cannot use file"),
        ("train classic out.bin", "--tables"),
        ("train fifteen nowhere/out.bin", "cannot write"),
        ("arena hard grandmaster", "baseline:NODES"),
        ("arena tables easy", "--tables"),
        ("arena easy easy --games 0", "--games"),
        (
            "arena easy easy --rules fifteen --tables .",
            "only the classic",
        ),
        ("ladder --level grandmaster", "beginner, easy, casual"),
        ("ladder --games 0", "--games"),
        ("prove --rules classic --budget 3", "classic is not proved"),
        ("accuracy hard --fresh 5", "--tables"),
    ] {
        let printed = lab(dir.path(), arguments).unwrap_err();
        assert!(printed.contains(cause), "{arguments}: {printed}");
    }
}
