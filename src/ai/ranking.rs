//! The legal moves, best first.

use arrayvec::ArrayVec;

use super::Evaluator;
use crate::rules::{Move, PieceCount, Position, RuleSet, Throw, legal_moves};

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub played: Move,
    /// The mover's chance of winning after it.
    pub win: f32,
}

/// Every legal move, best first. Of equal moves, the hindmost piece's comes first.
pub type Ranking = ArrayVec<Choice, { PieceCount::MOST }>;

/// What the two things are worth that a player with a piece in the Water may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WaterChoice {
    /// Taking the piece to 15.
    pub rescue: Choice,
    /// The player's chance of winning if they throw instead.
    pub throwing: f32,
}

impl WaterChoice {
    /// The rescue, unless throwing is better.
    pub fn best(self) -> Option<Move> {
        (self.rescue.win >= self.throwing).then_some(self.rescue.played)
    }

    /// Both, best first, each with the player's chance. `None` stands for the throw.
    pub fn options(self) -> [(Option<Move>, f32); 2] {
        let rescue = (Some(self.rescue.played), self.rescue.win);
        let throw = (None, self.throwing);
        if self.best().is_some() { [rescue, throw] } else { [throw, rescue] }
    }

    /// The player's chance if they do the better one.
    pub fn win(self) -> f32 {
        self.rescue.win.max(self.throwing)
    }

    /// The chance that the worse one gives away.
    pub fn margin(self) -> f32 {
        (self.rescue.win - self.throwing).abs()
    }
}

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Judge the position after each move as it stands.
    Glance,
    /// Look a little ahead: quick enough for every move of a game at once.
    Brief,
    /// Look some throws ahead.
    Deep,
}

/// Ranks the moves by the position after each, with no search. With no throw, it ranks the rescue.
pub fn glance(
    rules: RuleSet,
    evaluator: &dyn Evaluator,
    position: Position,
    throw: impl Into<Option<Throw>>,
) -> Ranking {
    let judge =
        |played| Choice { played, win: evaluator.chance_for(position.turn(), position.after(played)) };
    best_first(legal_moves(rules, position, throw).into_iter().map(judge))
}

/// An insertion sort: the standard one would add kilobytes to the page.
pub(super) fn best_first(choices: impl Iterator<Item = Choice>) -> Ranking {
    let mut ranking = Ranking::new();
    for choice in choices {
        ranking.insert(ranking.iter().take_while(|ahead| ahead.win >= choice.win).count(), choice);
    }
    ranking
}
