//! A puzzle: to be solved, solved, given up, or shared.

use foxgeese_engine::coach::{self, Puzzle};
use foxgeese_engine::{History, Move, Side};

use super::{CoachControl, exercise, trainer};
use crate::basics::Day;
use crate::coach::{PuzzleDetails, PuzzleId, PuzzleStatus, Tap, WrongTry};
use crate::game::Picked;
use crate::language::{Language, t};
use crate::records::Streak;
use crate::render::{Goal, Scene};
use crate::view::markup::{joined, lines, relative, time_of_day};
use crate::view::names::name;
use crate::view::sides::side_emoji;
use crate::view::{Button, Card, Message, Style};

/// A shared result shows no more wrong tries than this.
const MOST_SQUARES: u32 = 9;

pub fn puzzle(
    language: Language,
    sheet: &PuzzleDetails,
    picked: Option<Picked>,
    wrong: Option<WrongTry>,
) -> Message {
    match sheet.session.progress {
        PuzzleStatus::Open => open(language, sheet, picked, wrong),
        PuzzleStatus::Solved | PuzzleStatus::SolvedLate => solved(language, sheet),
        PuzzleStatus::GivenUp => given_up(language, sheet),
    }
}

fn open(
    language: Language,
    sheet: &PuzzleDetails,
    picked: Option<Picked>,
    wrong: Option<WrongTry>,
) -> Message {
    let (id, puzzle, history) = (
        sheet.session.id,
        sheet.session.puzzle,
        &sheet.session.history,
    );
    let (side, moves) = (puzzle.goal.side(), puzzle.moves_left(history));
    let is_defence = puzzle.goal.is_defence();
    let news = match (wrong, history.moves()) {
        (None, &[.., played, reply]) => t!(language, puzzle_right, played, side, reply),
        (None, _) if is_defence => t!(
            language,
            puzzle_task_defence,
            side,
            moves = Puzzle::SAFE_MOVES
        ),
        (None, _) => t!(language, puzzle_task, side, moves),
        (Some(WrongTry { played, refutation }), _) => match refutation {
            Some(reply) if is_defence => t!(language, puzzle_refuted_defence, played, side, reply),
            Some(reply) => t!(language, puzzle_refuted, played, side, reply),
            None => t!(language, puzzle_missed, played, side),
        },
    };
    let card = card(language, sheet, news);
    let control = |tap| CoachControl::Puzzle(id, history.moves().len(), tap);
    let give_up = Button::new(t!(language, button_give_up), CoachControl::GiveUp(id));
    let train = match sheet.training {
        None => Some(trainer::open_button(language)),
        Some(training) => (training.is_too_hard()).then(|| trainer::leave_button(language)),
    };
    let position = (history, picked);
    exercise::to_play(
        language,
        card,
        position,
        exercise::scene(history, goal(puzzle.goal, moves), sheet.settings),
        sheet.settings,
        control,
    )
    .with_buttons([give_up].into_iter().chain(train))
}

/// Only a card's body can give a time in the reader's zone, so this is its last line.
fn time_left(language: Language, sheet: &PuzzleDetails, day: Day) -> String {
    match sheet.session.progress {
        PuzzleStatus::Open if day < sheet.today => t!(language, puzzle_day_over),
        PuzzleStatus::Open => ends(language, day),
        _ if day < sheet.today => t!(language, puzzle_newer),
        _ => t!(language, puzzle_next, time = relative(day.next().start())),
    }
}

pub fn ends(language: Language, day: Day) -> String {
    let end = day.next().start();
    let (clock, time) = (time_of_day(end), relative(end));
    t!(language, puzzle_ends, clock, time)
}

fn solved(language: Language, sheet: &PuzzleDetails) -> Message {
    let session = &sheet.session;
    let news = lines([
        Some(t!(language, puzzle_solved, tries = session.wrong_tries)),
        Some(line(session.puzzle.goal.side(), session.history.moves())),
        match session.progress {
            PuzzleStatus::SolvedLate => Some(t!(language, puzzle_solved_late)),
            _ => streak(language, sheet),
        },
    ]);
    let share = session.solved_day().map(|day| match session.shared {
        true => Button::disabled(t!(language, button_shared)),
        false => Button::new(t!(language, button_share), CoachControl::SharePuzzle(day))
            .style(Style::Green),
    });
    finished(language, sheet, news, (&session.history, None), share)
}

