//! The courier's program, without a browser: it carries each game against a friend between the store and the relays.
//!
//! It works on a copy of the table's store. Of a device's tabs only one leads, and the others follow through storage.

mod incoming;
mod tasks;

use serde::{Deserialize, Serialize};

use super::hash::Hash;
use super::nostr::{self, RelayAnswer, RelayMessage};
use super::online_game::Desk;
use super::relay::{Order, Parcel, Relay};
use super::seat::Post;
use crate::formats::fingerprint;
use crate::formats::settings::read_online_ban;
use crate::formats::standing_v1::Delivery;
use crate::session::GameId;
use crate::store::{Change, FRIEND_PREFIX, GAME_PREFIX, Key, Store};
use crate::text::joined;
use crate::ui::{Errand, Request};

/// The most games that use the relays at once. The one on the table comes first, then unfinished ones, then the newest.
pub const MOST_LIVE_GAMES: usize = 30;

/// What the table tells the courier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToCourier {
    Store(Vec<(String, String)>),
    Stored(Change),
    Errand(Errand),
}

/// Something that happened. A relay goes by its place in the list.
#[derive(Clone, Debug)]
pub enum OnlineMessage {
    Tick,
    FromTable(ToCourier),
    Opened(usize),
    Heard(usize, RelayMessage),
    Closed(usize),
    /// The player has come back to this tab, or the device to a network.
    Woken,
    /// The player has tapped or typed in this tab.
    Touched,
    /// The lead has come to this tab, or has been taken from it.
    Leading(bool),
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineEffect {
    Request(Request),
    Relay(usize, Order),
    /// Take the lead from any other tab, or wait until none has it.
    Lead {
        steals: bool,
    },
}

/// What the courier is told of the world with each message.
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

#[derive(Debug)]
pub struct Courier {
    store: Store,
    /// The changes that have gone to the table, and that it has yet to tell of in turn.
    unconfirmed: Vec<Change>,
    desks: Vec<Desk>,
    relays: Vec<Relay>,
    /// The fingerprint of their addresses.
    relay_list: u32,
    /// The ids of the last envelopes taken in. Each comes from every relay.
    seen: Vec<Hash>,
    is_leading: bool,
    effects: Vec<OnlineEffect>,
}

impl Courier {
    pub fn new(addresses: &[String]) -> Self {
        Self {
            store: Store::default(),
            unconfirmed: Vec::new(),
            desks: Vec::new(),
            relays: addresses.iter().map(|_| Relay::default()).collect(),
            relay_list: fingerprint(&joined(addresses, " ")),
            seen: Vec::new(),
            is_leading: false,
            effects: Vec::new(),
        }
    }

    /// Takes in one message. Of the effects, the saves come before anything is sent.
    pub fn update(&mut self, message: OnlineMessage, moment: Moment) -> Vec<OnlineEffect> {
        match message {
            OnlineMessage::Tick => {}
            OnlineMessage::FromTable(ToCourier::Store(entries)) => {
                let seats = entries.iter().filter(|(key, _)| key.starts_with(FRIEND_PREFIX));
                self.desks = seats.filter_map(|(_, text)| Desk::read(text)).collect();
                self.store = Store::new(entries);
                if moment.is_visible {
                    self.take_lead()
                } else {
                    self.effects.push(OnlineEffect::Lead { steals: false })
                }
            }
            OnlineMessage::FromTable(ToCourier::Stored(change)) => self.follow(change),
            OnlineMessage::FromTable(ToCourier::Errand(errand)) => {
                self.take_lead();
                self.run(errand, moment);
            }
            OnlineMessage::Opened(relay) => self.relays[relay].opened(),
            OnlineMessage::Heard(relay, frame) => self.hear(relay, frame, moment),
            OnlineMessage::Closed(relay) => self.relays[relay].fail(moment.now),
            OnlineMessage::Woken => {
                self.take_lead();
                self.relays.iter_mut().for_each(Relay::wake);
            }
            OnlineMessage::Touched => self.take_lead(),
            OnlineMessage::Leading(is_leading) => self.set_leading(is_leading),
        }
        self.finish(moment)
    }

    /// When the courier next needs a tick.
    pub fn wake_at(&self) -> Option<f64> {
        self.relays.iter().filter_map(Relay::wake_at).reduce(f64::min)
    }

    fn take_lead(&mut self) {
        self.effects.extend((!self.is_leading).then_some(OnlineEffect::Lead { steals: true }));
        self.set_leading(true);
    }

    fn set_leading(&mut self, is_leading: bool) {
        if !std::mem::replace(&mut self.is_leading, is_leading) {
            self.desks.iter_mut().for_each(Desk::forget_standing);
        }
    }

