//! A month's champion: the most rated wins, then the fewest losses, then whoever got there first.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Score;
use crate::basics::UserId;

/// Only this many wins against one opponent count, so that two friends cannot make a champion between them.
pub const WINS_AGAINST_ONE: u32 = 3;

/// One of a player's rated rounds in the month.
#[derive(Clone, Copy, Debug)]
pub struct RatedRound {
    /// This increases in the order in which the server's rounds ended.
    pub order: i64,
    /// This is the same for all rounds against one person.
    pub opponent: i64,
    pub score: Score,
}

/// A player's score toward the month's title. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TitleScore {
    wins: u32,
    losses: Reverse<u32>,
    last_counted_win: Reverse<i64>,
}

impl TitleScore {
    /// Takes the rounds in order, and returns `None` if the player won none.
    pub fn of(rounds: &[RatedRound]) -> Option<Self> {
        let with = |score| rounds.iter().filter(move |round| round.score == score);
        let (mut beaten, mut wins, mut last) = (HashMap::new(), 0, None);
        for round in with(Score::Win) {
            let times = beaten.entry(round.opponent).or_insert(0);
            *times += 1;
            if *times <= WINS_AGAINST_ONE {
                (wins, last) = (wins + 1, Some(round.order));
            }
        }
        Some(Self {
            wins,
            losses: Reverse(with(Score::Loss).count() as u32),
            last_counted_win: Reverse(last?),
        })
    }

    /// The wins that count, after the limit against each opponent.
    pub fn wins(self) -> u32 {
        self.wins
    }

    pub fn losses(self) -> u32 {
        self.losses.0
    }
}

/// The three best claims so far, the best first.
#[derive(Debug, Default)]
pub struct TopThree(Vec<(TitleScore, UserId)>);

impl TopThree {
    /// Whether a player with this many wins in total could enter the top three.
    pub fn is_open_to(&self, wins: u32) -> bool {
        self.0.get(2).is_none_or(|(third, _)| wins >= third.wins)
    }

    pub fn consider(&mut self, player: UserId, rounds: &[RatedRound]) {
        self.0
            .extend(TitleScore::of(rounds).map(|claim| (claim, player)));
        self.0.sort_by_key(|&(claim, _)| Reverse(claim));
        self.0.truncate(3);
    }

    pub fn into_claims(self) -> Vec<(TitleScore, UserId)> {
        self.0
    }
}

/// One of a month's top three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The champion's place is 1.
    pub place: u32,
    /// The player and their name, unless they have deleted their data.
    pub player: Option<(UserId, String)>,
    /// The wins that counted.
    pub wins: u32,
    pub losses: u32,
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;

    /// In `games`, `12` is a round that player 1 won against player 2. Gives players and their counted wins.
    fn top_three(games: &str) -> Vec<(u64, u32)> {
        let mut top = TopThree::default();
        for player in 1..=9 {
            let own = |(order, game): (i64, &str)| {
                let game: i64 = game.parse().unwrap();
                let (opponent, score) = match (game / 10, game % 10) {
                    (winner, loser) if winner == player => (loser, Score::Win),
                    (winner, loser) if loser == player => (winner, Score::Loss),
                    _ => return None,
                };
                Some(RatedRound {
                    order,
                    opponent,
                    score,
                })
            };
            let rounds: Vec<_> = (0..).zip(games.split(' ')).filter_map(own).collect();
            top.consider(UserId(NonZeroU64::new(player as u64).unwrap()), &rounds);
        }
        let claims = top.into_claims().into_iter();
        claims
            .map(|(claim, player)| (player.0.get(), claim.wins()))
            .collect()
    }

    #[test]
    fn only_three_wins_count_against_one_opponent() {
        assert_eq!(top_three("19 19 19 19 19 19 28 28 27 27"), [(2, 4), (1, 3)]);
    }

    #[test]
    fn equal_wins_go_to_fewer_losses_and_every_loss_counts() {
        assert_eq!(top_three("19 29 31"), [(2, 1), (3, 1), (1, 1)]);
        let five_and_four = "19 18 17 16 29 28 27 26 31 31 31 31 31 42 42 42 42";
        assert_eq!(top_three(five_and_four), [(2, 4), (1, 4), (3, 3)]);
    }

    #[test]
    fn then_it_goes_to_whoever_got_there_first() {
        assert_eq!(top_three("19 29 28 18"), [(2, 2), (1, 2)]);
        // A win that does not count does not set its player back.
        assert_eq!(top_three("29 29 29 18 18 18 29"), [(2, 3), (1, 3)]);
    }

    #[test]
    fn draws_and_losses_make_no_claim() {
        let round = |score| RatedRound {
            order: 1,
            opponent: 1,
            score,
        };
        assert_eq!(TitleScore::of(&[Score::Draw, Score::Loss].map(round)), None);
    }

    #[test]
    fn as_many_wins_as_the_third_has_may_still_take_that_place() {
        let mut top = TopThree::default();
        let wins = [1, 2].map(|order| RatedRound {
            order,
            opponent: 9,
            score: Score::Win,
        });
        for player in ["1", "2", "3"] {
            assert!(top.is_open_to(1));
            top.consider(player.parse().unwrap(), &wins);
        }
        assert_eq!([1, 2].map(|wins| top.is_open_to(wins)), [false, true]);
    }
}