fn given_up(language: Language, sheet: &PuzzleDetails) -> Message {
    let news = lines([
        Some(t!(language, puzzle_solution)),
        Some(line(sheet.session.puzzle.goal.side(), &sheet.solution)),
        streak(language, sheet),
    ]);
    let start = History::new(sheet.session.puzzle.position);
    let arrow = sheet.solution.first().copied();
    finished(language, sheet, news, (&start, arrow), None)
}

fn finished(
    language: Language,
    sheet: &PuzzleDetails,
    news: String,
    (history, arrow): (&History, Option<Move>),
    share: Option<Button>,
) -> Message {
    let puzzle = sheet.session.puzzle;
    let scene = Scene {
        arrow,
        ..exercise::scene(history, goal(puzzle.goal, puzzle.moves), sheet.settings)
    };
    let card = card(language, sheet, news);
    let message = Message::with_board(language, card, scene, sheet.settings.text_board);
    match sheet.training {
        Some(training) => trainer::with_next(language, message, training.trainee.theme),
        None => {
            let train = trainer::open_button(language).style(Style::Blue);
            message.with_buttons(share.into_iter().chain([train]))
        }
    }
}

pub fn confirm_giving_up(language: Language, sheet: &PuzzleDetails) -> Message {
    let (id, days) = (sheet.session.id, sheet.streak.current);
    let question = match sheet.is_streak_at_stake() {
        true => t!(language, puzzle_give_up_streak, days),
        false => t!(language, puzzle_give_up),
    };
    let go_back = CoachControl::Puzzle(id, sheet.session.history.moves().len(), Tap::Look);
    let give_up = CoachControl::ConfirmGivingUp(id);
    // The first button lands where `Give up` was, so a double tap must find it harmless.
    Message::plain(question).with_buttons([
        Button::new(t!(language, button_keep_trying), go_back),
        Button::new(t!(language, button_confirm), give_up).style(Style::Red),
    ])
}

/// The public result of a daily puzzle. It reveals neither the position nor a move.
pub fn shared(language: Language, sheet: &PuzzleDetails, day: Day, solver: &str) -> Message {
    let (solver, tries) = (name(language, solver), sheet.session.wrong_tries);
    let squares = "🟥".repeat(tries.min(MOST_SQUARES) as usize)
        + &"🟩".repeat(sheet.session.history.moves().len().div_ceil(2));
    let headline = t!(language, puzzle_shared, solver, tries);
    let streak = streak(language, sheet).filter(|_| day == sheet.today);
    let body = lines([Some(headline), Some(squares), streak]);
    let button = Button::new(t!(language, button_try_puzzle), CoachControl::DailyPuzzle);
    let card = Card::new(title(language, day), body);
    Message::from(card).with_buttons([button.style(Style::Green)])
}

fn card(language: Language, sheet: &PuzzleDetails, news: String) -> Card {
    let PuzzleId::Daily(day) = sheet.session.id else {
        let is_over = sheet.session.progress != PuzzleStatus::Open;
        return trainer::card(language, sheet.training.unwrap_or_default(), is_over, news);
    };
    let body = [
        t!(language, puzzle_about_daily),
        time_left(language, sheet, day),
    ];
    Card::new(title(language, day), joined(body, "\n")).footer(news)
}

pub fn title(language: Language, day: Day) -> String {
    let date = day.start().date();
    let (weekday, month) = (date.weekday().number_from_monday(), date.month() as u8);
    t!(
        language,
        puzzle_title_daily,
        weekday,
        month,
        day = date.day()
    )
}

/// A line for each of the solver's moves, with its reply.
fn line(solver: Side, moves: &[Move]) -> String {
    let marks = [solver, solver.other()].map(side_emoji);
    let written = |(mark, played): (&&str, &Move)| format!("{mark} {played}");
    let turn = |pair: &[Move]| joined(marks.iter().zip(pair).map(written), " ");
    joined(moves.chunks(2).map(turn), "\n")
}

fn streak(language: Language, sheet: &PuzzleDetails) -> Option<String> {
    let Streak { current, best } = sheet.streak;
    let is_news = match sheet.session.id {
        PuzzleId::Daily(day) => current > 0 || (best > 0 && day == sheet.today),
        PuzzleId::Training(_) => false,
    };
    is_news.then(|| t!(language, puzzle_streak, current, best))
}

pub fn goal(goal: coach::Goal, moves: u8) -> Goal {
    match goal {
        coach::Goal::WinGoose => Goal::WinGoose { moves },
        coach::Goal::TrapFox => Goal::TrapFox { moves },
        coach::Goal::SaveGeese => Goal::SaveGeese,
        coach::Goal::Escape => Goal::Escape,
    }
}
