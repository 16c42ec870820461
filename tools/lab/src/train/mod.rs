//! Fitting the network to training data, and rounding it into a weights file.

mod checkpoint;
mod matrix;
mod model;
mod optimiser;
mod rounding;
mod self_play;

use std::collections::VecDeque;
use std::path::Path;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use senet::ai::{Family, Network};

use super::LabError;
use super::data::{Sample, Samples};
use super::player::Vectorised;
use super::vectors::widest;
use model::{Errors, Layers, Pass, SLICE, errors_on, random_layers, zero_layers};
use optimiser::Optimiser;

const SLICES_IN_BATCH: usize = 32;
const PEAK_RATE: f32 = 0.005;
/// For weights that have learnt the same family before, much of which the full rate would wipe out.
const REFINING_RATE: f32 = 0.002;
const WARM_UP_STEPS: f32 = 100.0;
const WEIGHT_DECAY: f32 = 0.01;
/// The network plays its games for the next round while it learns from those of the last.
const STEPS_IN_ROUND: u32 = 25;
const ROUNDS_IN_REPORT: u32 = 4;
const ROUNDS_IN_CHECKPOINT: u32 = 40;
/// How many positions of its own games each round adds, and from how many rounds a batch draws.
const PLAYED_IN_ROUND: usize = 25_000;
const ROUNDS_REMEMBERED: usize = 24;
/// The λ of self-play at the first step and at the last.
const FADING: [f32; 2] = [0.95, 0.7];
/// The end of the data is kept out of training, to judge the result.
const MOST_HELD_OUT: usize = 200_000;

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct TrainOptions<'a> {
    /// How many batches, of about 8,000 positions each.
    pub steps: u32,
    /// The seed of the first weights and of the batches.
    pub seed: u64,
    /// The most that the weights file may hold.
    pub bytes: usize,
    /// The weights to begin with, in place of random ones.
    pub first: Option<&'a Network>,
    /// Where the run saves its state, and goes on from.
    pub checkpoint: &'a Path,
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

/// Trains the network of the data's family. One that is told the rules also learns from its own games, on a second
/// thread. Returns its weights file, and that file's errors on held-out games.
pub fn train(
    samples: &Samples,
    options: TrainOptions,
    report: &mut dyn FnMut(TrainProgress),
) -> Result<(Vec<u8>, TrainProgress), LabError> {
    if samples.all.len() < 100 * SLICE {
        return Err(LabError::Refused(format!("training needs at least {} positions", 100 * SLICE)));
    }
    let (exact, held_out) =
        samples.all.split_at(samples.all.len() - MOST_HELD_OUT.min(samples.all.len() / 10));
    let family = Family::of(samples.rules);
    let mut trainer = Trainer::new(family, exact, options)?;
    let run = format!(
        "senet-checkpoint {} {} {} {}
",
        samples.rules,
        exact.len(),
        options.steps,
        options.seed
    );
    trainer.step = checkpoint::restore(options.checkpoint, &run, &mut trainer.weights).unwrap_or(0);
    for round in 1.. {
        if trainer.step >= options.steps {
            break;
        }
        trainer.round(family);
        if round % ROUNDS_IN_REPORT == 0 {
            report(TrainProgress::new(trainer.step, std::mem::take(&mut trainer.errors)));
        }
        if round % ROUNDS_IN_CHECKPOINT == 0 {
            checkpoint::save(options.checkpoint, &run, trainer.step, &trainer.weights)?;
        }
    }
    let played: Vec<Sample> = trainer.played.into_iter().flatten().collect();
    let typical =
        if played.is_empty() { exact } else { &[&played, &spread(exact, played.len())[..]].concat() };
    let (file, rounded) = rounding::fit(family, &trainer.weights, typical, options.bytes)?;
    Ok((file, TrainProgress::new(options.steps, errors_on(&rounded, held_out))))
}

/// How many of a batch's slices are from the network's own games. The others are exact.
fn played_slices(family: Family) -> usize {
    match family {
        // Its table is the largest.
        Family::Kendall1978 => 20,
        Family::House => 24,
        _ => 28,
    }
}

