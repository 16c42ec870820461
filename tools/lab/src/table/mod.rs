//! The value of every position under one rule set.

pub(super) mod file;
pub(super) mod index;

use std::path::Path;

use file::TableFile;
use index::Index;
use memmap2::Mmap;
use senet::ai::Evaluator;
use senet::rules::{Position, RuleSet};

use super::LabError;

/// The stored value of a certain win. With it, the other side's value is the bitwise complement.
pub(super) const CERTAIN: u16 = u16::MAX;

/// A finished table, in memory or read from its file as needed.
pub struct Table {
    pub(super) rules: RuleSet,
    pub(super) index: Index,
    pub(super) values: Mmap,
}

impl Table {
    /// Opens the table of these rules.
    pub fn open(path: &Path, rules: RuleSet) -> Result<Self, LabError> {
        let file = TableFile::open(path, rules)?;
        let solved = file.solved_parts()?;
        let parts = file.index.parts().len();
        if solved < parts {
            let problem = format!("has {solved} of its {parts} parts; `solve` goes on with it");
            return Err(LabError::contents(path, problem));
        }
        let values = file.map(parts)?;
        // Reading ahead only fills the memory with values that nobody asked for.
        #[cfg(unix)]
        values.advise(memmap2::Advice::Random).map_err(LabError::file(path))?;
        Ok(Self { rules, index: file.index, values })
    }

    /// The rules that it solves.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The most pieces that a side has in its positions.
    pub fn most_pieces(&self) -> u8 {
        self.index.most_pieces()
    }

    /// How many positions it holds, seen from the side to throw.
    pub fn position_count(&self) -> usize {
        self.index.position_count()
    }
}

impl Evaluator for Table {
    fn win_chance(&self, position: Position) -> f32 {
        let values: &[u16] = bytemuck::cast_slice(&self.values);
        let place = self.index.block(position.occupied()) + usize::from(self.index.lane(position));
        f32::from(values[place]) / f32::from(CERTAIN)
    }
}
