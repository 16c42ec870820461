//! The network in training: its loss and gradient on a slice of a batch.

use rand::Rng;
use rand_pcg::Pcg64;
use senet::ai::network::{ActiveFeatures, Family, Network, WIDTHS, activation, features, logistic};

use super::matrix::{Matrix, add_scaled};
use crate::data::Sample;

pub const LAYERS: usize = WIDTHS.len();
/// Positions at a time: few enough that their activations stay in the processor's cache.
pub const SLICE: usize = 256;
/// An error that all moves of a choice share misleads nobody, so it counts for only this much.
const SHARED_ERROR_WEIGHT: f32 = 0.15;

pub type Layers = [Matrix; LAYERS];

pub fn zero_layers(family: Family) -> Layers {
    Network::shape(family).map(|(rows, columns)| Matrix::zeros(rows, columns))
}

pub fn random_layers(family: Family, random: &mut Pcg64) -> Layers {
    let mut layers = zero_layers(family);
    for (number, layer) in layers.iter_mut().enumerate() {
        let reach = if number == 0 { 0.2 } else { (2.0 / layer.rows as f32).sqrt() };
        layer.cells.fill_with(|| random.random_range(-reach..reach));
    }
    layers
}

/// Sums of squared errors.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    /// Of the win chances.
    pub value: f64,
    /// Of their differences from the mean of their choice.
    pub difference: f64,
    pub count: usize,
}

/// Room for a slice's way through the network and back.
pub struct Pass {
    features: Vec<ActiveFeatures>,
    /// Each layer's sums; on the way back, their gradients.
    sums: Layers,
    outputs: Layers,
}

impl Pass {
    pub fn new() -> Self {
        let rows: Layers = std::array::from_fn(|layer| Matrix::zeros(SLICE, WIDTHS[layer]));
        Self { features: Vec::new(), sums: rows.clone(), outputs: rows }
    }

    /// Runs at most [`SLICE`] samples forward, and adds up their errors.
    #[inline(always)]
    pub fn forward(&mut self, weights: &Layers, samples: &[Sample], errors: &mut Errors) {
        self.features.clear();
        self.sums[0].cells.fill(0.0);
        for (row, sample) in samples.iter().enumerate() {
            let active = features(sample.rules(), sample.position());
            let mut sums = [0.0; WIDTHS[0]];
            for &feature in &active {
                add_scaled(&mut sums, 1.0, &weights[0].row(feature.into())[..WIDTHS[0]]);
            }
            self.sums[0].row_mut(row).copy_from_slice(&sums);
            self.features.push(active);
        }
        for layer in 1..LAYERS {
            let outputs = &mut self.outputs[layer - 1];
            for (output, &sum) in outputs.cells.iter_mut().zip(&self.sums[layer - 1].cells) {
                *output = activation(sum);
            }
            for row in 0..SLICE {
                outputs.row_mut(row)[WIDTHS[layer - 1] - 1] = 1.0;
                self.sums[layer - 1].row_mut(row)[WIDTHS[layer - 1] - 1] = 0.0;
            }
            self.sums[layer].set_product(outputs.plain(), weights[layer].plain());
        }
        self.score(samples, errors);
    }

    /// Turns the last layer's log-odds into the loss's gradient.
    fn score(&mut self, samples: &[Sample], errors: &mut Errors) {
        let mut rest = &mut self.sums[LAYERS - 1].cells[..];
        for choice in samples.chunk_by(|_, next| !next.begins_choice()) {
            let cells = rest.split_off_mut(..choice.len()).expect("a slice has a row for each sample");
            cells.iter_mut().for_each(|cell| *cell = logistic(*cell));
            let wrong = cells.iter().zip(choice).map(|(chance, sample)| chance - sample.win_chance());
            let shared = wrong.sum::<f32>() / choice.len() as f32;
            for (cell, sample) in cells.iter_mut().zip(choice) {
                let error = *cell - sample.win_chance();
                errors.value += f64::from(error).powi(2);
                errors.difference += f64::from(error - shared).powi(2);
                *cell = (error - (1.0 - SHARED_ERROR_WEIGHT) * shared) * *cell * (1.0 - *cell);
            }
        }
        rest.fill(0.0);
        errors.count += samples.len();
    }

    /// Adds the gradient of the last [`forward`](Self::forward).
    #[inline(always)]
    pub fn backward(&mut self, weights: &Layers, gradient: &mut Layers) {
        for layer in (1..LAYERS).rev() {
            let outputs = &mut self.outputs[layer - 1];
            gradient[layer].add_product(1.0, outputs.transposed(), self.sums[layer].plain());
            outputs.set_product(self.sums[layer].plain(), weights[layer].transposed());
            for (sum, passed_back) in self.sums[layer - 1].cells.iter_mut().zip(&outputs.cells) {
                // The slope of `activation`.
                *sum = if *sum > 0.0 { 2.0 * *sum * passed_back } else { 0.0 };
            }
        }
        for (row, active) in self.features.iter().enumerate() {
            for &feature in active {
                add_scaled(
                    &mut gradient[0].row_mut(feature.into())[..WIDTHS[0]],
                    1.0,
                    &self.sums[0].row(row)[..WIDTHS[0]],
                );
            }
        }
    }
}

pub fn errors_on(weights: &Layers, samples: &[Sample]) -> Errors {
    let mut pass = Pass::new();
    let mut errors = Errors::default();
    for slice in samples.chunks(SLICE) {
        pass.forward(weights, slice, &mut errors);
    }
    errors
}
