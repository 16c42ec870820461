//! The exact value of every position, by iterating the Bellman equation one part at a time.

mod bellman;
mod block;
pub(super) mod kernel;
mod room;
mod routes;
mod settling;
mod sweep;
mod values;

use std::num::NonZeroUsize;
use std::path::Path;
use std::thread::ScopedJoinHandle;

use block::BlockSolver;
use kernel::Kernel;
use memmap2::MmapMut;
use senet::rules::RuleSet;
use settling::Settling;
use sweep::Schedule;
use values::Values;

use super::LabError;
use super::table::CERTAIN;
use super::table::file::TableFile;

/// The instructions that the solver uses. All give the same table, bit for bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Instructions {
    /// 512-bit vectors of x86-64.
    Avx512,
    /// 256-bit vectors of x86-64.
    Avx2,
    /// Any processor.
    Portable,
}

impl Instructions {
    /// Those that this processor has, fastest first.
    pub fn available() -> Vec<Self> {
        let mut found = Vec::new();
        #[cfg(target_arch = "x86_64")]
        {
            if kernel::Avx512::detect().is_some() {
                found.push(Self::Avx512);
            }
            if kernel::Avx2::detect().is_some() {
                found.push(Self::Avx2);
            }
        }
        found.push(Self::Portable);
        found
    }
}

/// How to solve.
#[derive(Clone, Copy, Debug)]
pub struct SolveOptions {
    /// How many threads work.
    pub threads: NonZeroUsize,
    /// Which instructions they use.
    pub instructions: Instructions,
    /// Refuse to start if more bytes of memory than this are needed.
    pub memory_limit: Option<u64>,
}

/// How far a solve has come, after a sweep.
#[derive(Clone, Copy, Debug)]
pub struct SolveProgress {
    /// The part in hand, counting from 1.
    pub part: usize,
    /// How many parts there are.
    pub parts: usize,
    /// The sweeps of this part so far.
    pub sweeps: u32,
    /// The largest change in the last sweep, in 65,535ths.
    pub change: u16,
    /// An estimate, from 0 to 1, of how much of this run's work is done.
    pub share: f64,
}

/// Solves the rules into a table, going on from where an earlier run stopped.
pub fn solve(
    path: &Path,
    rules: RuleSet,
    options: SolveOptions,
    report: &mut dyn FnMut(SolveProgress),
) -> Result<(), LabError> {
    let table = TableFile::open_to_solve(path, rules)?;
    let solved = table.solved_parts()?;
    room::check(&table, solved, options.memory_limit)?;
    let mut run = Run { table: &table, solved, threads: options.threads.get(), report };
    let finished = match options.instructions {
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => kernel::Avx512::detect().map(|kernel| run.solve_with(kernel)),
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 => kernel::Avx2::detect().map(|kernel| run.solve_with(kernel)),
        other => (other == Instructions::Portable).then(|| run.solve_with(kernel::Portable)),
    };
    finished.ok_or_else(|| LabError::Refused(format!("this processor lacks {:?}", options.instructions)))?
}

struct Run<'a> {
    table: &'a TableFile,
    /// Parts solved by earlier runs.
    solved: usize,
    threads: usize,
    report: &'a mut dyn FnMut(SolveProgress),
}

impl Run<'_> {
    fn solve_with<K: Kernel>(&mut self, kernel: K) -> Result<(), LabError> {
        let table = self.table;
        let parts = table.index.parts();
        let largest = parts.iter().map(|part| part.len).max().unwrap_or(0);
        let mut memory =
            MmapMut::map_anon(largest * size_of::<u16>()).map_err(LabError::file(&table.path))?;
        // Only a hint: without huge pages the solver is slower.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);

        std::thread::scope(|scope| {
            let mut saving = None;
            let mut solvers = Vec::new();
            let mut layer = 0;
            for (number, part) in parts.iter().enumerate().skip(self.solved) {
                if part.pieces != layer {
                    layer = part.pieces;
                    let solver = |_| BlockSolver::new(kernel, table.rules, &table.index, layer);
                    solvers = (0..self.threads).map(solver).collect();
                }
                let open = &mut memory[..part.len * size_of::<u16>()];
                self.settle(number, kernel, &mut solvers, bytemuck::cast_slice_mut(open))?;
                wait_for(saving.take())?;
                table.write_part(number, open)?;
                saving = Some(scope.spawn(move || table.checkpoint(number + 1)));
            }
            wait_for(saving)
        })
    }

    /// Sweeps one part until its values stop moving.
    fn settle<K: Kernel>(
        &mut self,
        number: usize,
        kernel: K,
        solvers: &mut [BlockSolver<K>],
        open: &mut [u16],
    ) -> Result<(), LabError> {
        let parts = self.table.index.parts();
        let schedule = Schedule::new(parts[number]);
        let solved = self.table.map(number)?;
        let work =
            |parts: &[super::table::index::Part]| parts.iter().map(|part| part.len as f64).sum::<f64>();
        open.fill(CERTAIN / 2);
        let mut settling = Settling::default();
        loop {
            let change = schedule.sweep(kernel, solvers, Values::new(bytemuck::cast_slice(&solved), open));
            let left = settling.share_left(change)?;
            let sweeps = settling.sweeps;
            let done = work(&parts[self.solved..=number]) - left * parts[number].len as f64;
            let share = done / work(&parts[self.solved..]);
            (self.report)(SolveProgress { part: number + 1, parts: parts.len(), sweeps, change, share });
            if left == 0.0 {
                return Ok(());
            }
        }
    }
}

fn wait_for(saving: Option<ScopedJoinHandle<Result<(), LabError>>>) -> Result<(), LabError> {
    saving.map_or(Ok(()), |thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}
