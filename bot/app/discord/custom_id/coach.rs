//! The `custom_id` formats of the coach's buttons.

use foxgeese_engine::Move;
use foxgeese_engine::coach::Lesson;

use super::{decode_action, encode_action, read, review};
use crate::basics::{Day, Key};
use crate::coach::{Exercise, PuzzleId, Tap};
use crate::game::RoundId;
use crate::view::coach::course::CourseControl;
use crate::view::coach::{CoachControl, TrainerControl};

pub fn encode(control: CoachControl) -> String {
    let round = |id: RoundId| format!("{}:{}", id.game, id.index);
    let tapped = |tap: Tap| encode_action(&tap.into());
    let puzzle = |id: PuzzleId| match id {
        PuzzleId::Daily(day) => format!("daily:{}", day.0),
        PuzzleId::Training(number) => format!("practice:{number}"),
    };
    let exercise = |it: Exercise| {
        let moves = Vec::from_iter(it.history().moves().iter().map(Move::to_string));
        format!(
            "course:{}:{}:{}",
            it.lesson().key,
            it.index(),
            moves.join(",")
        )
    };
    match control {
        CoachControl::Review(id) => format!("review:{}", round(id)),
        CoachControl::ReviewPage(id, page) => {
            format!("review:{}:{}", round(id), review::encode(page))
        }
        CoachControl::PlayOn(id, plies, None) => format!("retry:{}:{plies}", round(id)),
        CoachControl::PlayOn(id, plies, Some(tried)) => {
            format!("retry:{}:{plies}:{tried}", round(id))
        }
        CoachControl::Replay(id) => format!("replay:{}", round(id)),
        CoachControl::Tutorial => "tutorial".to_owned(),
        CoachControl::Basic(lesson, tap) => format!("lesson:{}:{}", lesson.key(), tapped(tap)),
        CoachControl::Course(control) => match control {
            CourseControl::Lessons => "course".to_owned(),
            CourseControl::Open(lesson) => format!("learn:{}", lesson.key),
            CourseControl::Begin(lesson) => format!("course:{}", lesson.key),
            CourseControl::Hint(it) => format!("{}:hint", exercise(it)),
            CourseControl::Tap(it, tap) => format!("{}:{}", exercise(it), tapped(tap)),
        },
        CoachControl::FirstGame(side) => format!("first-game:{}", side.key()),
        CoachControl::DailyPuzzle => "daily".to_owned(),
        CoachControl::Trainer(control) => match control {
            TrainerControl::Puzzles => "puzzles".to_owned(),
            TrainerControl::Open(None) => "practice".to_owned(),
            TrainerControl::Open(Some(theme)) => format!("practice:{}", theme.key()),
            TrainerControl::Next(None) => "next-puzzle".to_owned(),
            TrainerControl::Next(Some(theme)) => format!("next-puzzle:{}", theme.key()),
        },
        CoachControl::Puzzle(id, plies, tap) => {
            format!("puzzle:{}:{plies}:{}", puzzle(id), tapped(tap))
        }
        CoachControl::AskToGiveUp(id) => format!("ask-give-up:{}", puzzle(id)),
        CoachControl::GiveUp(id) => format!("give-up:{}", puzzle(id)),
        CoachControl::ConfirmGivingUp(id) => format!("confirm-give-up:{}", puzzle(id)),
        CoachControl::SharePuzzle(day) => format!("share-puzzle:{}", day.0),
    }
}

pub fn decode(parts: &[&str]) -> Option<CoachControl> {
    let round = |game: &str, index: &str| {
        Some(RoundId {
            game: read(game)?,
            index: read(index)?,
        })
    };
    let tapped = |parts: &[&str]| decode_action(parts).map(Tap::from);
    let puzzle = |kind: &str, number: &str| match kind {
        "daily" => read(number).map(Day).map(PuzzleId::Daily),
        "practice" => read(number).map(PuzzleId::Training),
        _ => None,
    };
    let theme = |parts: &[&str]| match *parts {
        [] => Some(None),
        [theme] => Key::from_key(theme).map(Some),
        _ => None,
    };
    Some(match *parts {
        ["review", game, index] => CoachControl::Review(round(game, index)?),
        ["review", game, index, ref page @ ..] => {
            CoachControl::ReviewPage(round(game, index)?, review::decode(page)?)
        }
        ["retry", game, index, plies] => {
            CoachControl::PlayOn(round(game, index)?, read(plies)?, None)
        }
        ["retry", game, index, plies, tried] => {
            CoachControl::PlayOn(round(game, index)?, read(plies)?, Some(read(tried)?))
        }
        ["replay", game, index] => CoachControl::Replay(round(game, index)?),
        ["tutorial"] => CoachControl::Tutorial,
        ["lesson", lesson, ref tap @ ..] => {
            CoachControl::Basic(Key::from_key(lesson)?, tapped(tap)?)
        }
        ["course"] => CoachControl::Course(CourseControl::Lessons),
        ["learn", lesson] => CoachControl::Course(CourseControl::Open(Lesson::named(lesson)?)),
        ["course", lesson] => CoachControl::Course(CourseControl::Begin(Lesson::named(lesson)?)),
        ["course", lesson, index, moves, ref rest @ ..] => {
            let moves: Vec<Move> = moves
                .split_terminator(',')
                .map(read)
                .collect::<Option<_>>()?;
            let exercise = Exercise::new(Lesson::named(lesson)?, read(index)?, &moves)?;
            CoachControl::Course(match rest {
                ["hint"] => CourseControl::Hint(exercise),
                tap => CourseControl::Tap(exercise, tapped(tap)?),
            })
        }
        ["first-game", side] => CoachControl::FirstGame(Key::from_key(side)?),
        ["daily"] => CoachControl::DailyPuzzle,
        ["puzzles"] => CoachControl::Trainer(TrainerControl::Puzzles),
        ["practice", ref rest @ ..] => CoachControl::Trainer(TrainerControl::Open(theme(rest)?)),
        ["next-puzzle", ref rest @ ..] => CoachControl::Trainer(TrainerControl::Next(theme(rest)?)),
        ["puzzle", kind, number, plies, ref tap @ ..] => {
            CoachControl::Puzzle(puzzle(kind, number)?, read(plies)?, tapped(tap)?)
        }
        ["ask-give-up", kind, number] => CoachControl::AskToGiveUp(puzzle(kind, number)?),
        ["give-up", kind, number] => CoachControl::GiveUp(puzzle(kind, number)?),
        ["confirm-give-up", kind, number] => CoachControl::ConfirmGivingUp(puzzle(kind, number)?),
        ["share-puzzle", day] => CoachControl::SharePuzzle(Day(read(day)?)),
        _ => return None,
    })
}
