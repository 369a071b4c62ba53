//! How far a player has come in learning the game.

use std::collections::BTreeMap;

use foxgeese_engine::coach::Theme;

use super::Rating;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub lessons_done: usize,
    /// There is none before the first rated puzzle.
    pub puzzle_rating: Option<Rating>,
    pub weakest_theme: Option<ThemeScore>,
}

/// A player's first tries at the puzzles with one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeScore {
    pub theme: Theme,
    pub solved: u32,
    pub tried: u32,
}

impl ThemeScore {
    /// Only the latest tries count, so that a theme that has been learned stops being the weakest.
    pub const TRIES_COUNTED: u32 = 100;

    /// Of the themes with a failure that the player can train, the one that is least often solved.
    pub fn weakest<'a>(
        tries: impl Iterator<Item = (&'a [Theme], bool)>,
        can_train: impl Fn(Theme) -> bool,
    ) -> Option<Self> {
        let mut counts = BTreeMap::<Theme, (u32, u32)>::new();
        for (themes, is_solved) in tries {
            for &theme in themes {
                let (solved, tried) = counts.entry(theme).or_default();
                *solved += u32::from(is_solved);
                *tried += 1;
            }
        }
        let scores = counts.into_iter().map(|(theme, (solved, tried))| Self {
            theme,
            solved,
            tried,
        });
        let failed = scores.filter(|score| score.solved < score.tried && can_train(score.theme));
        failed.min_by(|one, other| one.share().total_cmp(&other.share()))
    }

    /// Three usual tries are added, so that a single slip does not outweigh a long record.
    fn share(self) -> f64 {
        (f64::from(self.solved) + 3.0 * 0.7) / (f64::from(self.tried) + 3.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Theme::{Corners, Sacrifice, WaitingMove, Wall};

    #[test]
    fn the_weakest_theme_has_a_failure_and_can_be_trained_and_a_long_record_outweighs_a_slip() {
        let weakest = |runs: &[(&'static [Theme], bool, usize)]| {
            let tries = runs
                .iter()
                .flat_map(|&(themes, solved, n)| vec![(themes, solved); n]);
            ThemeScore::weakest(tries, |theme| theme != WaitingMove)
                .map(|it| (it.theme, it.solved, it.tried))
        };
        assert_eq!(weakest(&[(&[Wall], true, 3)]), None);
        let both = [(&[Wall, Corners][..], false, 1), (&[Wall], true, 1)];
        assert_eq!(weakest(&both), Some((Corners, 0, 1)));
        let long = [
            (&[Wall][..], false, 1),
            (&[Sacrifice], false, 7),
            (&[Sacrifice], true, 3),
            (&[WaitingMove], false, 20),
        ];
        assert_eq!(weakest(&long), Some((Sacrifice, 3, 10)));
    }
}
