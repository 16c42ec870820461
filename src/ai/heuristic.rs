//! A rule of thumb that needs no weights and suits any rules.

use super::Evaluator;
use crate::rules::{Position, Square, Squares};

/// Judges the race, counted in squares, with allowances for the last houses and for pairs.
#[derive(Clone, Copy, Debug)]
pub struct Heuristic;

/// What a piece on 26 to 30 still has to do, as if it were so many squares: it waits for exact throws. One in
/// the Water loses a turn, and then has all the way from 15 to go.
const LAST_HOUSES: [f32; 5] = [9.0, 28.0, 3.0, 2.0, 3.0];
/// The cost of having to land on 26 exactly.
const LANDING: f32 = 5.0;
const PAIR: f32 = 1.5;
const NEXT_THROW: f32 = 2.0;

impl Evaluator for Heuristic {
    fn win_chance(&self, position: Position) -> f32 {
        let own = work_left(position.pieces(position.turn()));
        let other = work_left(position.pieces(position.turn().other()));
        // Luck matters more, and a lead less, the longer the race still is.
        let lead = (other - own + NEXT_THROW) / (4.0 * (own + other + 20.0).sqrt());
        0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
    }
}

fn work_left(pieces: Squares) -> f32 {
    let happiness = Square::HAPPINESS.number();
    let work = |square: Square| match square.number().checked_sub(happiness) {
        Some(house) => LAST_HOUSES[usize::from(house)],
        None => {
            let is_paired = !pieces.next_to(square).is_empty();
            let race = f32::from(happiness - square.number()) + LANDING + LAST_HOUSES[0];
            if is_paired { race - PAIR } else { race }
        }
    };
    pieces.iter().map(work).sum()
}
