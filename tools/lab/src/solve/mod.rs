//! The exact value of every position, by iterating the Bellman equation one part at a time.

mod bellman;
mod block;
mod guess;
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

use super::table::file::TableFile;
use super::table::index::{Index, Part};
use super::{LabError, Table};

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
    let mut run = Run::new(rules, &table.index, solved, options, report)?;
    let parts = table.index.parts();
    let largest = parts.iter().map(|part| part.len).max().unwrap_or(0);
    let mut memory = allocate(largest)?;
    std::thread::scope(|scope| {
        let table = &table;
        let mut saving = None;
        for (number, part) in parts.iter().enumerate().skip(solved) {
            let open = &mut memory[..part.len * size_of::<u16>()];
            run.settle(number, &table.map(number)?, open)?;
            wait_for(saving.take())?;
            table.write_part(number, open)?;
            saving = Some(scope.spawn(move || table.checkpoint(number + 1)));
        }
        wait_for(saving)
    })
}

/// Solves the positions with up to `each` pieces a side, however many the rules start with, and writes no file.
pub fn solve_in_memory(rules: RuleSet, each: u8, options: SolveOptions) -> Result<Table, LabError> {
    let index = Index::new(rules, each)?;
    let len: usize = index.parts().iter().map(|part| part.len).sum();
    room::check_memory((len * size_of::<u16>()) as u64, options.memory_limit)?;
    let mut memory = allocate(len)?;
    let mut ignore = |_| ();
    let mut run = Run::new(rules, &index, 0, options, &mut ignore)?;
    let mut start = 0;
    for (number, part) in index.parts().iter().enumerate() {
        let bytes = part.len * size_of::<u16>();
        let (solved, rest) = memory.split_at_mut(start);
        run.settle(number, solved, &mut rest[..bytes])?;
        start += bytes;
    }
    drop(run);
    Ok(Table { rules, index, values: memory.make_read_only().map_err(no_memory)? })
}

/// Sweeps a part once, and returns the largest change.
type Sweeper<'a> = Box<dyn FnMut(&Schedule, Values) -> u16 + 'a>;

struct Run<'a> {
    index: &'a Index,
    /// Parts solved by earlier runs.
    solved: usize,
    sweep: Sweeper<'a>,
    report: &'a mut dyn FnMut(SolveProgress),
}

impl<'a> Run<'a> {
    fn new(
        rules: RuleSet,
        index: &'a Index,
        solved: usize,
        options: SolveOptions,
        report: &'a mut dyn FnMut(SolveProgress),
    ) -> Result<Self, LabError> {
        let SolveOptions { threads, instructions, .. } = options;
        let sweep = match instructions {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => kernel::Avx512::detect().map(|it| sweeper(it, rules, index, threads)),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => kernel::Avx2::detect().map(|it| sweeper(it, rules, index, threads)),
            other => {
                (other == Instructions::Portable).then(|| sweeper(kernel::Portable, rules, index, threads))
            }
        };
        let sweep =
            sweep.ok_or_else(|| LabError::Refused(format!("this processor lacks {instructions:?}")))?;
        Ok(Self { index, solved, sweep, report })
    }

    /// Sweeps one part until its values stop moving, given the bytes of the parts before it.
    fn settle(&mut self, number: usize, solved: &[u8], open: &mut [u8]) -> Result<(), LabError> {
        let parts = self.index.parts();
        let schedule = Schedule::new(self.index, &parts[number]);
        let work = |parts: &[Part]| parts.iter().map(|part| part.len as f64).sum::<f64>();
        let open = bytemuck::cast_slice_mut(open);
        guess::fill(self.index, &schedule, bytemuck::cast_slice(solved), open);
        let mut settling = Settling::default();
        loop {
            let change = (self.sweep)(&schedule, Values::new(bytemuck::cast_slice(solved), open));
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

fn sweeper<'a, K: Kernel + 'a>(
    kernel: K,
    rules: RuleSet,
    index: &'a Index,
    threads: NonZeroUsize,
) -> Sweeper<'a> {
    let mut solvers = Vec::new();
    let mut layer = 0;
    Box::new(move |schedule, values| {
        if schedule.pieces != layer {
            layer = schedule.pieces;
            solvers = (0..threads.get()).map(|_| BlockSolver::new(kernel, rules, index, layer)).collect();
        }
        schedule.sweep(kernel, &mut solvers, values)
    })
}

/// Room for so many values.
fn allocate(len: usize) -> Result<MmapMut, LabError> {
    let memory = MmapMut::map_anon(len * size_of::<u16>()).map_err(no_memory)?;
    // Only a hint: without huge pages the solver is slower.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

fn no_memory(cause: std::io::Error) -> LabError {
    LabError::Refused(format!("the system gives no memory for the table: {cause}"))
}

fn wait_for(saving: Option<ScopedJoinHandle<Result<(), LabError>>>) -> Result<(), LabError> {
    saving.map_or(Ok(()), |thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}
