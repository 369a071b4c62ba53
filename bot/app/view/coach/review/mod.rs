//! The review of a finished round: the asker's mistakes, the lost geese, a summary, and each move.

mod retry;
mod step;
mod summary;
mod topic;

use foxgeese_engine::coach::{Mistake, Review};
use foxgeese_engine::{History, Move, Side};

use super::standing::standing;
use super::{AnalysisControl, CoachControl};
use crate::coach::{Attempt, Page, PastRound};
use crate::language::{Language, t};
use crate::render::{ReviewScene, Scene};
use crate::settings::Settings;
use crate::view::position::alt_text;
use crate::view::{Art, Button, Card, Message, Style, board};

/// A review, as one person sees it.
pub struct Reviewed<'a> {
    pub language: Language,
    pub past: &'a PastRound,
    pub review: &'a Review,
    /// This is `None` for an onlooker, and in hot-seat.
    pub own_side: Option<Side>,
    pub settings: Settings,
}

impl Reviewed<'_> {
    pub fn opening(&self) -> Page {
        self.first_mistake().unwrap_or(Page::Summary)
    }

    fn first_mistake(&self) -> Option<Page> {
        Some(Page::Topic((*self.mistakes().first()?).into()))
    }

    /// The side whose mistakes are shown: the asker's own, or else the one that fared worse.
    fn side(&self) -> Side {
        let loser = self.past.end.ending.winner().map(Side::other);
        let erred = self.review.turning_point.map(|turn| self.mover(turn.ply));
        self.own_side.or(loser).or(erred).unwrap_or(Side::Geese)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        self.review.costliest(self.side())
    }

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

    fn with_board(&self, card: Card, scene: Scene) -> Message {
        Message::with_board(self.language, card, scene, self.settings.text_board)
    }

    /// Adds the board above a graph of the round, which is `marked` after that many plies.
    fn with_graph(&self, mut card: Card, scene: Scene, marked: usize) -> Message {
        let language = self.language;
        if self.settings.text_board {
            card = card.with_text_board(language, &scene);
        }
        let graph = t!(language, alt_graph, moves = self.past.round().plies());
        let alt_text = format!("{} {graph}", alt_text(language, &scene));
        let picture = ReviewScene {
            balance: self.review.verdicts.iter().map(|it| it.balance()).collect(),
            marked_ply: Some(marked),
            diagram: scene,
        };
        Message::from(card).with_picture(Art::Review(Box::new(picture)), alt_text)
    }

    /// The button is disabled if there is no `page`.
    fn turn_to(&self, label: String, page: impl Into<Option<Page>>) -> Button {
        let control = |page| CoachControl::ReviewPage(self.past.id, page).into();
        Button::optional(label, page.into().map(control))
    }

    /// The buttons that step through the round, from the position after `here` plies.
    fn steps(&self, here: usize, is_step: bool) -> Vec<Button> {
        let (language, last) = (self.language, self.past.round().plies());
        let start = (!is_step || here > 0).then_some(Page::First);
        let previous = here.checked_sub(1).map(Page::After);
        let next = (here < last).then_some(Page::After(here + 1));
        let end = (!is_step || here < last).then_some(Page::Last);
        vec![
            self.turn_to(t!(language, button_first_move), start),
            (self.turn_to(t!(language, button_previous_move), previous)).style(Style::Blue),
            (self.turn_to(t!(language, button_next_move), next)).style(Style::Blue),
            self.turn_to(t!(language, button_last_move), end),
        ]
    }

    fn retry_button(&self, ply: Option<usize>) -> Button {
        let page = ply.map(|ply| Page::Retry(ply, Attempt::Begun));
        self.turn_to(t!(self.language, button_retry), page)
    }

    fn analyse_button(&self, plies: usize) -> Button {
        let open = AnalysisControl::Open(self.past.id, plies);
        Button::new(t!(self.language, button_analyse), open)
    }

    fn summary_button(&self) -> Button {
        self.turn_to(t!(self.language, button_summary), Page::Summary)
    }

    fn mover(&self, ply: usize) -> Side {
        self.past.round().history.positions()[ply].turn()
    }

    fn played(&self, ply: usize) -> Move {
        self.past.round().history.moves()[ply]
    }

    fn standing(&self, plies: usize) -> String {
        let verdict = self.review.verdicts[plies];
        standing(self.language, verdict, self.mover(plies))
    }

    fn scene(&self, plies: usize) -> Scene {
        let round = self.past.round();
        match plies == round.plies() {
            true => board::scene(&self.past.details, round, None),
            false => self.scene_in(&round.history, plies),
        }
    }

    /// The scene of a line that branches off the round, in the round's colours.
    fn scene_in(&self, line: &History, plies: usize) -> Scene {
        Scene {
            colours: board::colours(&self.past.details, self.past.round()),
            ..Scene::after(self.past.game().terms.rules, line, plies)
        }
    }

    /// The position before the mistake, with both moves.
    fn compared(&self, mistake: Mistake) -> Scene {
        Scene {
            arrow: Some(mistake.better),
            mistake: Some(mistake.played),
            ringed: mistake.fault.geese(),
            fox_move: None,
            goose_move: None,
            ..self.scene(mistake.ply)
        }
    }

    fn why(&self, mistake: Mistake) -> String {
        let (played, better) = (mistake.played, mistake.better);
        super::reasons::fault(self.language, mistake.fault, mistake.side, played, better)
    }
}
