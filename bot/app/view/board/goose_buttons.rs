//! The buttons for the geese's turn: one for each move, or one for each goose that can move.

use std::cmp::Reverse;

use foxgeese_engine::{Direction, Hop, Point};

use super::rows::{self, by_rank};
use crate::game::{Action, Picked, Playable};
use crate::view::{Button, Control, Style};

/// On a crowded turn, one button turns the page.
const MOVES_ON_A_PAGE: usize = rows::ROOM - 1;

/// How the geese's moves are offered. None is more than two taps away.
pub enum GooseButtons {
    Moves(Vec<Hop>),
    /// The first page has the moves that end nearest the fox. Only distance counts, so the buttons never
    /// give away which move is good.
    TwoPages {
        near: Vec<Hop>,
        far: Vec<Hop>,
    },
    /// A goose is picked, and then moved.
    Geese(Vec<Point>),
}

impl GooseButtons {
    pub fn new(playable: &Playable, one_tap: bool) -> Self {
        let mut steps = playable.next_hops();
        if !one_tap || steps.len() > 2 * MOVES_ON_A_PAGE {
            let mut geese = Vec::from_iter(steps.iter().map(|step| step.from));
            geese.sort_by_key(|&goose| read_order(goose));
            geese.dedup();
            return Self::Geese(geese);
        }
        if steps.len() <= rows::ROOM {
            return Self::Moves(steps);
        }
        steps.sort_by_key(|step| (step.to.distance(playable.fox()), step.from, step.to));
        let far = steps.split_off(MOVES_ON_A_PAGE);
        Self::TwoPages { near: steps, far }
    }

    pub fn rows(
        self,
        picked: Option<Picked>,
        control: impl Fn(Action) -> Control,
    ) -> Vec<Vec<Button>> {
        let blue = |label, action| Button::new(label, control(action)).style(Style::Blue);
        let (mut steps, turn_page) = match self {
            Self::Moves(steps) => (steps, None),
            Self::TwoPages { far, .. } if picked == Some(Picked::MoreMoves) => {
                (far, Some(Button::new("↩", control(Action::Look))))
            }
            Self::TwoPages { near, far } => {
                let more = control(Action::Pick(Picked::MoreMoves));
                (near, Some(Button::new(format!("+{}", far.len()), more)))
            }
            Self::Geese(geese) => {
                let pick = |at: Point| (at, blue(at.to_string(), Action::Pick(Picked::Goose(at))));
                return by_rank(geese.into_iter().map(pick).collect());
            }
        };
        steps.sort_by_key(|step| (read_order(step.from), step.to.file(), read_order(step.to)));
        let step = |Hop {
                        from, direction, ..
                    }| {
            let label = format!("{from}{}", arrow(direction));
            (from, blue(label, Action::Hop(from, direction)))
        };
        let mut buttons = Vec::from_iter(steps.into_iter().map(step));
        buttons.extend(buttons.last().map(|&(last, _)| last).zip(turn_page));
        by_rank(buttons)
    }
}

/// These are letters, since an emoji would make five buttons too wide for a phone.
fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::UpRight => '↗',
        Direction::Right => '→',
        Direction::DownRight => '↘',
        Direction::Down => '↓',
        Direction::DownLeft => '↙',
        Direction::Left => '←',
        Direction::UpLeft => '↖',
    }
}

/// The sort key that follows the picture: from the top down, and from left to right.
fn read_order(point: Point) -> (Reverse<u8>, u8) {
    (Reverse(point.rank()), point.file())
}

#[cfg(test)]
mod tests {
    use foxgeese_engine::{
        History, Level, Move, Position, RuleSet, Side, best_move, sprint_starts,
    };
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::game::Seen;
    use crate::view::{Press, Surface};

