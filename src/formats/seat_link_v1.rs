//! A player's private link, which continues their seat in another browser. It is a [code](super::code), and holds no
//! moves: those come through the relays, or with the friend's next turn.

use serde::{Deserialize, Serialize};

use super::code::{self, CodeError};
use super::invitation_v1::{Commitment, Invitation};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatLink {
    pub invitation: Invitation,
    /// Whoever knows this can play in the player's place.
    pub secret: [u8; 32],
    pub name: String,
    pub friend: Commitment,
    pub friends_name: String,
    /// The host's and the guest's wins in the games before this rematch.
    pub earlier_wins: [u16; 2],
}

impl SeatLink {
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let link: Self = code::read(text)?;
        link.invitation.check().map(|()| link)
    }
}
