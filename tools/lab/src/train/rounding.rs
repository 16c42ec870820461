//! Rounding the weights into a file of a given size, with the least harm.
//!
//! Features and units are strongly correlated, so the weights that are still to be rounded can make up for nearly all
//! of each rounding error. This is Babai's nearest-plane method, along the rows and the columns of each layer.

use senet::ai::{Family, Network};

use super::matrix::{Matrix, add_scaled};
use super::model::{Errors, LAYERS, Layers, Pass, SLICE, zero_layers};
use crate::LabError;
use crate::data::Sample;
use crate::vectors::widest;

/// So many slices of the data show how the loss curves.
const MOST_SLICES: usize = 8000;
/// Keeps a direction that the data hardly moves in from being trusted, as a share of the mean curvature.
const DAMPING: f64 = 1e-4;
const HALVINGS: u32 = 14;

/// The finest weights file that fits, and the weights as it holds them.
pub fn fit(
    family: Family,
    weights: &Layers,
    samples: &[Sample],
    bytes: usize,
) -> Result<(Vec<u8>, Layers), LabError> {
    let curvatures = Curvature::of_layers(family, weights, samples);
    let proportions = curvatures.each_ref().map(Curvature::relative_step);
    let largest = weights[0].cells.iter().fold(0f32, |most, weight| most.max(weight.abs()));
    let mut too_fine = largest / 32768.0;
    let mut coarse_enough = largest;
    let mut best = None;
    for _ in 0..HALVINGS {
        let first_step = (too_fine * coarse_enough).sqrt();
        let steps = proportions.map(|share| share / proportions[0] * first_step);
        let rounded: Layers = std::array::from_fn(|at| curvatures[at].round(&weights[at], steps[at]));
        let file = Network::write(family, std::array::from_fn(|at| (&rounded[at].cells[..], steps[at])));
        if file.len() <= bytes {
            coarse_enough = first_step;
            best = Some((file, rounded));
        } else {
            too_fine = first_step;
        }
    }
    best.ok_or_else(|| LabError::Refused(format!("the weights do not fit {bytes} bytes")))
}

/// How the loss curves in one layer's weights, as the Kronecker product of a factor for each side.
struct Curvature {
    inputs: RoundingOrder,
    outputs: RoundingOrder,
    /// The trace of either factor.
    total: f64,
}

impl Curvature {
    fn of_layers(family: Family, weights: &Layers, samples: &[Sample]) -> [Self; LAYERS] {
        let square = |size| Matrix::zeros(size, size);
        let mut factors = weights.each_ref().map(|layer| (square(layer.rows), square(layer.columns)));
        let mut pass = Pass::new();
        let mut gradient = zero_layers(family);
        for slice in samples.chunks(SLICE).take(MOST_SLICES) {
            widest(
                #[inline(always)]
                || {
                    pass.forward(weights, slice, &mut Errors::default());
                    pass.backward(weights, &mut gradient);
                },
            );
            for ((inputs, outputs), gradient) in factors.iter_mut().zip(&mut gradient) {
                inputs.add_product(1.0, gradient.plain(), gradient.transposed());
                outputs.add_product(1.0, gradient.transposed(), gradient.plain());
                gradient.cells.fill(0.0);
            }
        }
        factors.map(|(inputs, outputs)| Self {
            total: diagonal(&inputs).sum(),
            inputs: RoundingOrder::new(&inputs),
            outputs: RoundingOrder::new(&outputs),
        })
    }

    /// Harm grows with the square of a step, and a bit halves the step. So the best split of the bits leaves every
    /// layer with the same harm for each of its weights.
    fn relative_step(&self) -> f32 {
        (self.total / (self.inputs.mean_harm * self.outputs.mean_harm)).sqrt() as f32
    }

    fn round(&self, weights: &Matrix, step: f32) -> Matrix {
        let mut rounded = weights.clone();
        // Each row becomes what its weights have lost.
        let mut lost = weights.clone();
        for (row, shares) in &self.inputs.turns {
            let wanted = rounded.row_mut(*row);
            for &(earlier, share) in shares {
                add_scaled(wanted, share, lost.row(earlier));
            }
            let mut lost_in_row = wanted.to_vec();
            for (column, shares) in &self.outputs.turns {
                let owed: f32 = shares.iter().map(|&(earlier, share)| share * lost_in_row[earlier]).sum();
                wanted[*column] = ((wanted[*column] + owed) / step).round() * step;
                lost_in_row[*column] -= wanted[*column];
            }
            add_scaled(lost.row_mut(*row), -1.0, wanted);
        }
        rounded
    }
}

/// The order in which the rows or the columns are rounded: those that matter most come first.
struct RoundingOrder {
    /// Each one, with the share that it takes over of what each earlier one has lost.
    turns: Vec<(usize, Vec<(usize, f32)>)>,
    /// The curvature that is left to an error once the later ones have made up for it.
    mean_harm: f64,
}

impl RoundingOrder {
    /// Gaussian elimination, from the last turn to the first.
    fn new(factor: &Matrix) -> Self {
        let size = factor.rows;
        let damping = DAMPING * diagonal(factor).sum::<f64>() / size as f64 + f64::MIN_POSITIVE;
        let mut left: Vec<f64> = factor.cells.iter().map(|&cell| cell.into()).collect();
        left.iter_mut().step_by(size + 1).for_each(|cell| *cell += damping);
        let mut waiting = Vec::from_iter(0..size);
        let mut turns = Vec::new();
        let mut harm = 0.0;
        while let Some(&last) =
            waiting.iter().min_by(|&a, &b| left[a * (size + 1)].total_cmp(&left[b * (size + 1)]))
        {
            waiting.retain(|&other| other != last);
            let pivot = left[last * size..][..size].to_vec();
            for &row in &waiting {
                for &column in &waiting {
                    left[row * size + column] -= pivot[row] * pivot[column] / pivot[last];
                }
            }
            harm += pivot[last];
            turns.push((
                last,
                waiting.iter().map(|&earlier| (earlier, (pivot[earlier] / pivot[last]) as f32)).collect(),
            ));
        }
        turns.reverse();
        Self { turns, mean_harm: harm / size as f64 }
    }
}

fn diagonal(square: &Matrix) -> impl Iterator<Item = f64> {
    square.cells.iter().step_by(square.rows + 1).map(|&cell| cell.into())
}
