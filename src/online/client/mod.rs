//! The online program, without a browser: it carries each game against a friend between the store and the relays.
//!
//! It works on a copy of the table's store. Of a device's tabs only one is active, and the others follow through storage.

mod check;
mod incoming;
mod tasks;

use serde::{Deserialize, Serialize};

use super::hash::Hash;
use super::nostr::{self, RelayAnswer, RelayMessage};
use super::online_game::{Connection, OnlineGame};
use super::relay::{OutgoingTurn, Relay, SocketCommand};
use super::seat::OnlineSeat;
use super::signed_turn::SignedTurn;
use crate::formats::fingerprint;
use crate::formats::settings::read_online_ban;
use crate::formats::standing::DeliveryStatus;
use crate::session::GameId;
use crate::store::{Change, FRIEND_PREFIX, GAME_PREFIX, Key, Store, games};
use crate::text::joined;
use crate::ui::{OnlineTask, RelayHealth, Request};

/// The most games that use the relays at once. The one on the table comes first, then unfinished ones, then the newest.
pub const MOST_LIVE_GAMES: usize = 30;

/// What the table tells the online client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToOnline {
    Store(Vec<(String, String)>),
    Stored(Change),
    OnlineTask(OnlineTask),
}

/// Something that happened. A relay goes by its place in the list.
#[derive(Clone, Debug)]
pub enum OnlineMessage {
    Tick,
    FromTable(ToOnline),
    Opened(usize),
    Heard(usize, RelayMessage),
    Closed(usize),
    /// The player has come back to this tab, or the device to a network.
    Woken,
    /// The player has tapped or typed in this tab.
    Touched,
    /// This tab has become the active one, or another has.
    Active(bool),
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineEffect {
    Request(Request),
    Relay(usize, SocketCommand),
    /// Become the active tab at once, or wait until no other is.
    ClaimActiveTab {
        steals: bool,
    },
}

/// What the online client is told of the world with each message.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Milliseconds on a clock that is never set.
    pub now: f64,
    /// An id for a game that begins now, which also tells the time by the calendar.
    pub id: GameId,
    pub random: Hash,
    pub is_visible: bool,
}

impl Moment {
    fn date(self) -> u64 {
        self.id.started / 1000
    }
}

/// A turn that is being tried on each relay.
#[derive(Debug)]
struct RelayCheck {
    signed_turn: SignedTurn,
    /// A relay's first verdict stands.
    verdicts: Vec<RelayHealth>,
}

#[derive(Debug)]
pub struct OnlineClient {
    store: Store,
    /// The changes that have gone to the table, and that it has yet to tell of in turn.
    unconfirmed: Vec<Change>,
    games: Vec<OnlineGame>,
    relays: Vec<Relay>,
    /// The fingerprint of their addresses.
    relay_list: u32,
    /// The ids of the last signed turns taken in. Each comes from every relay.
    seen: Vec<Hash>,
    check: Option<RelayCheck>,
    is_active_tab: bool,
    effects: Vec<OnlineEffect>,
}

impl OnlineClient {
    pub fn new(addresses: &[String]) -> Self {
        Self {
            store: Store::default(),
            unconfirmed: Vec::new(),
            games: Vec::new(),
            relays: addresses.iter().map(|_| Relay::default()).collect(),
            relay_list: fingerprint(&joined(addresses, " ")),
            seen: Vec::new(),
            check: None,
            is_active_tab: false,
            effects: Vec::new(),
        }
    }

    /// Takes in one message. Of the effects, the saves come before anything is sent.
    pub fn update(&mut self, message: OnlineMessage, moment: Moment) -> Vec<OnlineEffect> {
        match message {
            OnlineMessage::Tick => {}
            OnlineMessage::FromTable(ToOnline::Store(entries)) => {
                let seats = entries.iter().filter(|(key, _)| key.starts_with(FRIEND_PREFIX));
                self.games = seats.filter_map(|(_, text)| OnlineGame::read(text)).collect();
                self.store = Store::new(entries);
                if moment.is_visible {
                    self.become_active()
                } else {
                    self.effects.push(OnlineEffect::ClaimActiveTab { steals: false })
                }
            }
            OnlineMessage::FromTable(ToOnline::Stored(change)) => self.follow(change),
            OnlineMessage::FromTable(ToOnline::OnlineTask(task)) => {
                self.become_active();
                self.run(task, moment);
            }
            OnlineMessage::Opened(relay) => self.relays[relay].opened(),
            OnlineMessage::Heard(relay, frame) => self.hear(relay, frame, moment),
            OnlineMessage::Closed(relay) => self.relays[relay].fail(RelayAnswer::Silent, moment.now),
            OnlineMessage::Woken => {
                self.become_active();
                self.relays.iter_mut().for_each(Relay::wake);
            }
            OnlineMessage::Touched => self.become_active(),
            OnlineMessage::Active(is_active_tab) => self.set_active(is_active_tab),
        }
        self.finish(moment)
    }

