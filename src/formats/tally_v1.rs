//! `senet-tally 1`: wins and throws, summed over the games that the first release deleted.

use super::save::{END, body, list};
use crate::ai::Level;
use crate::rules::Throw;
use crate::text::joined;

const HEADER: &str = "senet-tally 1\n";
const KEYS: &[&str] = &["counts counted"];

/// The levels that the format has a place for, in its order.
const LEVELS: [Level; 4] = [Level::Apprentice, Level::Scribe, Level::Vizier, Level::Pharaoh];

/// How often each of [`Throw::ALL`] came.
pub type Throws = [u32; Throw::ALL.len()];

/// The player's results and throws.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games won and lost against each of the four levels.
    pub results: [[u32; 2]; LEVELS.len()],
    /// The throws of light and of dark between two people, and then of the person and of the computer.
    pub throws: [Throws; 4],
    /// The low 32 bits of the seeds of the last games that were deleted, since an import may bring them back.
    pub(crate) counted: Vec<u32>,
}

impl Tally {
    /// The games won and lost against a level.
    pub fn against(&self, level: Level) -> [u32; 2] {
        LEVELS.iter().position(|&it| it == level).map_or([0; 2], |place| self.results[place])
    }

    /// Every count, in the order in which they are saved.
    pub(crate) fn counts(&mut self) -> impl Iterator<Item = &mut u32> {
        self.results.as_flattened_mut().iter_mut().chain(self.throws.as_flattened_mut())
    }
}

/// A tally as it is stored.
pub fn write(mut tally: Tally) -> String {
    let counted = joined(&tally.counted, ",");
    format!("{HEADER}counts={}\ncounted={counted}\n{END}", joined(tally.counts(), ","))
}

/// The tally in a save.
pub fn read(text: &str) -> Option<Tally> {
    let (params, mut tally) = (body(text, HEADER, KEYS)?, Tally::default());
    let mut numbers = params.get("counts")?.split(',');
    for count in tally.counts() {
        *count = numbers.next()?.parse().ok()?;
    }
    tally.counted = list(params.get("counted")?, |seed| seed.parse().ok())?;
    numbers.next().is_none().then_some(tally)
}
