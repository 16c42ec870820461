//! How a session stands in its match.

use super::matches::Match;
use super::state::Session;
use crate::rules::{PerSide, Side};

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

    /// Whether its match has a score, and no winner yet.
    pub fn is_amid_match(&self) -> bool {
        self.saved.part_of.is_some() && self.score() != PerSide::default() && self.match_winner().is_none()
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
