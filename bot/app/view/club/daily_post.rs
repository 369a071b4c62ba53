//! The daily puzzle as the whole server sees it: its start and its goal, and no move.

use foxgeese_engine::History;

use crate::club::DailyPost;
use crate::language::{Language, t};
use crate::settings::Settings;
use crate::view::coach::puzzle::{ends, goal, title};
use crate::view::coach::{CoachControl, exercise};
use crate::view::permissions::Permission;
use crate::view::server::Finding;
use crate::view::{Button, Card, Message, Style};

/// The post's picture depends only on the day and the language.
pub fn daily_post(
    language: Language,
    DailyPost {
        day,
        puzzle,
        solvers,
    }: DailyPost,
) -> Message {
    let (side, moves) = (puzzle.goal.side(), puzzle.moves);
    let body = format!(
        "{}\n{}",
        t!(language, puzzle_task, side, moves),
        ends(language, day)
    );
    let card =
        Card::new(title(language, day), body).footer(t!(language, daily_post_solvers, solvers));
    let scene = exercise::scene(
        &History::new(puzzle.position),
        goal(puzzle.goal, moves),
        Settings::default(),
    );
    let button = Button::new(t!(language, button_try_puzzle), CoachControl::DailyPuzzle);
    Message::with_board(language, card, scene, false).with_buttons([button.style(Style::Green)])
}

pub fn daily_post_needs_home(language: Language) -> Finding {
    Finding::problem(t!(language, server_daily_needs_home))
}

pub fn no_history(language: Language) -> Finding {
    let mut finding = Finding::problem(t!(language, server_no_history));
    finding.missing.push(Permission::ReadMessageHistory);
    finding
}

pub fn daily_post_finding(language: Language, hour: u8, can_post: bool) -> Finding {
    match can_post {
        true => Finding::fine(t!(
            language,
            server_daily_works,
            time = format!("{hour:02}:00")
        )),
        false => Finding::problem(t!(language, server_daily_blocked)),
    }
}
