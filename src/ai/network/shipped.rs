//! The weights that the page downloads, built in for other programs. One that never asks for them does not hold them.

use super::layers::Network;
use crate::rules::RuleSet;

impl Network {
    /// The network that the page plays with under these rules, or `None` if they have too many pieces for any.
    ///
    /// Each call unpacks 100 KB of weights, so keep the result.
    pub fn shipped(rules: RuleSet) -> Option<Self> {
        let weights: &[u8] = match Self::preset_for(rules)? {
            RuleSet::KENDALL => include_bytes!("../../../www/weights/kendall.bin"),
            _ => include_bytes!("../../../www/weights/classic.bin"),
        };
        Some(Self::read(weights).expect("the shipped weights are whole"))
    }
}
