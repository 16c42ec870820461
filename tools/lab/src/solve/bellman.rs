//! The Bellman equation for every lane of a block, in loops that the compiler turns into vectors.
//!
//! Nothing here depends on the vector width or on fused arithmetic, so every kernel gives the same table.

// Each loop reads several rows at one lane.
#![allow(clippy::needless_range_loop)]

use senet::rules::{RuleSet, Throw, UnplayableThrow};

use super::kernel::{Row, WIDEST};
use crate::table::CERTAIN;

/// In a row of best moves, a lane that has none. No stored value is this or its complement.
pub const NO_MOVE: u16 = 0;
/// Adding it to a float leaves the nearest whole number in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// The best move's value for each throw.
pub type Best = [Row; Throw::ALL.len()];

/// A lane's value is `own × its sum + mirror × its mirror's sum`, where a sum weighs the best moves by
/// their throws' chances. Unplayable throws lead to the lane itself or to its mirror; this solves that
/// pair of equations exactly, since iterating it would stall on rounding.
///
/// A lane that may rescue takes that instead if it is worth more, which in turn caps its mirror.
pub struct Equation {
    /// The throws, in sixteenths, that only pass the turn.
    passes: Lanes,
    /// The throws, in sixteenths, that do not lead back to the lane itself.
    leaves: Lanes,
    has_rescue: bool,
    /// What the rescue is worth to the lane, and to its mirror; nothing where there is none.
    rescues: [Lanes; 2],
    own: Lanes,
    mirror: Lanes,
    /// Room to work in.
    spare: [Lanes; 2],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f32; WIDEST]);

impl Equation {
    pub fn new() -> Self {
        let zeros = Lanes([0.0; WIDEST]);
        Self {
            passes: zeros,
            leaves: zeros,
            has_rescue: false,
            rescues: [zeros; 2],
            own: zeros,
            mirror: zeros,
            spare: [zeros; 2],
        }
    }

    /// Sets the equation up for a block, from which throws have a move. `wet_piece` is the bit in a colouring
    /// of the piece in the Water, if there is one.
    #[inline(always)]
    pub fn prepare(&mut self, rules: RuleSet, best: &Best, colourings: &[u16], wet_piece: u16) {
        let width = colourings.len().min(WIDEST);
        self.has_rescue = false;
        let stays = Throw::ALL.map(|throw| {
            u16::from(
                throw.sixteenths()
                    * u8::from(
                        throw.earns_another() && rules.unplayable_throw == UnplayableThrow::ThrowAgain,
                    ),
            )
        });
        let leaves = &mut self.leaves.0;
        let [Lanes(other_leaves), Lanes(other_passes)] = &mut self.spare;
        for lane in 0..width {
            let mut stay = 0;
            let mut lost = 0;
            for throw in Throw::ALL {
                let is_stuck = best[throw as usize].0[lane] == NO_MOVE;
                stay += if is_stuck { stays[throw as usize] } else { 0 };
                lost += if is_stuck { u16::from(throw.sixteenths()) } else { 0 };
            }
            // In the Water, every lost throw ends the turn.
            let stay = if colourings[lane] & wet_piece == 0 { stay } else { 0 };
            leaves[lane] = f32::from(16 - stay);
            self.passes.0[lane] = f32::from(lost - stay);
        }
        reverse(leaves, other_leaves, width);
        reverse(&self.passes.0, other_passes, width);
        for lane in 0..width {
            // Never a division by zero, since one side or the other can always move.
            let inverse =
                1.0 / (leaves[lane] * other_leaves[lane] - self.passes.0[lane] * other_passes[lane]);
            self.own.0[lane] = other_leaves[lane] * inverse;
            self.mirror.0[lane] = -self.passes.0[lane] * inverse;
        }
    }

    /// Adds the choice of a rescue, with its value for each lane, to a prepared equation.
    #[inline(always)]
    pub fn offer_rescue(&mut self, rescued: &Row, width: usize) {
        let width = width.min(WIDEST);
        let [Lanes(rescues), Lanes(other_rescues)] = &mut self.rescues;
        for lane in 0..width {
            rescues[lane] = f32::from(rescued.0[lane]);
        }
        reverse(rescues, other_rescues, width);
        self.has_rescue = true;
    }

    /// Replaces the values, and returns the largest change.
    #[inline(always)]
    pub fn apply(&mut self, best: &Best, values: &mut Row, width: usize) -> u16 {
        if self.has_rescue {
            self.solve::<true>(best, values, width)
        } else {
            self.solve::<false>(best, values, width)
        }
    }

    #[inline(always)]
    fn solve<const HAS_RESCUE: bool>(&mut self, best: &Best, values: &mut Row, width: usize) -> u16 {
        let width = width.min(WIDEST);
        let [Lanes(sums), Lanes(other_sums)] = &mut self.spare;
        for lane in 0..width {
            let mut whole = 0;
            for throw in Throw::ALL {
                whole += i32::from(best[throw as usize].0[lane]) * i32::from(throw.sixteenths());
            }
            sums[lane] = whole as f32 + self.passes.0[lane] * f32::from(CERTAIN);
        }
        reverse(sums, other_sums, width);
        let mut change = 0;
        for lane in 0..width {
            let mut exact = self.own.0[lane] * sums[lane] + self.mirror.0[lane] * other_sums[lane];
            if HAS_RESCUE {
                let floor = self.rescues[0].0[lane];
                let cap = (sums[lane] - self.passes.0[lane] * self.rescues[1].0[lane]) / self.leaves.0[lane];
                exact = if exact < cap { exact } else { cap };
                exact = if exact > floor { exact } else { floor };
            }
            let rounded = (exact + ROUNDER).to_bits() as i32 - ROUNDER.to_bits() as i32;
            let value = rounded.clamp(i32::from(NO_MOVE) + 1, i32::from(!NO_MOVE) - 1) as u16;
            change = value.abs_diff(values.0[lane]).max(change);
            values.0[lane] = value;
        }
        change
    }
}

#[inline(always)]
fn reverse(lanes: &[f32; WIDEST], reversed: &mut [f32; WIDEST], width: usize) {
    for (to, from) in reversed[..width].iter_mut().zip(lanes[..width].iter().rev()) {
        *to = *from;
    }
}
