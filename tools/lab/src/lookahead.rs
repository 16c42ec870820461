//! Looking one throw ahead, which self-play and rollouts both measure the evaluator against.

use senet::ai::Evaluator;
use senet::rules::{Position, RuleSet, Side, Throw, legal_moves, rescue};

/// What follows a position if the side to play does as the evaluator likes best.
pub struct Lookahead {
    /// The position after each throw, with light's chance there.
    after: [(Position, f32); Throw::ALL.len()],
    /// Light's chance over all of them.
    pub light_chance: f32,
}

impl Lookahead {
    /// The game must not be over.
    pub fn of(rules: RuleSet, evaluator: &dyn Evaluator, position: Position) -> Self {
        let judged = |after| (after, evaluator.chance_for(Side::Light, after));
        let sign = if position.turn() == Side::Light { 1.0 } else { -1.0 };
        let after = Throw::ALL.map(|throw| {
            let moves = legal_moves(rules, position, throw).into_iter().map(|it| judged(position.after(it)));
            let best = moves.max_by(|a, b| (sign * a.1).total_cmp(&(sign * b.1)));
            best.unwrap_or_else(|| judged(position.after_unplayable(rules, throw)))
        });
        let light_chance = Throw::ALL.iter().zip(&after).map(|(throw, next)| throw.chance() * next.1).sum();
        match rescue(position).map(|played| judged(position.after(played))) {
            Some(rescued) if sign * rescued.1 >= sign * light_chance => {
                Self { after: [rescued; Throw::ALL.len()], light_chance: rescued.1 }
            }
            _ => Self { after, light_chance },
        }
    }

    /// The next position and light's chance there. A rescue leads to the same one whatever the throw.
    pub fn after(&self, throw: Throw) -> (Position, f32) {
        self.after[throw as usize]
    }
}
