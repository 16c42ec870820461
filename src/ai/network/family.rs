//! Which network plays under which rules.

use super::rule_inputs::RuleInputs;
use crate::rules::RuleSet;

/// The rule sets that share a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// `classic` with up to five pieces.
    Classic,
    /// `kendall` with up to five pieces.
    Kendall,
    /// `jequier` with up to five pieces.
    Jequier,
    /// `classic` with six or seven pieces.
    ClassicSeven,
    /// `kendall1978` with any number of pieces.
    Kendall1978,
    /// All other rules.
    House,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Kendall, Self::Jequier, Self::ClassicSeven, Self::Kendall1978, Self::House];

    /// The family of these rules. Who begins changes no position's value, and nor does starting with fewer pieces.
    pub fn of(rules: RuleSet) -> Self {
        let holds = |family: &Self| {
            let whole = family.example();
            rules.pieces.get() <= whole.pieces.get()
                && RuleSet { pieces: whole.pieces, first_throw: whole.first_throw, ..rules } == whole
        };
        Self::ALL.into_iter().find(holds).unwrap_or(Self::House)
    }

    /// Its name in a weights file, and in that file's name.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Kendall => "kendall",
            Self::Jequier => "jequier",
            Self::ClassicSeven => "classic7",
            Self::Kendall1978 => "kendall1978",
            Self::House => "house",
        }
    }

    /// Whether its network has learnt one solved table, and so is not told the rules.
    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Classic | Self::Kendall | Self::Jequier)
    }

    /// What its network is told of these rules.
    pub fn inputs(self, rules: RuleSet) -> RuleInputs {
        if self.is_solved() { RuleInputs::NONE } else { RuleInputs::of(rules) }
    }

    /// One of its rule sets.
    pub fn example(self) -> RuleSet {
        let seven = RuleSet::KENDALL_1978.pieces;
        match self {
            Self::Classic => RuleSet::CLASSIC,
            Self::Kendall => RuleSet::KENDALL,
            Self::Jequier => RuleSet::JEQUIER,
            Self::ClassicSeven => RuleSet { pieces: seven, ..RuleSet::CLASSIC },
            Self::Kendall1978 => RuleSet::KENDALL_1978,
            Self::House => RuleSet { pieces: seven, ..RuleSet::KENDALL },
        }
    }
}
