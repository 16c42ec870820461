//! How long a game against a friend may be. A turn is all that one side throws and moves in a row.

use super::state::Session;
use crate::rules::Game;

/// The most throws and rescues. With so many, a message still fits the smallest relays.
pub const MOST_THROWS: usize = 2000;
/// The most turns. A player's hash chain has a link for each.
pub const MOST_TURNS: usize = 1000;

/// How many throws and rescues had been played at the end of each turn.
pub fn turn_ends(game: &Game) -> Vec<usize> {
    let throws = game.turns();
    let end = game.position();
    let is_last_of_turn = |&count: &usize| match throws.get(count) {
        Some(next) => next.before.turn() != throws[count - 1].before.turn(),
        None => end.winner().is_some() || end.turn() != throws[count - 1].before.turn(),
    };
    (1..=throws.len()).filter(is_last_of_turn).collect()
}

/// Whether nobody has won, and a message would have no room for another throw.
pub fn is_too_long(game: &Game) -> bool {
    let steps = game.turns().len();
    let is_full = steps >= MOST_THROWS || (steps >= MOST_TURNS && turn_ends(game).len() >= MOST_TURNS);
    is_full && game.position().winner().is_none()
}

impl Session {
    /// Whether it is a game against a friend that has ended at its limit, with no winner.
    pub fn is_cut_off(&self) -> bool {
        self.seats().has_remote() && self.winner().is_none() && is_too_long(self.game())
    }
}
