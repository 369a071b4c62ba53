//! A puzzle: to be solved, solved, given up, or shared.

use foxgeese_engine::coach::Goal;
use foxgeese_engine::{History, Move, Point, Side};

use super::{CoachControl, exercise};
use crate::basics::Day;
use crate::records::Streak;
use crate::render::Scene;
use crate::training::{Progress, PuzzleId, PuzzleSheet, Solving, Tap, WrongTry};
use crate::view::words::{
    self, by_side, capitalised, count, joined, lines, name, relative, side_emoji,
};
use crate::view::{Button, Card, Message, Style};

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
    let goal = goal(puzzle.goal, puzzle.moves_left(history));
    let task = format!("{}, against the best defence.", goal.join(" "));
    let news = match (wrong, history.moves()) {
        (Some(wrong), _) => format!("❌ {} Try again.", refutation(&sheet.solving, wrong)),
        (None, [.., played, reply]) => format!(
            "✅ {played} is right. {} {reply}.",
            capitalised(answers(side.other()))
        ),
        (None, _) => format!("{} You are the {side}. {task}", side_emoji(side)),
    };
    let control = |tap: Tap| CoachControl::Puzzle(id, plies, tap);
    exercise::to_play(
        card(sheet, time_left(sheet), news),
        (history, picked),
        goal,
        sheet.settings,
        control,
    )
    .with_buttons([Button::new("Give up", CoachControl::GiveUp(id))])
}

/// One sentence, in the two lines that the picture has room for.
fn goal(goal: Goal, moves: u8) -> [String; 2] {
    let aim = match goal {
        Goal::TrapFox => "Trap the fox",
        Goal::WinGoose => "Win a goose",
    };
    [
        aim.to_owned(),
        format!("in {}", count(moves, "move", "moves")),
    ]
}

fn answers(side: Side) -> &'static str {
    by_side(side, "the fox answers", "the geese answer")
}

/// Only a card's body can give a time in the reader's zone, so this is its last line.
fn time_left(sheet: &PuzzleSheet) -> Option<String> {
    let PuzzleId::Daily(day) = sheet.solving.id else {
        return None;
    };
    Some(if day < sheet.today {
        "Its day is over. `/foxgeese puzzle` has today's.".to_owned()
    } else {
        let end = day.next().start();
        format!("⏳ Ends at <t:{}:t>, {}.", end.seconds(), relative(end))
    })
}

fn refutation(solving: &Solving, WrongTry { played, refutation }: WrongTry) -> String {
    let goal = solving.puzzle.goal;
    let missed = match goal {
        Goal::TrapFox => "it cannot be trapped in time",
        Goal::WinGoose => "no goose can be won in time",
    };
    match refutation {
        Some(reply) => format!(
            "After {played} {} {reply}, and {missed}.",
            answers(goal.side().other())
        ),
        None if goal.side() == Side::Fox => {
            format!("{played} takes no goose, and leaves no move to take one.")
        }
        None => format!("{played} does not trap the fox."),
    }
}

fn solved(sheet: &PuzzleSheet) -> Message {
    let Solving {
        id,
        puzzle,
        ref history,
        progress,
        shared,
        ..
    } = sheet.solving;
    let news = lines([
        Some(format!("🎉 Solved, {}!", tries(&sheet.solving))),
        Some(line(puzzle.goal, history.moves())),
        match progress {
            Progress::SolvedLate => Some("Its day is over, so it does not count.".to_owned()),
            _ => daily_streak(sheet),
        },
    ]);
    let share = sheet.solving.solved_day().map(|day| {
        if shared {
            Button::disabled("Shared")
        } else {
            Button::new("Share", CoachControl::SharePuzzle(day)).style(Style::Green)
        }
    });
    let scene = exercise::scene(history, goal(puzzle.goal, puzzle.moves), sheet.settings);
    Message::with_board(
        card(sheet, outlook(sheet), news),
        scene,
        sheet.settings.text_board,
    )
    .with_buttons(share.into_iter().chain([practice(id)]))
}

fn given_up(sheet: &PuzzleSheet) -> Message {
    let Solving { id, puzzle, .. } = sheet.solving;
    let news = lines([
        Some("The solution:".to_owned()),
        Some(line(puzzle.goal, &sheet.solution)),
        daily_streak(sheet),
    ]);
    let (start, goal) = (
        History::new(puzzle.position),
        goal(puzzle.goal, puzzle.moves),
    );
    let scene = Scene {
        arrow: sheet.solution.first().copied(),
        ..exercise::scene(&start, goal, sheet.settings)
    };
    Message::with_board(
        card(sheet, outlook(sheet), news),
        scene,
        sheet.settings.text_board,
    )
    .with_buttons([practice(id)])
}

pub fn confirm_giving_up(sheet: &PuzzleSheet) -> Message {
    let Solving {
        id, ref history, ..
    } = sheet.solving;
    let cost = if sheet.is_streak_at_stake() {
        format!(
            "That ends your streak of {}.",
            count(sheet.streak.current, "day", "days")
        )
    } else {
        "You cannot try this puzzle again.".to_owned()
    };
    let go_back = CoachControl::Puzzle(id, history.moves().len(), Tap::Look);
    // The first button lands where `Give up` was, so a double tap must find it harmless.
    Message::plain(format!("Give up and see the solution? {cost}")).with_buttons([
        Button::new("Keep trying", go_back),
        Button::new("Confirm", CoachControl::ConfirmGivingUp(id)).style(Style::Red),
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

fn card(sheet: &PuzzleSheet, note: Option<String>, news: String) -> Card {
    let counts = match sheet.solving.id {
        PuzzleId::Daily(_) => "The same for everyone, and harder as the week goes on.",
        PuzzleId::Practice(_) => "It does not count for your streak or the leaderboard.",
    };
    let body = lines([Some(format!("Classic rules. {counts}")), note]);
    Card::new(title(sheet.solving.id), body).footer(news)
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
            .map(|(&side, played)| format!("{} {played}", side_emoji(side)));
        joined(written, " ")
    };
    joined(moves.chunks(2).map(turn), "\n")
}

/// For a daily puzzle that is done with.
fn outlook(sheet: &PuzzleSheet) -> Option<String> {
    let PuzzleId::Daily(day) = sheet.solving.id else {
        return None;
    };
    Some(if day < sheet.today {
        "`/foxgeese puzzle` has today's.".to_owned()
    } else {
        format!(
            "The next daily puzzle comes {}.",
            relative(day.next().start())
        )
    })
}

fn daily_streak(sheet: &PuzzleSheet) -> Option<String> {
    streak(sheet.streak).filter(|_| matches!(sheet.solving.id, PuzzleId::Daily(_)))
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
