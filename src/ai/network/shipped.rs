//! The weights that the page downloads, built in for other programs. One that never asks for them does not hold them.

use super::family::Family;
use super::layers::Network;
use crate::rules::RuleSet;

impl Network {
    /// The network that the page plays with under these rules, or `None` if they are not [playable](RuleSet::is_playable).
    ///
    /// Each call unpacks up to 200 KB of weights, so keep the result.
    pub fn shipped(rules: RuleSet) -> Option<Self> {
        let weights: &[u8] = match Family::of(rules) {
            Family::Classic => include_bytes!("../../../www/weights/classic.bin"),
            Family::Kendall => include_bytes!("../../../www/weights/kendall.bin"),
            Family::Jequier => include_bytes!("../../../www/weights/jequier.bin"),
            Family::ClassicSeven => include_bytes!("../../../www/weights/classic7.bin"),
            Family::Kendall1978 => include_bytes!("../../../www/weights/kendall1978.bin"),
            Family::House => include_bytes!("../../../www/weights/house.bin"),
        };
        let mut network = Self::read(weights).expect("the shipped weights are whole");
        network.follow(rules);
        rules.is_playable().then_some(network)
    }
}
