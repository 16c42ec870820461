//! The marks that a rule set puts on the board itself.

use crate::rules::{RuleSet, Square, Squares, Water};

/// What is inlaid in the board, or printed on it, under some rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Markings {
    /// The square to which a piece comes back from the Water. It bears a ripple.
    pub shore: Option<Square>,
    /// The squares that only one throw leaves. The frame beside each bears that number.
    pub numbered: Squares,
}

impl Markings {
    /// The marks under these rules.
    pub fn of(rules: RuleSet) -> Self {
        let is_numbered = |&square: &Square| match square {
            Square::WATER => rules.water == Water::Stay,
            _ => !rules.last_houses.allows_overshoot(square),
        };
        Self {
            shore: Some(if rules.water == Water::Start { Square::FIRST } else { Square::RETURN }),
            numbered: Squares::span(Square::WATER, Square::LAST).iter().filter(is_numbered).collect(),
        }
    }
}
