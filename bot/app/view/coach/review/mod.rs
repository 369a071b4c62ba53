//! A finished round in hindsight: a summary, and a page for each move.

mod step;
mod summary;

use foxgeese_engine::coach::{LastStand, Review, Verdict};
use foxgeese_engine::{Move, Side};

use super::{CoachControl, Page};
use crate::render::{Mistake, ReviewScene, Scene};
use crate::training::PastRound;
use crate::view::position::{alt_text, text_board};
use crate::view::words::{by_side, count};
use crate::view::{Art, Button, Card, Message, Style, board};

/// On the graph's scale, where 1 is a sure win: a lead worth mentioning, and a clear one.
const SLIGHT_LEAD: f32 = 0.25;
const CLEAR_LEAD: f32 = 0.7;

struct Reviewed<'a> {
    past: &'a PastRound,
    review: &'a Review,
}

pub fn review(past: &PastRound, review: &Review, page: Page, wants_text: bool) -> Message {
    let (reviewed, last) = (Reviewed { past, review }, past.round().plies());
    let shown = match page {
        Page::Summary => None,
        Page::First => Some(0),
        Page::After(plies) => Some(plies.min(last)),
        Page::Last => Some(last),
    };
    let (mut card, scene, marked) = match (shown, reviewed.key_move()) {
        (Some(plies), _) => (reviewed.step(plies), reviewed.advised(plies), plies),
        (None, Some((ply, better))) => {
            (reviewed.summary(), reviewed.compared(ply, better), ply + 1)
        }
        (None, None) => (reviewed.summary(), reviewed.scene(last), last),
    };
    if wants_text {
        card = card.field("Board", text_board(&scene));
    }
    let alt_text = format!(
        "{} Below is a graph of who stood better over {}.",
        alt_text(&scene),
        count(last, "move", "moves")
    );
    let picture = ReviewScene {
        balance: review
            .verdicts
            .iter()
            .map(|verdict| verdict.balance())
            .collect(),
        marked_ply: Some(marked),
        board: scene,
    };
    Message::from(card)
        .with_picture(Art::Review(Box::new(picture)), alt_text)
        .with_rows(reviewed.buttons(shown))
}

impl Reviewed<'_> {
    fn card(&self, title: &str, text: String) -> Card {
        let body = format!("Review of {}\n{text}", board::origin(self.past));
        Card::new(title, body.trim_end())
    }

    /// The ply that the summary shows and a retry plays again, with a better move if one is known.
    fn key_move(&self) -> Option<(usize, Option<Move>)> {
        let deciding = self
            .review
            .turning_point
            .map(|turn| (turn.ply, Some(turn.better)));
        deciding.or(self.last_stand().map(|stand| (stand.ply, stand.better())))
    }

    /// The engine sees only the board, where a side may stand lost and yet win by resignation.
    fn last_stand(&self) -> Option<LastStand> {
        let winner = self.past.end.ending.winner();
        self.review
            .last_stand
            .filter(|stand| winner == Some(self.mover(stand.ply).other()))
    }

    fn buttons(&self, shown: Option<usize>) -> Vec<Vec<Button>> {
        let (id, last) = (self.past.id, self.past.round().plies());
        let here = shown
            .or(self.key_move().map(|(ply, _)| ply))
            .unwrap_or(last);
        let turn_to = |label: &str, page: Option<Page>| {
            Button::optional(
                label,
                page.map(|page| CoachControl::ReviewPage(id, page).into()),
            )
        };
        let steps = vec![
            turn_to("Start", (shown != Some(0)).then_some(Page::First)),
            turn_to("Previous", here.checked_sub(1).map(Page::After)).style(Style::Blue),
            turn_to("Next", (here < last).then_some(Page::After(here + 1))).style(Style::Blue),
            turn_to("End", (shown != Some(last)).then_some(Page::Last)),
        ];
        let mut others =
            vec![Button::new("Retry from here", CoachControl::Retry(id, here)).style(Style::Green)];
        others.extend(shown.map(|_| turn_to("Summary", Some(Page::Summary))));
        vec![steps, others]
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
        standing(self.review.verdicts[plies], self.mover(plies))
    }

    fn scene(&self, plies: usize) -> Scene {
        let (details, round) = (&self.past.details, self.past.round());
        if plies == round.plies() {
            return board::scene(details, round, None);
        }
        Scene {
            colours: board::colours(details, round),
            ..Scene::after(&round.history, plies)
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
            mistake: Some(Mistake {
                played: self.played(ply),
                caption: "Played".to_owned(),
                arrow_caption: "Better".to_owned(),
            }),
            fox_move: None,
            goose_move: None,
            ..self.scene(ply)
        }
    }
}

/// How the game stands with `to_move` to move. Only what the search proved is called forced.
fn standing(verdict: Verdict, to_move: Side) -> String {
    match verdict {
        Verdict::Forced { winner, plies: 0 } => {
            by_side(winner, "the fox has won.", "the geese have won.").to_owned()
        }
        Verdict::Forced { winner, plies } => {
            let own_moves = (plies + u16::from(winner == to_move)) / 2;
            let within = count(own_moves.max(1), "move", "moves");
            format!("a forced win for the {winner}, within {within}.")
        }
        Verdict::Drawn => "a draw by the rules.".to_owned(),
        Verdict::Estimate(balance) => {
            let leader = if balance > 0.0 {
                Side::Geese
            } else {
                Side::Fox
            };
            match balance.abs() {
                CLEAR_LEAD.. => format!("winning for the {leader} (an estimate)."),
                SLIGHT_LEAD.. => format!("better for the {leader} (an estimate)."),
                _ => "about level (an estimate).".to_owned(),
            }
        }
    }
}
