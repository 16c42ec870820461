//! Where each position's value lies in a table.
//!
//! A *block* is one set of occupied squares, with a *lane* for each way of sharing its pieces between
//! the side to throw and the other. A *part* is all blocks with the same number of pieces and the same
//! occupied squares among 28, 29 and 30, its *ending*. Within it, blocks lie in colex order. Endings that
//! can lead to each other share a part.

use senet::rules::{Position, RuleSet, Side, Square, Squares, SwappedOffLast, Water};

use crate::LabError;

/// Blocks are padded to a multiple of this many lanes, the widest vector in use.
pub const CHUNK: usize = 32;
/// The most pieces a side for which a block's lanes fit in a byte.
pub const MOST_PIECES: u8 = 5;

/// Squares 1 to 14 are ranked by one lookup, and 15 to 27 by another.
pub const LOW_SQUARES: u32 = 14;
const HIGH_SQUARES: u32 = 13;
const LAST_THREE: u8 = Square::THREE_TRUTHS.number();

/// The lanes of every block with a given number of pieces.
pub struct Layer {
    /// For each lane, which pieces belong to the side to throw: bit 0 is the hindmost. Padding is 0.
    /// Read backward, the lanes are the same positions with the other side to throw.
    pub colourings: Vec<u16>,
    lanes: Vec<u8>,
}

impl Layer {
    fn new(pieces: u32, each: u32) -> Self {
        let allowed = |count: u32| (1..=each).contains(&count);
        let mut used: Vec<u16> = (0..1 << pieces)
            .filter(|own: &u16| allowed(own.count_ones()) && allowed(pieces - own.count_ones()))
            .collect();
        used.sort_by_key(|own| own.count_ones());
        let padding = vec![0; (used.len().next_multiple_of(CHUNK) - used.len()) / 2];
        let colourings = [&padding[..], &used, &padding].concat();
        let mut lanes = vec![0; 1 << pieces];
        for (lane, &own) in colourings.iter().enumerate() {
            lanes[usize::from(own)] = lane as u8;
        }
        Self { colourings, lanes }
    }

    /// Lanes in a block, padding included.
    pub fn width(&self) -> usize {
        self.colourings.len()
    }
}

/// A stretch of the table that converges on its own, given the parts before it.
#[derive(Clone, Debug)]
pub struct Part {
    /// Pieces on the board.
    pub pieces: u32,
    /// Which of 28, 29 and 30 may be occupied.
    pub endings: Vec<Squares>,
    /// How many values it has.
    pub len: usize,
    /// How many blocks it has.
    pub blocks: usize,
}

/// The layout of a table.
pub struct Index {
    /// How many squares from 15 on, and before 28, can hold a piece.
    high_squares: u32,
    layers: Vec<Layer>,
    parts: Vec<Part>,
    starts: Vec<[usize; 8]>,
    low_ranks: Vec<u16>,
    /// By the number of pieces on the low squares.
    high_ranks: Vec<Vec<u32>>,
}

