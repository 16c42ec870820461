//! Which game a session is, and where it came from.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::throws::Seed;

/// Tells a game from every other, on any device. It says nothing about the game's throws. Earlier games come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId {
    /// When the game began, in milliseconds since 1970.
    pub started: u64,
    /// A random number, for games that begin in the same millisecond.
    pub number: u32,
}

impl GameId {
    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (started, number) = text.split_once('-')?;
        let number = number.parse::<u64>().ok()?.try_into().ok()?;
        Some(Self { started: started.parse().ok()?, number })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.started, self.number)
    }
}

/// An id and a seed that no game has used. They take a clock and random numbers, so the browser supplies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdAndSeed {
    pub id: GameId,
    pub seed: Seed,
}

/// How a game came to this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was played here from its first throw.
    PlayedHere,
    /// It goes on from an earlier moment of another game.
    Retry,
    /// It came in a link or a record, and so is somebody else's.
    Shared,
    /// A script loaded its record, with no name in it. It may well be the player's own.
    Loaded,
    /// The first release saved it, as a retry or a shared game without saying which.
    Unknown,
}
