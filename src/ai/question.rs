//! Everything that the page ever asks of a player, in one form.

use super::{Effort, Evaluator, Ranking, Search, glance};
use crate::rules::{Position, RuleSet, Side, Throw};

/// A moment in a game. The same question always gets the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The rules.
    pub rules: RuleSet,
    /// The position.
    pub position: Position,
    /// The throw to play, or `None` if the sticks have yet to be thrown.
    pub throw: Option<Throw>,
    /// How hard to think.
    pub effort: Effort,
}

/// What a player makes of a [`Question`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// Light's chance of winning, if the best move is played.
    pub light_chance: f32,
    /// The legal moves of the throw, best first.
    pub ranking: Ranking,
}

impl Question {
    /// The answer, with the effort that was asked for.
    pub fn answer(self, evaluator: &dyn Evaluator) -> Answer {
        if self.effort == Effort::Glance {
            return self.answer_at_a_glance(evaluator);
        }
        let search = Search::new(self.rules, evaluator);
        let rank = if self.effort == Effort::Brief { Search::rank_briefly } else { Search::rank };
        self.assemble(&|throw| rank(&search, self.position, throw), &|position| search.light_chance(position))
    }

    /// The answer with no search, which takes no time to speak of.
    pub fn answer_at_a_glance(self, evaluator: &dyn Evaluator) -> Answer {
        let rank = |throw| glance(self.rules, evaluator, self.position, throw);
        self.assemble(&rank, &|position| evaluator.chance_for(Side::Light, position))
    }

    fn assemble(self, rank: &dyn Fn(Throw) -> Ranking, light_chance: &dyn Fn(Position) -> f32) -> Answer {
        let ranking = self.throw.map(rank).unwrap_or_default();
        let light_chance = match (ranking.first(), self.throw) {
            (Some(best), _) if self.position.turn() == Side::Light => best.win,
            (Some(best), _) => 1.0 - best.win,
            (None, Some(lost)) => light_chance(self.position.after_unplayable(self.rules, lost)),
            (None, None) => light_chance(self.position),
        };
        Answer { light_chance, ranking }
    }
}
