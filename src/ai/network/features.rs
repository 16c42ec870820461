//! What the network is told about a position.

use arrayvec::ArrayVec;

use super::rule_inputs::RuleInputs;
use crate::rules::{PieceCount, Position, Square, Squares};

const SQUARES: usize = 30;
const REACH: usize = 4;
const STRETCH: usize = 3;
/// The most pieces a side in a solved table.
const SOLVED_PIECES: usize = 5;

// First come the pieces: by side, by how many of its side stand behind, and by square. Then these patterns.

/// Two pieces next to each other, by both sides and by square.
const NEIGHBOURS: usize = 0;
/// Three of a side in a row, by side and square.
const WALLS: usize = NEIGHBOURS + 4 * SQUARES;
/// An unguarded piece with an opposing one up to `REACH` behind it, by side, distance and stretch of board.
const THREATS: usize = WALLS + 2 * SQUARES;
const PATTERNS: usize = THREATS + 2 * REACH * SQUARES / STRETCH;

// A network that is told the rules also has the switches, and then these for each side.

/// A piece on a safe square: 15, or 26 to 30.
const SAFE: usize = 0;
/// A piece on 26 to 30, by each way of the last houses but waiting.
const LAST_HOUSES: usize = SAFE + 6;
/// A piece on 21 to 26, if it may pass 26.
const MAY_PASS: usize = LAST_HOUSES + 3 * 5;
/// How many pieces are in the rows that have to be cleared.
const STRAGGLERS: usize = MAY_PASS + 6;
const BY_RULES: usize = STRAGGLERS + PieceCount::MOST;

/// The features that a position has. One may be there more than once.
pub type ActiveFeatures = ArrayVec<u16, 128>;

/// How many features a network has, by whether it is told the rules.
pub const fn feature_count(is_told_rules: bool) -> usize {
    if is_told_rules {
        2 * PieceCount::MOST * SQUARES + PATTERNS + RuleInputs::COUNT + 2 * BY_RULES
    } else {
        2 * SOLVED_PIECES * SQUARES + PATTERNS
    }
}

/// The features of a position, seen from the side to play.
#[inline(always)]
pub fn features(rules: RuleInputs, position: Position) -> ActiveFeatures {
    let sides = [position.turn(), position.turn().other()];
    let dry = sides.map(|side| position.dry_pieces(side).bits());
    let most = if rules == RuleInputs::NONE { SOLVED_PIECES } else { PieceCount::MOST };
    let patterns = 2 * most * SQUARES;
    let switches = patterns + PATTERNS;
    let places = |bits| Squares::from_bits(bits).iter().map(|square| usize::from(square.number()) - 1);
    let mut active = ActiveFeatures::new();
    let mut add = |feature: usize| active.push(feature as u16);
    for (side, own) in dry.into_iter().enumerate() {
        let pieces = position.pieces(sides[side]).bits();
        for (behind, place) in places(pieces).take(most).enumerate() {
            add((side * most + behind) * SQUARES + place);
        }
        for (next_side, next) in dry.into_iter().enumerate() {
            let first = patterns + NEIGHBOURS + (2 * side + next_side) * SQUARES;
            places(own & next >> 1).for_each(|place| add(first + place));
        }
        if rules.has_walls() {
            places(own & own >> 1 & own >> 2)
                .for_each(|place| add(patterns + WALLS + side * SQUARES + place));
        }
        let exposed = own & !(own << 1 | own >> 1 | rules.safe());
        for distance in 1..=REACH {
            let first = patterns + THREATS + (side * REACH + distance - 1) * SQUARES / STRETCH;
            places(exposed & dry[1 - side] << distance).for_each(|place| add(first + place / STRETCH));
        }
        let first = switches + RuleInputs::COUNT + side * BY_RULES;
        by_rules(rules, pieces, |feature| add(first + feature));
    }
    let mut bits = rules.0;
    while bits != 0 {
        add(switches + bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
    active
}

/// Where a switch changes what a piece is worth, the network is spared working that out.
#[inline(always)]
fn by_rules(rules: RuleInputs, pieces: u32, mut add: impl FnMut(usize)) {
    let happiness = usize::from(Square::HAPPINESS.number());
    let numbers = |bits: u32| Squares::from_bits(bits).iter().map(|square| usize::from(square.number()));
    numbers(pieces & rules.safe()).for_each(|number| add(SAFE + (number + 1).saturating_sub(happiness)));
    if let Some(way) = rules.last_houses().checked_sub(1) {
        numbers(pieces >> happiness << happiness)
            .for_each(|number| add(LAST_HOUSES + 5 * way + number - happiness));
    }
    if rules.passes_happiness() {
        numbers(pieces & 0b11_1111 << 21).for_each(|number| add(MAY_PASS + happiness - number));
    }
    if let Some(more) = ((pieces & rules.rows_to_clear()).count_ones() as usize).checked_sub(1) {
        add(STRAGGLERS + more.min(PieceCount::MOST - 1));
    }
}
