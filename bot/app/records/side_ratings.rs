//! A player's two ratings. Their fox meets the opponent's geese, so the edge that one side has
//! goes into the gap between the two, and not into the mean that is shown.

use foxgeese_engine::Side;

use super::{Rating, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SideRatings {
    pub fox: Rating,
    pub geese: Rating,
}

/// What one round did to one player's ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    /// Both `gain` and `after` refer to the overall rating.
    pub gain: f64,
    pub after: Rating,
    /// The side played, and its own rating afterwards. Release 1 kept a single rating, so its
    /// rounds have none, and move both sides alike.
    pub side: Option<(Side, Rating)>,
}

impl SideRatings {
    pub fn of(self, side: Side) -> Rating {
        match side {
            Side::Fox => self.fox,
            Side::Geese => self.geese,
        }
    }

    fn with(self, side: Side, rating: Rating) -> Self {
        match side {
            Side::Fox => Self {
                fox: rating,
                ..self
            },
            Side::Geese => Self {
                geese: rating,
                ..self
            },
        }
    }

    fn from_fn(rating: impl Fn(Side) -> Rating) -> Self {
        Self {
            fox: rating(Side::Fox),
            geese: rating(Side::Geese),
        }
    }

    /// The mean of both sides, with the larger deviation and volatility.
    pub fn overall(self) -> Rating {
        let Self { fox, geese } = self;
        Rating {
            value: fox.value.midpoint(geese.value),
            deviation: fox.deviation.max(geese.deviation),
            volatility: fox.volatility.max(geese.volatility),
        }
    }

    /// Calculates the rating change for a round played as `side`.
    pub fn change(self, side: Side, score: Score, opponent: Self) -> RatingChange {
        let before = self.of(side);
        let own = before.after(score, opponent.of(side.other()));
        RatingChange {
            gain: (own.value - before.value) / 2.0,
            after: self.with(side, own).overall(),
            side: Some((side, own)),
        }
    }

    /// Adds the points gained, and not the rating reached, so that leaving a round out of the sum
    /// takes back its own change and no other.
    pub fn plus(self, change: RatingChange) -> Self {
        let moved = |side: Side, gain: f64, after: Rating| Rating {
            value: self.of(side).value + gain,
            ..after
        };
        match change.side {
            Some((side, after)) => self.with(side, moved(side, change.gain * 2.0, after)),
            None => Self::from_fn(|side| moved(side, change.gain, change.after)),
        }
    }

    /// Returns these values with the deviations and volatilities of `other`.
    pub fn with_deviations_of(self, other: Self) -> Self {
        Self::from_fn(|side| Rating {
            value: self.of(side).value,
            ..other.of(side)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both players' ratings after a round that the first wins as `side`.
    fn after_win([winner, loser]: [SideRatings; 2], side: Side) -> [SideRatings; 2] {
        [
            winner.plus(winner.change(side, Score::Win, loser)),
            loser.plus(loser.change(side.other(), Score::Loss, winner)),
        ]
    }

    /// The two sides that meet part by 162.31 each, and the favourite's second win gives 58.0.
    #[test]
    fn the_mean_moves_by_half_of_what_the_side_gains() {
        let mut players = [SideRatings::default(); 2];
        for expected in [[1581.0, 1419.0], [1610.0, 1390.0]] {
            players = after_win(players, Side::Geese);
            assert_eq!(players.map(|it| it.overall().value.round()), expected);
            assert_eq!([players[0].fox, players[1].geese], [Rating::NEWCOMER; 2]);
        }
    }

    #[test]
    fn newcomers_who_split_a_match_end_exactly_level() {
        for side in Side::ALL {
            let [first, second] = after_win([SideRatings::default(); 2], side);
            assert!(first.overall().value > second.overall().value);
            let [second, first] = after_win([second, first], side);
            assert_eq!(first, second);
            assert!((first.overall().value - Rating::NEWCOMER.value).abs() < 1e-9);
        }
    }

    #[test]
    fn is_provisional_until_both_sides_are_settled() {
        let settled = Rating {
            deviation: 60.0,
            ..Rating::NEWCOMER
        };
        for side in Side::ALL {
            let one = SideRatings::default().with(side, settled);
            assert!(one.overall().is_provisional());
            assert!(!one.with(side.other(), settled).overall().is_provisional());
        }
    }

    #[test]
    fn leaving_a_round_out_takes_back_its_own_gain_and_no_other() {
        let newcomer = SideRatings::default();
        let voided = newcomer.change(Side::Fox, Score::Win, newcomer);
        let kept = newcomer
            .plus(voided)
            .change(Side::Fox, Score::Win, newcomer);
        let gain = newcomer.plus(kept).overall().value - Rating::NEWCOMER.value;
        assert!((gain - kept.gain).abs() < 1e-9, "{gain}");
    }
}
