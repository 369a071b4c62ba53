//! The lines that `foxgeese doctor` prints, one for each check.

use std::fmt::Display;

use anyhow::{bail, ensure};

use crate::process::cli::{one_line, program, say};
use crate::process::config::token;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Check {
    Settings,
    Connection,
    Token,
    Portal,
    Gateway,
    Commands,
    Clock,
    Permissions,
    Board,
    Database,
    Space,
    Backup,
}

#[derive(Default)]
pub struct Report {
    failed: usize,
    skipped: usize,
    was_never_started: bool,
}

impl Report {
    /// Prints what was found, or else the error. Returns whether the check passed.
    pub fn add(&mut self, check: Check, found: anyhow::Result<impl Display>) -> bool {
        match &found {
            Ok(text) => self.pass(check, text),
            Err(error) => self.fail(check, error),
        }
        found.is_ok()
    }

    pub fn pass(&self, check: Check, text: impl Display) {
        print("ok", check, text);
    }

    pub fn fail(&mut self, check: Check, error: &anyhow::Error) {
        self.failed += 1;
        print("FAIL", check, one_line(error));
    }

    pub fn skip(&mut self, checks: &[Check], reason: &str) {
        for &check in checks {
            self.skipped += 1;
            print("skip", check, format_args!("not checked, since {reason}"));
        }
    }

    pub fn note_never_started(&mut self) {
        self.was_never_started = true;
    }

    pub fn verdict(self) -> anyhow::Result<()> {
        say("");
        ensure!(
            !self.was_never_started,
            "the bot has not run in this folder yet; start it once with `{}`, and then run doctor again",
            program()
        );
        match (self.failed, self.skipped) {
            (0, 0) => say("All checks passed."),
            (failed, 0) => bail!("{failed} of the checks failed"),
            (failed, skipped) => {
                bail!("{failed} of the checks failed, and {skipped} could not run")
            }
        }
        Ok(())
    }
}

fn print(mark: &str, check: Check, text: impl Display) {
    say(token::hidden_in(&format!("{mark:4}  {check:11}  {text}")));
}
