//! The next game between the same players.

use super::{Guards, Protocol, commitment};
use crate::formats::invitation_v1::{Commitment, Invitation};
use crate::online::hash::{Hash, labelled, shortened};
use crate::rules::Side;

impl Protocol {
    pub fn ask_for_rematch(&mut self) {
        self.remarks.rematch = self.winner().map(|_| commitment(&self.next_secret()));
    }

    /// The next game, with the roles changed, once both players have asked for it.
    pub fn rematch(&self) -> Option<Self> {
        let winner = self.winner()?;
        let commitments = self.both(self.remarks.rematch?, self.friend.remarks.rematch?);
        let invitation = Invitation {
            password: self.next_password(),
            host: commitments[Side::Dark],
            rules: self.invitation.rules.clone(),
            host_name: self.both(&self.name, &self.friend.name)[Side::Dark].clone(),
        };
        let mut next = Self::new(invitation, self.next_secret(), &self.name);
        let Commitment { key, anchor } = commitments[self.side().other()];
        next.friend.key = Some(key);
        // The next game's secret comes from this one's.
        next.guards =
            Guards { friends_anchor: Some(anchor), is_shared: self.guards.is_shared, ..Guards::default() };
        next.friend.name = self.friend.name.clone();
        next.earlier_wins = [Side::Dark, Side::Light]
            .map(|side| self.earlier_wins[side as usize].saturating_add((side == winner).into()));
        Some(next).filter(|next| next.side() != self.side())
    }

    pub fn next_password(&self) -> [u8; 16] {
        shortened(labelled("rematch", &[&self.shared_secret()]))
    }

    fn next_secret(&self) -> Hash {
        labelled("rematch", &[&self.secret])
    }
}
