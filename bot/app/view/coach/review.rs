//! A finished round in hindsight: a summary, and a page for each move.

use foxgeese_engine::Side;
use foxgeese_engine::coach::{Review, TurningPoint, Verdict};

use super::{CoachControl, Page};
use crate::game::PastRound;
use crate::render::{Boards, ReviewScene, Scene};
use crate::view::position::{alt_text, text_board};
use crate::view::words::{by_side, count, joined, lines, player, side_emoji};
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
    let (mut card, boards, marked) = match (shown, review.turning_point) {
        (Some(plies), _) => (
            reviewed.step(plies),
            Boards::One(reviewed.advised(plies)),
            plies,
        ),
        (None, Some(turn)) => (reviewed.summary(), reviewed.compared(turn), turn.ply + 1),
        (None, None) => (reviewed.summary(), Boards::One(reviewed.scene(last)), last),
    };
    if wants_text {
        let (Boards::One(scene) | Boards::Compared { played: scene, .. }) = &boards;
        card = card.field("Board", text_board(scene));
    }
    let alt_text = reviewed.alt_text(&boards);
    let picture = ReviewScene {
        balance: review
            .verdicts
            .iter()
            .map(|verdict| verdict.balance())
            .collect(),
        colours: board::colours(&past.table, past.round()),
        marked_ply: Some(marked),
        boards,
    };
    Message::from(card.footer(format!("Review of {}", board::origin(past))))
        .with_picture(Art::Review(Box::new(picture)), alt_text)
        .with_rows(reviewed.buttons(shown))
}

impl Reviewed<'_> {
    fn summary(&self) -> Card {
        let (table, round) = (&self.past.table, self.past.round());
        let accuracy = |side: Side| {
            let percent = by_side(side, self.review.fox_accuracy, self.review.geese_accuracy)?;
            let who = player(table, round.seat_of(side));
            Some(format!(
                "{} {who} ({side}): {percent:.0}%",
                side_emoji(side)
            ))
        };
        let decided = match self.review.turning_point {
            Some(turn) => self.deciding_move(turn),
            None => self.undecided(),
        };
        let body = format!(
            "{}\n\n{decided}",
            board::verdict(table, round, self.past.end.ending)
        );
        match lines(Side::ALL.map(accuracy)) {
            none if none.is_empty() => Card::new("🔎 Review", body),
            accuracies => Card::new("🔎 Review", body)
                .field("Accuracy, as the computer estimates it", accuracies),
        }
    }

    fn undecided(&self) -> String {
        let (round, verdicts) = (self.past.round(), &self.review.verdicts);
        let always = |lead: fn(f32) -> bool| verdicts.iter().all(|verdict| lead(verdict.balance()));
        let course = if always(|balance| balance >= SLIGHT_LEAD) {
            " By its estimate the geese stood better throughout."
        } else if always(|balance| balance <= -SLIGHT_LEAD) {
            " By its estimate the fox stood better throughout."
        } else {
            ""
        };
        let broken_off = round.history.outcome().is_none();
        lines([
            Some(format!(
                "The computer finds no single move that decided this round.{course}"
            )),
            broken_off.then(|| {
                format!(
                    "At the end: {}",
                    standing(verdicts[round.plies()], round.turn())
                )
            }),
        ])
    }

    fn deciding_move(&self, turn: TurningPoint) -> String {
        let (number, played) = (turn.ply + 1, self.past.round().history.moves()[turn.ply]);
        let erred = self.mover(turn.ply);
        let (how_sure, seems) = if turn.forced {
            ("was", "was")
        } else {
            ("was probably", "looks")
        };
        format!(
            "The deciding move {how_sure} **move {number}**, `{played}` by the {erred}. `{}` {seems} better.\n\
             Before it: {}\nAfter it: {}",
            turn.better,
            standing(self.review.verdicts[turn.ply], erred),
            standing(self.review.verdicts[number], erred.other()),
        )
    }

    fn step(&self, plies: usize) -> Card {
        let round = self.past.round();
        let last_move = plies.checked_sub(1).map(|ply| {
            let played = board::described(self.mover(ply), round.history.moves()[ply]);
            format!("Played: {played}.{}", self.comment(ply).unwrap_or_default())
        });
        let next = match self.review.best.get(plies) {
            Some(best) => best.map(|best| {
                format!(
                    "The arrow is the computer's choice for the {}: `{best}`.",
                    self.mover(plies)
                )
            }),
            None => Some(board::verdict(
                &self.past.table,
                round,
                self.past.end.ending,
            )),
        };
        let is_over = plies == round.plies() && round.history.outcome().is_some();
        let standing = (!is_over).then(|| {
            format!(
                "Now: {}",
                standing(self.review.verdicts[plies], self.mover(plies))
            )
        });
        let title = match plies {
            0 => "🔎 The start".to_owned(),
            _ => format!("🔎 Move {plies} of {}", round.plies()),
        };
        Card::new(title, lines([last_move, standing, next]))
    }

    fn comment(&self, ply: usize) -> Option<String> {
        let turning_point = self.review.turning_point.filter(|turn| turn.ply == ply);
        let best = turning_point
            .map(|turn| turn.better)
            .or(self.review.best[ply])?;
        let swing = self.review.verdicts[ply].balance() - self.review.verdicts[ply + 1].balance();
        let cost = by_side(self.mover(ply), -swing, swing);
        if best == self.past.round().history.moves()[ply] {
            Some(" That is the computer's choice too.".to_owned())
        } else if let Some(turn) = turning_point {
            let how_sure = if turn.forced { "The" } else { "Probably the" };
            Some(format!(
                " **{how_sure} deciding move:** `{best}` looks better."
            ))
        } else {
            (cost >= CLEAR_LEAD)
                .then(|| format!(" **That looks like a mistake;** the computer prefers `{best}`."))
        }
    }

    fn buttons(&self, shown: Option<usize>) -> Vec<Vec<Button>> {
        let (id, last) = (self.past.id, self.past.round().plies());
        let here = shown
            .or(self.review.turning_point.map(|turn| turn.ply))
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

    fn scene(&self, plies: usize) -> Scene {
        let (table, round) = (&self.past.table, self.past.round());
        if plies == round.plies() {
            return board::scene(table, round, None);
        }
        Scene {
            colours: board::colours(table, round),
            ..Scene::after(&round.history, plies)
        }
    }

    fn advised(&self, plies: usize) -> Scene {
        Scene {
            arrow: self.review.best.get(plies).copied().flatten(),
            ..self.scene(plies)
        }
    }

    fn compared(&self, turn: TurningPoint) -> Boards {
        let showing = |arrow| Scene {
            arrow: Some(arrow),
            fox_move: None,
            goose_move: None,
            ..self.scene(turn.ply)
        };
        Boards::Compared {
            played: showing(self.past.round().history.moves()[turn.ply]),
            better: showing(turn.better),
        }
    }

    fn alt_text(&self, boards: &Boards) -> String {
        let (scene, arrows) = match boards {
            Boards::One(scene) => (scene, None),
            Boards::Compared { played, better } => {
                let beside =
                    |better| format!("That was played; a second board shows the better {better}.");
                (played, better.arrow.map(beside))
            }
        };
        let graph = format!(
            "Below is a graph of who stood better over {}.",
            count(self.past.round().plies(), "move", "moves")
        );
        joined(
            [Some(alt_text(scene)), arrows, Some(graph)]
                .into_iter()
                .flatten(),
            " ",
        )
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
