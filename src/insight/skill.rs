//! How well a side has chosen its moves, whatever the sticks gave it.
//!
//! What it gave away is set against what each of the computer's opponents would give away, on average, at the very
//! same choices. So neither luck nor an easy game makes a player look better.

use crate::ai::{Choice, Heuristic, Level, glance};
use crate::rules::{Landing, RuleSet, Turn};

/// The opponents, weakest first. A score is a place in this list, or between two.
pub const SCALE: [Level; 5] = [Level::Cat, Level::Apprentice, Level::Scribe, Level::Vizier, Level::Pharaoh];

/// Unless the Apprentice would give away so much, the choices were too few to tell the levels apart.
const LEAST_AT_STAKE: u32 = 300;

/// Sums of the chance of winning given away, in hundredths of a point. Those of several games add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    pub lost: u32,
    /// By each of [`SCALE`].
    pub expected: [u32; SCALE.len()],
}

impl Skill {
    /// The skill of one choice, given the ranking of its moves.
    pub fn of(rules: RuleSet, turn: Turn, ranking: &[Choice]) -> Self {
        let [best, _, ..] = ranking else { return Self::default() };
        let loss =
            |played| ranking.iter().find(|it| Some(it.played) == played).map_or(0.0, |it| best.win - it.win);
        let steps = ranking.iter().filter(|it| !matches!(it.played.landing(), Landing::Swap(_))).count();
        let by_rule_of_thumb = glance(rules, &Heuristic, turn.before, turn.throw);
        let expected = |level: Level| {
            // Over so many values of its luck, an opponent takes each of its moves as often as it ever does.
            let lucks = if level.uses_network() {
                ranking.iter().take_while(|it| it.win > best.win - level.largest_slip()).count().max(1)
            } else {
                3 * if steps > 0 { steps } else { ranking.len() }
            };
            let seen = if level.uses_network() { ranking } else { &by_rule_of_thumb };
            let choose = |luck| level.choose(seen, luck).map(|it| it.played);
            (0..lucks as u32).map(|luck| loss(choose(luck))).sum::<f32>() / lucks as f32
        };
        let hundredths = |loss: f32| (10_000.0 * loss + 0.5) as u32;
        Self { lost: hundredths(loss(turn.played)), expected: SCALE.map(|it| hundredths(expected(it))) }
    }

    pub fn plus(self, other: Self) -> Self {
        let expected =
            std::array::from_fn(|index| self.expected[index].saturating_add(other.expected[index]));
        Self { lost: self.lost.saturating_add(other.lost), expected }
    }

    /// From 0 for the Cat to 4 for the Pharaoh, unless there is too little to go by.
    pub fn score(self) -> Option<f32> {
        let mut score = 0.0;
        let mut weaker = self.expected[0].max(self.expected[1]);
        for &stronger in &self.expected[1..] {
            let step =
                weaker.saturating_sub(self.lost) as f32 / weaker.saturating_sub(stronger).max(1) as f32;
            score += if self.lost <= stronger { 1.0 } else { step.min(1.0) };
            weaker = stronger;
        }
        (self.expected[1] >= LEAST_AT_STAKE).then_some(score)
    }

    /// The opponent whose play is nearest.
    pub fn level(self) -> Option<Level> {
        SCALE.get((self.score()? + 0.5) as usize).copied()
    }
}
