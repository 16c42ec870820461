//! The protocol's state with its latest signed turn: all that a device keeps of its seat in a game against a friend.

use serde::{Deserialize, Serialize};

use super::hash::Hash;
use super::log::Role;
use super::protocol::{Guards, Protocol, ProtocolError};
use super::signed_turn::{self, SignedTurn};
use super::turn_message::TurnMessage;
use crate::formats::friend::FriendSave;
use crate::formats::{code, fingerprint};
use crate::rules::{Action, Game, Throw};
use crate::session::length::turn_ends;
use crate::session::{GameId, History, IdAndSeed, Player, SavedSession, Seats, Session, Setup};

/// A turn is signed anew after so many seconds, well before relays let it expire.
pub const WEEK: u64 = 7 * 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnlineSeat {
    pub protocol: Protocol,
    /// The fingerprint of the list of relays that the player has agreed to.
    #[serde(skip)]
    pub agreed_relays: u32,
    outgoing: Option<(TurnMessage, SignedTurn)>,
    /// Whether a relay has taken that signed turn.
    pub is_delivered: bool,
    /// The latest date on any signed turn of the player's. A relay may refuse one that is not later.
    last_date: u64,
    /// The last signed turn of the game before this rematch, until the friend has shown that they have it.
    pub earlier: Option<SignedTurn>,
    pub has_rematch: bool,
    #[serde(skip)]
    pub ending: Ending,
}

/// What remains to be done about a game that is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// When the friend's turn, resignation or wish for a rematch last changed how it has ended.
    pub heard_at: u64,
    /// Whether the player has yet to see that.
    pub is_unseen: bool,
    /// Whether the game is to be deleted once the resignation is with a relay.
    pub is_leaving: bool,
}

/// What is wrong with a signed turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnError {
    /// It does not open, or its signature is false.
    Forged,
    Refused(ProtocolError),
}

impl OnlineSeat {
    pub fn new(protocol: Protocol, agreed_relays: u32) -> Self {
        Self {
            protocol,
            agreed_relays,
            outgoing: None,
            is_delivered: false,
            last_date: 0,
            earlier: None,
            has_rematch: false,
            ending: Ending::default(),
        }
    }

    pub fn read(save: &FriendSave) -> Option<Self> {
        let (mut seat, rest): (Self, _) = postcard::take_from_bytes(&save.seat).ok()?;
        if !rest.is_empty() {
            (seat.protocol.guards, seat.ending) = postcard::from_bytes::<(Guards, Ending)>(rest).ok()?;
        }
        if let Some((message, _)) = &mut seat.outgoing {
            message.begun = seat.protocol.shared_steps().to_vec();
        }
        seat.agreed_relays = save.agreed_relays;
        // A seat that has come in a file is on the device that wrote the file too.
        seat.protocol.guards.is_shared |= save.agreed_relays == 0;
        (seat.protocol.game().turns().len() == seat.protocol.log().len()).then_some(seat)
    }

    pub fn save(&self, id: GameId) -> FriendSave {
        let protocol = &self.protocol;
        let progress = (protocol.log().len() + protocol.shared_steps().len()) as u32
            + u32::from(protocol.friend.has_written)
            + protocol.remarks.count()
            + protocol.friend.remarks.count();
        FriendSave {
            id,
            progress,
            agreed_relays: self.agreed_relays,
            seat: postcard::to_allocvec(&(self, &protocol.guards, self.ending)).unwrap_or_default(),
        }
    }

    pub fn topic(&self) -> Hash {
        signed_turn::topic(&self.protocol.shared_secret())
    }

    pub fn signed_turn(&self) -> Option<&SignedTurn> {
        self.outgoing.as_ref().map(|outgoing| &outgoing.1)
    }

    /// The signed turns that the friend needs, in order.
    pub fn signed_turns(&self) -> Vec<&SignedTurn> {
        self.earlier.iter().chain(self.signed_turn()).collect()
    }

    pub fn last_id(&self) -> Option<Hash> {
        self.signed_turns().pop().map(SignedTurn::id)
    }

    /// What a link takes to the friend: those signed turns, or the invitation until there are any.
    pub fn code(&self) -> String {
        match self.signed_turns() {
            _ if self.holds_rescue_back() => String::new(),
            none if none.is_empty() => code::write(&self.protocol.invitation),
            signed_turns => code::write(&signed_turns),
        }
    }

    /// Takes in a signed turn on this game's topic. One that is refused changes nothing.
    pub fn receive(&mut self, signed_turn: &SignedTurn) -> Result<(), TurnError> {
        let protocol = &mut self.protocol;
        let turn = signed_turn.open(&protocol.shared_secret()).ok_or(TurnError::Forged)?;
        if signed_turn.author != protocol.key {
            protocol.hear(signed_turn.author, &turn).map_err(TurnError::Refused)?;
            self.earlier = None;
            return Ok(());
        }
        let is_later = self.outgoing.as_ref().is_none_or(|own| signed_turn.outdoes(&own.1));
        // What no relay has of this device gives way, or a player could try a turn here and then play it better there.
        protocol.recall(&turn, is_later || !self.is_delivered).map_err(TurnError::Refused)?;
        // Relays keep that one in place of this device's, so it either serves or has to be outdone.
        if is_later {
            protocol.guards.is_shared |= !turn.begun.is_empty();
            self.outgoing = Some((turn, signed_turn.clone()));
            self.is_delivered = false;
            self.last_date = self.last_date.max(signed_turn.date);
        }
        Ok(())
    }

