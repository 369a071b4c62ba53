//! The review of a finished round: a summary, and a page for each move.

mod step;
mod summary;

use foxgeese_engine::coach::{LastStand, Review};
use foxgeese_engine::{Move, Side};

use super::standing::standing;
use super::{AnalysisControl, CoachControl, Page};
use crate::coach::PastRound;
use crate::language::{Language, t};
use crate::render::{ReviewScene, Scene};
use crate::view::position::alt_text;
use crate::view::{Art, Button, Card, Message, Style, board};

struct Reviewed<'a> {
    language: Language,
    past: &'a PastRound,
    review: &'a Review,
}

pub fn review(
    language: Language,
    past: &PastRound,
    review: &Review,
    page: Page,
    wants_text: bool,
) -> Message {
    let reviewed = Reviewed {
        language,
        past,
        review,
    };
    let last = past.round().plies();
    let shown = match page {
        Page::Summary => None,
        Page::First => Some(0),
        Page::After(plies) | Page::Mistake(plies) => Some(plies.min(last)),
        Page::Last => Some(last),
    };
    let (mut card, scene, marked) = match (shown, reviewed.key_move()) {
        (Some(plies), _) => (reviewed.step(plies), reviewed.advised(plies), plies),
        (None, Some((ply, best))) => (reviewed.summary(), reviewed.compared(ply, best), ply + 1),
        (None, None) => (reviewed.summary(), reviewed.scene(last), last),
    };
    if wants_text {
        card = card.with_text_board(language, &scene);
    }
    let graph = t!(language, alt_graph, moves = last);
    let alt_text = format!("{} {graph}", alt_text(language, &scene));
    let picture = ReviewScene {
        balance: review.verdicts.iter().map(|each| each.balance()).collect(),
        marked_ply: Some(marked),
        diagram: scene,
    };
    Message::from(card)
        .with_picture(Art::Review(Box::new(picture)), alt_text)
        .with_rows(reviewed.buttons(shown))
}

impl Reviewed<'_> {
    fn card(&self, title: String, text: String) -> Card {
        let (language, id) = (self.language, self.past.id);
        let origin = t!(language, review_of, game = id.game);
        let facts = board::round_facts(language, self.past.game(), id.index);
        Card::new(title, format!("{origin} · {facts}\n{text}").trim_end())
    }

    fn result(&self) -> String {
        let past = self.past;
        board::verdict(self.language, &past.details, past.round(), past.end.ending)
    }

    /// The ply that the summary shows and a retry plays again, with a better move if one is known.
    fn key_move(&self) -> Option<(usize, Option<Move>)> {
        let deciding = self
            .review
            .turning_point
            .map(|turn| (turn.ply, Some(turn.better)));
        deciding.or(self.last_stand().map(|stand| (stand.ply, stand.better())))
    }

    /// The engine's last stand, if that side did lose. A side can be lost on the board and still win.
    fn last_stand(&self) -> Option<LastStand> {
        let winner = self.past.end.ending.winner();
        self.review
            .last_stand
            .filter(|stand| winner == Some(self.mover(stand.ply).other()))
    }

    fn buttons(&self, shown: Option<usize>) -> Vec<Vec<Button>> {
        let (language, id, last) = (self.language, self.past.id, self.past.round().plies());
        let key_ply = self.key_move().map(|(ply, _)| ply);
        let here = shown.or(key_ply).unwrap_or(last);
        let control = |page| CoachControl::ReviewPage(id, page).into();
        let turn_to = |label, page: Option<Page>| Button::optional(label, page.map(control));
        let start = (shown != Some(0)).then_some(Page::First);
        let previous = here.checked_sub(1).map(Page::After);
        let next = (here < last).then_some(Page::After(here + 1));
        let end = (shown != Some(last)).then_some(Page::Last);
        let steps = vec![
            turn_to(t!(language, button_first_move), start),
            turn_to(t!(language, button_previous_move), previous).style(Style::Blue),
            turn_to(t!(language, button_next_move), next).style(Style::Blue),
            turn_to(t!(language, button_last_move), end),
        ];
        let mistake = self.next_mistake(shown.unwrap_or(0)).map(Page::Mistake);
        let retry = Button::new(t!(language, button_retry), CoachControl::Retry(id, here));
        let analyse = AnalysisControl::Open(id, here);
        let others = vec![
            retry.style(Style::Green),
            Button::new(t!(language, button_analyse), analyse),
            turn_to(t!(language, button_next_mistake), mistake),
        ];
        let summary = shown.map(|_| turn_to(t!(language, button_summary), Some(Page::Summary)));
        vec![steps, others, Vec::from_iter(summary)]
    }

    fn mover(&self, ply: usize) -> Side {
        self.past.round().history.positions()[ply].turn()
    }

    fn played(&self, ply: usize) -> Move {
        self.past.round().history.moves()[ply]
    }

    fn advice(&self, plies: usize) -> Option<Move> {
        self.review.best.get(plies).copied().flatten()
    }

    fn standing(&self, plies: usize) -> String {
        standing(
            self.language,
            self.review.verdicts[plies],
            self.mover(plies),
        )
    }

    fn scene(&self, plies: usize) -> Scene {
        let (details, round) = (&self.past.details, self.past.round());
        if plies == round.plies() {
            return board::scene(details, round, None);
        }
        Scene {
            colours: board::colours(details, round),
            ..Scene::after(details.game.terms.rules, &round.history, plies)
        }
    }

    fn advised(&self, plies: usize) -> Scene {
        Scene {
            arrow: self.advice(plies),
            ..self.scene(plies)
        }
    }

    fn compared(&self, ply: usize, better: Option<Move>) -> Scene {
        if better.is_none() {
            return self.scene(ply);
        }
        Scene {
            arrow: better,
            mistake: Some(self.played(ply)),
            fox_move: None,
            goose_move: None,
            ..self.scene(ply)
        }
    }
}
