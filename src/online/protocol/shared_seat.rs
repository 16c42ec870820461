//! One seat in several browsers: its private link, and what each browser makes of the others' messages.

use super::{Friend, Guards, Protocol, ProtocolError, water};
use crate::formats::invitation_v1::Commitment;
use crate::formats::seat_link_v1::SeatLink;
use crate::online::hash;
use crate::online::log;
use crate::online::turn_message::TurnMessage;
use crate::rules::Game;
use crate::session::length::turn_ends;
use crate::session::tidy_name;

impl Protocol {
    /// The seat of a private link. It can neither throw nor write until a message has brought it the game.
    pub fn restore(link: SeatLink) -> Self {
        let SeatLink { invitation, secret, name, friend, friends_name, earlier_wins } = link;
        Self {
            friend: Friend { key: Some(friend.key), name: tidy_name(&friends_name), ..Friend::default() },
            earlier_wins,
            guards: Guards {
                friends_anchor: Some(friend.anchor),
                begun: Vec::new(),
                is_shared: true,
                is_restored: true,
            },
            ..Self::new(invitation, secret, &name)
        }
    }

    /// There is none until the friend is known, since two browsers might each accept another guest.
    pub fn seat_link(&self) -> Option<SeatLink> {
        let shown = self.role().other().last_link(turn_ends(&self.game()).len());
        let anchor =
            self.guards.friends_anchor.or_else(|| Some(hash::chain_to(shown, self.friend.link?)[0]))?;
        Some(SeatLink {
            invitation: self.invitation.clone(),
            secret: self.secret,
            name: self.name.clone(),
            friend: Commitment { key: self.friend.key?, anchor },
            friends_name: self.friend.name.clone(),
            earlier_wins: self.earlier_wins,
        })
    }

    /// Whether it has come from a private link, and has yet to hear how the game stands.
    pub fn is_fetching(&self) -> bool {
        self.guards.is_restored && self.friend.link.is_none()
    }

    /// The steps of an unfinished turn that the player's other browsers have to hear of.
    pub fn shared_steps(&self) -> &[u8] {
        if self.guards.is_shared { &self.guards.begun } else { &[] }
    }

    /// Takes in a message of the player's own, which another of their devices may have written. Where the two have moved
    /// differently, the way that the friend has answered counts, then a win, and then that message if this device `yields`.
    pub fn recall(&mut self, message: &TurnMessage, yields: bool) -> Result<(), ProtocolError> {
        let rules = self.invitation.rules();
        let theirs = [&message.log[..], &message.begun].concat();
        let game = log::read(rules, &message.log).ok_or(ProtocolError::Illegal)?;
        let played = log::replay(rules, water::played(&theirs)).ok_or(ProtocolError::Illegal)?;
        let rank = |game: &Game| {
            (self.role().other().last_turn(turn_ends(game).len()), game.position().winner().is_some())
        };
        let ours = self.steps();
        let counts = !water::leads_to(&theirs, &ours)
            && (water::leads_to(&ours, &theirs) || (rank(&game), yields) > (rank(&self.game()), false));
        if counts || self.friend.link.is_none() {
            self.log = message.log.clone();
            self.friend.key = Some(message.to);
            self.friend.link = Some(message.their_link);
            self.friend.seal = message.their_seal;
            self.guards.begun.clear();
            if !message.begun.is_empty() {
                self.choose_throw();
            }
            self.follow_table(&played.actions());
        }
        self.remarks.add(message.remarks);
        Ok(())
    }
}
