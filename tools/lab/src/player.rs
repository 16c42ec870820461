//! Those who can take a seat in a measured game.

use rand::Rng;
use rand_pcg::Pcg64;
use senet::ai::{Effort, Evaluator, Level, Network, Question, WaterChoice, glance};
use senet::rules::{Move, Position, RuleSet, Throw, legal_moves, rescue};

use super::vectors::widest;

/// A way of choosing moves.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Player<'a> {
    /// Any legal move.
    Random,
    /// Any legal move, but none into the Water while there is another. It always takes the rescue.
    Wary,
    /// The move that the evaluator likes best, with no search. With a table, that is perfect play.
    Greedy(&'a (dyn Evaluator + Sync)),
    /// A level, as the page plays it with this evaluator.
    Level(Level, &'a (dyn Evaluator + Sync)),
}

impl Player<'_> {
    /// The player's move, or `None` if there is no legal one. With no throw it is the rescue, or `None` to throw.
    pub fn choose(
        self,
        rules: RuleSet,
        position: Position,
        throw: Option<Throw>,
        random: &mut Pcg64,
    ) -> Option<Move> {
        let mut moves = legal_moves(rules, position, throw);
        match self {
            _ if moves.is_empty() => None,
            Self::Random if throw.is_none() => random.random_bool(0.5).then_some(moves[0]),
            Self::Greedy(evaluator) if throw.is_none() => weigh_rescue(rules, evaluator, position)?.best(),
            _ if throw.is_some() && moves.len() == 1 => Some(moves[0]),
            Self::Random => Some(moves[random.random_range(0..moves.len())]),
            Self::Wary => {
                // A throw takes only one piece to the Water.
                moves.retain(|legal| !legal.falls());
                Some(moves[random.random_range(0..moves.len())])
            }
            Self::Greedy(evaluator) => {
                glance(rules, evaluator, position, throw).first().map(|best| best.played)
            }
            Self::Level(level, evaluator) => level.play(rules, evaluator, position, throw, random.random()),
        }
    }
}

/// The rescue beside a throw with no search, if the side to play has that choice.
pub fn weigh_rescue(rules: RuleSet, evaluator: &dyn Evaluator, position: Position) -> Option<WaterChoice> {
    rescue(position)?;
    Question { rules, position, throw: None, effort: Effort::Glance }.answer(evaluator).water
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
