//! A review's pages for one mistake or one lost goose, and the line that shows why.

use foxgeese_engine::Move;
use foxgeese_engine::coach::{Cause, Lesson, Loss, Mistake};

use super::Reviewed;
use crate::coach::{Page, Topic};
use crate::language::t;
use crate::render::Scene;
use crate::view::coach::course;
use crate::view::markup::{joined, lines, points};
use crate::view::{Button, Card, Message, Style};

impl Reviewed<'_> {
    pub fn without_mistake(&self, topic: Topic) -> Message {
        match topic {
            Topic::Loss(index) if index < self.review.losses.len() => self.blameless(index),
            Topic::Loss(_) => self.summary(),
            // A button of an earlier release can lead to a move that is no mistake now.
            Topic::Mistake(number) => self.step(number),
        }
    }

    pub fn mistake(&self, topic: Topic, mistake: Mistake, lesson: &'static Lesson) -> Message {
        let news = format!("{}\n{}", self.heading(topic, mistake), self.why(mistake));
        let show = self.turn_to(t!(self.language, button_show), Page::Line(topic));
        self.with_board(self.topic_card(news), self.compared(mistake))
            .with_rows(self.topic_buttons(show.style(Style::Blue), topic, mistake, lesson))
    }

    /// Plays `line` out as an animation, from the position before the mistake.
    pub fn line(
        &self,
        topic: Topic,
        mistake: Mistake,
        lesson: &'static Lesson,
        line: &[Move],
    ) -> Message {
        let language = self.language;
        let mut game = self.past.before(mistake.ply);
        let begins = |first: &Move| line.first() == Some(first);
        let mut frames = vec![Scene {
            arrow: Some(mistake.better).filter(begins),
            mistake: Some(mistake.played).filter(begins),
            ..self.compared(mistake)
        }];
        let mut moves = Vec::new();
        for &played in line {
            let side = game.position().turn();
            moves.push(t!(language, analysis_move, side, played));
            frames.extend(game.play(played).map(|()| self.scene_in(&game, usize::MAX)));
        }
        let moves = t!(language, review_line, line = joined(moves, ", "));
        let card = self.topic_card(format!("{}\n{moves}", self.heading(topic, mistake)));
        let back = self.turn_to(t!(language, button_back), Page::Topic(topic));
        Message::with_line(language, card, frames, self.settings.text_board)
            .with_rows(self.topic_buttons(back, topic, mistake, lesson))
    }

    /// The page of a goose that no mistake lost.
    fn blameless(&self, index: usize) -> Message {
        let (language, Loss { ply, cause }) = (self.language, self.review.losses[index]);
        let why = match cause {
            Cause::Offered(at) => {
                let (number, played) = (at + 1, self.played(at));
                Some(t!(language, review_offered, number, played))
            }
            Cause::Unavoidable(at) => Some(t!(language, review_unavoidable, number = at + 1)),
            Cause::Mistake(_) => None,
        };
        let card = self.topic_card(lines([Some(self.loss_heading(index)), why]));
        let mut buttons = self.onward(Topic::Loss(index));
        buttons.push(self.analyse_button(ply.saturating_sub(1)));
        (self.with_board(card, self.scene(ply + 1))).with_buttons(buttons)
    }

    fn topic_card(&self, news: String) -> Card {
        (self.card(t!(self.language, review_title), self.result())).footer(news)
    }

    fn heading(&self, topic: Topic, mistake: Mistake) -> String {
        let (language, number, shown) = (self.language, mistake.ply + 1, self.mistakes());
        let decides = (self.review.turning_point).is_some_and(|turn| turn.ply == mistake.ply);
        match (topic, shown.iter().position(|it| *it == mistake)) {
            (Topic::Loss(index), _) => self.loss_heading(index),
            (Topic::Mistake(_), Some(index)) => {
                let (rank, count) = (index + 1, shown.len());
                t!(
                    language,
                    review_mistake_heading,
                    rank,
                    count,
                    number,
                    decides
                )
            }
            (Topic::Mistake(_), None) => t!(language, review_move_heading, number),
        }
    }

    fn loss_heading(&self, index: usize) -> String {
        let (losses, rank) = (&self.review.losses, index + 1);
        let (ply, count) = (losses[index].ply, losses.len());
        let (at, number) = (points(self.played(ply).captures()), ply + 1);
        t!(self.language, review_loss_heading, rank, count, number, at)
    }

    fn topic_buttons(
        &self,
        first: Button,
        topic: Topic,
        mistake: Mistake,
        lesson: &'static Lesson,
    ) -> Vec<Vec<Button>> {
        let retry = self.retry_button(Some(mistake.ply)).style(Style::Green);
        let about = vec![first, retry, self.analyse_button(mistake.ply)];
        let learn = vec![course::open_button(self.language, lesson)];
        vec![about, learn, self.onward(topic)]
    }

    /// The buttons that lead to the next topic of the same kind, if there is one, and to the summary.
    pub(super) fn onward(&self, topic: Topic) -> Vec<Button> {
        let next = match topic {
            Topic::Mistake(_) => {
                let shown = self.mistakes().into_iter().map(Topic::from);
                let next = shown.skip_while(|&shown| shown != topic).nth(1);
                next.map(|next| (t!(self.language, button_next_mistake), next))
            }
            Topic::Loss(index) => (index + 1 < self.review.losses.len())
                .then(|| (t!(self.language, button_next_move), Topic::Loss(index + 1))),
        };
        let next = next.map(|(label, next)| self.turn_to(label, Page::Topic(next)));
        next.into_iter().chain([self.summary_button()]).collect()
    }
}
