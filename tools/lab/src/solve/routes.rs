//! What one piece's move does to every lane of a block, learnt from the move generator.
//!
//! A move depends on the squares that the piece passes, its target and the one beyond, and on the few
//! facts about the rest of the board that [`Surroundings`] holds. So it is worked out for the first block
//! that needs it, and reused for all that look alike in those.

use std::collections::HashMap;
use std::ops::Range;

use senet::rules::{
    Direction, Landing, Move, Position, RuleSet, Side, Square, Squares, Throw, attempt, rescue,
};

use super::kernel::{Kernel, Wire};
use crate::table::CERTAIN;
use crate::table::index::{Index, coloured};

/// A view has a bit for each of up to seven squares, below a 1 that tells the throw. The rescue's has no such 1.
const VIEWS: usize = 1 << 8;
/// The views in both directions, and a gap that spreads the movers over the processor's cache.
const PER_MOVER: usize = 2 * VIEWS + 16;
/// The Water is empty, or its piece has up to three ahead of it.
const WATER_STATES: usize = 5;
/// The squares to which the Water can carry a piece back.
const BANK: Squares = Squares::span(Square::FIRST, Square::RETURN);

/// What a move does to the occupied squares.
#[derive(Clone, Copy)]
pub enum Outcome {
    /// No lane allows the move.
    Barred,
    /// They stay the same.
    Swap,
    /// The mover's square empties, and this one fills.
    Fills(Square),
    /// The mover's square empties, and the [shore](Surroundings::shore) fills.
    Sinks,
    /// The mover's square empties.
    Off,
}

/// A move for all lanes at once.
#[derive(Clone)]
pub struct Route {
    pub outcome: Outcome,
    /// The lane in which the move wins the game.
    pub wins: Option<u8>,
    /// XORed with the value after the move, it gives the mover's.
    pub flip: u16,
    shuffles: Range<u32>,
}

impl Route {
    const BARRED: Self = Self { outcome: Outcome::Barred, wins: None, flip: 0, shuffles: 0..0 };
}

/// Which piece of a block moves, and how.
#[derive(Clone, Copy)]
pub struct Mover {
    /// How many pieces stand behind it.
    pub piece: usize,
    pub from: Square,
    pub throw: Throw,
    pub direction: Direction,
}

/// A block, and all that bears on its moves from afar.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub occupied: Squares,
    /// Where the Water would leave a piece.
    pub shore: Square,
    /// How many pieces stand behind the one in the Water, whose side moves no other.
    pub wet_piece: Option<usize>,
    /// Where in `known` the routes begin that end before the Water, on the last four squares, and off the board.
    shelves: [usize; 3],
}

/// The routes of one layer.
pub struct Routes<'a, K: Kernel> {
    rules: RuleSet,
    index: &'a Index,
    pieces: usize,
    /// By the occupied squares of the bank.
    shores: Vec<Square>,
    /// Places in `routes`, where 0 stands for "not yet known". Most of its pages are never touched.
    known: Vec<u32>,
    routes: Vec<Route>,
    shuffles: Vec<K::Shuffle>,
    /// Many routes move their lanes alike. Sharing shuffles keeps them in the processor's cache.
    compiled: HashMap<(usize, Vec<[u8; 2]>), Range<u32>>,
}

impl<'a, K: Kernel> Routes<'a, K> {
    pub fn new(rules: RuleSet, index: &'a Index, pieces: u32) -> Self {
        let pieces = pieces as usize;
        Self {
            rules,
            index,
            pieces,
            shores: (0..=BANK.bits() >> 1).map(|bank| shore(rules, Squares::from_bits(bank << 1))).collect(),
            known: vec![0; (pieces + 1) * WATER_STATES * pieces * 32 * PER_MOVER],
            routes: vec![Route::BARRED],
            shuffles: Vec::new(),
            compiled: HashMap::new(),
        }
    }

    #[inline(always)]
    pub fn surroundings(&self, occupied: Squares) -> Surroundings {
        let shore = self.shores[(occupied & BANK).bits() as usize >> 1];
        let wet_piece = occupied.contains(Square::WATER).then(|| behind(occupied, Square::WATER));
        let stragglers = occupied & self.rules.rows_to_clear.squares();
        Surroundings {
            occupied,
            shore,
            wet_piece,
            shelves: [
                self.shelf(wet_piece, 0),
                self.shelf(wet_piece, behind(occupied, shore)),
                self.shelf(wet_piece, stragglers.len().into()),
            ],
        }
    }

