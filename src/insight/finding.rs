//! What sets a move apart from the best one.

use super::fact::Fact;
use super::grade::Grade;
use super::relevance::matters;
use super::survey::Outcome;
use super::weights;
use crate::rules::{Move, Position, RuleSet, Square, Throw};

/// Where the facts together do not favour the best move, one of them is still a reason if it alone is worth this share
/// of the loss.
const LEAST_SHARE: f32 = 0.33;
/// How many values [`situation`] has.
pub const SITUATIONS: usize = weights::CLASSIC.len();

/// A fact's figure after the move played, and after the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub fact: Fact,
    pub played: u8,
    pub best: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    HardlyMatters,
    /// The facts that favour the best move, weightiest first. There is at least one.
    Because(Vec<Difference>),
    /// No fact that favours the best move is weighty enough.
    LiesDeeper,
}

impl Finding {
    /// Compares a move with the best, beside which it gives away `loss`.
    pub fn of(
        rules: RuleSet,
        position: Position,
        throw: Throw,
        [played, best]: [Move; 2],
        loss: f32,
    ) -> Self {
        if Grade::of(rules, loss).is_none() {
            return Self::HardlyMatters;
        }
        let table =
            if rules.nearest_original() == RuleSet::KENDALL { &weights::KENDALL } else { &weights::CLASSIC };
        let worth =
            |it: &Difference| it.gain() * i32::from(table[situation(position, throw)][it.fact as usize]);
        let all = differences(rules, position, [played, best]);
        let weight = |it: &Difference| match it.fact {
            // Whatever else a fall into the Water brings about, the fall is what a player sees.
            Fact::IntoWater => it.gain() * i32::MAX,
            // It is hard to see, and mostly comes of a swap or a wall, which can be drawn.
            Fact::TheirChoices => worth(it) / 3,
            _ => worth(it),
        };
        let mut favouring: Vec<Difference> = Vec::new();
        for difference in all.iter().copied().filter(|it| weight(it) > 0) {
            favouring.insert(
                favouring.iter().take_while(|ahead| weight(ahead) >= weight(&difference)).count(),
                difference,
            );
        }
        let is_weighty =
            favouring.first().is_some_and(|first| weight(first) as f32 >= LEAST_SHARE * 10_000.0 * loss);
        if is_weighty || (!favouring.is_empty() && all.iter().map(worth).sum::<i32>() > 0) {
            Self::Because(favouring)
        } else {
            Self::LiesDeeper
        }
    }

    /// The fact that is shown.
    pub fn reason(&self) -> Option<Difference> {
        if let Self::Because(differences) = self { differences.first().copied() } else { None }
    }
}

impl Difference {
    /// By how much the best move's figure is the better one.
    fn gain(self) -> i32 {
        let rise = i32::from(self.best) - i32::from(self.played);
        if self.fact.is_good() { rise } else { -rise }
    }
}

/// The facts that favour either move, and matter here.
fn differences(rules: RuleSet, position: Position, moves: [Move; 2]) -> Vec<Difference> {
    let [played, best] = moves.map(|legal| Outcome::of(rules, position, legal));
    let difference = |fact: Fact| Difference { fact, played: fact.figure(&played), best: fact.figure(&best) };
    let is_reason = |it: &Difference| match it.gain() {
        0 => false,
        1.. => matters(it.fact, rules, &best, &played),
        _ => matters(it.fact, rules, &played, &best),
    };
    Fact::ALL.into_iter().map(difference).filter(is_reason).collect()
}

/// By how much each fact favours the second of two moves. The lab fits the weights to these.
pub fn gains(rules: RuleSet, position: Position, moves: [Move; 2]) -> [i32; Fact::ALL.len()] {
    let mut gains = [0; Fact::ALL.len()];
    for difference in differences(rules, position, moves) {
        gains[difference.fact as usize] = difference.gain();
    }
    gains
}

/// A fact weighs differently by whether few pieces are left, who stands on 26, and whether the mover throws again.
pub fn situation(position: Position, throw: Throw) -> usize {
    let holder =
        position.side_at(Square::HAPPINESS).map_or(0, |side| if side == position.turn() { 1 } else { 2 });
    6 * usize::from(position.occupied().len() <= 6) + 2 * holder + usize::from(throw.earns_another())
}
