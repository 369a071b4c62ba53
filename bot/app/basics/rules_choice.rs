//! What the `rules` option offers.

use foxgeese_engine::RuleSet;

use super::Key;

/// A rule set, with where its rounds start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RulesChoice {
    /// `classic`, from one of the engine's book of late positions.
    Sprint,
    /// A whole game under this rule set.
    Full(RuleSet),
}

impl RulesChoice {
    pub const CLASSIC: Self = Self::Full(RuleSet::Classic);

    /// How the pieces move.
    pub fn rule_set(self) -> RuleSet {
        match self {
            Self::Sprint => RuleSet::Classic,
            Self::Full(rule_set) => rule_set,
        }
    }

    pub fn is_sprint(self) -> bool {
        self == Self::Sprint
    }
}

impl From<RuleSet> for RulesChoice {
    fn from(rule_set: RuleSet) -> Self {
        Self::Full(rule_set)
    }
}

impl Key for RulesChoice {
    const ALL: &[Self] = &[
        Self::Sprint,
        Self::CLASSIC,
        Self::Full(RuleSet::Thirteen),
        Self::Full(RuleSet::Fifteen),
        Self::Full(RuleSet::Seventeen),
    ];

    fn key(self) -> &'static str {
        match self {
            Self::Sprint => "sprint",
            Self::Full(rule_set) => rule_set.key(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_can_be_chosen_by_its_own_key() {
        for rule_set in RuleSet::ALL {
            assert_eq!(RulesChoice::from_key(rule_set.key()), Some(rule_set.into()));
        }
    }
}
