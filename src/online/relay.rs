//! The connection to one relay: when to open it, what to send, and how long to wait after a failure.

use base16ct::lower::encode_string as hex;

use super::hash::Hash;
use super::nostr::{self, RelayAnswer};
use super::signed_turn::SignedTurn;

// Milliseconds. The wait for an answer and the pause after a failure both double with each failure.
const FIRST_WAIT: f64 = 15_000.0;
const LONGEST_WAIT: f64 = 120_000.0;
const FIRST_PAUSE: f64 = 1_000.0;
const LONGEST_PAUSE: f64 = 30_000.0;
/// A connection can die without a sign, and a relay can lose what it held. Asking again finds both out.
const ASK_AGAIN_AFTER: f64 = 120_000.0;

/// Something for the browser to do with the relay's socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    Open,
    Send(String),
    Close,
}

/// A turn that every relay is to hold.
#[derive(Clone, Debug)]
pub struct OutgoingTurn<'a> {
    pub id: Hash,
    pub signed_turn: &'a SignedTurn,
    /// Whether the relay is first to send what it holds, which may be this turn or a rival from another device.
    pub listens_first: bool,
}

#[derive(Debug, Default)]
pub struct Relay {
    socket: SocketState,
    /// How the relay last failed, until it next does as it is asked.
    fault: Option<RelayAnswer>,
    failures: u32,
    /// Nothing is opened or published before this time.
    pause_ends: Option<f64>,
    subscriptions: u32,
    bar: Option<Bar>,
    /// The outgoing turns that it has called invalid.
    invalid: Vec<Hash>,
}

/// What a relay has refused for good. It is not asked for that again during this visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bar {
    Writing,
    Everything,
}

#[derive(Debug, Default)]
enum SocketState {
    #[default]
    Closed,
    /// Since this time.
    Opening(f64),
    Open(Subscription),
}

#[derive(Debug, Default)]
struct Subscription {
    filters: String,
    asked_at: f64,
    /// Whether it has sent all that it held for those filters.
    has_answered: bool,
    /// The player's turns that it is known to hold.
    held: Vec<Hash>,
    sendings: Vec<Sending>,
}

/// A turn on its way. Some relays say `OK` and keep nothing, so each is asked to give the turn back.
#[derive(Debug)]
struct Sending {
    id: Hash,
    step: Step,
    /// When the relay was last sent something about it.
    since: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Sent,
    Taken,
    AskedBack,
    /// The relay has ended its answer, with the turn or without.
    Answered,
}

/// The name of the subscription that asks for one turn back.
fn read_back_name(id: &Hash) -> String {
    format!("held-{}", hex(&id[..8]))
}

impl Relay {
    /// Why it cannot be expected to take a turn, if it cannot.
    pub fn fault(&self) -> Option<RelayAnswer> {
        if self.bar.is_some() {
            Some(RelayAnswer::Barred)
        } else if !self.invalid.is_empty() {
            Some(RelayAnswer::Invalid)
        } else {
            self.fault
        }
    }

    /// Whether the friend's turns would come through it, or it has yet to fail.
    pub fn may_listen(&self) -> bool {
        let has_answered =
            matches!(&self.socket, SocketState::Open(subscription) if subscription.has_answered);
        has_answered || self.fault.is_none_or(|fault| fault == RelayAnswer::Busy)
    }

    pub fn holds(&self, id: Hash) -> bool {
        matches!(&self.socket, SocketState::Open(subscription) if subscription.held.contains(&id))
    }

    pub fn opened(&mut self) {
        self.socket = SocketState::Open(Subscription::default());
    }

    /// The socket has closed, or is no longer to be used.
    pub fn fail(&mut self, fault: RelayAnswer, now: f64) {
        self.socket = SocketState::Closed;
        self.pause(fault, now);
        if fault == RelayAnswer::Barred {
            self.bar = Some(Bar::Everything);
        }
    }

