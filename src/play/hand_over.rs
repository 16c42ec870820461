//! A side that only waits for exact throws can leave them to the table.

use crate::rules::{PerSide, Side, Square, Throw, legal_moves};
use crate::session::Session;

/// The share of their usual time that things then take.
const BRISK: f32 = 0.4;

/// The sides whose throws the table makes.
#[derive(Debug, Default)]
pub struct HandOver(PerSide<bool>);

impl HandOver {
    pub fn has(&self, side: Side) -> bool {
        self.0[side]
    }

    /// A side whose throws are handed over.
    pub fn any(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.0[side])
    }

    /// Hands a side's throws over, or takes them back.
    pub fn turn(&mut self, side: Side) {
        self.0[side] = !self.0[side];
    }

    /// Gives a side its throws back once it has a long way to go again.
    pub fn follow(&mut self, session: &Session) {
        self.0 = PerSide::from_fn(|side| self.0[side] && is_nearly_home(session, side));
    }

    /// The share of their usual time that this side's steps take. A computer keeps up with the person who waits.
    pub fn stretch(&self, session: &Session, side: Side) -> f32 {
        if self.0[side] || (self.0[side.other()] && session.seats().level(side).is_some()) {
            BRISK
        } else {
            1.0
        }
    }
}

/// Whether a side is nearly home, and no throw would give it a choice.
pub fn only_waits(session: &Session, side: Side) -> bool {
    let position = session.game().position().with_turn(side);
    is_nearly_home(session, side)
        && Throw::ALL.into_iter().all(|throw| legal_moves(session.rules(), position, throw).len() < 2)
}

/// Whether all of a person's pieces are within a throw of the House of Happiness or past it, in a game that goes on.
fn is_nearly_home(session: &Session, side: Side) -> bool {
    let is_near = |piece: Square| {
        piece.number() + session.rules().steps(Throw::AllPainted) >= Square::HAPPINESS.number()
    };
    session.seats().is_here(side)
        && session.to_play().is_some()
        && session.game().position().pieces(side).iter().all(is_near)
}
