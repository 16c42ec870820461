//! Row-major matrices of floats.

use gemm::{Parallelism, gemm};

#[derive(Clone)]
pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<f32>,
}

/// A matrix or its transpose, as a factor of a product.
#[derive(Clone, Copy)]
pub struct Factor<'a> {
    cells: &'a [f32],
    /// Rows, then columns.
    size: [usize; 2],
    strides: [isize; 2],
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, cells: vec![0.0; rows * columns] }
    }

    pub fn identity(size: usize) -> Self {
        let mut matrix = Self::zeros(size, size);
        matrix.cells.iter_mut().step_by(size + 1).for_each(|cell| *cell = 1.0);
        matrix
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.cells[row * self.columns..][..self.columns]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.cells[row * self.columns..][..self.columns]
    }

    pub fn plain(&self) -> Factor<'_> {
        assert_eq!(self.cells.len(), self.rows * self.columns);
        Factor { cells: &self.cells, size: [self.rows, self.columns], strides: [self.columns as isize, 1] }
    }

    pub fn transposed(&self) -> Factor<'_> {
        Factor { size: [self.columns, self.rows], strides: [1, self.columns as isize], ..self.plain() }
    }

    /// Becomes `keep × itself + left × right`.
    #[allow(unsafe_code)]
    pub fn add_product(&mut self, keep: f32, left: Factor, right: Factor) {
        assert_eq!(
            [self.plain().size, [left.size[1]; 2]],
            [[left.size[0], right.size[1]], [right.size[0]; 2]]
        );
        // SAFETY: the sizes agree, and each matrix has a cell for every row and column.
        unsafe {
            #[rustfmt::skip]
            gemm(
                self.rows, self.columns, left.size[1],
                self.cells.as_mut_ptr(), 1, self.columns as isize, keep != 0.0,
                left.cells.as_ptr(), left.strides[1], left.strides[0],
                right.cells.as_ptr(), right.strides[1], right.strides[0],
                keep, 1.0, false, false, false, Parallelism::None,
            );
        }
    }

    pub fn set_product(&mut self, left: Factor, right: Factor) {
        self.add_product(0.0, left, right);
    }

    /// Gram–Schmidt on the rows, which must be independent.
    #[inline(always)]
    pub fn orthonormalise(&mut self) {
        for row in 0..self.rows {
            let (done, rest) = self.cells.split_at_mut(row * self.columns);
            let next = &mut rest[..self.columns];
            for earlier in done.chunks_exact(self.columns) {
                add_scaled(next, -dot(next, earlier), earlier);
            }
            let scale = dot(next, next).sqrt().recip();
            next.iter_mut().for_each(|cell| *cell *= scale);
        }
    }
}

#[inline(always)]
pub fn add_scaled(sums: &mut [f32], scale: f32, row: &[f32]) {
    for (sum, cell) in sums.iter_mut().zip(row) {
        *sum += scale * cell;
    }
}

#[inline(always)]
fn dot(left: &[f32], right: &[f32]) -> f32 {
    const LANES: usize = 16;
    let (left, left_rest) = left.as_chunks::<LANES>();
    let (right, right_rest) = right.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.into_iter().chain(left_rest.iter().zip(right_rest).map(|(left, right)| left * right)).sum()
}
