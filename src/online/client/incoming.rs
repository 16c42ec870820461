//! What the courier makes of a relay's messages.

use super::{Courier, Moment, OnlineEffect};
use crate::online::hash::Hash;
use crate::online::nostr::{RelayAnswer, RelayMessage};
use crate::online::protocol::ProtocolError;
use crate::online::relay::Order;
use crate::online::seat::TurnError;
use crate::online::signed_turn::Envelope;
use crate::store::games;
use crate::ui::{Request, Route, Setback};

/// Enough for both letters of every live game.
const MOST_SEEN: usize = 64;

impl Courier {
    pub(super) fn hear(&mut self, index: usize, frame: RelayMessage, moment: Moment) {
        let relay = &mut self.relays[index];
        match frame {
            RelayMessage::Letter(envelope) => {
                let id = envelope.id();
                let outcome = if self.seen.contains(&id) { Ok(()) } else { self.take_in(&envelope) };
                match outcome {
                    Ok(()) => {
                        self.relays[index].note_held(id);
                        self.note_delivery(id);
                    }
                    Err(TurnError::Refused(ProtocolError::Taken)) => {
                        self.request(Request::Open(Route::Setback(Setback::Taken)))
                    }
                    // Anybody can send anything to a relay, so the player is not troubled with it.
                    Err(_) => {}
                }
            }
            RelayMessage::End(name) if relay.is_subscription(&name) => {
                relay.hear_end();
                // Only now is it known that no other device has written since.
                for desk in
                    self.desks.iter_mut().filter(|desk| desk.is_wanted(&self.store) && !desk.post.has_rematch)
                {
                    desk.is_stale |= desk.post.renew(moment.date());
                }
            }
            RelayMessage::Closed(name) if relay.is_subscription(&name) => {
                relay.fail(moment.now);
                self.effects.push(OnlineEffect::Relay(index, Order::Close));
            }
            RelayMessage::End(_) | RelayMessage::Closed(_) => {}
            RelayMessage::Answer(id, answer) => match (relay.hear_answer(id, answer, moment.now), answer) {
                (Some(id), RelayAnswer::Taken) => self.note_delivery(id),
                (Some(id), RelayAnswer::WrongDate) => self.redate(id, moment),
                _ => {}
            },
        }
    }

    /// Gives an envelope to the game on its topic. A third person's game ends with the news that they are one.
    pub(super) fn take_in(&mut self, envelope: &Envelope) -> Result<(), TurnError> {
        let desk =
            self.desks.iter_mut().find(|desk| desk.topic == envelope.topic).ok_or(TurnError::Forged)?;
        let (id, outcome) = (desk.id, desk.post.receive(envelope));
        desk.is_stale |= outcome.is_ok();
        match outcome {
            Ok(()) => {
                if self.seen.len() == MOST_SEEN {
                    self.seen.clear();
                }
                self.seen.push(envelope.id());
            }
            Err(TurnError::Refused(ProtocolError::Taken)) => {
                self.desks.retain(|desk| desk.id != id);
                games::remove(&mut self.store, id);
            }
            Err(_) => {}
        }
        outcome
    }

    fn note_delivery(&mut self, id: Hash) {
        for desk in
            self.desks.iter_mut().filter(|desk| !desk.post.is_delivered && desk.post.last_id() == Some(id))
        {
            (desk.post.is_delivered, desk.is_stale) = (true, true);
        }
    }

    /// The clock may have been put right since. A date that another relay has taken is left alone.
    fn redate(&mut self, id: Hash, moment: Moment) {
        for desk in
            self.desks.iter_mut().filter(|desk| !desk.post.is_delivered && desk.post.last_id() == Some(id))
        {
            desk.is_stale |= desk.post.redate(moment.date());
        }
    }
}
