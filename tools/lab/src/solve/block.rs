//! Bringing one block up to date.
#![allow(unsafe_code)]

use arrayvec::ArrayVec;
use senet::rules::{Direction, RuleSet, Square, Squares, Throw, WithNoMove};

use super::bellman::{Best, Equation, NO_MOVE};
use super::kernel::{Kernel, Row, WIDEST};
use super::routes::{Mover, Outcome, Route, Routes, Surroundings};
use super::values::{Values, prefetch_previous};
use crate::table::CERTAIN;
use crate::table::index::{Index, LOW_SQUARES, MOST_PIECES};

const MOST_PASSES: usize = 6;
/// Passes stop once they change this many times less than the first did.
const SETTLING: u16 = 16;

/// The moves of one throw in one direction.
struct Moves {
    /// The best of those that lead to other blocks.
    outside: Row,
    /// Those that stay in the block, whose values change from pass to pass.
    swaps: ArrayVec<Route, { 2 * MOST_PIECES as usize }>,
}

/// One thread's tools for the blocks of one layer.
pub struct BlockSolver<'a, K: Kernel> {
    kernel: K,
    rules: RuleSet,
    index: &'a Index,
    routes: Routes<'a, K>,
    width: usize,
    colourings: &'a [u16],
    /// No move in any lane, except that padding must not look stuck.
    blank: Row,
    /// By throw, then direction.
    moves: [[Moves; 2]; Throw::ALL.len()],
    best: Best,
    backward: Row,
    block: Row,
    equation: Equation,
}

impl<'a, K: Kernel> BlockSolver<'a, K> {
    pub fn new(kernel: K, rules: RuleSet, index: &'a Index, pieces: u32) -> Self {
        let colourings = &index.layer(pieces).colourings;
        let is_used = |lane: usize| colourings.get(lane).is_some_and(|&own| own != 0);
        let blank = Row(std::array::from_fn(|lane| if is_used(lane) { NO_MOVE } else { CERTAIN / 2 }));
        Self {
            kernel,
            rules,
            index,
            routes: Routes::new(rules, index, pieces),
            width: colourings.len(),
            colourings,
            blank,
            moves: Throw::ALL.map(|_| [(); 2].map(|()| Moves { outside: blank, swaps: ArrayVec::new() })),
            best: [blank; Throw::ALL.len()],
            backward: blank,
            block: blank,
            equation: Equation::new(),
        }
    }

    /// Applies the Bellman equation to a block, and returns the largest change.
    ///
    /// # Safety
    ///
    /// No other thread may use this block, or write one that a move from it reaches.
    #[inline(always)]
    pub unsafe fn update(&mut self, values: Values, occupied: Squares) -> u16 {
        let start = self.index.block(occupied);
        let width = self.width;
        // SAFETY: as the caller promises.
        let stored = unsafe { values.block(start, width) };
        prefetch_previous(stored);
        self.block.0[..width].copy_from_slice(stored);

        let around = self.routes.surroundings(occupied);
        let mut goes_back = [false; Throw::ALL.len()];
        for throw in Throw::ALL {
            // SAFETY: as the caller promises.
            unsafe { self.gather(values, &around, throw, Direction::Forward) };
            self.choose(throw, Direction::Forward);
            if self.rules.with_no_move != WithNoMove::LoseThrow && is_stuck(&self.best[throw as usize]) {
                goes_back[throw as usize] = true;
                // SAFETY: as the caller promises.
                unsafe { self.gather(values, &around, throw, Direction::Backward) };
                self.choose(throw, Direction::Backward);
            }
        }
        let wet_piece = around.wet_piece.map_or(0, |piece| 1 << piece);
        self.equation.prepare(self.rules, &self.best, self.colourings, wet_piece);
        let rescue = self.routes.find_rescue(&around);
        if let Outcome::Fills(end) = rescue.outcome {
            let reached = self.index.block(occupied.without(Square::WATER).with(end));
            // SAFETY: as the caller promises.
            let source = unsafe { values.block(reached, width) };
            let mut rescued = Row([NO_MOVE; WIDEST]);
            self.kernel.raise(self.routes.shuffles(&rescue), source, rescue.flip, &mut rescued);
            self.equation.offer_rescue(&rescued, width);
        }
        let first_change = self.equation.apply(&self.best, &mut self.block, width);

        // Swaps read the block's own values. What they leave unsettled would cost whole sweeps.
        let mut change = first_change;
        for _ in 1..MOST_PASSES {
            if change <= (first_change / SETTLING).max(1) {
                break;
            }
            for throw in Throw::ALL {
                self.choose(throw, Direction::Forward);
                if goes_back[throw as usize] {
                    self.choose(throw, Direction::Backward);
                }
            }
            change = self.equation.apply(&self.best, &mut self.block, width);
        }
        // SAFETY: as the caller promises; `stored` is no longer in use.
        unsafe { values.store(start, &self.block.0[..width]) };
        first_change
    }

    /// Reads the moves that lead to other blocks, and notes the swaps.
    #[inline(always)]
    unsafe fn gather(&mut self, values: Values, around: &Surroundings, throw: Throw, direction: Direction) {
        let occupied = around.occupied;
        let moves = &mut self.moves[throw as usize][direction as usize];
        moves.outside = self.blank;
        moves.swaps.clear();
        for (piece, from) in occupied.iter().enumerate() {
            let route = self.routes.find(around, Mover { piece, from, throw, direction });
            let (reached, width, is_far) = match route.outcome {
                Outcome::Barred => continue,
                Outcome::Swap => {
                    moves.swaps.push(route);
                    continue;
                }
                Outcome::Fills(end) => {
                    let is_far = u32::from(end.max(from).number()) > LOW_SQUARES;
                    (occupied.without(from).with(end), self.width, is_far)
                }
                Outcome::Sinks => (occupied.without(from).with(around.shore), self.width, true),
                Outcome::Off => {
                    if let Some(lane) = route.wins {
                        moves.outside.0[usize::from(lane)] = CERTAIN;
                    }
                    (occupied.without(from), self.index.layer(u32::from(occupied.len()) - 1).width(), true)
                }
            };
            // SAFETY: as the caller of `update` promises.
            let source = unsafe { values.block(self.index.block(reached), width) };
            if is_far {
                prefetch_previous(source);
            }
            self.kernel.raise(self.routes.shuffles(&route), source, route.flip, &mut moves.outside);
        }
    }

    /// Finds each lane's best move. A backward one counts only where there is no forward one.
    #[inline(always)]
    fn choose(&mut self, throw: Throw, direction: Direction) {
        let moves = &self.moves[throw as usize][direction as usize];
        let best = &mut self.best[throw as usize];
        let row = if direction == Direction::Forward { &mut *best } else { &mut self.backward };
        *row = moves.outside;
        for swap in &moves.swaps {
            self.kernel.raise(self.routes.shuffles(swap), &self.block.0, swap.flip, row);
        }
        if direction == Direction::Backward {
            for (best, backward) in best.0.iter_mut().zip(&self.backward.0) {
                *best = if *best == NO_MOVE { *backward } else { *best };
            }
        }
    }
}

#[inline(always)]
fn is_stuck(best: &Row) -> bool {
    best.0.iter().fold(CERTAIN, |least, &value| least.min(value)) == NO_MOVE
}
