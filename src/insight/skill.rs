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

/// How far from one opponent's losses to the next one's the score is halfway. The Apprentice's games vary more than the
/// Scribe's, so it gets more of the room between them, and each is mistaken for the other about as often.
const HALFWAY: [f32; SCALE.len() - 1] = [0.5, 0.62, 0.5, 0.5];
/// The skill number of the Cat, and how much higher that of each next opponent is.
const STEP: f32 = 100.0;
/// A sum of losses is uncertain by the root of this many times itself. `scripts/lab skill` shows how often that holds.
const SPREAD: f32 = 260.0;

/// The one number for a player's skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub number: u32,
    /// The lowest and the highest that it may well be.
    pub range: [u32; 2],
}

impl Rating {
    /// The opponent whose landmark is nearest.
    pub fn nearest(self) -> Level {
        let distance = |&level: &Level| landmark(level).abs_diff(self.number);
        SCALE.into_iter().min_by_key(distance).unwrap_or(Level::Cat)
    }
}

/// The skill number at which an opponent stands.
pub fn landmark(level: Level) -> u32 {
    STEP as u32 * (1 + SCALE.iter().take_while(|&&it| it != level).count() as u32)
}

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
        self.score_of(self.lost)
    }

    fn score_of(&self, lost: u32) -> Option<f32> {
        let mut score = 0.0;
        let mut weaker = self.expected[0].max(self.expected[1]);
        for (&stronger, halfway) in self.expected[1..].iter().zip(HALFWAY) {
            let way = weaker.saturating_sub(lost) as f32 / weaker.saturating_sub(stronger).max(1) as f32;
            let step = 0.5 * ((way / halfway).min(1.0) + ((way - halfway) / (1.0 - halfway)).clamp(0.0, 1.0));
            score += if lost <= stronger { 1.0 } else { step };
            weaker = stronger;
        }
        (self.expected[1] >= LEAST_AT_STAKE).then_some(score)
    }

    /// The score as a number from 100 to 500.
    pub fn rating(self) -> Option<Rating> {
        let number = |lost| Some(STEP * (1.0 + self.score_of(lost)?));
        let doubt = (SPREAD * (self.lost as f32 + SPREAD / 4.0)).sqrt() as u32;
        let middle = number(self.lost)?;
        let highest = number(self.lost.saturating_sub(doubt))?;
        let lowest = number(self.lost.saturating_add(doubt))?;
        let tens = [(lowest / 10.0).floor(), (highest / 10.0).ceil()];
        Some(Rating { number: middle.round() as u32, range: tens.map(|tens| 10 * tens as u32) })
    }
}