    /// The device is back on a network or the player back at the page, so no pause is waited out.
    pub fn wake(&mut self) {
        self.pause_ends = None;
        if let SocketState::Open(subscription) = &mut self.socket {
            subscription.filters.clear();
        }
    }

    /// The player wants it tried anew, whatever it has said before.
    pub fn forgive(&mut self) {
        self.wake();
        self.fault = None;
        self.bar = None;
        self.invalid.clear();
    }

    pub fn is_subscription(&self, name: &str) -> bool {
        name == self.subscription_name()
    }

    /// It has sent all that it held for the subscription of this name.
    pub fn hear_end(&mut self, name: &str) {
        let is_subscription = self.is_subscription(name);
        let SocketState::Open(subscription) = &mut self.socket else { return };
        for sending in subscription.sendings.iter_mut().filter(|sending| read_back_name(&sending.id) == name)
        {
            sending.step = Step::Answered;
        }
        subscription.has_answered |= is_subscription;
        if is_subscription && subscription.sendings.is_empty() && self.pause_ends.is_none() {
            self.fault = None;
            self.failures = 0;
        }
    }

    /// It has sent a turn for the subscription of this name. Returns whether that shows that it holds the turn: one
    /// that is on its way may only have been passed on.
    pub fn hear_turn(&mut self, name: &str, id: Hash) -> bool {
        let SocketState::Open(subscription) = &mut self.socket else { return false };
        let is_read_back = name == read_back_name(&id);
        let is_held = is_read_back || subscription.sendings.iter().all(|sending| sending.id != id);
        if is_held {
            subscription.held.push(id);
        }
        if is_read_back {
            self.fault = None;
            self.failures = 0;
        }
        is_held
    }

    /// Returns the id of the turn that it has answered, if it was sent one.
    pub fn hear_answer(&mut self, id: Option<Hash>, answer: RelayAnswer, now: f64) -> Option<Hash> {
        let SocketState::Open(Subscription { sendings, .. }) = &mut self.socket else { return None };
        let is_answered = |sending: &Sending| {
            sending.step == Step::Sent && id.map_or(answer != RelayAnswer::Taken, |id| id == sending.id)
        };
        let index = sendings.iter().position(is_answered)?;
        let id = sendings[index].id;
        if answer == RelayAnswer::Taken {
            sendings[index].step = Step::Taken;
            return Some(id);
        }
        sendings.remove(index);
        match answer {
            RelayAnswer::Barred => self.bar = Some(Bar::Writing),
            RelayAnswer::Invalid => self.invalid.push(id),
            _ => self.pause(answer, now),
        }
        Some(id)
    }

    /// What to do now so that the relay listens by these filters and holds these turns. With no filters it is let go.
    pub fn plan(&mut self, filters: &str, outgoing_turns: &[OutgoingTurn], now: f64) -> Vec<SocketCommand> {
        let mut commands = Vec::new();
        self.pause_ends.take_if(|ends| *ends <= now);
        self.invalid.retain(|&id| outgoing_turns.iter().any(|outgoing| outgoing.id == id));
        if self.bar == Some(Bar::Everything) {
            return commands;
        } else if filters.is_empty() {
            if !matches!(self.socket, SocketState::Closed) {
                commands.push(SocketCommand::Close);
            }
            *self = Self { bar: self.bar, ..Self::default() };
        } else if self.deadline().is_some_and(|deadline| deadline <= now) {
            commands.push(SocketCommand::Close);
            self.fail(RelayAnswer::Silent, now);
        } else if matches!(self.socket, SocketState::Closed) && self.pause_ends.is_none() {
            commands.push(SocketCommand::Open);
            self.socket = SocketState::Opening(now);
        } else {
            self.read_back(outgoing_turns, now, &mut commands);
            self.ask(filters, now, &mut commands);
            self.publish(outgoing_turns, now, &mut commands);
        }
        commands
    }

    /// When [`plan`](Self::plan) next has something to do by itself.
    pub fn wake_at(&self) -> Option<f64> {
        let asking = if let SocketState::Open(subscription) = &self.socket {
            Some(subscription.asked_at + ASK_AGAIN_AFTER)
        } else {
            None
        };
        [self.deadline(), self.pause_ends, asking].into_iter().flatten().reduce(f64::min)
    }

