//! An invitation to a game against a friend, which a link carries as a [code](super::code).

use serde::{Deserialize, Serialize};

use super::code::{self, CodeError};
use crate::rules::RuleSet;
use crate::session::Seed;

/// What a player commits to before a game, so that they have no say in its throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    /// The public key that signs their turns.
    pub key: [u8; 32],
    /// Link 0 of their chain of hashes.
    pub anchor: [u8; 32],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// Whoever knows this can find the game on a relay, and read it.
    pub password: [u8; 16],
    pub host: Commitment,
    /// The name of the rules.
    pub rules: String,
    pub host_name: String,
}

impl Invitation {
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let invitation: Self = code::read(text)?;
        invitation.rules.parse::<RuleSet>().map(|_| invitation).map_err(|_| CodeError::Version)
    }

    pub fn rules(&self) -> RuleSet {
        self.rules.parse().unwrap_or_default()
    }

    /// The seed of the game's session on every device. It only tells the game from others, and decides no throw.
    pub fn seed(&self) -> Seed {
        Seed(self.host.key.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
    }
}
