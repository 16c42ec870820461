//! Fitting the network to training data, and rounding it into a weights file.

mod matrix;
mod model;
mod optimiser;
mod rounding;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::LabError;
use super::data::{Sample, Samples};
use super::vectors::widest;
use model::{Errors, Pass, SLICE, errors_on, random_layers, zero_layers};
use optimiser::Optimiser;

const SLICES_IN_BATCH: usize = 32;
const PEAK_RATE: f32 = 0.005;
const WARM_UP_STEPS: f32 = 100.0;
const WEIGHT_DECAY: f32 = 0.01;
const REPORT_EVERY: u32 = 100;
/// The end of the data is kept out of training, to judge the result.
const MOST_HELD_OUT: usize = 200_000;

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct TrainOptions {
    /// How many batches, of about 8,000 positions each.
    pub steps: u32,
    /// The seed of the first weights and of the batches.
    pub seed: u64,
    /// The most that the weights file may hold.
    pub bytes: usize,
}

/// Root-mean-square errors, as shares of 1.
#[derive(Clone, Copy, Debug)]
pub struct TrainProgress {
    /// Batches done.
    pub step: u32,
    /// The error of a win chance.
    pub value_error: f64,
    /// The error of a win chance's difference from the mean of its choice.
    pub difference_error: f64,
}

impl TrainProgress {
    fn new(step: u32, errors: Errors) -> Self {
        let root = |sum: f64| (sum / errors.count as f64).sqrt();
        Self { step, value_error: root(errors.value), difference_error: root(errors.difference) }
    }
}

/// Trains a network on one thread. Returns its weights file, and that file's errors on held-out games.
pub fn train(
    samples: &Samples,
    options: TrainOptions,
    report: &mut dyn FnMut(TrainProgress),
) -> Result<(Vec<u8>, TrainProgress), LabError> {
    if samples.all.len() < 100 * SLICE {
        return Err(LabError::Refused(format!("training needs at least {} positions", 100 * SLICE)));
    }
    let (training, held_out) =
        samples.all.split_at(samples.all.len() - MOST_HELD_OUT.min(samples.all.len() / 10));
    let random = &mut Pcg64::seed_from_u64(options.seed);
    let mut weights = random_layers(random);
    let mut gradient = zero_layers();
    let mut optimisers = weights.each_ref().map(|layer| Optimiser::new(layer.rows, layer.columns));
    let mut pass = Pass::new();
    let mut slice = Vec::new();
    let mut errors = Errors::default();
    for step in 1..=options.steps {
        let left = 1.0 - (step - 1) as f32 / options.steps as f32;
        let rate = PEAK_RATE * left * (step as f32 / WARM_UP_STEPS).min(1.0);
        widest(
            #[inline(always)]
            || {
                for _ in 0..SLICES_IN_BATCH {
                    draw_choices(training, random, &mut slice);
                    pass.forward(&weights, &slice, &mut errors);
                    pass.backward(&weights, &mut gradient);
                }
                for ((layer, gradient), optimiser) in
                    weights.iter_mut().zip(&mut gradient).zip(&mut optimisers)
                {
                    optimiser.step(layer, gradient, rate);
                    layer.cells.iter_mut().for_each(|weight| *weight *= 1.0 - rate * WEIGHT_DECAY);
                    gradient.cells.fill(0.0);
                }
            },
        );
        if step % REPORT_EVERY == 0 {
            report(TrainProgress::new(step, std::mem::take(&mut errors)));
        }
    }
    let (file, rounded) = rounding::fit(samples.rules, &weights, training, options.bytes)?;
    Ok((file, TrainProgress::new(options.steps, errors_on(&rounded, held_out))))
}

/// Fills a slice with whole choices from anywhere in the data.
fn draw_choices(samples: &[Sample], random: &mut Pcg64, slice: &mut Vec<Sample>) {
    slice.clear();
    loop {
        let from = &samples[random.random_range(0..samples.len())..];
        let choice = from.chunk_by(|_, next| !next.begins_choice()).nth(1).unwrap_or_default();
        if slice.len() + choice.len() > SLICE {
            return;
        }
        slice.extend_from_slice(choice);
    }
}
