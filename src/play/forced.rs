//! Play that offers no choice. The table takes it over, briskly.

use crate::rules::{Game, Landing, Phase, Side, Throw, legal_moves};

/// The share of their usual time that forced steps take.
pub const BRISK: f32 = 0.6;

/// What the people at the table have said about forced play, by what they did.
#[derive(Debug, Default)]
pub struct ForcedPlay {
    /// A game that has just been opened does not run off by itself.
    pub has_person_acted: bool,
    pub are_throws_taken_back: bool,
}

/// Whether no throw would give a side a choice of moves.
pub fn has_no_choice(game: &Game, side: Side) -> bool {
    let position = game.position().with_turn(side);
    position.winner().is_none()
        && Throw::ALL.into_iter().all(|throw| legal_moves(game.rules(), position, throw).len() < 2)
}

/// Whether the next step can be shown briskly. A fall into the Water is given its time.
pub fn is_routine(game: &Game) -> bool {
    match game.phase() {
        Phase::Throw => has_no_choice(game, game.position().turn()),
        Phase::Move(_) => matches!(*game.moves(), [only] if !matches!(only.landing(), Landing::Water(_))),
        Phase::Over(_) => false,
    }
}