    #[inline(always)]
    pub fn find(&mut self, around: &Surroundings, mover: Mover) -> Route {
        let Mover { piece, from, throw, direction } = mover;
        let steps = self.rules.steps(throw);
        let is_forward = direction == Direction::Forward;
        let first_seen = from.number() + if is_forward { 9 } else { 7 - steps };
        let view = (u64::from(around.occupied.bits()) << 8 >> first_seen) as usize & ((2 << steps) - 1);
        let target = if is_forward { from.number() + steps } else { 0 };
        let reach =
            usize::from(target >= Square::WATER.number()) + usize::from(target > Square::LAST.number());
        let key =
            around.shelves[reach] + place(piece, from) + direction as usize * VIEWS + (2 << steps | view);
        self.recall(key, around.occupied, piece, move |rules, position| {
            attempt(rules, position, throw, from, direction)
        })
    }

    /// The move that the side in the Water may make instead of throwing.
    #[inline(always)]
    pub fn find_rescue(&mut self, around: &Surroundings) -> Route {
        let Some(piece) = around.wet_piece else { return Route::BARRED };
        let view = usize::from(around.occupied.contains(Square::RETURN));
        let shelf = self.shelf(around.wet_piece, behind(around.occupied, Square::RETURN));
        self.recall(shelf + place(piece, Square::WATER) + view, around.occupied, piece, |_, position| {
            rescue(position)
        })
    }

    #[inline(always)]
    pub fn shuffles(&self, route: &Route) -> &[K::Shuffle] {
        &self.shuffles[route.shuffles.start as usize..route.shuffles.end as usize]
    }

    /// Where in `known` the routes begin that depend on this count of distant pieces.
    #[inline(always)]
    fn shelf(&self, wet_piece: Option<usize>, count: usize) -> usize {
        let water_state = wet_piece.map_or(0, |piece| self.pieces - piece);
        (count * WATER_STATES + water_state) * self.pieces * 32 * PER_MOVER
    }

    #[inline(always)]
    fn recall(
        &mut self,
        key: usize,
        occupied: Squares,
        piece: usize,
        play: impl Fn(RuleSet, Position) -> Option<Move>,
    ) -> Route {
        if self.known[key] == 0 {
            self.known[key] = self.learn(occupied, piece, play);
        }
        self.routes[self.known[key] as usize].clone()
    }

    #[cold]
    #[inline(never)]
    fn learn(
        &mut self,
        occupied: Squares,
        piece: usize,
        play: impl Fn(RuleSet, Position) -> Option<Move>,
    ) -> u32 {
        let mut route = Route::BARRED;
        let mut wires = Vec::new();
        let mut source_width = 0;
        let lanes = self.index.layer(occupied.len().into()).colourings.iter().enumerate();
        for (lane, &colouring) in lanes.filter(|(_, own)| *own >> piece & 1 == 1) {
            let before = coloured(occupied, colouring);
            let Some(played) = play(self.rules, before) else { continue };
            let after = before.after(played);
            route.outcome = outcome(played);
            route.flip = if played.throws_again() { 0 } else { CERTAIN };
            if after.winner().is_some() {
                route.wins = Some(lane as u8);
            } else {
                wires.push([lane as u8, self.index.lane(after)]);
                source_width = self.index.layer(after.occupied().len().into()).width();
            }
        }
        let compiled = self.compiled.entry((source_width, wires)).or_insert_with_key(|(_, wires)| {
            let wires: Vec<Wire> = wires.iter().map(|&[lane, source]| Wire { lane, source }).collect();
            let start = self.shuffles.len() as u32;
            self.shuffles.extend(K::compile(&wires, source_width));
            start..self.shuffles.len() as u32
        });
        route.shuffles = compiled.clone();
        self.routes.push(route);
        self.routes.len() as u32 - 1
    }
}

/// Where on a shelf a mover's routes begin.
#[inline(always)]
fn place(piece: usize, from: Square) -> usize {
    (piece * 32 + usize::from(from.number())) * PER_MOVER
}

fn outcome(played: Move) -> Outcome {
    match played.landing() {
        Landing::Empty(square) => Outcome::Fills(square),
        Landing::Swap(_) if !played.sinks_other() => Outcome::Swap,
        Landing::Swap(_) | Landing::Water(_) => Outcome::Sinks,
        Landing::Off => Outcome::Off,
    }
}

/// Where a piece ends that falls from 26 while these squares are taken.
fn shore(rules: RuleSet, taken: Squares) -> Square {
    let position = Position::from_squares(Squares::NONE.with(Square::HAPPINESS), taken, Side::Light);
    let fall = attempt(rules, position, Throw::One, Square::HAPPINESS, Direction::Forward);
    fall.and_then(Move::end).expect("nothing bars the way from 26 to the empty Water")
}

/// How many pieces stand before the square.
#[inline(always)]
fn behind(occupied: Squares, square: Square) -> usize {
    (occupied.bits() & ((1 << square.number()) - 1)).count_ones() as usize
}
