//! `senet-tally 1`: wins and throws, summed over the games that the first release deleted.

use super::save::{END, body, list};
use crate::ai::Level;
use crate::rules::Throw;
use crate::text::joined;

const HEADER: &str = "senet-tally 1\n";
const KEYS: &[&str] = &["counts counted"];

/// The levels that the format has a place for, in its order.
const LEVELS: [Level; 4] = [Level::Apprentice, Level::Scribe, Level::Vizier, Level::Pharaoh];
/// The throws that it counts, in its order. `senet-result 1` has the same.
const THROWS: [Throw; 5] = [Throw::One, Throw::Two, Throw::Three, Throw::Four, Throw::AllPainted];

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

    /// Every count.
    pub(crate) fn counts(&mut self) -> impl Iterator<Item = &mut u32> {
        self.results.as_flattened_mut().iter_mut().chain(self.throws.as_flattened_mut())
    }
}

/// A tally as it is stored.
pub fn write(tally: Tally) -> String {
    let results = joined(tally.results.as_flattened(), ",");
    let throws = joined(tally.throws.iter().map(write_throws), ",");
    format!("{HEADER}counts={results},{throws}\ncounted={}\n{END}", joined(&tally.counted, ","))
}

/// The tally in a save.
pub fn read(text: &str) -> Option<Tally> {
    let params = body(text, HEADER, KEYS)?;
    let numbers = |key| list(params.get(key)?, |number| number.parse::<u32>().ok());
    let counts = numbers("counts")?;
    let (results, throws) = counts.split_at_checked(2 * LEVELS.len())?;
    let throws: Vec<Throws> = throws.chunks(THROWS.len()).map(read_throws).collect::<Option<_>>()?;
    Some(Tally {
        results: results.as_chunks().0.try_into().ok()?,
        throws: throws.try_into().ok()?,
        counted: numbers("counted")?,
    })
}

pub(super) fn write_throws(counts: &Throws) -> String {
    joined(THROWS.map(|throw| counts[throw as usize]), ",")
}

pub(super) fn read_throws(saved: &[u32]) -> Option<Throws> {
    let mut counts = Throws::default();
    for (throw, &count) in THROWS.into_iter().zip(saved) {
        counts[throw as usize] = count;
    }
    (saved.len() == THROWS.len()).then_some(counts)
}
