//! The analysis board: a position with the real buttons, the verdict, and the best move with its line.

mod more;
mod words;

use foxgeese_engine::Move;

use super::{AnalysisControl, exercise};
use crate::coach::{Analysis, AnalysisDetails, PRACTICE_LEVEL, SeenAnalysis, Step};
use crate::game::{Picked, Playable};
use crate::language::{Language, t};
use crate::render::Scene;
use crate::view::board::{move_buttons, prompt, restart_button, selection};
use crate::view::{Button, Card, Control, Message, Style};

struct Analysed<'a> {
    language: Language,
    sheet: &'a AnalysisDetails,
    analysis: &'a Analysis,
    shown: &'a Playable,
}

/// The board after `step`.
pub fn analysis(language: Language, sheet: &AnalysisDetails, step: &Step) -> Message {
    let analysed = Analysed {
        language,
        sheet,
        analysis: &sheet.analysis,
        shown: &sheet.analysis.shown,
    };
    match *step {
        Step::More(level) => analysed.more(level),
        _ => analysed.to_play(step.picked().filter(|_| !sheet.outdated)),
    }
}

impl Analysed<'_> {
    fn to_play(&self, picked: Option<Picked>) -> Message {
        let (language, shown) = (self.language, self.shown);
        let picked = picked.filter(|picked| picked.applies_to(shown));
        let act = |action| self.control(Step::Act(action));
        let mut scene = self.scene();
        let (mut rows, mut what_next) = (Vec::new(), t!(language, analysis_over));
        if self.best().is_some() {
            let one_tap = self.sheet.settings.one_tap;
            scene.selection = selection(shown, picked);
            what_next = prompt(language, shown, picked, one_tap, None);
            rows = move_buttons(language, shown, picked, one_tap, act);
        }
        // In mid-chain, the button that restarts the jump stands in for `Previous` and `Next`.
        let restart = restart_button(language, shown, act);
        let mut last = restart.map_or_else(|| self.back_and_forward(), |restart| vec![restart]);
        let (best, more) = (self.best().map(Step::Play), Step::More(PRACTICE_LEVEL));
        last.push((self.button(t!(language, button_best_move), best)).style(Style::Green));
        last.push(self.button(t!(language, button_more), Some(more)));
        rows.push(last);
        let card = self.card(what_next, rows.len());
        self.message(card, scene).with_rows(rows)
    }

    fn message(&self, card: Card, scene: Scene) -> Message {
        Message::with_board(self.language, card, scene, self.sheet.settings.text_board)
    }

    fn scene(&self) -> Scene {
        Scene {
            arrow: self.best().filter(|&best| Some(best) != self.shown.chain),
            ..exercise::scene_of(self.analysis.rule_set, self.shown, self.sheet.settings)
        }
    }

    fn best(&self) -> Option<Move> {
        self.sheet.advice.hint.map(|hint| hint.best)
    }

    fn back_and_forward(&self) -> Vec<Button> {
        let (language, plies) = (self.language, self.shown.plies());
        let previous = plies.checked_sub(1).map(Step::GoTo);
        let next = (plies < self.analysis.line.len()).then_some(Step::GoTo(plies + 1));
        vec![
            self.button(t!(language, button_previous_move), previous),
            self.button(t!(language, button_next_move), next),
        ]
    }

    fn button(&self, label: String, step: Option<Step>) -> Button {
        Button::optional(label, step.map(|step| self.control(step)))
    }

    fn control(&self, step: Step) -> Control {
        AnalysisControl::Step(self.seen(), step).into()
    }

    fn seen(&self) -> SeenAnalysis {
        SeenAnalysis {
            id: self.sheet.id,
            version: self.analysis.version,
        }
    }
}
