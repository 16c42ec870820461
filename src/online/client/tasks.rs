//! What the online client does for the player: inviting, joining, opening a link, and the actions within a game.

use super::{Moment, OnlineClient};
use crate::formats::code;
use crate::formats::invitation_v1::Invitation;
use crate::formats::seat_link_v1::SeatLink;
use crate::formats::standing::Reaction;
use crate::online::online_game::OnlineGame;
use crate::online::protocol::{Protocol, ProtocolError};
use crate::online::seat::{OnlineSeat, TurnError};
use crate::online::signed_turn::SignedTurn;
use crate::session::{GameId, Match};
use crate::store::Key;
use crate::ui::{FriendAction, OnlineError, OnlineTask, Request, Route};

impl OnlineClient {
    pub(super) fn run(&mut self, task: OnlineTask, moment: Moment) {
        let outcome = match task {
            OnlineTask::Invite { is_for_script: true, .. } if !self.is_allowed(moment) => {
                return self.request(Request::Invited(None));
            }
            _ if !self.is_allowed(moment) && !matches!(task, OnlineTask::Play(..) | OnlineTask::In(..)) => {
                Err(OnlineError::TurnedOff)
            }
            OnlineTask::Invite { rules, points, name, is_for_script } => {
                let part_of = points.map(|points| Match::new(points, moment.id));
                let host = Protocol::host(rules.parse().unwrap_or_default(), part_of, &name, &moment.random);
                let code = code::write(&host.invitation);
                self.begin_and_show(host, moment);
                return self.request(if is_for_script {
                    Request::Invited(Some(code))
                } else {
                    Request::Open(Route::Friend)
                });
            }
            OnlineTask::Join { code, name } => Invitation::read(&code)
                .map(|invitation| {
                    self.begin_and_show(Protocol::join(invitation, &name, &moment.random), moment)
                })
                .map_err(OnlineError::from),
            OnlineTask::Restore { code, keyless } => SeatLink::read(&code)
                .map(|link| self.restore(link, keyless, moment))
                .map_err(OnlineError::from),
            OnlineTask::CheckRelays => return self.begin_check(moment),
            OnlineTask::Open(code) => self.open(&code, moment),
            OnlineTask::Play(id, save) => {
                if let Some(game) = self.games.iter_mut().find(|game| game.id == id) {
                    game.play(&save, &mut self.store, moment.date());
                }
                return;
            }
            OnlineTask::In(id, action) => return self.grant(id, action),
        };
        if let Err(error) = outcome {
            self.request(Request::Open(Route::OnlineError(error)));
        }
    }

    /// Stores a new game, unless it is here already, and returns its id.
    pub(super) fn begin(&mut self, seat: OnlineSeat, moment: Moment) -> GameId {
        let is_kept = |id| self.store.get(Key::Game(id)).is_some();
        if let Some(known) = self.games.iter().find(|game| game.topic == seat.topic() && is_kept(game.id)) {
            return known.id;
        }
        let mut id = moment.id;
        while is_kept(id) {
            id.number = id.number.wrapping_add(1);
        }
        let mut game = OnlineGame::new(id, seat);
        game.begin(&mut self.store, moment.date());
        self.games.push(game);
        id
    }

    fn begin_and_show(&mut self, protocol: Protocol, moment: Moment) {
        let id = self.begin(OnlineSeat::new(protocol, self.relay_list), moment);
        self.request(Request::Resume(id));
    }

    fn restore(&mut self, link: SeatLink, keyless: Option<GameId>, moment: Moment) {
        let protocol = Protocol::restore(link);
        match keyless.filter(|&id| self.store.get(Key::Friend(id)).is_none()) {
            Some(id) => {
                let mut game = OnlineGame::new(id, OnlineSeat::new(protocol, self.relay_list));
                game.begin(&mut self.store, moment.date());
                self.games.push(game);
                self.request(Request::Resume(id));
            }
            None => self.begin_and_show(protocol, moment),
        }
    }

    /// The game goes on the table before its new turn is stored, so that the turn is shown being played.
    fn open(&mut self, code: &str, moment: Moment) -> Result<(), OnlineError> {
        let signed_turns: Vec<SignedTurn> = code::read(code)?;
        let mut outcome = Err(OnlineError::UnknownGame);
        // The first turn of a rematch comes after the last of the game before.
        for signed_turn in signed_turns.iter().take(2) {
            let Some(game) = self.games.iter().find(|game| game.topic == signed_turn.topic) else {
                continue;
            };
            let id = self.latest(game).id;
            outcome = match self.take_in(signed_turn, moment) {
                Ok(()) => Ok(id),
                Err(TurnError::Forged) => Err(OnlineError::Damaged),
                Err(TurnError::Refused(ProtocolError::Taken)) => Err(OnlineError::Taken),
                Err(TurnError::Refused(ProtocolError::Stranger)) => Err(OnlineError::Stranger),
                Err(TurnError::Refused(_)) => Err(OnlineError::Unfair),
            };
            if let Ok(id) = outcome {
                self.request(Request::Resume(id));
            }
            self.settle(moment);
        }
        outcome.map(drop)
    }

    fn grant(&mut self, id: GameId, action: FriendAction) {
        let Some(index) = self.games.iter().position(|game| game.id == id) else { return };
        let latest = self.latest(&self.games[index]).id;
        if action == FriendAction::Rematch && latest != id {
            return self.request(Request::Resume(latest));
        }
        let game = &mut self.games[index];
        let protocol = &mut game.seat.protocol;
        match action {
            FriendAction::React(kind) => {
                protocol.remarks.reaction =
                    Reaction { number: protocol.remarks.reaction.number.saturating_add(1), kind }
            }
            FriendAction::Resign | FriendAction::Leave => {
                protocol.remarks.has_resigned |= protocol.winner().is_none();
                game.seat.ending.is_leaving |= action == FriendAction::Leave;
            }
            FriendAction::Share => protocol.guards.is_shared = true,
            FriendAction::Rematch => protocol.ask_for_rematch(),
            FriendAction::Agree => {
                for game in &mut self.games {
                    game.seat.agreed_relays = self.relay_list;
                    game.is_stale = true;
                }
            }
        }
        self.games[index].is_stale = true;
    }
}
