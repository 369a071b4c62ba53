//! What `More` puts in place of the move buttons: going to any move, and playing on.

use foxgeese_engine::{Level, Side};

use super::Analysed;
use crate::coach::Step;
use crate::game::SideChoice;
use crate::language::t;
use crate::view::coach::AnalysisControl;
use crate::view::{Button, Message, Row, Style};

/// A select menu holds 25 options, and three are for the start, the end and the move shown.
const STOPS_BETWEEN: usize = 22;

impl Analysed<'_> {
    pub(super) fn more(&self, level: Level) -> Message {
        let (language, can_play_on) = (self.language, self.best().is_some());
        let mut rows = Vec::new();
        if !self.analysis.line.is_empty() {
            rows.push(self.moves_menu());
        }
        if can_play_on {
            let play_as = |side: Side| {
                let label = t!(language, button_play_as, side = SideChoice::from(side));
                Button::new(label, AnalysisControl::PlayOn(self.seen(), side, level))
                    .style(Style::Green)
            };
            rows.push(self.levels_menu(level));
            rows.push(Row::Buttons([Side::Geese, Side::Fox].map(play_as).into()));
        }
        let mut last = vec![(self.button(t!(language, button_back), Some(Step::LOOK))).emoji("↩️")];
        if self.analysis.left_record_after().is_some() {
            last.push(self.button(t!(language, button_to_record), Some(Step::BackToRecord)));
        }
        rows.push(Row::Buttons(last));

        let what_next = match can_play_on {
            true => t!(language, analysis_more),
            false => t!(language, analysis_more_when_over),
        };
        let mut card = self.card(what_next, rows.len());
        let position = self.analysis.position().to_string();
        card.body += &format!("\n{}", t!(language, analysis_position, position));
        Message {
            rows,
            ..self.message(card, self.scene())
        }
    }

    /// Every move of a short line, and evenly spaced ones of a long line.
    fn moves_menu(&self) -> Row {
        let (line, here) = (&self.analysis.line, self.shown.plies());
        let stride = line.len().div_ceil(STOPS_BETWEEN + 1);
        let is_listed = |&plies: &usize| plies % stride == 0 || [here, line.len()].contains(&plies);
        let stops: Vec<usize> = (0..=line.len()).filter(is_listed).collect();
        let first = self.shown.history.start().turn();
        let label = |number: usize| match number.checked_sub(1) {
            None => t!(self.language, analysis_go_to_start),
            Some(ply) => {
                let played = self.move_in_words([first, first.other()][ply % 2], line[ply]);
                t!(self.language, analysis_go_to_move, number, played)
            }
        };
        let option = |&plies: &usize| (label(plies), self.control(Step::GoTo(plies)));
        Row::Select {
            prompt: None,
            options: stops.iter().map(option).collect(),
            chosen: stops.iter().position(|&plies| plies == here),
        }
    }

    fn levels_menu(&self, chosen: Level) -> Row {
        let levels = Level::ALL;
        let option = |&level: &Level| {
            let label = t!(self.language, choice_level, level);
            (label, self.control(Step::More(level)))
        };
        Row::Select {
            prompt: None,
            options: levels.iter().map(option).collect(),
            chosen: levels.iter().position(|&level| level == chosen),
        }
    }
}