    /// Writes a new signed turn if the last no longer says all. Dates are in seconds since 1970.
    pub fn keep_up(&mut self, date: u64) {
        if self.outgoing.as_ref().is_none_or(|outgoing| !self.protocol.is_told_by(&outgoing.0)) {
            self.write(date);
        }
    }

    /// Writes the signed turn anew if it is old, and returns whether it did.
    pub fn renew(&mut self, date: u64) -> bool {
        let is_old =
            self.signed_turn().is_some_and(|signed_turn| signed_turn.date.saturating_add(WEEK) < date);
        is_old.then(|| self.write(date)).is_some()
    }

    /// After a relay has refused the signed turn's date, writes it anew if the clock now says otherwise. Returns whether it did.
    pub fn redate(&mut self, date: u64) -> bool {
        const MINUTE: u64 = 60;
        let is_off = self.signed_turn().is_some_and(|signed_turn| signed_turn.date.abs_diff(date) > MINUTE);
        if is_off {
            self.last_date = 0;
            self.write(date);
        }
        is_off
    }

    fn write(&mut self, date: u64) {
        let protocol = &self.protocol;
        let Some(turn) = protocol.message() else { return };
        self.last_date = date.max(self.last_date.saturating_add(1));
        let signed_turn = SignedTurn::new(&turn, &protocol.shared_secret(), &protocol.secret, self.last_date);
        self.outgoing = signed_turn.map(|signed_turn| (turn, signed_turn));
        self.is_delivered = false;
    }

    /// Whether the friend has all that they need from the player, because they have answered it.
    pub fn is_answered(&self) -> bool {
        let protocol = &self.protocol;
        let has_last_word = protocol.remarks.has_resigned || protocol.remarks.rematch.is_some();
        let is_own_turn = Role::of_turn(turn_ends(&protocol.game()).len() + 1) == protocol.role();
        !has_last_word && protocol.friend.has_written && (is_own_turn || protocol.friend.remarks.has_resigned)
    }

    /// Whether the game has relays, and is not played by links alone.
    pub fn has_relays(&self) -> bool {
        self.agreed_relays != fingerprint("")
    }

    /// A seat in several browsers sees an extra throw only once a relay holds the move before it. Otherwise the
    /// player could look at the throws in one browser, and choose the moves in another.
    pub fn holds_throw_back(&self) -> bool {
        !self.protocol.shared_steps().is_empty() && !self.is_delivered && self.has_relays()
    }

    /// Likewise its rescue goes to the friend only by way of a relay. Otherwise the player could throw in one browser,
    /// and send a rescue as a link from another.
    pub fn holds_rescue_back(&self) -> bool {
        let protocol = &self.protocol;
        let is_unconfirmed = protocol.guards.is_shared && !self.is_delivered && self.has_relays();
        is_unconfirmed && protocol.has_just_rescued() && protocol.resigned().is_none()
    }

    /// Takes over the player's steps from the table, and returns the game so far. `wants_throw` is whether they have
    /// then chosen a throw instead of the rescue. That throw is made here, so the table never has it ahead.
    pub fn follow_table(&mut self, on_table: &[Action], wants_throw: bool, date: u64) -> Game {
        let mut game = self.protocol.follow_table(on_table);
        if wants_throw && game.actions() == on_table {
            self.protocol.choose_throw();
        }
        self.keep_up(date);
        if self.protocol.has_chosen_throw(&game)
            && let Some(throw) = self.coming_throw(&game)
        {
            game = self.protocol.follow_table(&[game.actions(), vec![Action::Throw(throw)]].concat());
            self.keep_up(date);
        }
        game
    }

    fn coming_throw(&self, game: &Game) -> Option<Throw> {
        self.protocol.coming_throw(game).filter(|_| !self.holds_throw_back())
    }

    /// The code of the private link, once the player has asked for it and a relay holds all that they have played.
    pub fn private_code(&self) -> Option<String> {
        let is_ready = self.protocol.guards.is_shared && (self.is_delivered || !self.has_relays());
        is_ready.then(|| self.protocol.seat_link()).flatten().map(|link| code::write(&link))
    }

    /// The game as the table is to have it, with the next throw if that is the player's.
    pub fn session(&self, id: GameId, game: Game) -> Session {
        let protocol = &self.protocol;
        let seats = Seats::new(
            protocol.both(Player::Person, Player::Remote),
            protocol.both(protocol.name.as_str(), &protocol.friend.name),
        );
        let mut parts =
            Session::new(Setup::new(game.rules()), seats, IdAndSeed { id, seed: protocol.invitation.seed() })
                .into_saved();
        parts.throws.recorded = game.throws().chain(self.coming_throw(&game)).collect();
        parts.throws.is_asked_for = protocol.has_chosen_throw(&game);
        Session::from(SavedSession {
            history: History::new(game),
            resigned: protocol.resigned(),
            part_of: protocol.invitation.part_of(),
            earlier_wins: protocol.earlier_wins_by_side(),
            ..parts
        })
    }
}
