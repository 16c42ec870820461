//! How far undo and redo go, which depends on who plays and on whether the sticks are real.

use super::event::Event;
use super::state::Session;
use crate::rules::{Side, Turn};

impl Session {
    pub fn can_undo(&self) -> bool {
        if !self.policy().allows_undo {
            return false;
        }
        match self.saved.seats.lone_person() {
            Some(viewer) => {
                self.saved.history.last_choice(viewer).is_some() || self.has_entered_a_throw(viewer)
            }
            None => !self.game().is_at_start(),
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.saved.history.undone().is_empty()
    }

    /// Goes back to just before the last move, with its throw still lying there. Against the computer, that is the
    /// person's last choice. Any throw of real sticks may have been entered wrongly, so with them it goes back by one
    /// throw or one move of a person's.
    pub(super) fn undo(&mut self) -> Event {
        if self.saved.throws.has_real_sticks {
            while self.saved.history.step_back().is_some() && !self.saved.seats.is_here(self.turn()) {}
        } else {
            let choice =
                self.saved.seats.lone_person().and_then(|viewer| self.saved.history.last_choice(viewer));
            self.saved.history.back_to_move(choice.unwrap_or(usize::MAX));
            self.saved.help.had_undo |= self.finished().is_none();
        }
        Event::Undone
    }

    /// Goes forward to where the last undo came from.
    pub(super) fn redo(&mut self) -> Event {
        let fewest_moves = match self.saved.seats.lone_person() {
            _ if self.saved.throws.has_real_sticks => 0,
            Some(_) => 2,
            None => 1,
        };
        while self.saved.history.step_forward()
            && (!self.saved.seats.is_here(self.turn())
                || (self.choices().len() < fewest_moves && self.game().rescue().is_none()))
        {}
        Event::Redone
    }

    fn has_entered_a_throw(&self, side: Side) -> bool {
        let is_own = |turn: &Turn| turn.before.turn() == side;
        self.saved.throws.has_real_sticks
            && (self.game().turns().iter().any(is_own)
                || (self.turn() == side && self.game().waiting_throw().is_some()))
    }
}