    /// When the online client next needs a tick.
    pub fn wake_at(&self) -> Option<f64> {
        self.relays.iter().filter_map(Relay::wake_at).reduce(f64::min)
    }

    fn become_active(&mut self) {
        if !self.is_active_tab {
            self.effects.push(OnlineEffect::ClaimActiveTab { steals: true });
        }
        self.set_active(true);
    }

    fn set_active(&mut self, is_active_tab: bool) {
        if !std::mem::replace(&mut self.is_active_tab, is_active_tab) {
            self.games.iter_mut().for_each(OnlineGame::forget_status);
        }
    }

    /// Takes in a change to the store, unless it is the online client's own or one of those will replace it.
    fn follow(&mut self, change: Change) {
        if self.unconfirmed.first() == Some(&change) {
            self.unconfirmed.remove(0);
            return;
        } else if self.unconfirmed.iter().any(|own| own.key() == change.key()) {
            return;
        }
        self.store.follow(&change);
        let id = |prefix| change.key().strip_prefix(prefix).and_then(GameId::parse);
        if let Some(id) = id(FRIEND_PREFIX) {
            let stored =
                self.store.get(Key::Friend(id)).and_then(OnlineGame::read).filter(|game| game.id == id);
            match (self.games.iter_mut().find(|game| game.id == id), stored) {
                (Some(game), Some(stored)) => {
                    game.seat = stored.seat;
                    game.topic = stored.topic;
                    game.is_stale = true;
                }
                (None, stored) => self.games.extend(stored),
                (Some(_), None) => self.games.retain(|game| game.id != id),
            }
            self.seen.clear();
        }
        self.games
            .iter_mut()
            .filter(|game| Some(game.id) == id(GAME_PREFIX))
            .for_each(|game| game.is_stale = true);
    }

    fn is_allowed(&self, moment: Moment) -> bool {
        self.store.get(Key::Settings).and_then(read_online_ban).is_none_or(|ends| ends <= moment.id.started)
    }

    /// Asks something of the table, which first gets the changes to the store so far.
    fn request(&mut self, request: Request) {
        self.send_changes();
        self.effects.push(OnlineEffect::Request(request));
    }

    fn send_changes(&mut self) {
        for change in self.store.take_changes() {
            self.unconfirmed.push(change.clone());
            self.effects.push(OnlineEffect::Request(Request::Store(vec![change])));
        }
    }

    /// What follows every message.
    fn finish(&mut self, moment: Moment) -> Vec<OnlineEffect> {
        let is_active = self.is_active_tab && self.is_allowed(moment);
        if self.is_active_tab {
            self.settle(moment);
        }
        let live = if is_active { self.live_games(moment) } else { Vec::new() };
        let had_check = self.check.is_some();
        let mut commands = self.plan_relays(&live, moment);
        self.follow_check();
        if had_check && self.check.is_none() {
            commands.append(&mut self.plan_relays(&live, moment));
        }
        if self.is_active_tab {
            self.report(&live, is_active);
        }
        self.send_changes();
        self.effects.append(&mut commands);
        std::mem::take(&mut self.effects)
    }

