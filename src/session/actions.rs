//! Throwing and moving in a session.

use super::event::{Event, PlayerAction, Rejection};
use super::state::Session;
use crate::rules::{Action, Phase, Side, Throw};

impl Session {
    /// Takes an action for a side, and returns what came of it.
    pub fn apply(&mut self, side: Side, action: PlayerAction) -> Result<Vec<Event>, Rejection> {
        let is_here = self.saved.seats.is_here(side);
        let step = match action {
            PlayerAction::Undo if is_here && self.can_undo() => return Ok(vec![self.undo()]),
            PlayerAction::Redo if is_here && self.can_redo() => return Ok(vec![self.redo()]),
            PlayerAction::Undo | PlayerAction::Redo => return Err(Rejection::NotAllowed),
            _ if self.saved.resigned.is_some() => return Err(Rejection::NotAllowed),
            _ if side != self.turn() => return Err(Rejection::OutOfTurn),
            PlayerAction::Enter(_) if !is_here || self.saved.seats.has_remote() => {
                return Err(Rejection::NotAllowed);
            }
            PlayerAction::Throw if self.awaits_agreed_throw() => return Err(Rejection::NotAllowed),
            PlayerAction::Move(_)
                if is_here && self.awaits_agreed_throw() && self.game().rescue().is_some() =>
            {
                return Err(Rejection::NotAllowed);
            }
            // The online client makes this throw, once it has noted that the rescue is given up.
            PlayerAction::Throw if self.lacks_agreed_throw() => {
                self.saved.throws.is_asked_for = true;
                return Ok(Vec::new());
            }
            PlayerAction::Enter(throw) => Action::Throw(throw),
            PlayerAction::Throw => Action::Throw(self.next_throw()),
            PlayerAction::Move(from) => Action::Move(from),
        };
        self.saved.history.act(step).map_err(Rejection::Illegal)?;
        self.saved.throws.has_real_sticks |= matches!(action, PlayerAction::Enter(_));
        if is_here {
            self.saved.displaced = None;
        }
        let consequence = match self.game().phase() {
            Phase::Over(winner) => Some(Event::Won(winner)),
            _ => self.game().lost_throw().map(|_| Event::Passed(side)),
        };
        Ok(Event::latest(self.game()).into_iter().chain(consequence).collect())
    }

    /// Goes on to a later save of this game against a friend, and returns what has happened since. Returns `None`,
    /// and stays as it is, if that save does not go on from here.
    pub fn catch_up(&mut self, newer: &Self) -> Option<Vec<Event>> {
        if !newer.saved.seats.has_remote() || !newer.game().continues(self.game()) {
            return None;
        }
        let mut replay = newer.clone();
        replay.saved.history = self.saved.history.clone();
        replay.saved.resigned = None;
        replay.saved.throws.is_asked_for = false;
        let mut events = Vec::new();
        for &step in &newer.game().actions()[self.game().actions().len()..] {
            let action = match step {
                Action::Move(from) => PlayerAction::Move(from),
                Action::Throw(_) => PlayerAction::Throw,
            };
            events.append(&mut replay.apply(replay.turn(), action).ok()?);
        }
        if let Some(side) = newer.resigner()
            && self.winner().is_none()
        {
            events.push(Event::Won(side.other()));
        }
        *self = newer.clone();
        Some(events)
    }

    fn next_throw(&self) -> Throw {
        self.saved.throws.sticks(self.game(), self.game().throw_count()).throw()
    }
}