    /// Takes in a change to the store, unless it is the courier's own or one of those will replace it.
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
            let stored = self.store.get(Key::Friend(id)).and_then(Desk::read).filter(|desk| desk.id == id);
            match (self.desks.iter_mut().find(|desk| desk.id == id), stored) {
                (Some(desk), Some(stored)) => {
                    (desk.post, desk.topic, desk.is_stale) = (stored.post, stored.topic, true)
                }
                (None, stored) => self.desks.extend(stored),
                (Some(_), None) => self.desks.retain(|desk| desk.id != id),
            }
            self.seen.clear();
        }
        self.desks
            .iter_mut()
            .filter(|desk| Some(desk.id) == id(GAME_PREFIX))
            .for_each(|desk| desk.is_stale = true);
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
            self.effects.push(OnlineEffect::Request(Request::Store(change)));
        }
    }

    /// What follows every message.
    fn finish(&mut self, moment: Moment) -> Vec<OnlineEffect> {
        let is_active = self.is_leading && self.is_allowed(moment);
        if self.is_leading {
            self.settle(moment);
        }
        let live = if is_active { self.live_games(moment) } else { Vec::new() };
        let (mut topics, mut parcels, mut orders) = (Vec::new(), Vec::new(), Vec::new());
        for Desk { topic, post, .. } in self.desks.iter().filter(|desk| live.contains(&desk.id)) {
            topics.push((*topic, post.correspondence.authors()));
            for envelope in post.envelopes() {
                parcels.push(Parcel { id: envelope.id(), envelope, is_delivered: post.is_delivered });
            }
        }
        let filters = nostr::filters(&topics);
        for (index, relay) in self.relays.iter_mut().enumerate() {
            for order in relay.plan(&filters, &parcels, moment.now) {
                orders.push(OnlineEffect::Relay(index, order));
            }
        }
        if self.is_leading {
            self.report(&live);
        }
        self.send_changes();
        self.effects.append(&mut orders);
        std::mem::take(&mut self.effects)
    }

    /// The games that use the relays.
    fn live_games(&self, moment: Moment) -> Vec<GameId> {
        let is_live = |desk: &&Desk| {
            desk.post.agreed_relays == self.relay_list && desk.is_live(&self.store, moment.date())
        };
        let (live, mut chosen): (Vec<&Desk>, _) = (self.desks.iter().filter(is_live).collect(), Vec::new());
        let rank = |desk: &Desk| (desk.is_on_table(&self.store), !desk.is_over(), desk.id.started);
        for desk in &live {
            if live.len() <= MOST_LIVE_GAMES
                || live.iter().filter(|other| rank(other) > rank(desk)).count() < MOST_LIVE_GAMES
            {
                chosen.push(desk.id);
            }
        }
        chosen
    }

    /// Stores each game's standing.
    fn report(&mut self, live: &[GameId]) {
        let faults = || self.relays.iter().map(Relay::fault);
        let sending = match () {
            () if faults().any(|fault| fault.is_none()) => Delivery::Sending,
            () if faults().any(|fault| fault == Some(RelayAnswer::WrongDate)) => Delivery::WrongClock,
            () => Delivery::Unsent,
        };
        let listening =
            if self.relays.iter().any(Relay::may_listen) { Delivery::Settled } else { Delivery::Unreachable };
        for index in 0..self.desks.len() {
            let next = self.rematch_of(&self.desks[index]).map(|next| next.id);
            let desk = &mut self.desks[index];
            let relays = if live.contains(&desk.id) { [sending, listening] } else { [Delivery::Paused; 2] };
            desk.report(relays, next, &mut self.store);
        }
    }

    fn rematch_of(&self, desk: &Desk) -> Option<&Desk> {
        let password = desk.post.has_rematch.then(|| desk.post.correspondence.next_password())?;
        self.desks.iter().find(|next| next.post.correspondence.invitation.password == password)
    }

    /// Brings each game into step with its seat, and begins any rematch that both players have asked for.
    fn settle(&mut self, moment: Moment) {
        self.desks.iter_mut().for_each(|desk| desk.follow(&mut self.store, moment.date()));
        for index in 0..self.desks.len() {
            let Desk { post, is_stale, .. } = &mut self.desks[index];
            let Some(next) = (!post.has_rematch).then(|| post.correspondence.rematch()).flatten() else {
                continue;
            };
            (post.has_rematch, *is_stale) = (true, true);
            let earlier = post.envelope().cloned();
            let mut next = Post::new(next, post.agreed_relays);
            next.earlier = earlier;
            self.begin(next, moment);
            self.desks[index].follow(&mut self.store, moment.date());
        }
    }
}
