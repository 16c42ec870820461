//! The connection to one relay: when to open it, what to send, and how long to wait after a failure.

use super::hash::Hash;
use super::nostr::{self, RelayAnswer};
use super::signed_turn::SignedTurn;

// Milliseconds.
const TIMEOUT: f64 = 6_000.0;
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
    /// If any relay has had it, this one is first asked whether it has.
    pub is_delivered: bool,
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
    /// Those that it has yet to answer, each with the time that it was sent.
    sent: Vec<(Hash, f64)>,
}

impl Relay {
    /// Why it cannot be expected to take a turn, if it cannot.
    pub fn fault(&self) -> Option<RelayAnswer> {
        self.fault.filter(|&fault| fault != RelayAnswer::Busy)
    }

    /// Whether the friend's turns would come through it, or it has yet to fail.
    pub fn may_listen(&self) -> bool {
        self.has_answered() || self.fault().is_none()
    }

    fn has_answered(&self) -> bool {
        matches!(&self.socket, SocketState::Open(subscription) if subscription.has_answered)
    }

    pub fn opened(&mut self) {
        self.socket = SocketState::Open(Subscription::default());
    }

    /// The socket has closed, or is no longer to be used.
    pub fn fail(&mut self, now: f64) {
        self.socket = SocketState::Closed;
        self.pause(RelayAnswer::Refused, now);
    }

    /// The device is back on a network or the player back at the page, so no pause is waited out.
    pub fn wake(&mut self) {
        self.pause_ends = None;
        if let SocketState::Open(subscription) = &mut self.socket {
            subscription.filters.clear();
        }
    }

    pub fn is_subscription(&self, name: &str) -> bool {
        name == self.subscription_name()
    }

    pub fn hear_end(&mut self) {
        if let SocketState::Open(subscription) = &mut self.socket {
            subscription.has_answered = true;
            if subscription.sent.is_empty() && self.pause_ends.is_none() {
                self.fault = None;
                self.failures = 0;
            }
        }
    }

    /// The relay has sent the player's own turn back.
    pub fn note_held(&mut self, id: Hash) {
        if let SocketState::Open(subscription) = &mut self.socket {
            subscription.held.push(id);
        }
    }

    /// Returns the id of the turn that it has answered, if it was sent one.
    pub fn hear_answer(&mut self, id: Option<Hash>, answer: RelayAnswer, now: f64) -> Option<Hash> {
        let SocketState::Open(subscription) = &mut self.socket else { return None };
        let is_answered = |sent: &(Hash, f64)| id.map_or(answer != RelayAnswer::Taken, |id| id == sent.0);
        let (sent, _) = subscription.sent.remove(subscription.sent.iter().position(is_answered)?);
        if answer == RelayAnswer::Taken {
            subscription.held.push(sent);
            self.fault = None;
            self.failures = 0;
        } else {
            self.pause(answer, now);
        }
        Some(sent)
    }

    /// What to do now so that the relay listens by these filters and holds these turns. With no filters it is let go.
    pub fn plan(&mut self, filters: &str, outgoing_turns: &[OutgoingTurn], now: f64) -> Vec<SocketCommand> {
        let mut commands = Vec::new();
        self.pause_ends.take_if(|ends| *ends <= now);
        if filters.is_empty() {
            if !matches!(self.socket, SocketState::Closed) {
                commands.push(SocketCommand::Close);
            }
            *self = Self::default();
        } else if self.deadline().is_some_and(|deadline| deadline <= now) {
            commands.push(SocketCommand::Close);
            self.fail(now);
        } else if matches!(self.socket, SocketState::Closed) && self.pause_ends.is_none() {
            commands.push(SocketCommand::Open);
            self.socket = SocketState::Opening(now);
        } else {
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
            sent: std::mem::take(&mut subscription.sent),
            ..Subscription::default()
        };
        self.subscriptions += 1;
        commands.push(SocketCommand::Send(nostr::subscribe(&self.subscription_name(), filters)));
    }

    fn publish(&mut self, outgoing_turns: &[OutgoingTurn], now: f64, commands: &mut Vec<SocketCommand>) {
        if self.pause_ends.is_some() {
            return;
        }
        let SocketState::Open(subscription) = &mut self.socket else { return };
        subscription.held.retain(|&id| outgoing_turns.iter().any(|outgoing| outgoing.id == id));
        for outgoing in outgoing_turns {
            let is_known = subscription.held.contains(&outgoing.id)
                || subscription.sent.iter().any(|&(id, _)| id == outgoing.id);
            if !is_known && (subscription.has_answered || !outgoing.is_delivered) {
                subscription.sent.push((outgoing.id, now));
                commands.push(SocketCommand::Send(nostr::publish(outgoing.signed_turn)));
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
                subscription.sent.iter().map(|&(_, sent_at)| sent_at).chain(asking).reduce(f64::min)
            }
        };
        since.map(|since| since + TIMEOUT)
    }

    fn pause(&mut self, fault: RelayAnswer, now: f64) {
        let pause = FIRST_PAUSE * f64::from(1 << self.failures.min(5));
        self.fault = Some(fault);
        self.failures += 1;
        self.pause_ends = Some(now + pause.min(LONGEST_PAUSE));
    }
}
