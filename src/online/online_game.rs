//! The games against friends in a copy of the store, each kept in step with its seat.

use super::hash::Hash;
use super::seat::{OnlineSeat, WEEK};
use super::signed_turn::KEPT_FOR_SECONDS;
use crate::formats::standing::{self, Attention, DeliveryStatus, OnlineStatus, Rematch};
use crate::formats::{friend, read_played, write_game};
use crate::rules::Game;
use crate::session::GameId;
use crate::store::{Key, Store};

/// How the relays are doing for a game.
#[derive(Clone, Copy, Debug)]
pub struct Connection {
    pub sending: DeliveryStatus,
    pub listening: DeliveryStatus,
    /// Whether they are not those that the player agreed to, and would be used if they were.
    pub needs_consent: bool,
}

/// One game against a friend.
#[derive(Debug)]
pub struct OnlineGame {
    pub id: GameId,
    pub seat: OnlineSeat,
    pub topic: Hash,
    /// Whether the seat or the game has changed since the two were last brought into step.
    pub is_stale: bool,
    /// The status that this tab last stored.
    status: Option<OnlineStatus>,
    is_over: bool,
    is_answered: bool,
    is_cut_off: bool,
    is_awaited: bool,
    private_code: String,
}

impl OnlineGame {
    pub fn new(id: GameId, seat: OnlineSeat) -> Self {
        Self {
            id,
            topic: seat.topic(),
            seat,
            is_stale: true,
            status: None,
            is_over: false,
            is_answered: false,
            is_cut_off: false,
            is_awaited: false,
            private_code: String::new(),
        }
    }

    /// The seat in a save, if it can be read.
    pub fn read(text: &str) -> Option<Self> {
        let save = friend::read(text)?;
        Some(Self::new(save.id, OnlineSeat::read(&save)?))
    }

    /// Stores a new game. Its seat comes first, so that no tab finds the game without it.
    pub fn begin(&mut self, store: &mut Store, date: u64) {
        self.seat.keep_up(date);
        self.store(self.seat.protocol.game(), store);
    }

    /// Stores what follows from a change to the seat. The save holds any steps of a turn that is not yet finished.
    pub fn follow(&mut self, store: &mut Store, date: u64) {
        if std::mem::take(&mut self.is_stale)
            && let Some(save) = store.get(Key::Game(self.id)).map(str::to_owned)
        {
            self.play(&save, store, date);
        }
    }

    /// Takes over the player's steps from a save, as far as they are the agreed ones, and stores the game.
    pub fn play(&mut self, save: &str, store: &mut Store, date: u64) {
        let rules = self.seat.protocol.invitation.rules();
        let (played, wants_throw) = read_played(save, rules).unwrap_or_default();
        let game = self.seat.follow_table(&played, wants_throw, date);
        self.store(game, store);
    }

