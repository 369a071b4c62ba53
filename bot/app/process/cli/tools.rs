//! The commands that need only the engine: `perft`, `bestmove` and `render`.

use std::fs;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use foxgeese_engine::{History, Move, Position, PositionError, Side, Strength, Variant};

use crate::language::Language;
use crate::render::Scene;
use crate::view::Art;

/// In bytes; far more than the longest game that the rules allow.
const LONGEST_LINE: usize = 1 << 16;

/// The position may come quoted, or as its three words.
fn position(rule_set: Variant, words: &[String]) -> anyhow::Result<Position> {
    if words.is_empty() {
        return Ok(rule_set.start(Side::Geese));
    }
    parse(rule_set, &words.join(" ")).context("bad position")
}

fn parse(rule_set: Variant, text: &str) -> anyhow::Result<Position> {
    let most = rule_set.geese();
    let found = match Position::parse(rule_set.rule_set(), text) {
        Ok(position) if position.geese().len() > most => position.geese().len(),
        Err(PositionError::TooManyGeese { found, .. }) => found,
        other => return Ok(other?),
    };
    bail!("{rule_set} has at most {most} geese, not {found}")
}

pub fn perft(rule_set: Variant, depth: u32, words: &[String]) -> anyhow::Result<()> {
    let count = foxgeese_engine::perft(&position(rule_set, words)?, depth);
    writeln!(io::stdout(), "{count}").context("cannot write the count")
}

pub fn render(rule_set: Variant, out: &Path, words: &[String]) -> anyhow::Result<()> {
    let scene = Scene::new(rule_set, &position(rule_set, words)?);
    let picture = Art::Diagram(scene).draw(Language::ENGLISH);
    fs::write(out, picture).with_context(|| format!("cannot write {}", out.display()))
}

pub fn bestmove(rule_set: Variant, level: Strength, seed: Option<u64>) -> anyhow::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    for number in 1_u64.. {
        let mut line = Vec::new();
        if input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut line)
            .context("cannot read the input")?
            == 0
        {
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
        let chosen = level.choose(&history, seed.unwrap_or_else(rand::random));
        let answer = chosen.map_or("none".to_owned(), |chosen| chosen.to_string());
        writeln!(output, "{answer}")
            .and_then(|()| output.flush())
            .context("cannot write the move")?;
    }
    Ok(())
}

fn history(rule_set: Variant, line: &str) -> anyhow::Result<History> {
    let (start, moves) = line.split_once("moves").unwrap_or((line, ""));
    let mut history = History::new(parse(rule_set, start.trim()).context("bad position")?);
    for (number, text) in (1..).zip(moves.split_whitespace()) {
        let played: Move = text.parse().with_context(|| format!("move {number}"))?;
        history
            .play(played)
            .with_context(|| format!("move {number}, {played}"))?;
    }
    Ok(history)
}
