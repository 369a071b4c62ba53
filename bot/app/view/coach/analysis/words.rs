//! What an analysis board says: the verdict, and the best move with its reason and its line.

use foxgeese_engine::{Move, Side};

use super::Analysed;
use crate::language::t;
use crate::view::Card;
use crate::view::coach::hint::why;
use crate::view::coach::standing::standing;
use crate::view::markup::{joined, lines};
use crate::view::sides::by_side;

/// The characters in one line of a footer, on a phone.
const FOOTER_WIDTH: usize = 41;
/// With more rows of buttons, a phone shows only two lines of footer beside the whole picture.
const MOST_ROWS_WITH_PROMPT: usize = 4;

impl Analysed<'_> {
    /// Builds the card for a message with this many `rows` of buttons.
    pub(super) fn card(&self, what_next: String, rows: usize) -> Card {
        let (language, turn, advice) = (self.language, self.shown.turn(), self.sheet.advice);
        let is_crowded = rows > MOST_ROWS_WITH_PROMPT;
        let (recommendation, replies_named) = self.recommendation(is_crowded).unzip();
        let standing = standing(language, advice.verdict, turn);
        let outdated = (self.sheet.outdated).then(|| t!(language, analysis_outdated));
        let (middle, last) = match is_crowded {
            true => (None, outdated.or(recommendation)),
            false => (recommendation, outdated.or(Some(what_next))),
        };
        let news = lines([Some(t!(language, analysis_verdict, standing)), middle, last]);

        let (rule_set, replies) = (self.analysis.rule_set, &self.sheet.replies);
        let background = lines([
            Some(t!(language, board_rules, rule_set)),
            Some(t!(language, analysis_about)),
            (self.analysis.left_record_after())
                .map(|number| t!(language, analysis_left_record, number)),
            advice.hint.map(|hint| {
                let (best, reason) = (hint.best, why(language, hint.reason, turn));
                t!(language, analysis_why, best, reason)
            }),
            (replies_named.filter(|&named| named < replies.len()))
                .map(|_| t!(language, analysis_whole_line, line = self.in_turn(replies))),
        ]);
        let (number, moves) = (self.shown.plies(), self.analysis.line.len());
        Card::new(t!(language, analysis_title, number, moves), background)
            .footer(news)
            .accent(by_side(turn, Card::FOX, Card::GEESE))
    }

    /// The best move with as many replies as fit, and their number.
    fn recommendation(&self, in_one_line: bool) -> Option<(String, usize)> {
        let (language, best, replies) = (self.language, self.best()?, &self.sheet.replies);
        let mut after = self.shown.history.clone();
        let ends = after.play(best).is_ok() && after.outcome().is_some();
        let best = &match self.shown.chain == Some(best) {
            true => t!(language, analysis_stop, at = best.to()),
            false => self.move_in_words(self.shown.turn(), best),
        };
        if ends {
            return Some((t!(language, analysis_best_ends, best), 0));
        }
        let naming = |count: usize| {
            let line = self.in_turn(&replies[..count]);
            let text = match in_one_line {
                true => t!(language, analysis_best_in_short, best, line),
                false => t!(language, analysis_best, best, line),
            };
            (text, count)
        };
        let fits = |(text, _): &(String, usize)| {
            (text.lines().last()).is_some_and(|line| line.chars().count() <= FOOTER_WIDTH)
        };
        let longest = (1..=replies.len()).rev().map(naming).find(fits);
        longest.or_else(|| Some((t!(language, analysis_best_alone, best), 0)))
    }

    fn in_turn(&self, replies: &[Move]) -> String {
        let turn = self.shown.turn();
        let movers = [turn.other(), turn].into_iter().cycle();
        let in_words = |(side, &reply)| self.move_in_words(side, reply);
        joined(movers.zip(replies).map(in_words), ", ")
    }

    pub(super) fn move_in_words(&self, side: Side, played: Move) -> String {
        t!(self.language, analysis_move, side, played)
    }
}
