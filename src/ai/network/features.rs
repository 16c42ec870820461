//! What the network is told about a position.

use arrayvec::ArrayVec;

use crate::rules::{Position, Squares};

/// The most pieces a side that the network knows.
pub const MOST_PIECES: u8 = 5;

const SQUARES: usize = 30;
/// A piece, by side, by how many of its side stand behind it, and by square.
const PIECES: usize = 0;
/// Two pieces next to each other, by both sides and by square.
const NEIGHBOURS: usize = PIECES + 2 * MOST_PIECES as usize * SQUARES;
/// Three of a side in a row, by side and square.
const WALLS: usize = NEIGHBOURS + 4 * SQUARES;
/// An unguarded piece with an opposing one up to `REACH` behind it, by side, distance and stretch of board.
const THREATS: usize = WALLS + 2 * SQUARES;
const REACH: usize = 4;
const STRETCH: usize = 3;

/// How many features there are.
pub const FEATURES: usize = THREATS + 2 * REACH * SQUARES / STRETCH;

/// The features that a position has. One may be there more than once.
pub type ActiveFeatures = ArrayVec<u16, 64>;

/// The features of a position with at most [`MOST_PIECES`] a side, seen from the side to throw.
#[inline(always)]
pub fn features(position: Position) -> ActiveFeatures {
    let sides = [position.turn(), position.turn().other()].map(|side| position.pieces(side).bits());
    let places = |bits| Squares::from_bits(bits).iter().map(|square| usize::from(square.number()) - 1);
    let mut active = ActiveFeatures::new();
    let mut add = |feature: usize| active.push(feature as u16);
    for (side, own) in sides.into_iter().enumerate() {
        for (behind, place) in places(own).take(MOST_PIECES.into()).enumerate() {
            add(PIECES + (side * usize::from(MOST_PIECES) + behind) * SQUARES + place);
        }
        for (next_side, next) in sides.into_iter().enumerate() {
            places(own & next >> 1)
                .for_each(|place| add(NEIGHBOURS + (2 * side + next_side) * SQUARES + place));
        }
        places(own & own >> 1 & own >> 2).for_each(|place| add(WALLS + side * SQUARES + place));
        let unguarded = own & !(own << 1 | own >> 1);
        for distance in 1..=REACH {
            let first = THREATS + (side * REACH + distance - 1) * SQUARES / STRETCH;
            places(unguarded & sides[1 - side] << distance).for_each(|place| add(first + place / STRETCH));
        }
    }
    active
}
