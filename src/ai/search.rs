//! Expectimax that spends its time on likely throws and close choices.

use std::cell::Cell;

use super::ranking::{Choice, Ranking, WaterChoice, best_first, glance};
use super::{Evaluator, Family};
use crate::rules::{Position, RuleSet, Side, Throw, rescue};

/// Each round looks again at the moves that are within `margin` of the best, and follows every run of
/// throws until it is less likely than `rarest`.
struct Round {
    margin: f32,
    rarest: f32,
}

const ROUNDS: [Round; 3] = [
    Round { margin: 1.0, rarest: 1.0 / 5.0 },
    Round { margin: 0.004, rarest: 1.0 / 50.0 },
    Round { margin: 0.0015, rarest: 1.0 / 400.0 },
];
/// With more pieces than this on the board, each throw has more moves and more of them look alike.
const UNCROWDED: u8 = 10;
/// Takes the place of the last round there, so that a choice takes about as long.
const CROWDED_ROUND: Round = Round { margin: 0.001, rarest: 1.0 / 120.0 };
/// Within the tree, a move is followed if it looks this close to the best.
const RIVAL: f32 = 0.0005;
/// Bounds the work where many moves look alike, as when the game is all but decided.
const MOST_FOLLOWED: usize = 2;
/// A network that is told the rules is less sure which move is best. Up to so many pieces, where each throw has few
/// moves, there is time to make up for that with margins that are so many times wider.
const FEW_PIECES: u8 = 6;
const WIDENING: f32 = 4.0;
const REMEMBERED_BITS: u32 = 14;

/// A search over one evaluator. The same question always gets the same answer.
pub struct Search<'a> {
    rules: RuleSet,
    is_solved: bool,
    evaluator: CachedEvaluator<'a>,
}

impl<'a> Search<'a> {
    /// A search under these rules.
    pub fn new(rules: RuleSet, evaluator: &'a dyn Evaluator) -> Self {
        let seen = vec![Cell::new((0, 0.0)); 1 << REMEMBERED_BITS];
        Self {
            rules,
            is_solved: Family::of(rules).is_solved(),
            evaluator: CachedEvaluator { evaluator, seen },
        }
    }

    /// The legal moves, best first.
    pub fn rank(&self, position: Position, throw: Throw) -> Ranking {
        let [first, second, last] = ROUNDS;
        let last = if position.occupied().len() > UNCROWDED { CROWDED_ROUND } else { last };
        self.rank_in(&[first, second, last], position, throw)
    }

    /// The same without the last round, which takes most of the time.
    pub fn rank_briefly(&self, position: Position, throw: Throw) -> Ranking {
        self.rank_in(&ROUNDS[..ROUNDS.len() - 1], position, throw)
    }

    fn rank_in(&self, rounds: &[Round], position: Position, throw: Throw) -> Ranking {
        let mut ranking = glance(self.rules, &self.evaluator, position, throw);
        for (number, round) in rounds.iter().enumerate() {
            let contenders = self.contenders(position, &ranking, round.margin);
            if number > 0 && contenders < 2 {
                break;
            }
            for choice in &mut ranking[..contenders] {
                choice.win = self.chance_for(position.turn(), position.after(choice.played), round.rarest);
            }
            ranking = best_first(ranking.into_iter());
        }
        ranking
    }

    /// The rescue beside a throw, if the side to play has that choice.
    pub fn weigh_rescue(&self, position: Position) -> Option<WaterChoice> {
        let played = rescue(position)?;
        let rarest = ROUNDS[1].rarest;
        let win = self.chance_for(position.turn(), position.after(played), rarest);
        Some(WaterChoice { rescue: Choice { played, win }, throwing: self.throwing(position, rarest) })
    }

    /// Light's chance of winning, after a short search.
    pub fn light_chance(&self, position: Position) -> f32 {
        self.chance_for(Side::Light, position, ROUNDS[1].rarest)
    }

    /// `rarest` is relative to this position: above 1, even the next throw is not worth following.
    fn chance_for(&self, side: Side, position: Position, rarest: f32) -> f32 {
        if rarest > 1.0 || position.winner().is_some() {
            return self.evaluator.chance_for(side, position);
        }
        let mut own = self.throwing(position, rarest);
        if let Some(played) = rescue(position) {
            own = own.max(self.chance_for(position.turn(), position.after(played), rarest));
        }
        if side == position.turn() { own } else { 1.0 - own }
    }

    /// The chance of the side to play, if it throws.
    fn throwing(&self, position: Position, rarest: f32) -> f32 {
        let weighted = |throw: Throw| {
            let chance = throw.chance();
            chance * self.after_throw(position, throw, rarest / chance)
        };
        Throw::ALL.into_iter().map(weighted).sum()
    }

    /// The thrower's chance with the best move.
    fn after_throw(&self, position: Position, throw: Throw, rarest: f32) -> f32 {
        let ranking = glance(self.rules, &self.evaluator, position, throw);
        let follow =
            |choice: &Choice| self.chance_for(position.turn(), position.after(choice.played), rarest);
        match ranking.first() {
            None => self.chance_for(position.turn(), position.after_unplayable(self.rules, throw), rarest),
            Some(best) if rarest > 1.0 => best.win,
            Some(_) => ranking[..self.contenders(position, &ranking, RIVAL).min(MOST_FOLLOWED)]
                .iter()
                .map(follow)
                .fold(0.0, f32::max),
        }
    }

    /// How many of a position's moves are within a margin of the best.
    fn contenders(&self, position: Position, ranking: &Ranking, margin: f32) -> usize {
        let is_widened = !self.is_solved && position.occupied().len() <= FEW_PIECES;
        let margin = if is_widened { WIDENING * margin } else { margin };
        ranking.iter().take_while(|choice| choice.win >= ranking[0].win - margin).count()
    }
}

/// Throws in another order often lead to the same position.
struct CachedEvaluator<'a> {
    evaluator: &'a dyn Evaluator,
    seen: Vec<Cell<(u64, f32)>>,
}

impl Evaluator for CachedEvaluator<'_> {
    fn win_chance(&self, position: Position) -> f32 {
        let [own, other] =
            [position.turn(), position.turn().other()].map(|side| position.pieces(side).bits());
        let key = u64::from(own) << 32 | u64::from(other);
        let slot = &self.seen[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - REMEMBERED_BITS)) as usize];
        if slot.get().0 != key {
            slot.set((key, self.evaluator.win_chance(position)));
        }
        slot.get().1
    }
}
