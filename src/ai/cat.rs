//! Every way that the computer plays: the levels, and below them the temple cat.

use super::{Heuristic, Level, glance};
use crate::rules::{Landing, Move, Position, RuleSet, Throw};

/// Whom a person plays against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// Plays as a beginner does, by [`cat_move`], and needs no network.
    Cat,
    /// Chooses from the network's ranking.
    Level(Level),
}

impl Strength {
    /// The name in links and saves.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Cat => "cat",
            Self::Level(level) => level.key(),
        }
    }

    /// The level, unless it is the cat.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Cat => None,
            Self::Level(level) => Some(level),
        }
    }
}

/// The cat's move, or `None` if there is no legal one. `luck` is any random number.
///
/// It swaps only when it must, and does not see the Water coming. One time in three it is careless too, and takes the
/// move that the rule of thumb likes least, which mostly parts one of its own pairs.
pub fn cat_move(rules: RuleSet, position: Position, throw: Throw, luck: u32) -> Option<Move> {
    let is_swap = |legal: Move| matches!(legal.landing(), Landing::Swap(_));
    let mut ranking = glance(rules, &Heuristic, position, throw);
    if !ranking.iter().all(|choice| is_swap(choice.played)) {
        ranking.retain(|choice| !is_swap(choice.played));
    }
    let worst = ranking.len().checked_sub(1)?;
    let index = if luck.is_multiple_of(3) { worst } else { (luck / 3) as usize % ranking.len() };
    Some(ranking[index].played)
}
