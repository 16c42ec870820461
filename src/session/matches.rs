//! Matches: games in a row between the same players, until one has won so many.

use std::fmt;

use super::id::GameId;
use super::state::Session;
use crate::rules::{PerSide, Side};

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

impl Session {
    /// Makes it the first game of a match to so many points, or a single game.
    pub fn beginning_match(mut self, points: Option<u16>) -> Self {
        self.saved.part_of = points.map(|points| Match::new(points, self.saved.id));
        self
    }

    /// The wins that its match takes, if it is part of one.
    pub fn match_points(&self) -> Option<u16> {
        self.saved.part_of.map(|it| it.points)
    }

    /// Whether a finished game between the same players came before it, in a match or against a friend.
    pub fn is_rematch(&self) -> bool {
        self.saved.earlier_wins != PerSide::default()
    }

    /// Whether a score is kept. Saves from before there were matches have one for a series of rematches.
    pub fn has_score(&self) -> bool {
        self.saved.part_of.is_some() || (self.is_rematch() && !self.saved.seats.has_remote())
    }

    /// The score before this game.
    pub fn earlier_score(&self) -> PerSide<u16> {
        PerSide(
            self.saved.earlier_wins.0.map(|wins| self.match_points().map_or(wins, |points| wins % points)),
        )
    }

    /// The score, with this game if it is over.
    pub fn score(&self) -> PerSide<u16> {
        let has_won = |side| self.winner() == Some(side);
        PerSide::from_fn(|side| self.earlier_score()[side].saturating_add(has_won(side).into()))
    }

    /// The side that has won the match with this game.
    pub fn match_winner(&self) -> Option<Side> {
        self.winner().filter(|&side| Some(self.score()[side]) == self.match_points())
    }

    /// Whether it is over, and its match is not.
    pub fn match_goes_on(&self) -> bool {
        self.saved.part_of.is_some() && self.winner().is_some() && self.match_winner().is_none()
    }

    /// Whether it is the game that comes after another in their match.
    pub fn follows_in_match(&self, earlier: &Self) -> bool {
        let played = |session: &Self| session.saved.earlier_wins.0.map(u32::from).iter().sum::<u32>();
        earlier.match_goes_on()
            && self.saved.part_of == earlier.saved.part_of
            && self.saved.id > earlier.saved.id
            && played(self) == played(earlier) + 1
    }
}