    /// What the geese's buttons do, with one tap on.
    fn page(game: &Playable, picked: Option<Picked>) -> Vec<Action> {
        let control = |action| Control::Act {
            surface: Surface::Board,
            game: "1".parse().unwrap(),
            seen: Seen {
                round: 0,
                move_version: 0,
            },
            action,
        };
        let buttons = GooseButtons::new(game, true).rows(picked, control);
        let action = |button: Button| match button.press {
            Press::Control(Control::Act { action, .. }) => action,
            other => panic!("{other:?}"),
        };
        buttons.into_iter().flatten().map(action).collect()
    }

    fn hop(played: Move) -> Action {
        Action::Hop(played.from(), played.hops().next().unwrap().direction)
    }

    /// The share of the geese's moves that take one tap, in a game between each two levels from each start.
    fn one_tap_share(starts: impl Iterator<Item = Position>, levels: &[Level]) -> f64 {
        let (mut moves, mut in_one_tap, mut seed) = (0, 0, 0);
        let pairs =
            || (levels.iter()).flat_map(|&fox| levels.iter().map(move |&geese| (fox, geese)));
        for (start, (fox, geese)) in starts.flat_map(|start| pairs().map(move |it| (start, it))) {
            let mut game = Playable::from(History::new(start));
            while game.history.outcome().is_none() {
                seed += 1;
                let for_geese = game.turn() == Side::Geese;
                let level = if for_geese { geese } else { fox };
                let played = best_move(&game.history, level, seed).unwrap();
                if for_geese {
                    moves += 1;
                    in_one_tap += u32::from(page(&game, None).contains(&hop(played)));
                }
                game.history.play(played).unwrap();
            }
        }
        println!("{in_one_tap} of {moves} moves take one tap");
        f64::from(in_one_tap) / f64::from(moves)
    }

    fn classic_starts(count: usize) -> impl Iterator<Item = Position> {
        std::iter::repeat_n(Position::start(RuleSet::Classic, Side::Geese), count)
    }

    #[test]
    fn nine_moves_in_ten_take_one_tap_in_classic_games() {
        assert!(one_tap_share(classic_starts(2), &Level::ALL[..5]) >= 0.9);
    }

    #[test]
    fn nine_moves_in_ten_take_one_tap_in_sprints() {
        let starts = sprint_starts().iter().step_by(50).copied();
        assert!(one_tap_share(starts, &Level::ALL[..5]) >= 0.9);
    }

    #[test]
    #[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
    fn nine_moves_in_ten_take_one_tap_between_all_levels() {
        assert!(one_tap_share(classic_starts(2), &Level::ALL) >= 0.9);
        let sprints = sprint_starts().iter().step_by(50).copied();
        assert!(one_tap_share(sprints, &Level::ALL) >= 0.9);
    }

    #[test]
    fn every_move_is_within_two_taps_and_a_page_of_moves_within_three_rows() {
        let (mut luck, mut counts) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
        for rule_set in RuleSet::ALL.repeat(5) {
            let mut game = Playable::from(History::new(Position::start(rule_set, Side::Geese)));
            while let Some(&played) = game.history.legal_moves().choose(&mut luck) {
                if game.turn() == Side::Geese {
                    check_pages(&game);
                    counts.push(game.next_hops().len());
                }
                game.history.play(played).unwrap();
            }
        }
        assert!([15, 16, 28, 29].iter().all(|edge| counts.contains(edge)));
    }

    fn check_pages(game: &Playable) {
        let (legal, position) = (game.history.legal_moves(), game.history.position());
        let (first, second) = (page(game, None), page(game, Some(Picked::MoreMoves)));
        let has_second = first.contains(&Action::Pick(Picked::MoreMoves));
        for &played in &legal {
            let ways = [
                first.contains(&hop(played)),
                has_second && second.contains(&hop(played)),
                first.contains(&Action::Pick(Picked::Goose(played.from()))),
            ];
            assert_eq!(ways.iter().filter(|&&way| way).count(), 1, "{position}");
            assert!(ways[0] || legal.len() > rows::ROOM, "{position}");
        }
        assert!(first.len().max(second.len()) <= rows::ROOM.max(game.geese().len()));
    }
}
