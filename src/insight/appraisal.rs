//! A review that also keeps each throw's ranking, and so can grade, explain and rate its moves.

use super::finding::Finding;
use super::grade::Grade;
use super::skill::Skill;
use crate::ai::{Answer, Choice, Question, Ranking, Review};
use crate::rules::{Game, RuleSet, Side};

#[derive(Clone, Debug, Default)]
pub struct Appraisal {
    pub review: Review,
    rankings: Vec<Ranking>,
}

impl Appraisal {
    /// What it needs to know next, or `None` once it is complete.
    pub fn question(&self, game: &Game) -> Option<Question> {
        self.review.question(game)
    }

    pub fn hear(&mut self, game: &Game, answer: &Answer) {
        self.review.hear(game, answer);
        self.rankings.resize(self.review.steps().len(), answer.ranking.clone());
    }

    /// The moves of the throw with this number, best first, if it has been reviewed.
    pub fn ranking(&self, at: usize) -> &[Choice] {
        self.rankings.get(at).map_or(&[], |ranking| ranking)
    }

    pub fn grade(&self, rules: RuleSet, at: usize) -> Option<Grade> {
        Grade::of(rules, self.review.steps().get(at)?.cost)
    }

    /// What sets the move of that throw apart from the best.
    pub fn finding(&self, rules: RuleSet, at: usize) -> Option<Finding> {
        let step = self.review.steps().get(at)?;
        Some(Finding::of(
            rules,
            step.turn.before,
            step.turn.throw.filter(|_| step.water.is_none())?,
            [step.turn.played?, step.best?],
            step.cost,
        ))
    }

    /// The numbers of a side's throws.
    pub fn throws_of(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.rankings.len()).filter(move |&at| self.review.steps()[at].turn.before.turn() == side)
    }

    pub fn skill(&self, rules: RuleSet, side: Side) -> Skill {
        let skill = |at: usize| Skill::of(rules, self.review.steps()[at].turn, self.ranking(at));
        self.throws_of(side).map(skill).fold(Skill::default(), Skill::plus)
    }
}
