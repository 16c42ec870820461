//! What every player is built on: a judge of positions.

use crate::rules::{Position, Side};

/// Something that judges positions.
pub trait Evaluator {
    /// The chance, from 0 to 1, that the side about to play wins. The game must not be over.
    fn win_chance(&self, position: Position) -> f32;

    /// The chance that this side wins, in any position.
    fn chance_for(&self, side: Side, position: Position) -> f32 {
        match position.winner() {
            Some(winner) => f32::from(u8::from(winner == side)),
            None if position.turn() == side => self.win_chance(position),
            None => 1.0 - self.win_chance(position),
        }
    }
}
