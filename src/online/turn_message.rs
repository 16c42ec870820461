//! What one player tells the other. Each message holds the whole game, so any one delivery catches a player up.

use serde::{Deserialize, Serialize};

use super::hash::Hash;
use crate::formats::invitation_v1::Commitment;
use crate::formats::standing::Reaction;

pub type PublicKey = [u8; 32];

/// A player's mark on the log up to the end of their last turn. Only they can make it or check it, on any of their
/// devices.
pub type Seal = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnMessage {
    /// The other player. A third person learns from it that the invitation has been used.
    pub to: PublicKey,
    pub name: String,
    pub log: Vec<u8>,
    /// The last link that the writer shows of their own chain.
    pub link: Hash,
    pub seal: Seal,
    /// The other player's last link and seal, sent back.
    pub their_link: Hash,
    pub their_seal: Seal,
    pub remarks: Remarks,
    /// The writer's steps in a turn that is not finished, for their other devices. They follow the message as bare
    /// bytes, which the second release passes over.
    #[serde(skip)]
    pub begun: Vec<u8>,
}

/// What a player says besides their moves. None of it can be taken back, so messages may come in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks {
    pub has_resigned: bool,
    /// Their commitment for the next game, if they would like one.
    pub rematch: Option<Commitment>,
    pub reaction: Reaction,
}

impl Remarks {
    pub fn add(&mut self, other: Self) {
        self.has_resigned |= other.has_resigned;
        self.rematch = self.rematch.or(other.rematch);
        self.reaction = self.reaction.max(other.reaction);
    }

    /// How many things have been said.
    pub fn count(self) -> u32 {
        u32::from(self.has_resigned) + u32::from(self.rematch.is_some()) + u32::from(self.reaction.number)
    }
}
