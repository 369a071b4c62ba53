//! The versions of the game that players choose from.

use crate::words::words;
use crate::{Position, RuleSet, Rules, Side};

/// A [`RuleSet`], and the way a game under it begins.
///
/// Once the pieces stand, only the rule set matters, so a [`Position`] does not know its variant.
///
/// ```
/// use foxgeese_engine::{RuleSet, Side, Variant};
///
/// let start = "thirteen".parse::<Variant>()?.start(Side::Geese);
/// assert_eq!((start.rule_set(), start.geese().len()), (RuleSet::Fifteen, 13));
/// # Ok::<(), foxgeese_engine::UnknownWord>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// [`RuleSet::Classic`] from its own start.
    #[default]
    Classic,
    /// [`RuleSet::Fifteen`] with the thirteen geese of `classic`, who move first.
    Thirteen,
    /// [`RuleSet::Fifteen`] from its own start.
    Fifteen,
    /// [`RuleSet::Seventeen`] from its own start.
    Seventeen,
}

words!(Variant {
    Classic => "classic",
    Thirteen => "thirteen",
    Fifteen => "fifteen",
    Seventeen => "seventeen",
});

impl Variant {
    /// The rule set that its positions are played under.
    pub const fn rule_set(self) -> RuleSet {
        match self {
            Self::Classic => RuleSet::Classic,
            Self::Thirteen | Self::Fifteen => RuleSet::Fifteen,
            Self::Seventeen => RuleSet::Seventeen,
        }
    }

    /// The starting position, with `first` to move.
    pub const fn start(self, first: Side) -> Position {
        Position {
            geese: self.opening().flock,
            ..Position::start(self.rule_set(), first)
        }
    }

    /// The number of geese at the start, which may be fewer than its rule set's [`Rules::geese`].
    pub const fn geese(self) -> usize {
        self.opening().geese as usize
    }

    /// Whether dice decide who begins, whatever its rule set's [`Rules::dice`] says. Otherwise
    /// the geese do.
    pub const fn dice(self) -> bool {
        self.opening().dice
    }

    /// The rules whose start it has.
    const fn opening(self) -> &'static Rules {
        match self {
            Self::Thirteen => RuleSet::Classic.rules(),
            _ => self.rule_set().rules(),
        }
    }
}

impl From<RuleSet> for Variant {
    /// The rule set from its own start.
    fn from(rule_set: RuleSet) -> Self {
        match rule_set {
            RuleSet::Classic => Self::Classic,
            RuleSet::Fifteen => Self::Fifteen,
            RuleSet::Seventeen => Self::Seventeen,
        }
    }
}
