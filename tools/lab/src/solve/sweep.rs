//! One pass over a part, from the end of the board to its start, so that forward moves read new values.
//!
//! Blocks that agree on the high squares form a *group*, and groups whose high squares have the same
//! sum form a *wave*. A move stays in its group or changes that sum, so the groups of a wave never read
//! each other. Threads share them out, and the result does not depend on how many threads there are.

use std::sync::Barrier;
use std::sync::atomic::{AtomicU16, AtomicUsize, Ordering::Relaxed};

use senet::rules::Squares;

use super::block::BlockSolver;
use super::kernel::Kernel;
use super::values::Values;
use crate::table::index::{Index, LOW_SQUARES, Part};

/// The order in which a part's blocks are visited.
pub struct Schedule {
    pub pieces: u32,
    /// Each group's squares above the low ones.
    waves: Vec<Vec<Squares>>,
    /// The sets of low squares of each size, falling.
    low_sets: Vec<Vec<Squares>>,
}

impl Schedule {
    pub fn new(index: &Index, part: &Part) -> Self {
        let sum = |group: &Squares| group.iter().map(|square| u32::from(square.number())).sum::<u32>();
        let mut groups: Vec<Squares> = index
            .high_sets()
            .flat_map(|high| part.endings.iter().map(move |&ending| high | ending))
            .filter(|group| u32::from(group.len()) <= part.pieces)
            .collect();
        // Within a wave, the largest groups go first, so that the threads finish together.
        groups.sort_by_cached_key(|group| (std::cmp::Reverse(sum(group)), group.len()));
        let waves = groups.chunk_by(|one, other| sum(one) == sum(other)).map(<[_]>::to_vec).collect();
        let mut low_sets = vec![Vec::new(); LOW_SQUARES as usize + 1];
        for low in (0..1u32 << LOW_SQUARES).rev() {
            low_sets[low.count_ones() as usize].push(Squares::from_bits(low << 1));
        }
        Self { pieces: part.pieces, waves, low_sets }
    }

    pub fn blocks(&self) -> impl Iterator<Item = Squares> {
        self.waves.iter().flatten().flat_map(|&group| {
            self.low_sets[(self.pieces - u32::from(group.len())) as usize].iter().map(move |&low| group | low)
        })
    }

    /// Updates every block once, with a thread for each solver, and returns the largest change.
    #[allow(unsafe_code)]
    pub fn sweep<K: Kernel>(&self, kernel: K, solvers: &mut [BlockSolver<K>], values: Values) -> u16 {
        let taken: Vec<AtomicUsize> = self.waves.iter().map(|_| AtomicUsize::new(0)).collect();
        let barrier = Barrier::new(solvers.len());
        let largest = AtomicU16::new(0);
        let work = |solver: &mut BlockSolver<K>| {
            for (wave, taken) in self.waves.iter().zip(&taken) {
                while let Some(&group) = wave.get(taken.fetch_add(1, Relaxed)) {
                    let low_sets = &self.low_sets[(self.pieces - u32::from(group.len())) as usize];
                    let change = kernel.enable(
                        #[inline(always)]
                        || {
                            let mut change = 0;
                            for &low in low_sets {
                                // SAFETY: this thread alone has the group, and its wave reads no other.
                                change = change.max(unsafe { solver.update(values, group | low) });
                            }
                            change
                        },
                    );
                    largest.fetch_max(change, Relaxed);
                }
                barrier.wait();
            }
        };
        std::thread::scope(|scope| {
            let (own, others) = solvers.split_first_mut().expect("there is a thread");
            for solver in others {
                scope.spawn(|| work(solver));
            }
            work(own);
        });
        largest.into_inner()
    }
}
