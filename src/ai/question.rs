//! Everything that the page ever asks of a player, in one form.

use super::{Effort, Evaluator, Ranking, Search, WaterChoice, glance};
use crate::rules::{Move, Position, RuleSet, Side, Throw};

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
    /// Before a throw, the rescue beside it, if the side to play has that choice.
    pub water: Option<WaterChoice>,
}

impl Question {
    /// The answer, with the effort that was asked for.
    pub fn answer(self, evaluator: &dyn Evaluator) -> Answer {
        if self.effort == Effort::Glance {
            return self.answer_at_a_glance(evaluator);
        }
        let search = Search::new(self.rules, evaluator);
        let rank = if self.effort == Effort::Brief { Search::rank_briefly } else { Search::rank };
        match self.throw {
            Some(throw) => {
                self.of_throw(throw, rank(&search, self.position, throw), &|it| search.light_chance(it))
            }
            None => self.before_throw(search.weigh_rescue(self.position), &|it| search.light_chance(it)),
        }
    }

    /// The answer with no search, which takes no time to speak of.
    pub fn answer_at_a_glance(self, evaluator: &dyn Evaluator) -> Answer {
        let light_chance = |position| evaluator.chance_for(Side::Light, position);
        let ranking = glance(self.rules, evaluator, self.position, self.throw);
        if let Some(throw) = self.throw {
            return self.of_throw(throw, ranking, &light_chance);
        }
        let weighted = |throw: Throw| {
            let answer = Self { throw: Some(throw), ..self }.answer_at_a_glance(evaluator);
            throw.chance() * self.for_light(answer.light_chance)
        };
        let beside_throw =
            |&rescue| WaterChoice { rescue, throwing: Throw::ALL.into_iter().map(weighted).sum() };
        self.before_throw(ranking.first().map(beside_throw), &light_chance)
    }

    /// All that the side to play can do, best first, each with its chance. `None` stands for throwing the sticks.
    pub fn options(self, answer: &Answer) -> Vec<(Option<Move>, f32)> {
        let mut options: Vec<_> =
            answer.ranking.iter().map(|choice| (Some(choice.played), choice.win)).collect();
        match answer.water {
            Some(choice) => options.extend(choice.options()),
            None if self.throw.is_none() && self.position.winner().is_none() => {
                options.push((None, self.for_light(answer.light_chance)));
            }
            None => {}
        }
        options
    }

    fn of_throw(self, throw: Throw, ranking: Ranking, light_chance: &dyn Fn(Position) -> f32) -> Answer {
        let light_chance = match ranking.first() {
            Some(best) => self.for_light(best.win),
            None => light_chance(self.position.after_unplayable(self.rules, throw)),
        };
        Answer { light_chance, ranking, water: None }
    }

    fn before_throw(self, water: Option<WaterChoice>, light_chance: &dyn Fn(Position) -> f32) -> Answer {
        let light_chance = water.map_or_else(|| light_chance(self.position), |it| self.for_light(it.win()));
        Answer { light_chance, ranking: Ranking::new(), water }
    }

    /// Turns the chance of the side to play into light's, and light's into that side's.
    fn for_light(self, chance: f32) -> f32 {
        if self.position.turn() == Side::Light { chance } else { 1.0 - chance }
    }
}
