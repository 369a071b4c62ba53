//! `perft`, `bestmove` and `render`. The commands for operators have a file each.

mod doctor;
mod setup;

use std::process::{Output, Stdio};

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::support::*;

const START: &str = ".../.../......./...F.../GGGGGGG/GGG/GGG g 0";

async fn run(arguments: &[&str], input: &[u8]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    let input = std::fs::File::open(folder.path().join("input")).unwrap();
    foxgeese(folder.path())
        .args(arguments)
        .stdin(input)
        .output()
        .await
        .unwrap()
}

async fn printed(arguments: &[&str], input: &str) -> String {
    let output = run(arguments, input.as_bytes()).await;
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn perft_counts_from_the_start_or_a_position() {
    assert_eq!(
        printed(&["perft", "--rules", "classic", "--depth", "6"], "").await,
        "21284\n"
    );
    let position = ".../.../......./G..F..G/GGGGGGG/GGG/GGG f 0";
    assert_eq!(
        printed(
            &["perft", "--rules", "fifteen", "--depth", "4", position],
            ""
        )
        .await,
        "5735\n"
    );
    let unquoted: Vec<&str> = ["perft", "--rules", "fifteen", "--depth", "1"]
        .into_iter()
        .chain(position.split(' '))
        .collect();
    assert_eq!(printed(&unquoted, "").await, "5\n");
}

#[tokio::test]
async fn bestmove_answers_each_line_and_repeats_with_a_seed() {
    let input = format!(
        "\u{feff}{START} moves {}\r\n\n{START} moves {GEESE_WIN}\n{START}",
        split_last(GEESE_WIN).0
    );
    for level in "beginner easy casual medium tricky tough hard".split(' ') {
        let arguments = [
            "bestmove", "--rules", "classic", "--level", level, "--seed", "7",
        ];
        let answers = printed(&arguments, &input).await;
        assert!(
            answers.starts_with("g3-g4\nnone\n") && answers.lines().count() == 3,
            "{answers}"
        );
        assert_eq!(printed(&arguments, &input).await, answers);
    }
}

#[tokio::test]
async fn bestmove_answers_before_its_input_ends() {
    let mut command = foxgeese(&std::env::temp_dir());
    command
        .args(["bestmove", "--rules", "classic", "--level", "easy"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(format!("{START}\n").as_bytes())
        .await
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let answer = tokio::time::timeout(PATIENCE, lines.next_line())
        .await
        .unwrap()
        .unwrap()
        .unwrap();
    assert!(answer.parse::<foxgeese_engine::Move>().is_ok(), "{answer}");
}

#[tokio::test]
async fn render_writes_a_png() {
    let folder = tempfile::tempdir().unwrap();
    let status = foxgeese(folder.path())
        .args(["render", "--rules", "seventeen", "--out", "board.png"])
        .status()
        .await
        .unwrap();
    let file =
        std::io::BufReader::new(std::fs::File::open(folder.path().join("board.png")).unwrap());
    assert_eq!(
        (
            status.success(),
            png::Decoder::new(file).read_info().unwrap().info().size()
        ),
        (true, (600, 600))
    );
}

#[tokio::test]
async fn bad_input_gets_a_one_line_cause() {
    let bestmove = "bestmove --rules classic --level easy";
    for (arguments, input, cause) in [
        (
            "perft --rules classic --depth 1 .../.../......./......./GGGGGGG/GGG/GGG g 0",
            String::new(),
            "fox",
        ),
        (
            "render --rules classic --out no/such/folder.png",
            String::new(),
            "cannot write no/such/folder.png",
        ),
        ("backup copy.db", String::new(), "no such file"),
        ("", String::new(), "foxgeese demo"),
        (
            bestmove,
            format!("{START}\nnonsense"),
            "line 2: bad position",
        ),
        (
            bestmove,
            format!("{START} moves a3-a4 a4-a5"),
            "move 2, a4-a5",
        ),
        (bestmove, format!("{START} moves é"), "move 1"),
        (bestmove, "G".repeat(1 << 20), "longer than 65536 bytes"),
    ] {
        let output = run(
            &arguments.split_whitespace().collect::<Vec<_>>(),
            input.as_bytes(),
        )
        .await;
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(cause),
            "{arguments}: {said}"
        );
    }
}

#[tokio::test]
async fn thirteen_has_its_own_start_and_its_own_limit_on_geese() {
    let perft = ["perft", "--rules", "thirteen", "--depth", "1"];
    assert_eq!(run(&perft, b"").await.stdout, b"10\n");
    for (rank_4, found) in [("G..F...", 14), ("GG.F..G", 16)] {
        let position = format!(".../.../......./{rank_4}/GGGGGGG/GGG/GGG g 0");
        let output = run(&[&perft[..], &[&position]].concat(), b"").await;
        let said = String::from_utf8(output.stderr).unwrap();
        let cause = format!("thirteen has at most 13 geese, not {found}");
        assert!(said.contains(&cause), "{said}");
    }
}

#[tokio::test]
async fn a_wrong_call_is_named_and_points_to_the_help() {
    for (arguments, cause) in [
        ("fly", "fly"),
        ("bakup copy.db", "'backup'"),
        ("perft --depth 1", "--rules"),
        (
            "perft --rules chess --depth 1",
            "classic, thirteen, fifteen, seventeen",
        ),
        ("perft --rules classic --depth 99", "0..=20"),
        ("demo --port 70000", "--port"),
    ] {
        let output = run(&arguments.split(' ').collect::<Vec<_>>(), b"").await;
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(
            said.contains(cause) && said.contains("--help"),
            "{arguments}: {said}"
        );
    }
}
