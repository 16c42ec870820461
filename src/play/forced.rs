//! Play that offers no choice. The table takes it over, briskly.

use crate::rules::{Game, Phase, Side, Throw, legal_moves, rescue};

/// The share of their usual time that forced steps take, and the waits between other steps.
pub const BRISK: f32 = 0.45;

/// What the people at the table have said about forced play, by what they did.
#[derive(Debug, Default)]
pub struct ForcedPlay {
    /// A game that has just been opened does not run off by itself.
    pub has_person_acted: bool,
    pub are_throws_taken_back: bool,
}

/// Whether at least half of a side's throws would give it no choice of moves.
pub fn is_mostly_forced(game: &Game, side: Side) -> bool {
    let position = game.position().with_turn(side);
    let forced = Throw::ALL.into_iter().filter(|&throw| legal_moves(game.rules(), position, throw).len() < 2);
    position.winner().is_none()
        && rescue(position).is_none()
        && forced.map(Throw::sixteenths).sum::<u8>() >= 8
}

/// Whether the only move is into the Water. It is given its time.
pub fn is_forced_fall(game: &Game) -> bool {
    matches!(*game.moves(), [only] if only.falls())
}

/// Whether the next step can be shown briskly.
pub fn is_routine(game: &Game) -> bool {
    match game.phase() {
        Phase::Throw => is_mostly_forced(game, game.position().turn()),
        Phase::Move(_) => game.moves().len() == 1 && !is_forced_fall(game),
        Phase::Over(_) => false,
    }
}
