//! A puzzle: to be solved, solved, given up, or shared.

use foxgeese_engine::coach::{Goal, Puzzle};
use foxgeese_engine::{History, Move, Point, Side};

use super::{CoachControl, exercise};
use crate::game::{Day, Progress, PuzzleId, PuzzleSheet, Solving, Streak, Tap, WrongTry};
use crate::render::Scene;
use crate::view::words::{self, by_side, count, joined, lines, name, relative, side_emoji};
use crate::view::{Button, Card, Message, Style, board};

/// A shared result shows no more wrong tries than this.
const MOST_SQUARES: u32 = 9;

pub fn puzzle(sheet: &PuzzleSheet, picked: Option<Point>, wrong: Option<WrongTry>) -> Message {
    match sheet.solving.progress {
        Progress::Open => open(sheet, picked, wrong),
        Progress::Solved | Progress::SolvedLate => solved(sheet),
        Progress::GivenUp => given_up(sheet),
    }
}

fn open(sheet: &PuzzleSheet, picked: Option<Point>, wrong: Option<WrongTry>) -> Message {
    let Solving {
        id,
        puzzle,
        ref history,
        ..
    } = sheet.solving;
    let (side, plies) = (puzzle.goal.side(), history.moves().len());
    let news = match (wrong, history.moves()) {
        (Some(wrong), _) => Some(format!(
            "❌ {} Try again.",
            refutation(&sheet.solving, wrong)
        )),
        (None, [.., played, reply]) => Some(format!(
            "✅ `{played}` is right. The reply: {}.",
            board::described(side.other(), *reply)
        )),
        (None, _) => None,
    };
    let task = task(puzzle.goal, puzzle.moves_left(history), plies > 0);
    let body = lines([
        news,
        Some(format!(
            "{} You are the {side}. **{task}**, against the best defence.",
            side_emoji(side)
        )),
    ]);
    let give_up = if sheet.is_streak_at_stake() {
        CoachControl::AskToGiveUp(id)
    } else {
        CoachControl::GiveUp(id)
    };
    let control = |tap: Tap| CoachControl::Puzzle(id, plies, tap);
    exercise::to_play(
        card(sheet, body),
        (history, picked),
        sheet.settings,
        control,
    )
    .with_buttons([Button::new("Give up", give_up)])
}

fn task(goal: Goal, moves: u8, under_way: bool) -> String {
    let moves = if under_way {
        count(moves, "more move", "more moves")
    } else {
        count(moves, "move", "moves")
    };
    match goal {
        Goal::TrapFox => format!("Trap the fox in {moves}"),
        Goal::WinGoose => format!("Win a goose in {moves}"),
    }
}

fn refutation(solving: &Solving, WrongTry { played, refutation }: WrongTry) -> String {
    let goal = solving.puzzle.goal;
    let missed = match goal {
        Goal::TrapFox => "it cannot be trapped in time",
        Goal::WinGoose => "no goose can be won in time",
    };
    match refutation {
        Some(reply) => format!(
            "After `{played}` {} `{reply}`, and {missed}.",
            by_side(goal.side().other(), "the fox answers", "the geese answer")
        ),
        None if goal.side() == Side::Fox => {
            format!("`{played}` takes no goose, and leaves no move to take one.")
        }
        None => format!("`{played}` does not trap the fox."),
    }
}

fn solved(sheet: &PuzzleSheet) -> Message {
    let solving = &sheet.solving;
    let late = (solving.progress == Progress::SolvedLate).then(|| {
        "Its day is over, so it does not count. `/foxgeese puzzle` has today's.".to_owned()
    });
    let body = lines([
        Some(format!("🎉 **Solved**, {}!", tries(solving))),
        Some(line(solving.puzzle.goal, solving.history.moves())),
        late.or_else(|| outlook(sheet)),
    ]);
    let share = solving
        .solved_day()
        .map(|day| Button::new("Share", CoachControl::SharePuzzle(day)).style(Style::Green));
    let scene = exercise::scene(&solving.history, sheet.settings);
    Message::with_board(card(sheet, body), scene, sheet.settings.text_board)
        .with_buttons(share.into_iter().chain([practice(solving.id)]))
}

