//! The weights, and the pass through them from a position to its chance.

use super::family::Family;
use super::features::{feature_count, features};
use super::rule_inputs::RuleInputs;
use crate::ai::Evaluator;
use crate::rules::{Position, RuleSet};

/// The number of units in each layer after the features. The last gives the win chance.
pub const WIDTHS: [usize; 4] = [192, 96, 48, 1];
/// So many sums fit the vector registers at once.
const STRIP: usize = 48;

/// The weights of one family, and the rules of that family under which it judges.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    family: Family,
    inputs: RuleInputs,
    /// For each layer, a row of weights for each of its inputs.
    layers: [Vec<f32>; WIDTHS.len()],
}

impl Network {
    /// The rows and the columns of each layer.
    pub fn shape(family: Family) -> [(usize, usize); WIDTHS.len()] {
        let rows = [feature_count(!family.is_solved()), WIDTHS[0], WIDTHS[1], WIDTHS[2]];
        std::array::from_fn(|layer| (rows[layer], WIDTHS[layer]))
    }

    /// A network of these weights, under its family's [example](Family::example). They must have its [`shape`](Self::shape).
    #[doc(hidden)]
    pub fn from_layers(family: Family, layers: [Vec<f32>; WIDTHS.len()]) -> Self {
        let mut network = Self { family, inputs: RuleInputs::NONE, layers };
        network.follow(family.example());
        network
    }

    /// Its weights.
    #[doc(hidden)]
    pub fn layers(&self) -> &[Vec<f32>; WIDTHS.len()] {
        &self.layers
    }

    /// The rule sets that it has learnt.
    pub fn family(&self) -> Family {
        self.family
    }

    /// Has it judge under these rules from now on.
    pub fn follow(&mut self, rules: RuleSet) {
        self.inputs = self.family.inputs(rules);
    }

    /// [`Evaluator::win_chance`], inlined so that a caller can compile it for wider vectors.
    #[inline(always)]
    pub fn evaluate(&self, position: Position) -> f32 {
        let mut inputs = [(0, 1.0); WIDTHS[0]];
        let active = features(self.inputs, position);
        for (input, &feature) in inputs.iter_mut().zip(&active) {
            input.0 = feature;
        }
        let first: [f32; WIDTHS[0]] = weigh(&self.layers[0], &inputs[..active.len()]);
        let second: [f32; WIDTHS[1]] = weigh(&self.layers[1], firing(&first, &mut inputs));
        let third: [f32; WIDTHS[2]] = weigh(&self.layers[2], firing(&second, &mut inputs));
        let term = |&(unit, strength): &(u16, f32)| self.layers[3][usize::from(unit)] * strength;
        // Absurd weights overflow to no number at all, which `max` turns into one.
        logistic(firing(&third, &mut inputs).iter().map(term).sum()).max(0.0)
    }
}

impl Evaluator for Network {
    fn win_chance(&self, position: Position) -> f32 {
        self.evaluate(position)
    }
}

/// Turns log-odds into a chance.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// What a hidden unit gives for a sum.
#[inline(always)]
pub fn activation(sum: f32) -> f32 {
    let positive = if sum > 0.0 { sum } else { 0.0 };
    positive * positive
}

/// The units that fire, and how strongly. Most do not, and the next layer skips them.
#[inline(always)]
fn firing<'a, const UNITS: usize>(sums: &[f32; UNITS], list: &'a mut [(u16, f32)]) -> &'a [(u16, f32)] {
    let strengths = sums.map(activation);
    let mut count = 0;
    for (unit, &strength) in strengths[..UNITS - 1].iter().enumerate() {
        list[count] = (unit as u16, strength);
        count += usize::from(strength > 0.0);
    }
    list[count] = (UNITS as u16 - 1, 1.0);
    &list[..=count]
}

#[inline(always)]
fn weigh<const UNITS: usize>(weights: &[f32], inputs: &[(u16, f32)]) -> [f32; UNITS] {
    let rows = weights.as_chunks::<UNITS>().0;
    let mut sums = [0.0; UNITS];
    for (strip, finished) in sums.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
        let mut running = [0.0; STRIP];
        for &(input, strength) in inputs {
            let row = &rows[usize::from(input)].as_chunks::<STRIP>().0[strip];
            for unit in 0..STRIP {
                running[unit] += row[unit] * strength;
            }
        }
        *finished = running;
    }
    sums
}