impl Index {
    /// The layout for up to `each` pieces a side.
    pub fn new(rules: RuleSet, each: u8) -> Result<Self, LabError> {
        if !(1..=MOST_PIECES).contains(&each) {
            return Err(LabError::Refused(format!(
                "tables hold at most {MOST_PIECES} pieces each, not {each}; `--pieces` sets the number"
            )));
        }
        let high_squares = HIGH_SQUARES - u32::from(rules.water != Water::Stay);
        // A step that sends another piece to the Water empties a square, though never the foremost.
        let endings_recur =
            rules.last_houses.allows_steps() && rules.swapped_off_last == SwappedOffLast::Water;
        let each = u32::from(each);
        let layers: Vec<Layer> = (0..=2 * each).map(|pieces| Layer::new(pieces, each)).collect();
        let mut parts: Vec<Part> = Vec::new();
        let mut starts = vec![[0; 8]; layers.len()];
        let mut start = 0;
        for pieces in 2..=2 * each {
            // Every other move on the last three squares raises this number, or takes a piece off.
            for pattern in (0..8u32).rev().filter(|pattern| pattern.count_ones() <= pieces) {
                let blocks = choose(LOW_SQUARES + high_squares, pieces - pattern.count_ones());
                let len = blocks * layers[pieces as usize].width();
                let ending = Squares::from_bits(pattern << LAST_THREE);
                match parts.last_mut() {
                    Some(part) if endings_recur && part.endings[0].iter().last() == ending.iter().last() => {
                        part.endings.push(ending);
                        part.len += len;
                        part.blocks += blocks;
                    }
                    _ => parts.push(Part { pieces, endings: vec![ending], len, blocks }),
                }
                starts[pieces as usize][pattern as usize] = start;
                start += len;
            }
        }
        let high_ranks = |before| {
            (0..1 << high_squares).map(|high| colex_rank(high << LOW_SQUARES, before) as u32).collect()
        };
        Ok(Self {
            high_squares,
            layers,
            parts,
            starts,
            low_ranks: (0..1 << LOW_SQUARES).map(|low| colex_rank(low, 0) as u16).collect(),
            high_ranks: (0..=2 * each).map(high_ranks).collect(),
        })
    }

    /// The most pieces that a side has.
    pub fn most_pieces(&self) -> u8 {
        (self.layers.len() / 2) as u8
    }

    /// Every set of squares that can be occupied between the low ones and the last three.
    pub fn high_sets(&self) -> impl Iterator<Item = Squares> {
        (0..1 << self.high_squares).map(|high| Squares::from_bits(high << (1 + LOW_SQUARES)))
    }

    /// The parts, in the order of the table, which is the order in which they can be solved.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// How many positions there are.
    pub fn position_count(&self) -> usize {
        let used = |part: &Part| self.layer(part.pieces).colourings.iter().filter(|&&own| own != 0).count();
        self.parts.iter().map(|part| part.blocks * used(part)).sum()
    }

    /// The lanes of blocks with so many pieces.
    pub fn layer(&self, pieces: u32) -> &Layer {
        &self.layers[pieces as usize]
    }

    /// The number of the first value of a block.
    #[inline(always)]
    pub fn block(&self, occupied: Squares) -> usize {
        let bits = occupied.bits();
        let low = bits >> 1 & ((1 << LOW_SQUARES) - 1);
        let high = bits >> (1 + LOW_SQUARES) & ((1 << HIGH_SQUARES) - 1);
        let rank = usize::from(self.low_ranks[low as usize])
            + self.high_ranks[low.count_ones() as usize][high as usize] as usize;
        let pieces = usize::from(occupied.len());
        self.starts[pieces][(bits >> LAST_THREE & 7) as usize] + rank * self.layers[pieces].width()
    }

    /// The lane of a position that is not yet won.
    pub fn lane(&self, position: Position) -> u8 {
        let occupied = position.occupied();
        let own = position.pieces(position.turn());
        let bit = |(index, square)| usize::from(own.contains(square)) << index;
        self.layers[usize::from(occupied.len())].lanes[occupied.iter().enumerate().map(bit).sum::<usize>()]
    }
}

/// The position in a lane with this colouring, with light to throw.
pub fn coloured(occupied: Squares, colouring: u16) -> Position {
    let pieces = |own: u16| {
        let squares = occupied.iter().enumerate();
        squares.filter(|(index, _)| colouring >> index & 1 == own).map(|(_, square)| square).collect()
    };
    Position::from_squares(pieces(1), pieces(0), Side::Light)
}

/// What these bits add to a set's colex rank, if `before` members come before them.
fn colex_rank(bits: u32, before: u32) -> usize {
    let members = (0..u32::BITS).filter(|bit| bits >> bit & 1 == 1);
    members.zip(before + 1..).map(|(bit, count)| choose(bit, count)).sum()
}

fn choose(from: u32, count: u32) -> usize {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) as usize / (taken as usize + 1))
}
