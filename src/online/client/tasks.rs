//! What the courier does for the player: inviting, joining, opening a link, and the wishes within a game.

use super::{Courier, Moment};
use crate::formats::code;
use crate::formats::invitation_v1::Invitation;
use crate::formats::standing_v1::Reaction;
use crate::online::online_game::Desk;
use crate::online::protocol::{Correspondence, ProtocolError};
use crate::online::seat::{Post, TurnError};
use crate::online::signed_turn::Envelope;
use crate::session::GameId;
use crate::store::Key;
use crate::ui::{Errand, Request, Route, Setback, Wish};

impl Courier {
    pub(super) fn run(&mut self, errand: Errand, moment: Moment) {
        let outcome = match errand {
            Errand::Invite { is_for_script: true, .. } if !self.is_allowed(moment) => {
                return self.request(Request::Invited(None));
            }
            _ if !self.is_allowed(moment) && !matches!(errand, Errand::In(..)) => Err(Setback::TurnedOff),
            Errand::Invite { rules, name, is_for_script } => {
                let host = Correspondence::host(rules.parse().unwrap_or_default(), &name, &moment.random);
                let code = code::write(&host.invitation);
                self.begin_and_show(host, moment);
                return self.request(if is_for_script {
                    Request::Invited(Some(code))
                } else {
                    Request::Open(Route::Friend)
                });
            }
            Errand::Join { code, name } => Invitation::read(&code)
                .map(|invitation| {
                    self.begin_and_show(Correspondence::join(invitation, &name, &moment.random), moment)
                })
                .map_err(Setback::from),
            Errand::Open(code) => self.open(&code, moment),
            Errand::In(id, wish) => return self.grant(id, wish),
        };
        outcome.err().into_iter().for_each(|setback| self.request(Request::Open(Route::Setback(setback))));
    }

    /// Stores a new game, unless it is here already, and returns its id.
    pub(super) fn begin(&mut self, post: Post, moment: Moment) -> GameId {
        let is_kept = |id| self.store.get(Key::Game(id)).is_some();
        if let Some(known) = self.desks.iter().find(|desk| desk.topic == post.topic() && is_kept(desk.id)) {
            return known.id;
        }
        let mut id = moment.id;
        while is_kept(id) {
            id.number = id.number.wrapping_add(1);
        }
        let mut desk = Desk::new(id, post);
        desk.begin(&mut self.store, moment.date());
        self.desks.push(desk);
        id
    }

    fn begin_and_show(&mut self, correspondence: Correspondence, moment: Moment) {
        let id = self.begin(Post::new(correspondence, self.relay_list), moment);
        self.request(Request::Resume(id));
    }

    /// The game goes on the table before its new turn is stored, so that the turn is shown being played.
    fn open(&mut self, code: &str, moment: Moment) -> Result<(), Setback> {
        let envelopes: Vec<Envelope> = code::read(code)?;
        let mut outcome = Err(Setback::UnknownGame);
        // The first letter of a rematch comes after the last of the game before.
        for envelope in envelopes.iter().take(2) {
            let Some(desk) = self.desks.iter().find(|desk| desk.topic == envelope.topic) else {
                continue;
            };
            let id = self.rematch_of(desk).unwrap_or(desk).id;
            outcome = match self.take_in(envelope) {
                Ok(()) => Ok(id),
                Err(TurnError::Forged) => Err(Setback::Damaged),
                Err(TurnError::Refused(ProtocolError::Taken)) => Err(Setback::Taken),
                Err(TurnError::Refused(ProtocolError::Stranger)) => Err(Setback::Stranger),
                Err(TurnError::Refused(_)) => Err(Setback::Unfair),
            };
            outcome.into_iter().for_each(|id| self.request(Request::Resume(id)));
            self.settle(moment);
        }
        outcome.map(drop)
    }

    fn grant(&mut self, id: GameId, wish: Wish) {
        let Some(index) = self.desks.iter().position(|desk| desk.id == id) else { return };
        if let Some(next) = self.rematch_of(&self.desks[index]).filter(|_| wish == Wish::Rematch) {
            return self.request(Request::Resume(next.id));
        }
        let desk = &mut self.desks[index];
        let it = &mut desk.post.correspondence;
        match wish {
            Wish::React(kind) => {
                it.remarks.reaction = Reaction { number: it.remarks.reaction.number.saturating_add(1), kind }
            }
            Wish::Resign => it.remarks.has_resigned |= it.winner().is_none(),
            Wish::Rematch => it.ask_for_rematch(),
            Wish::Agree => desk.post.agreed_relays = self.relay_list,
        }
        desk.is_stale = true;
    }
}