    fn plan_relays(&mut self, live: &[GameId], moment: Moment) -> Vec<OnlineEffect> {
        let mut topics = Vec::new();
        let mut outgoing_turns = Vec::new();
        for OnlineGame { topic, seat, .. } in self.games.iter().filter(|game| live.contains(&game.id)) {
            topics.push((*topic, seat.protocol.authors()));
            topics.extend(seat.earlier.as_ref().map(|earlier| (earlier.topic, Some([earlier.author; 2]))));
            let listens_first = seat.is_delivered || seat.protocol.guards.is_shared;
            // A relay would refuse an expired turn in the words that it has for a wrong clock.
            for signed_turn in seat.signed_turns().into_iter().filter(|turn| !turn.has_expired(moment.date()))
            {
                outgoing_turns.push(OutgoingTurn { id: signed_turn.id(), signed_turn, listens_first });
            }
        }
        if let Some(RelayCheck { signed_turn, .. }) = &self.check {
            topics.push((signed_turn.topic, None));
            outgoing_turns.push(OutgoingTurn { id: signed_turn.id(), signed_turn, listens_first: true });
        }
        let filters = nostr::filters(&topics);
        let mut commands = Vec::new();
        for (index, relay) in self.relays.iter_mut().enumerate() {
            for command in relay.plan(&filters, &outgoing_turns, moment.now) {
                commands.push(OnlineEffect::Relay(index, command));
            }
        }
        commands
    }

    /// The games that use the relays.
    fn live_games(&self, moment: Moment) -> Vec<GameId> {
        let is_live = |game: &&OnlineGame| {
            game.seat.agreed_relays == self.relay_list && game.is_live(&self.store, moment.date())
        };
        let mut live: Vec<&OnlineGame> = self.games.iter().filter(is_live).collect();
        let rank = |game: &OnlineGame| (game.is_on_table(&self.store), !game.is_over(), game.id.started);
        while live.len() > MOST_LIVE_GAMES
            && let Some(least) = (0..live.len()).min_by_key(|&index| rank(live[index]))
        {
            live.remove(least);
        }
        live.iter().map(|game| game.id).collect()
    }

    /// Stores each game's status.
    fn report(&mut self, live: &[GameId], is_allowed: bool) {
        let faults = || self.relays.iter().map(Relay::fault);
        let sending = if faults().any(|fault| matches!(fault, None | Some(RelayAnswer::Busy))) {
            DeliveryStatus::Sending
        } else if faults().any(|fault| fault == Some(RelayAnswer::WrongDate)) {
            DeliveryStatus::WrongClock
        } else {
            DeliveryStatus::Unsent
        };
        let listening = if self.relays.iter().any(Relay::may_listen) {
            DeliveryStatus::Settled
        } else {
            DeliveryStatus::Unreachable
        };
        for index in 0..self.games.len() {
            let next = self.rematch_of(&self.games[index]).map(|next| next.id);
            let game = &mut self.games[index];
            let needs_consent = is_allowed && game.seat.agreed_relays != self.relay_list;
            let connection = if live.contains(&game.id) {
                Connection { sending, listening, needs_consent }
            } else {
                Connection {
                    sending: DeliveryStatus::Paused,
                    listening: DeliveryStatus::Paused,
                    needs_consent,
                }
            };
            game.report(connection, next, &mut self.store);
        }
    }

    fn rematch_of(&self, game: &OnlineGame) -> Option<&OnlineGame> {
        let password = game.seat.has_rematch.then(|| game.seat.protocol.next_password())?;
        self.games.iter().find(|next| next.seat.protocol.invitation.password == password)
    }

    /// The game itself, or the last of its rematches.
    fn latest<'a>(&'a self, game: &'a OnlineGame) -> &'a OnlineGame {
        std::iter::successors(Some(game), |game| self.rematch_of(game)).last().unwrap_or(game)
    }

    /// Brings each game into step with its seat, and begins any rematch that both players have asked for.
    fn settle(&mut self, moment: Moment) {
        for game in &mut self.games {
            if moment.is_visible && game.is_on_table(&self.store) {
                game.is_stale |= std::mem::take(&mut game.seat.ending.is_unseen);
            }
            game.follow(&mut self.store, moment.date());
        }
        for game in self.games.extract_if(.., |game| game.has_left()) {
            games::remove(&mut self.store, game.id);
        }
        for index in 0..self.games.len() {
            let OnlineGame { seat, is_stale, .. } = &mut self.games[index];
            let Some(next) = (!seat.has_rematch).then(|| seat.protocol.rematch()).flatten() else {
                continue;
            };
            seat.has_rematch = true;
            *is_stale = true;
            let earlier = seat.signed_turn().cloned();
            let mut next = OnlineSeat::new(next, seat.agreed_relays);
            next.earlier = earlier;
            self.begin(next, moment);
            self.games[index].follow(&mut self.store, moment.date());
        }
    }
}
