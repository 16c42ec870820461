//! Matches: games in a row between the same players, until one has won so many.

use std::fmt;

use super::id::GameId;

/// What all the games of a match share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// The wins that it takes.
    pub points: u16,
    /// Tells its games from those of any other match, on both players' devices.
    pub series: u32,
}

impl Match {
    /// The lengths that a match can have.
    pub const POINTS: [u16; 3] = [3, 5, 7];

    /// The match that begins with this game.
    pub fn new(points: u16, first_game: GameId) -> Self {
        Self { points, series: first_game.started as u32 ^ first_game.number }
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (points, series) = text.split_once(',')?;
        let points = points.parse().ok().filter(|points| Self::POINTS.contains(points))?;
        Some(Self { points, series: series.parse().ok()? })
    }

    /// The wins with which the next game begins, after these. Once the match is decided, both count on from the next
    /// multiple of its points. So the score is 0 to 0 again, and the game is still known as a rematch.
    pub fn carry(self, wins: [u16; 2], winner: usize) -> [u16; 2] {
        let is_decided = wins[winner].is_multiple_of(self.points);
        if is_decided { [wins[winner]; 2] } else { wins }
    }
}

impl fmt::Display for Match {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.points, self.series)
    }
}
