//! The next game between the same players.

use super::{Guards, Protocol, commitment};
use crate::formats::invitation_v1::{Commitment, Invitation};
use crate::online::hash::{Hash, labelled, shortened};
use crate::online::log::Role;

impl Protocol {
    pub fn ask_for_rematch(&mut self) {
        self.remarks.rematch = self.winner().map(|_| commitment(&self.next_secret()));
    }

    /// The next game, with the roles changed, once both players have asked for it.
    pub fn rematch(&self) -> Option<Self> {
        let winner = self.winner()?;
        let friends = self.friend.remarks.rematch?;
        let [_, host] = self.by_role(self.remarks.rematch?, friends);
        let [_, host_name] = self.by_role(&self.name, &self.friend.name);
        let invitation = Invitation {
            password: self.next_password(),
            host,
            terms: self.invitation.terms.clone(),
            host_name: host_name.clone(),
        };
        let mut next = Self::new(invitation, self.next_secret(), &self.name);
        let Commitment { key, anchor } = friends;
        next.friend.key = Some(key);
        // The next game's secret comes from this one's.
        next.guards =
            Guards { friends_anchor: Some(anchor), is_shared: self.guards.is_shared, ..Guards::default() };
        next.friend.name = self.friend.name.clone();
        let has_won = |role: Role| role.side(self.invitation.rules()) == winner;
        let wins = [Role::Guest, Role::Host]
            .map(|role| self.earlier_wins[role as usize].saturating_add(has_won(role).into()));
        let winners_place = usize::from(has_won(Role::Host));
        next.earlier_wins = self.invitation.part_of().map_or(wins, |it| it.carry(wins, winners_place));
        Some(next).filter(|next| next.role() != self.role())
    }

    pub fn next_password(&self) -> [u8; 16] {
        shortened(labelled("rematch", &[&self.shared_secret()]))
    }

    fn next_secret(&self) -> Hash {
        labelled("rematch", &[&self.secret])
    }
}
