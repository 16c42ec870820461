//! SOAP: Adam, run in the eigenvectors of the gradient's rows and columns.
//!
//! Features are strongly correlated and the fit must be very close, which is where plain Adam crawls.

use super::matrix::{Matrix, add_scaled};

const MOMENTUM: f32 = 0.95;
const VARIANCE_MEMORY: f32 = 0.99;
/// The eigenvectors change slowly, so they are measured and refined only every so many steps.
const MEASURE_EVERY: i32 = 2;
const REFINE_EVERY: i32 = 40;
const COVARIANCE_MEMORY: f32 = 0.98;

/// The state of the optimiser for one layer.
pub struct Optimiser {
    steps: i32,
    momentum: Matrix,
    /// Of the rotated gradient.
    variance: Matrix,
    inputs: Basis,
    outputs: Basis,
    half_turned: Matrix,
    turned: Matrix,
}

impl Optimiser {
    pub fn new(rows: usize, columns: usize) -> Self {
        let zeros = Matrix::zeros(rows, columns);
        Self {
            steps: 0,
            momentum: zeros.clone(),
            variance: zeros.clone(),
            inputs: Basis::new(rows),
            outputs: Basis::new(columns),
            half_turned: zeros.clone(),
            turned: zeros,
        }
    }

    #[inline(always)]
    pub fn step(&mut self, weights: &mut Matrix, gradient: &Matrix, rate: f32) {
        if self.steps % MEASURE_EVERY == 0 {
            self.inputs.covariance.add_product(COVARIANCE_MEMORY, gradient.plain(), gradient.transposed());
            self.outputs.covariance.add_product(COVARIANCE_MEMORY, gradient.transposed(), gradient.plain());
        }
        if self.steps % REFINE_EVERY == 0 || self.steps < REFINE_EVERY {
            self.turn_back(true);
            self.inputs.refine();
            self.outputs.refine();
            self.half_turned.set_product(self.inputs.vectors.plain(), self.turned.plain());
            self.momentum.set_product(self.half_turned.plain(), self.outputs.vectors.transposed());
        }
        self.steps += 1;

        self.half_turned.set_product(self.inputs.vectors.plain(), gradient.plain());
        self.turned.set_product(self.half_turned.plain(), self.outputs.vectors.transposed());
        let moments = self.momentum.cells.iter_mut().zip(&mut self.variance.cells);
        for (cell, (momentum, variance)) in self.turned.cells.iter_mut().zip(moments) {
            *momentum += (1.0 - MOMENTUM) * (*cell - *momentum);
            *variance += (1.0 - VARIANCE_MEMORY) * (*cell * *cell + 1e-16 - *variance);
            *cell = *momentum / variance.sqrt();
        }
        self.turn_back(false);
        let correction = (1.0 - VARIANCE_MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        add_scaled(&mut weights.cells, -rate * correction, &self.turned.cells);
    }

    /// Leaves the momentum, or else `turned`, in `turned`, in the weights' own coordinates.
    fn turn_back(&mut self, momentum: bool) {
        let source = if momentum { &self.momentum } else { &self.turned };
        self.half_turned.set_product(self.inputs.vectors.transposed(), source.plain());
        self.turned.set_product(self.half_turned.plain(), self.outputs.vectors.plain());
    }
}

struct Basis {
    covariance: Matrix,
    /// Its eigenvectors, as rows.
    vectors: Matrix,
}

impl Basis {
    fn new(size: usize) -> Self {
        Self { covariance: Matrix::zeros(size, size), vectors: Matrix::identity(size) }
    }

    /// One step of orthogonal iteration.
    #[inline(always)]
    fn refine(&mut self) {
        let trace: f32 = self.covariance.cells.iter().step_by(self.covariance.rows + 1).sum();
        let mut next = self.vectors.clone();
        // The shift keeps the rows independent where a feature never occurs.
        next.add_product(1e-5 * trace + 1e-12, self.vectors.plain(), self.covariance.plain());
        // Once is not enough in single precision.
        next.orthonormalise();
        next.orthonormalise();
        self.vectors = next;
    }
}
