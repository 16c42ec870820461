//! Those who can take a seat in a measured game.

use rand::Rng;
use rand_pcg::Pcg64;
use senet::ai::{Evaluator, Level, Network, glance};
use senet::rules::{Landing, Move, Position, RuleSet, Throw, legal_moves};

use super::vectors::widest;

/// A way of choosing moves.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Player<'a> {
    /// Any legal move.
    Random,
    /// Any legal move, but none into the Water while there is another.
    Wary,
    /// The move that the evaluator likes best, with no search. With a table, that is perfect play.
    Greedy(&'a (dyn Evaluator + Sync)),
    /// A level, as the page plays it with this evaluator.
    Level(Level, &'a (dyn Evaluator + Sync)),
}

impl Player<'_> {
    /// The player's move, or `None` if there is no legal one.
    pub fn choose(
        self,
        rules: RuleSet,
        position: Position,
        throw: Throw,
        random: &mut Pcg64,
    ) -> Option<Move> {
        let mut moves = legal_moves(rules, position, throw);
        match self {
            _ if moves.len() < 2 => moves.first().copied(),
            Self::Random => Some(moves[random.random_range(0..moves.len())]),
            Self::Wary => {
                // Only one piece can stand before the Water.
                moves.retain(|legal| !matches!(legal.landing(), Landing::Water(_)));
                Some(moves[random.random_range(0..moves.len())])
            }
            Self::Greedy(evaluator) => {
                glance(rules, evaluator, position, throw).first().map(|best| best.played)
            }
            Self::Level(level, evaluator) => level.play(rules, evaluator, position, throw, random.random()),
        }
    }
}

/// A network that runs on the processor's widest vectors.
pub struct Vectorised(pub Network);

impl Evaluator for Vectorised {
    fn win_chance(&self, position: Position) -> f32 {
        widest(
            #[inline(always)]
            || self.0.evaluate(position),
        )
    }
}