    fn ask(&mut self, filters: &str, now: f64, commands: &mut Vec<SocketCommand>) {
        let earlier = self.subscription_name();
        let SocketState::Open(subscription) = &mut self.socket else { return };
        if subscription.filters == filters && now < subscription.asked_at + ASK_AGAIN_AFTER {
            return;
        }
        if subscription.asked_at > 0.0 {
            commands.push(SocketCommand::Send(nostr::unsubscribe(&earlier)));
        }
        *subscription = Subscription {
            filters: filters.to_owned(),
            asked_at: now,
            sendings: std::mem::take(&mut subscription.sendings),
            ..Subscription::default()
        };
        self.subscriptions += 1;
        commands.push(SocketCommand::Send(nostr::subscribe(&self.subscription_name(), filters)));
    }

    /// Asks for the turns that it has taken, and counts it as a failure if one that is still wanted has not come.
    fn read_back(&mut self, outgoing_turns: &[OutgoingTurn], now: f64, commands: &mut Vec<SocketCommand>) {
        let SocketState::Open(Subscription { sendings, held, .. }) = &mut self.socket else { return };
        let mut has_lost_one = false;
        for Sending { id, step, since } in sendings.iter_mut() {
            if *step == Step::Taken {
                *step = Step::AskedBack;
                *since = now;
                commands.push(SocketCommand::Send(nostr::subscribe(
                    &read_back_name(id),
                    &nostr::filter_by_id(id),
                )));
            } else if *step == Step::Answered {
                commands.push(SocketCommand::Send(nostr::unsubscribe(&read_back_name(id))));
                has_lost_one |=
                    !held.contains(id) && outgoing_turns.iter().any(|outgoing| outgoing.id == *id);
            }
        }
        sendings.retain(|sending| sending.step != Step::Answered);
        if has_lost_one {
            self.pause(RelayAnswer::Failed, now);
        }
    }

    fn publish(&mut self, outgoing_turns: &[OutgoingTurn], now: f64, commands: &mut Vec<SocketCommand>) {
        let SocketState::Open(subscription) = &mut self.socket else { return };
        subscription.held.retain(|&id| outgoing_turns.iter().any(|outgoing| outgoing.id == id));
        if self.pause_ends.is_some() || self.bar.is_some() {
            return;
        }
        for &OutgoingTurn { id, signed_turn, listens_first } in outgoing_turns {
            let is_known = subscription.held.contains(&id)
                || self.invalid.contains(&id)
                || subscription.sendings.iter().any(|sending| sending.id == id);
            if !is_known && (subscription.has_answered || !listens_first) {
                subscription.sendings.push(Sending { id, step: Step::Sent, since: now });
                commands.push(SocketCommand::Send(nostr::publish(signed_turn)));
            }
        }
    }

    fn subscription_name(&self) -> String {
        format!("senet-{}", self.subscriptions)
    }

    /// When its silence counts as a failure.
    fn deadline(&self) -> Option<f64> {
        let since = match &self.socket {
            SocketState::Closed => None,
            SocketState::Opening(since) => Some(*since),
            SocketState::Open(subscription) => {
                let asking = (!subscription.has_answered && !subscription.filters.is_empty())
                    .then_some(subscription.asked_at);
                subscription.sendings.iter().map(|sending| sending.since).chain(asking).reduce(f64::min)
            }
        };
        since.map(|since| since + self.doubled(FIRST_WAIT).min(LONGEST_WAIT))
    }

    fn pause(&mut self, fault: RelayAnswer, now: f64) {
        self.pause_ends = Some(now + self.doubled(FIRST_PAUSE).min(LONGEST_PAUSE));
        self.fault = Some(fault);
        self.failures += 1;
    }

    fn doubled(&self, time: f64) -> f64 {
        time * f64::from(1 << self.failures.min(5))
    }
}
