//! The commands that need only the engine: `perft`, `bestmove` and `render`.

use std::fs;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use foxgeese_engine::{History, Level, Move, Position, RuleSet, Side, best_move};

use crate::language::Language;
use crate::render::Scene;
use crate::view::Art;

/// This many bytes are far more than the longest game that the rules allow.
const LONGEST_LINE: usize = 1 << 16;

/// The position may come quoted, or as its three words.
fn position(rule_set: RuleSet, words: &[String]) -> anyhow::Result<Position> {
    if words.is_empty() {
        return Ok(Position::start(rule_set, Side::Geese));
    }
    Position::parse(rule_set, &words.join(" ")).context("bad position")
}

pub fn perft(rule_set: RuleSet, depth: u32, words: &[String]) -> anyhow::Result<()> {
    let count = foxgeese_engine::perft(&position(rule_set, words)?, depth);
    writeln!(io::stdout(), "{count}").context("cannot write the count")
}

pub fn render(rule_set: RuleSet, out: &Path, words: &[String]) -> anyhow::Result<()> {
    let scene = Scene::new(rule_set, &position(rule_set, words)?);
    let picture = Art::Diagram(scene).draw(Language::ENGLISH);
    fs::write(out, picture).with_context(|| format!("cannot write {}", out.display()))
}

pub fn bestmove(rule_set: RuleSet, level: Level, seed: Option<u64>) -> anyhow::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    for number in 1_u64.. {
        let mut line = Vec::new();
        let mut limited = input.by_ref().take(LONGEST_LINE as u64 + 1);
        let read = limited.read_until(b'\n', &mut line);
        if read.context("cannot read the input")? == 0 {
            break;
        }
        ensure!(
            line.len() <= LONGEST_LINE,
            "line {number} is longer than {LONGEST_LINE} bytes"
        );
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        let history = history(rule_set, line).with_context(|| format!("line {number}"))?;
        let chosen = best_move(&history, level, seed.unwrap_or_else(rand::random));
        let answer = chosen.map_or("none".to_owned(), |chosen| chosen.to_string());
        writeln!(output, "{answer}")
            .and_then(|()| output.flush())
            .context("cannot write the move")?;
    }
    Ok(())
}

fn history(rule_set: RuleSet, line: &str) -> anyhow::Result<History> {
    let (start, moves) = line.split_once("moves").unwrap_or((line, ""));
    let mut history =
        History::new(Position::parse(rule_set, start.trim()).context("bad position")?);
    for (number, text) in (1..).zip(moves.split_whitespace()) {
        let played: Move = text.parse().with_context(|| format!("move {number}"))?;
        history
            .play(played)
            .with_context(|| format!("move {number}, {played}"))?;
    }
    Ok(history)
}
