//! A correspondence with its latest envelope: all that a device keeps of its seat in a game against a friend.

use serde::{Deserialize, Serialize};

use super::hash::Hash;
use super::log::{side_of, turn_ends};
use super::protocol::{Correspondence, ProtocolError};
use super::signed_turn::{self, Envelope};
use super::turn_message::Letter;
use crate::formats::code;
use crate::formats::friend_v1::FriendSave;
use crate::rules::{Action, Game, PerSide};
use crate::session::{Fresh, GameId, History, Player, SavedSession, Seats, Session, Setup};

/// A letter is signed anew after so many seconds, well before relays let it expire.
pub const WEEK: u64 = 7 * 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub correspondence: Correspondence,
    /// The fingerprint of the list of relays that the player has agreed to.
    #[serde(skip)]
    pub agreed_relays: u32,
    outgoing: Option<(Letter, Envelope)>,
    /// Whether a relay has taken that envelope.
    pub is_delivered: bool,
    /// The latest date on any envelope of the player's. A relay may refuse one that is not later.
    last_date: u64,
    /// The last envelope of the game before this rematch, until the friend has shown that they have it.
    pub earlier: Option<Envelope>,
    pub has_rematch: bool,
}

/// What is wrong with an envelope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnError {
    /// It does not open, or its signature is false.
    Forged,
    Refused(ProtocolError),
}

impl Post {
    pub fn new(correspondence: Correspondence, agreed_relays: u32) -> Self {
        Self {
            correspondence,
            agreed_relays,
            outgoing: None,
            is_delivered: false,
            last_date: 0,
            earlier: None,
            has_rematch: false,
        }
    }

    pub fn read(save: &FriendSave) -> Option<Self> {
        let is_legal =
            |post: &Self| post.correspondence.game().throw_count() == post.correspondence.log().len();
        postcard::from_bytes(&save.seat)
            .ok()
            .filter(is_legal)
            .map(|post| Self { agreed_relays: save.agreed_relays, ..post })
    }

    pub fn save(&self, id: GameId) -> FriendSave {
        let it = &self.correspondence;
        let progress = it.log().len() as u32
            + u32::from(it.friend.has_written)
            + it.remarks.count()
            + it.friend.remarks.count();
        FriendSave {
            id,
            progress,
            agreed_relays: self.agreed_relays,
            seat: postcard::to_allocvec(self).unwrap_or_default(),
        }
    }

    pub fn topic(&self) -> Hash {
        signed_turn::topic(&self.correspondence.shared_secret())
    }

    pub fn envelope(&self) -> Option<&Envelope> {
        self.outgoing.as_ref().map(|outgoing| &outgoing.1)
    }

    /// The envelopes that the friend needs, in order.
    pub fn envelopes(&self) -> Vec<&Envelope> {
        self.earlier.iter().chain(self.envelope()).collect()
    }

    pub fn last_id(&self) -> Option<Hash> {
        self.envelopes().pop().map(Envelope::id)
    }

    /// What a link takes to the friend: those envelopes, or the invitation until there are any.
    pub fn code(&self) -> String {
        match self.envelopes() {
            none if none.is_empty() => code::write(&self.correspondence.invitation),
            envelopes => code::write(&envelopes),
        }
    }

    /// Takes in an envelope on this game's topic. One that is refused changes nothing.
    pub fn receive(&mut self, envelope: &Envelope) -> Result<(), TurnError> {
        let it = &mut self.correspondence;
        let letter = envelope.open(&it.shared_secret()).ok_or(TurnError::Forged)?;
        if envelope.author != it.key {
            it.hear(envelope.author, &letter).map_err(TurnError::Refused)?;
            self.earlier = None;
            return Ok(());
        }
        let is_later = self.outgoing.as_ref().is_none_or(|own| own.1.date < envelope.date);
        it.recall(&letter, is_later).map_err(TurnError::Refused)?;
        // Relays keep that one in place of this device's, so it either serves or has to be outdone.
        if is_later {
            (self.outgoing, self.is_delivered) = (Some((letter, envelope.clone())), false);
            self.last_date = self.last_date.max(envelope.date);
        }
        Ok(())
    }

    /// Writes a new envelope if the last no longer says all. Dates are in seconds since 1970.
    pub fn keep_up(&mut self, date: u64) {
        if self.outgoing.as_ref().is_none_or(|outgoing| !self.correspondence.is_told_by(&outgoing.0)) {
            self.write(date);
        }
    }

    /// Writes the envelope anew if it is old, and returns whether it did.
    pub fn renew(&mut self, date: u64) -> bool {
        let is_old = self.envelope().is_some_and(|envelope| envelope.date.saturating_add(WEEK) < date);
        is_old.then(|| self.write(date)).is_some()
    }

    /// After a relay has refused the envelope's date, writes it anew if the clock now says otherwise. Returns whether it did.
    pub fn redate(&mut self, date: u64) -> bool {
        const MINUTE: u64 = 60;
        let is_off = self.envelope().is_some_and(|envelope| envelope.date.abs_diff(date) > MINUTE);
        if is_off {
            self.last_date = 0;
            self.write(date);
        }
        is_off
    }

    fn write(&mut self, date: u64) {
        let it = &self.correspondence;
        let Some(letter) = it.letter() else { return };
        self.last_date = date.max(self.last_date.saturating_add(1));
        let envelope = Envelope::close(&letter, &it.shared_secret(), &it.secret, self.last_date);
        (self.outgoing, self.is_delivered) = (envelope.map(|envelope| (letter, envelope)), false);
    }

    /// Whether the friend has all that they need from the player, because they have answered it.
    pub fn is_answered(&self) -> bool {
        let it = &self.correspondence;
        let has_last_word = it.remarks.has_resigned || it.remarks.rematch.is_some();
        let is_own_turn = side_of(turn_ends(&it.game()).len() + 1) == it.side();
        !has_last_word && it.friend.has_written && (is_own_turn || it.friend.remarks.has_resigned)
    }

    /// The game as the table is to have it, with the next throw if that is the player's.
    pub fn session(&self, id: GameId, game: Game) -> Session {
        let it = &self.correspondence;
        let seats =
            Seats::new(it.both(Player::Person, Player::Remote), it.both(it.name.as_str(), &it.friend.name));
        let mut parts =
            Session::new(Setup::new(game.rules()), seats, Fresh { id, seed: it.invitation.seed() })
                .into_parts();
        let thrown = game
            .actions()
            .into_iter()
            .filter_map(|step| if let Action::Throw(throw) = step { Some(throw) } else { None });
        parts.throws.recorded = thrown.chain(it.coming_throw(&game)).collect();
        Session::from(SavedSession {
            history: History::new(game),
            resigned: it.resigned(),
            earlier_wins: PerSide(it.earlier_wins),
            ..parts
        })
    }
}
