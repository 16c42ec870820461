//! How bad a move is, as far as the network of its rules can tell.

use crate::ai::Family;
use crate::rules::{Happiness, RuleSet};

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
            Family::House if many_may_pass(rules) => [0.015, 0.04, 0.06],
            Family::House => [0.01, 0.02, 0.04],
        };
        [(blunder, Self::Blunder), (mistake, Self::Mistake), (slip, Self::Slip)]
            .into_iter()
            .find_map(|(least, grade)| (loss >= least).then_some(grade))
    }
}

/// The network of house rules is least sure where, as in `jequier`, more than three pieces may pass 26.
fn many_may_pass(rules: RuleSet) -> bool {
    rules.happiness == Happiness::Pass && rules.pieces.get() > 3
}