/// About so many of the samples, in short stretches from all over.
fn spread(samples: &[Sample], count: usize) -> Vec<Sample> {
    samples.chunks(SLICE).step_by(samples.len().div_ceil(count)).flatten().copied().collect()
}

struct Trainer<'a> {
    exact: &'a [Sample],
    /// The positions of the network's own games, by round.
    played: VecDeque<Vec<Sample>>,
    played_slices: usize,
    peak_rate: f32,
    weights: Layers,
    gradient: Layers,
    optimisers: Vec<Optimiser>,
    random: Pcg64,
    errors: Errors,
    step: u32,
    /// The steps of this run, which may have gone on from a checkpoint.
    steps_taken: u32,
    last_step: u32,
}

impl<'a> Trainer<'a> {
    fn new(family: Family, exact: &'a [Sample], options: TrainOptions) -> Result<Self, LabError> {
        let mut random = Pcg64::seed_from_u64(options.seed);
        let mut weights = random_layers(family, &mut random);
        if let Some(first) = options.first {
            if Network::shape(first.family()) != Network::shape(family) {
                return Err(LabError::Refused("the first weights are of another kind of network".to_owned()));
            }
            weights.iter_mut().zip(first.layers()).for_each(|(layer, cells)| layer.cells.clone_from(cells));
        }
        Ok(Self {
            exact,
            played: VecDeque::new(),
            played_slices: played_slices(family),
            peak_rate: if options.first.is_some_and(|first| first.family() == family) {
                REFINING_RATE
            } else {
                PEAK_RATE
            },
            optimisers: weights.iter().map(|layer| Optimiser::new(layer.rows, layer.columns)).collect(),
            weights,
            gradient: zero_layers(family),
            random,
            errors: Errors::default(),
            step: 0,
            steps_taken: 0,
            last_step: options.steps,
        })
    }

    fn share_left(&self) -> f32 {
        1.0 - self.step as f32 / self.last_step as f32
    }

    fn round(&mut self, family: Family) {
        let steps = STEPS_IN_ROUND.min(self.last_step - self.step);
        if family.is_solved() {
            return self.learn(steps);
        }
        let layers = self.weights.each_ref().map(|layer| layer.cells.clone());
        let network = &mut Vectorised(Network::from_layers(family, layers));
        let fading = FADING[1] + (FADING[0] - FADING[1]) * self.share_left();
        let random = &mut Pcg64::from_rng(&mut self.random);
        let (games, ()) = rayon::join(
            || self_play::samples(network, PLAYED_IN_ROUND, fading, random),
            || self.learn(steps),
        );
        self.played.push_front(games);
        self.played.truncate(ROUNDS_REMEMBERED);
    }

    fn learn(&mut self, steps: u32) {
        let mut pass = Pass::new();
        let mut slice = Vec::new();
        for _ in 0..steps {
            self.steps_taken += 1;
            let rate =
                self.peak_rate * self.share_left() * (self.steps_taken as f32 / WARM_UP_STEPS).min(1.0);
            self.step += 1;
            widest(
                #[inline(always)]
                || {
                    for number in 0..SLICES_IN_BATCH {
                        let source = match self.played.len() {
                            rounds @ 1.. if number < self.played_slices => {
                                &self.played[self.random.random_range(0..rounds)]
                            }
                            _ => self.exact,
                        };
                        draw_choices(source, &mut self.random, &mut slice);
                        pass.forward(&self.weights, &slice, &mut self.errors);
                        pass.backward(&self.weights, &mut self.gradient);
                    }
                    let layers = self.weights.iter_mut().zip(&mut self.gradient);
                    for ((layer, gradient), optimiser) in layers.zip(&mut self.optimisers) {
                        optimiser.step(layer, gradient, rate);
                        layer.cells.iter_mut().for_each(|weight| *weight *= 1.0 - rate * WEIGHT_DECAY);
                        gradient.cells.fill(0.0);
                    }
                },
            );
        }
    }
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
