//! A wrong move in a lesson, with the moves that refute it.

use foxgeese_engine::coach::{Goal, Tactic, Theme};
use foxgeese_engine::{History, Move};

use super::sheet::attacked;
use super::{CourseControl, Sheet};
use crate::coach::Tap;
use crate::language::t;
use crate::render::Scene;
use crate::view::coach::reasons::tactic;
use crate::view::markup::points;
use crate::view::{Button, Message, Style};

impl Sheet {
    /// `line` goes on from the exercise with `played`, and both buttons take it back.
    pub fn refuted(self, played: Move, line: &History) -> Message {
        let (language, mut game) = (self.language, self.exercise.history());
        let (plies, moves) = (game.moves().len(), self.exercise.puzzle().moves_left(&game));
        let (card, wants_text) = (
            self.card(self.why_not(played, line)),
            self.settings.text_board,
        );
        // One picture marks a move of each side, so only a longer line is played out.
        let message = if line.moves().len() <= plies + 2 {
            Message::with_board(language, card, self.scene(line, moves), wants_text)
        } else {
            let mut frames = vec![Scene {
                mistake: Some(played),
                ..self.scene(&game, moves)
            }];
            for &next in &line.moves()[plies..] {
                frames.extend(game.play(next).map(|()| self.scene(&game, moves)));
            }
            Message::with_line(language, card, frames, wants_text)
        };
        let again = CourseControl::Tap(self.exercise, Tap::Look);
        let again = Button::new(t!(language, button_retry), again).style(Style::Green);
        message.with_buttons([again, self.hint_button()])
    }

    fn why_not(self, played: Move, line: &History) -> String {
        let (language, puzzle) = (self.language, self.exercise.puzzle());
        let before = self.exercise.history();
        let (plies, side) = (before.moves().len() + 1, puzzle.goal.side());
        let replies = &line.moves()[plies..];
        let Some(&reply) = replies.first() else {
            return match puzzle.goal {
                Goal::WinGoose => t!(language, tutorial_only_a_step, played),
                _ => t!(language, puzzle_missed, played, side),
            };
        };
        let (to, moves) = (reply.to(), replies.len().div_ceil(2) as u8);
        let is_last = puzzle.moves_left(&before) == 1;
        let room = |plies: usize| line.positions()[plies].fox_room().len();
        // Where the solution gives up a goose too, losing one is not the reason.
        let loses_goose =
            reply.is_jump() && self.exercise.lesson().theme() != Some(Theme::Sacrifice);
        match puzzle.goal {
            Goal::SaveGeese | Goal::TrapFox if loses_goose => {
                let at = points(reply.captures());
                t!(language, tutorial_hangs, played, at, to)
            }
            Goal::SaveGeese => {
                let attacked = attacked(line, plies + 1);
                let how = tactic(
                    language,
                    Tactic {
                        to,
                        attacked,
                        moves,
                    },
                );
                format!("❌ {}", t!(language, fault_allows, played, how))
            }
            Goal::TrapFox if is_last && !reply.is_jump() => {
                t!(language, tutorial_escapes, played, to)
            }
            Goal::TrapFox if !reply.is_jump() && room(plies) >= room(plies - 1) => {
                t!(language, course_leaves_room, played, reply)
            }
            Goal::TrapFox => t!(language, puzzle_refuted, played, side, reply),
            Goal::Escape => t!(language, course_trapped, played, reply, moves),
            Goal::WinGoose => match attacked(line, plies) {
                none if none.is_empty() => t!(language, course_no_attack, played, reply),
                geese => t!(language, course_parried, played, at = points(geese), reply),
            },
        }
    }
}
