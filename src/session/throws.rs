//! Where a game's throws come from.

use crate::rules::{Game, StickStream, Sticks, Throw};

/// The random bits that decide every throw of a game. Whoever knows them knows the coming throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// The one source of a game's throws: first those that are given, and then the seed's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThrowSource {
    pub seed: Seed,
    /// The first throws, as a link or a lesson has set them.
    pub set: Vec<Throw>,
    /// The throws that the game brought from elsewhere, which come again after an undo. A game against a friend has no
    /// others: each is added here once it is agreed.
    pub recorded: Vec<Throw>,
    /// Whether the person here has chosen a throw instead of the rescue, and it has yet to be agreed with their friend.
    pub is_asked_for: bool,
    /// Whether any throw was made with real sticks.
    pub has_real_sticks: bool,
}

impl ThrowSource {
    /// How the sticks fell, or will fall, at the game's throw with this number, counting from 0.
    pub fn sticks(&self, game: &Game, index: usize) -> Sticks {
        let given = self.recorded.get(index).or(self.set.get(index)).copied();
        let throw = game.throws().nth(index).or(given);
        let seeded = StickStream::new(self.seed.0).nth(index);
        match throw {
            Some(throw) if throw != seeded.throw() => Sticks::showing(throw),
            _ => seeded,
        }
    }

    /// How many of the first throws are not the seed's. With real sticks, any of them may not be.
    pub fn given_count(&self) -> usize {
        if self.has_real_sticks { usize::MAX } else { self.recorded.len().max(self.set.len()) }
    }
}
