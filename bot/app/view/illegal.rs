//! The rule that a move breaks, in words.

use foxgeese_engine::Illegal::{self, *};
use foxgeese_engine::{MAX_TYPED_CHARS, Move};

use super::markup::points;
use crate::game::Closure;
use crate::language::{Language, t};

/// The cause, and what to do next. `legal` is a move to suggest to somebody who types.
pub fn rule_broken(language: Language, illegal: Illegal, legal: Option<Move>) -> String {
    let cause = cause(language, illegal);
    let advice = match (illegal, legal) {
        (NotAMove { .. } | MustCapture { .. } | MustContinue { .. } | Ambiguous { .. }, _) => {
            return cause;
        }
        (GameOver, _) => t!(language, refusal_start_one),
        (_, Some(example)) => t!(language, illegal_try_typing, example),
        (_, None) => t!(language, illegal_try_buttons),
    };
    format!("{cause} {advice}")
}

pub fn cause(language: Language, illegal: Illegal) -> String {
    match illegal {
        GameOver => t!(language, refusal_game_over, closure = Closure::PlayedOut),
        NotAMove { example } => t!(language, illegal_not_a_move, example),
        MustCapture { example } => t!(language, illegal_must_capture, example),
        MustContinue { at, example } => t!(language, illegal_must_continue, at, example),
        Ambiguous { from, to } => {
            let example = format!("{}-{to}", from.into_iter().next().unwrap_or(to));
            let from = points(from);
            t!(language, illegal_ambiguous, to, example, from)
        }
        TooLong => t!(language, illegal_too_long, limit = MAX_TYPED_CHARS),
        NotAPoint { file, rank } => t!(language, illegal_not_a_point, at = format!("{file}{rank}")),
        OffBoard { from } => t!(language, illegal_off_board, from),
        Unreachable { to } => t!(language, illegal_unreachable, to),
        ThatIsTheFox { at } => t!(language, illegal_that_is_the_fox, at),
        ThatIsAGoose { at } => t!(language, illegal_that_is_a_goose, at),
        NoGoose { at } => t!(language, illegal_no_goose, at),
        NoFox { at, fox } => t!(language, illegal_no_fox, fox, at),
        Occupied { at } => t!(language, illegal_occupied, at),
        NoDiagonals => t!(language, illegal_no_diagonals),
        NoLine { from, to } => t!(language, illegal_no_line, from, to),
        Backward => t!(language, illegal_backward),
        GooseTooFar => t!(language, illegal_goose_too_far),
        FoxTooFar { from, to } => t!(language, illegal_fox_too_far, from, to),
        NothingToJump { over } => t!(language, illegal_nothing_to_jump, over),
        NoLanding { over } => t!(language, illegal_no_landing, over),
        OneJumpATurn => t!(language, illegal_one_jump),
        StepInChain => t!(language, illegal_step_in_chain),
    }
}