    fn store(&mut self, game: Game, store: &mut Store) {
        let session = self.seat.session(self.id, game);
        self.is_cut_off = session.is_cut_off();
        self.is_over = session.winner().is_some() || self.is_cut_off;
        self.is_answered = self.seat.is_answered();
        self.is_awaited = session.is_awaited();
        self.private_code = self.seat.private_code().unwrap_or_default();
        store.update(Key::Friend(self.id), friend::write(&self.seat.save(self.id)));
        // An export may have brought the moves already, and they stay until the seat knows better.
        if !self.seat.protocol.is_fetching() || store.get(Key::Game(self.id)).is_none() {
            store.update(Key::Game(self.id), write_game(&session));
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether the player has deleted it, and their resignation is safe with a relay or with the friend.
    pub fn has_left(&self) -> bool {
        // The host of a rematch can write nothing until the guest has.
        let is_sent = self.seat.is_delivered && self.seat.signed_turn().is_some();
        self.seat.ending.is_leaving && !self.is_stale && (is_sent || self.is_answered)
    }

    pub fn is_on_table(&self, store: &Store) -> bool {
        store.get(Key::Current) == Some(&Key::Game(self.id).to_string())
    }

    /// Whether its turn is to be kept from expiring.
    pub fn is_wanted(&self, store: &Store) -> bool {
        !self.is_over
            || self.seat.protocol.remarks.rematch.is_some()
            || (!self.is_answered && self.is_on_table(store))
    }

    /// Whether it needs the relays. A finished game does while its last turn is unanswered and has not expired,
    /// and for a week after its last news, in case the friend asks for a rematch.
    pub fn is_live(&self, store: &Store, date: u64) -> bool {
        let age = self.seat.signed_turn().map_or(0, |signed_turn| date.saturating_sub(signed_turn.date));
        let is_owed = !self.is_answered && (!self.seat.is_delivered || age < KEPT_FOR_SECONDS);
        let is_recent = age.min(date.saturating_sub(self.seat.ending.heard_at)) < WEEK;
        let is_open = self.is_wanted(store) || is_owed || is_recent;
        is_open && !self.seat.has_rematch && store.get(Key::Game(self.id)).is_some()
    }

    /// Stores the status if it has changed.
    pub fn report(&mut self, connection: Connection, next: Option<GameId>, store: &mut Store) {
        let protocol = &self.seat.protocol;
        let delivery = self.delivery(connection);
        let rematch = match (protocol.remarks.rematch, protocol.friend.remarks.rematch) {
            (Some(_), None) => Rematch::Player,
            (None, Some(_)) => Rematch::Friend,
            _ => Rematch::Nobody,
        };
        let has_way = !connection.sending.is_trouble() || !self.seat.has_relays();
        let status = OnlineStatus {
            delivery,
            code: self.seat.code(),
            reactions: protocol.both(protocol.remarks.reaction, protocol.friend.remarks.reaction),
            rematch,
            next,
            attention: self.attention(delivery, rematch, connection),
            may_share: has_way && !self.is_over && !self.seat.signed_turns().is_empty(),
            private_code: self.private_code.clone(),
        };
        // Where tabs cannot agree which is active, each stores only its own news, so that they do not take turns for ever.
        let is_news =
            self.status.as_ref() != Some(&status) || store.get(Key::OnlineStatus(self.id)).is_none();
        if is_news && store.get(Key::Game(self.id)).is_some() {
            store.update(Key::OnlineStatus(self.id), standing::write(&status));
            self.status = Some(status);
        }
    }

    fn attention(&self, delivery: DeliveryStatus, rematch: Rematch, connection: Connection) -> Attention {
        let is_unsent = matches!(
            delivery,
            DeliveryStatus::Unsent | DeliveryStatus::WrongClock | DeliveryStatus::RescueHeld
        );
        if self.seat.has_rematch {
            Attention::None
        } else if self.seat.ending.is_unseen {
            if rematch == Rematch::Friend { Attention::Rematch } else { Attention::Ended }
        } else if self.is_awaited {
            Attention::Turn
        } else if (is_unsent && self.seat.has_relays())
            || (delivery == DeliveryStatus::Paused && connection.needs_consent)
        {
            Attention::Stuck
        } else {
            Attention::None
        }
    }

    fn delivery(&self, Connection { sending, listening, .. }: Connection) -> DeliveryStatus {
        let seat = &self.seat;
        let has_turn_to_send = !seat.signed_turns().is_empty();
        if self.is_cut_off && self.is_answered {
            DeliveryStatus::TooLong
        } else if listening == DeliveryStatus::Paused && !self.is_over {
            DeliveryStatus::Paused
        } else if seat.protocol.is_fetching() {
            DeliveryStatus::Fetching
        } else if seat.holds_throw_back() && sending.is_trouble() {
            DeliveryStatus::ThrowHeld
        } else if seat.holds_rescue_back() && sending.is_trouble() {
            DeliveryStatus::RescueHeld
        } else if seat.holds_throw_back() {
            DeliveryStatus::Sending
        } else if self.is_answered || seat.has_rematch {
            DeliveryStatus::Settled
        } else if has_turn_to_send && !seat.is_delivered {
            sending
        } else if listening.is_trouble() && !self.is_over {
            listening
        } else if has_turn_to_send {
            DeliveryStatus::Sent
        } else {
            DeliveryStatus::Settled
        }
    }

    /// Has the status stored again, since another tab has been in charge of it.
    pub fn forget_status(&mut self) {
        self.status = None;
    }
}
