//! How strongly the computer plays.

use super::cat;
use super::evaluator::Evaluator;
use super::heuristic::Heuristic;
use super::question::{Answer, Question};
use super::ranking::{Choice, Effort, WaterChoice, glance};
use crate::rules::{Move, Position, RuleSet, Throw, rescue};

/// The computer's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Plays as a beginner does.
    Cat,
    /// For a child who has just learnt the moves.
    Apprentice,
    /// A casual player.
    Scribe,
    /// A practised player.
    Vizier,
    /// Nearly perfect.
    Pharaoh,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self::Cat, Self::Apprentice, Self::Scribe, Self::Vizier, Self::Pharaoh];

    /// The name in links and saves.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Cat => "cat",
            Self::Apprentice => "apprentice",
            Self::Scribe => "scribe",
            Self::Vizier => "vizier",
            Self::Pharaoh => "pharaoh",
        }
    }

    /// The level with this name.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }

    /// Whether it chooses from a network's ranking. The cat goes by the [`Heuristic`].
    pub const fn uses_network(self) -> bool {
        !matches!(self, Self::Cat)
    }

    /// How hard it thinks.
    pub const fn effort(self) -> Effort {
        if matches!(self, Self::Pharaoh) { Effort::Deep } else { Effort::Glance }
    }

    /// The most win chance that it knowingly gives away in one move.
    pub const fn largest_slip(self) -> f32 {
        match self {
            Self::Cat => 1.0,
            Self::Apprentice => 0.08,
            Self::Scribe => 0.036,
            Self::Vizier => 0.0133,
            Self::Pharaoh => 0.0,
        }
    }

    /// Its move from a ranking, or `None` if there is none. `luck` is any random number.
    ///
    /// Above the cat, a weaker level cannot tell apart the moves that are nearly as good as the best, and takes any of
    /// them. So it errs often and a little, and never throws a game away in one move.
    pub fn choose(self, ranking: &[Choice], luck: u32) -> Option<Choice> {
        if self == Self::Cat {
            return cat::choose(ranking, luck);
        }
        let least = ranking.first()?.win - self.largest_slip();
        let rivals = ranking[1..].iter().take_while(|choice| choice.win > least).count();
        Some(ranking[luck as usize % (1 + rivals)])
    }

    /// The rescue, or `None` if it throws instead. Where the two are close, a weaker level takes either.
    pub fn choose_in_water(self, choice: WaterChoice, luck: u32) -> Option<Move> {
        if choice.margin() < self.largest_slip() {
            luck.is_multiple_of(2).then_some(choice.rescue.played)
        } else {
            choice.best()
        }
    }

    /// Ranks the moves of a throw as it does in the page, and chooses one. `None` if there is no legal move.
    ///
    /// With no throw it gives the rescue, or `None` if there is none or it would rather throw.
    pub fn play(
        self,
        rules: RuleSet,
        evaluator: &dyn Evaluator,
        position: Position,
        throw: impl Into<Option<Throw>>,
        luck: u32,
    ) -> Option<Move> {
        let throw = throw.into();
        if self.uses_network() && (throw.is_some() || rescue(position).is_some()) {
            self.follow(&Question { rules, position, throw, effort: self.effort() }.answer(evaluator), luck)
        } else {
            // A beginner always takes the rescue.
            self.choose(&glance(rules, &Heuristic, position, throw), luck).map(|choice| choice.played)
        }
    }

    /// Its move by an answer, or `None` if there is none or it would rather throw.
    pub fn follow(self, answer: &Answer, luck: u32) -> Option<Move> {
        match answer.water {
            Some(choice) => self.choose_in_water(choice, luck),
            None => self.choose(&answer.ranking, luck).map(|choice| choice.played),
        }
    }
}
