//! A second try at one of the round's moves, and how it compares with the first.

use std::cmp::Ordering;

use foxgeese_engine::Move;
use foxgeese_engine::coach::Retried;

use super::Reviewed;
use crate::coach::{Attempt, Page, Topic};
use crate::game::{Action, Hopped, Picked, Playable};
use crate::language::t;
use crate::render::Scene;
use crate::view::board::{self, move_buttons, plain_scene, prompt, restart_button, selection};
use crate::view::coach::{CoachControl, reasons};
use crate::view::markup::sentences;
use crate::view::{Button, Card, Message, Style};

impl Reviewed<'_> {
    /// Asks for a move in `playable`, which is the round before the move in question.
    pub fn retry(&self, playable: &Playable, picked: Option<Picked>) -> Message {
        let (language, ply, one_tap) = (self.language, playable.plies(), self.settings.one_tap);
        let picked = picked.filter(|picked| picked.applies_to(playable));
        let task = t!(language, retry_task, played = self.played(ply));
        let what_next = prompt(language, playable, picked, one_tap, None);
        let scene = Scene {
            selection: selection(playable, picked),
            ..self.scene_of(playable)
        };
        let control = |action| {
            let page = Page::Retry(ply, attempt(playable, action));
            CoachControl::ReviewPage(self.past.id, page).into()
        };
        let back = self.turn_to(t!(language, button_cancel), self.page_of(ply));
        self.with_board(self.retry_card(ply, format!("{task}\n{what_next}")), scene)
            .with_rows(move_buttons(language, playable, picked, one_tap, control))
            .with_buttons(
                restart_button(language, playable, control)
                    .into_iter()
                    .chain([back]),
            )
    }

    /// Answers the move `tried` in place of the one at `ply`. It led to `playable`.
    pub fn retried(
        &self,
        ply: usize,
        playable: &Playable,
        tried: Move,
        retried: Retried,
    ) -> Message {
        let (language, played, best) = (self.language, self.played(ply), retried.best);
        let comparison = match retried.comparison {
            _ if tried == played => t!(language, retry_same, played),
            Ordering::Greater => t!(language, retry_better, tried, played),
            Ordering::Equal => t!(language, retry_no_better, tried, played),
            Ordering::Less => t!(language, retry_worse, tried, played),
        };
        let why = match retried.fault {
            Some(fault) => Some(reasons::fault(
                language,
                fault,
                self.mover(ply),
                tried,
                best,
            )),
            None => (tried == best).then(|| t!(language, review_its_choice)),
        };
        let card = self.retry_card(ply, sentences([Some(comparison), why]));

        let play_on = CoachControl::PlayOn(self.past.id, ply, Some(tried));
        let play_on = playable.history.outcome().is_none().then(|| play_on.into());
        let play_on = Button::optional(t!(language, button_play_on), play_on);
        let again = self.retry_button(Some(ply));
        let choices = match retried.comparison {
            Ordering::Greater => [again, play_on.style(Style::Green)],
            Ordering::Equal | Ordering::Less => [again.style(Style::Green), play_on],
        };
        let mut onward = vec![self.turn_to(t!(language, button_back), self.page_of(ply))];
        onward.extend(self.onward(Topic::Mistake(ply + 1)).into_iter().take(1));
        (self.with_board(card, self.scene_of(playable)))
            .with_buttons(choices)
            .with_buttons(onward)
    }

    fn retry_card(&self, ply: usize, news: String) -> Card {
        let title = t!(self.language, retry_title, number = ply + 1);
        self.card(title, String::new()).footer(news)
    }

    fn scene_of(&self, playable: &Playable) -> Scene {
        Scene {
            colours: board::colours(&self.past.details, self.past.round()),
            ..plain_scene(self.past.game().terms.rules, playable)
        }
    }

    /// The page that tells of the move at `ply`.
    fn page_of(&self, ply: usize) -> Page {
        let mistake = self.review.mistake(ply);
        mistake.map_or(Page::After(ply + 1), |mistake| Page::Topic(mistake.into()))
    }
}

/// How far the try has got after a tap on a move's button.
fn attempt(playable: &Playable, action: Action) -> Attempt {
    let attempt = match action {
        Action::Pick(picked) => Some(Attempt::Picked(picked)),
        Action::StopChain => playable.chain.map(Attempt::Played),
        Action::Hop(from, direction) => playable.hop(from, direction).map(|hopped| match hopped {
            Hopped::WholeMove(tried) => Attempt::Played(tried),
            Hopped::Chain(chain) => Attempt::Chain(chain),
        }),
        _ => None,
    };
    attempt.unwrap_or(Attempt::Begun)
}