fn given_up(sheet: &PuzzleSheet) -> Message {
    let Puzzle {
        position,
        goal,
        moves,
    } = sheet.solving.puzzle;
    let body = lines([
        Some(format!("{}. **The solution:**", task(goal, moves, false))),
        Some(line(goal, &sheet.solution)),
        outlook(sheet),
    ]);
    let arrow = sheet.solution.first().copied();
    let scene = Scene {
        arrow,
        ..exercise::scene(&History::new(position), sheet.settings)
    };
    Message::with_board(card(sheet, body), scene, sheet.settings.text_board)
        .with_buttons([practice(sheet.solving.id)])
}

pub fn confirm_giving_up(sheet: &PuzzleSheet) -> Message {
    let Solving {
        id, ref history, ..
    } = sheet.solving;
    let streak = count(sheet.streak.current, "day", "days");
    Message::plain(format!(
        "Give up and see the solution? That ends your streak of {streak}."
    ))
    .with_buttons([
        Button::new("Confirm", CoachControl::GiveUp(id)).style(Style::Red),
        Button::new(
            "Keep trying",
            CoachControl::Puzzle(id, history.moves().len(), Tap::Look),
        ),
    ])
}

/// Shows neither the position nor a move.
pub fn shared(sheet: &PuzzleSheet, day: Day, solver: &str) -> Message {
    let solving = &sheet.solving;
    let squares = "🟥".repeat(solving.wrong_tries.min(MOST_SQUARES) as usize)
        + &"🟩".repeat(solving.history.moves().len().div_ceil(2));
    let body = lines([
        Some(format!("{} solved it, {}.", name(solver), tries(solving))),
        Some(squares),
        streak(sheet.streak),
    ]);
    Message::from(Card::new(title(PuzzleId::Daily(day)), body)).with_buttons([Button::new(
        "Try today's puzzle",
        CoachControl::DailyPuzzle,
    )
    .style(Style::Green)])
}

fn card(sheet: &PuzzleSheet, body: String) -> Card {
    let counts = match sheet.solving.id {
        PuzzleId::Daily(_) => "the same for everyone, and harder as the week goes on",
        PuzzleId::Practice(_) => "does not count for your streak or the leaderboard",
    };
    Card::new(title(sheet.solving.id), body).footer(format!("Puzzle · classic rules · {counts}"))
}

fn title(id: PuzzleId) -> String {
    match id {
        PuzzleId::Daily(day) => format!("🧩 Puzzle of {}", words::date(day)),
        PuzzleId::Practice(number) => format!("🧩 Practice puzzle {}", u64::from(number) + 1),
    }
}

fn tries(solving: &Solving) -> String {
    match solving.wrong_tries {
        0 => "with no wrong try".to_owned(),
        wrong => format!("after {}", count(wrong, "wrong try", "wrong tries")),
    }
}

/// A line for each of the solver's moves, with its reply.
fn line(goal: Goal, moves: &[Move]) -> String {
    let sides = [goal.side(), goal.side().other()];
    let turn = |pair: &[Move]| {
        let written = sides
            .iter()
            .zip(pair)
            .map(|(&side, played)| format!("{} `{played}`", side_emoji(side)));
        joined(written, " ")
    };
    joined(moves.chunks(2).map(turn), "\n")
}

/// For a daily puzzle that is done with.
fn outlook(sheet: &PuzzleSheet) -> Option<String> {
    let PuzzleId::Daily(day) = sheet.solving.id else {
        return None;
    };
    let next = if day < sheet.today {
        "`/foxgeese puzzle` has today's.".to_owned()
    } else {
        format!(
            "The next daily puzzle comes {}.",
            relative(day.next().start())
        )
    };
    Some(format!("\n{}", lines([streak(sheet.streak), Some(next)])))
}

fn streak(Streak { current, best }: Streak) -> Option<String> {
    (best > 0).then(|| {
        format!(
            "🔥 Streak: {}; best: {best}.",
            count(current, "day", "days")
        )
    })
}

fn practice(after: PuzzleId) -> Button {
    let label = match after {
        PuzzleId::Daily(_) => "Practice puzzle",
        PuzzleId::Practice(_) => "Next puzzle",
    };
    Button::new(label, CoachControl::PracticePuzzle).style(Style::Blue)
}
