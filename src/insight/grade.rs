//! How bad a move is, as far as the network of its rules can tell.

use crate::ai::Family;
use crate::rules::RuleSet;

/// How much a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

impl Grade {
    /// `None` if it hardly matters.
    pub fn of(rules: RuleSet, loss: f32) -> Option<Self> {
        // Each is well above the measured error of a move's cost, which `docs/dev/insight.md` has.
        let [slip, mistake, blunder] = match Family::of(rules) {
            Family::Classic | Family::Kendall => [0.002, 0.01, 0.03],
            Family::Jequier | Family::ClassicSeven | Family::Kendall1978 => [0.006, 0.015, 0.03],
            Family::House => [0.01, 0.02, 0.04],
        };
        [(blunder, Self::Blunder), (mistake, Self::Mistake), (slip, Self::Slip)]
            .into_iter()
            .find_map(|(least, grade)| (loss >= least).then_some(grade))
    }
}
