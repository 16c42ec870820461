//! What the online client makes of a relay's messages.

use super::{Moment, OnlineClient, OnlineEffect};
use crate::online::hash::Hash;
use crate::online::nostr::{RelayAnswer, RelayMessage};
use crate::online::protocol::{Protocol, ProtocolError};
use crate::online::relay::SocketCommand;
use crate::online::seat::TurnError;
use crate::online::signed_turn::SignedTurn;
use crate::session::length::is_too_long;
use crate::store::games;
use crate::ui::{OnlineError, Request, Route};

/// Enough for both turns of every live game.
const MOST_SEEN: usize = 64;

impl OnlineClient {
    pub(super) fn hear(&mut self, index: usize, frame: RelayMessage, moment: Moment) {
        let relay = &mut self.relays[index];
        match frame {
            RelayMessage::Turn(name, signed_turn) => {
                let id = signed_turn.id();
                let is_check = self.check.as_ref().is_some_and(|check| check.signed_turn == signed_turn);
                let outcome = if is_check || self.seen.contains(&id) {
                    Ok(())
                } else {
                    self.take_in(&signed_turn, moment)
                };
                match outcome {
                    Ok(()) if self.relays[index].hear_turn(&name, id) => self.note_delivery(id),
                    Err(TurnError::Refused(ProtocolError::Taken)) => {
                        self.request(Request::Open(Route::OnlineError(OnlineError::Taken)))
                    }
                    // Anybody can send anything to a relay, so the player is not troubled with it.
                    _ => {}
                }
            }
            RelayMessage::End(name) => {
                relay.hear_end(&name);
                // Only now is it known that no other device has written since.
                if relay.is_subscription(&name) {
                    self.renew_turns(moment.date());
                }
            }
            RelayMessage::Closed(name, answer) if relay.is_subscription(&name) => {
                relay.fail(answer, moment.now);
                self.effects.push(OnlineEffect::Relay(index, SocketCommand::Close));
            }
            RelayMessage::Closed(name, _) => relay.hear_end(&name),
            RelayMessage::Answer(id, answer) => {
                if let (Some(id), RelayAnswer::WrongDate) =
                    (relay.hear_answer(id, answer, moment.now), answer)
                {
                    self.redate(id, moment);
                }
            }
        }
    }

    /// Gives a signed turn to the game on its topic. A third person's game ends with the news that they are one.
    pub(super) fn take_in(&mut self, signed_turn: &SignedTurn, moment: Moment) -> Result<(), TurnError> {
        let game =
            self.games.iter_mut().find(|game| game.topic == signed_turn.topic).ok_or(TurnError::Forged)?;
        let id = game.id;
        let ending = |protocol: &Protocol| {
            (protocol.winner(), is_too_long(&protocol.game()), protocol.friend.remarks.rematch.is_some())
        };
        let before = ending(&game.seat.protocol);
        let outcome = game.seat.receive(signed_turn);
        if ending(&game.seat.protocol) != before {
            game.seat.ending.heard_at = moment.date();
            game.seat.ending.is_unseen |= signed_turn.author != game.seat.protocol.key;
        }
        game.is_stale |= outcome.is_ok();
        match outcome {
            Ok(()) => {
                if self.seen.len() == MOST_SEEN {
                    self.seen.clear();
                }
                self.seen.push(signed_turn.id());
            }
            Err(TurnError::Refused(ProtocolError::Taken)) => {
                self.games.retain(|game| game.id != id);
                games::remove(&mut self.store, id);
            }
            Err(_) => {}
        }
        outcome
    }

    /// Signs old turns anew, before the relays let them expire.
    fn renew_turns(&mut self, date: u64) {
        for index in 0..self.games.len() {
            let game = &mut self.games[index];
            if (game.is_wanted(&self.store) || !game.seat.is_delivered) && !game.seat.has_rematch {
                game.is_stale |= game.seat.renew(date);
            }
            // The last turn of the game before a rematch travels with the rematch, but only its own game can sign it.
            let topic = game.seat.earlier.as_ref().map(|earlier| earlier.topic);
            if let Some(before) = self.games.iter_mut().find(|before| Some(before.topic) == topic) {
                before.is_stale |= before.seat.renew(date);
                let latest = before.seat.signed_turn().cloned();
                let game = &mut self.games[index];
                game.is_stale |= game.seat.earlier != latest;
                game.seat.earlier = latest;
            }
        }
    }

    fn note_delivery(&mut self, id: Hash) {
        for game in
            self.games.iter_mut().filter(|game| !game.seat.is_delivered && game.seat.last_id() == Some(id))
        {
            game.seat.is_delivered = true;
            game.is_stale = true;
        }
    }

    /// The clock may have been put right since. A date that another relay has taken is left alone.
    fn redate(&mut self, id: Hash, moment: Moment) {
        for game in
            self.games.iter_mut().filter(|game| !game.seat.is_delivered && game.seat.last_id() == Some(id))
        {
            game.is_stale |= game.seat.redate(moment.date());
        }
    }
}
