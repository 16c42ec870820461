//! The choices that come up in games between players of every level.

use std::ops::Range;

use rayon::prelude::*;
use senet::ai::{Evaluator, Level, Ranking, glance};
use senet::rules::{Move, Position, RuleSet, Side, Throw};

use super::Player;
use super::measure::play;

/// A throw with a choice of moves, and the one that was played.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub before: Position,
    pub throw: Throw,
    pub played: Move,
}

/// Each throw with a choice of moves in a game for each seed, with the moves as the evaluator ranks them.
pub(super) fn choices(
    rules: RuleSet,
    evaluator: &(dyn Evaluator + Sync),
    seeds: Range<u64>,
) -> Vec<Vec<(Decision, Ranking)>> {
    let level = |level| Player::Level(level, evaluator);
    let players =
        [level(Level::Apprentice), level(Level::Scribe), level(Level::Vizier), Player::Greedy(evaluator)];
    let game = |seed: u64| {
        let game = play(rules, Side::Light, [seed % 4, seed / 4 % 4].map(|it| players[it as usize]), seed);
        let decisions = game.turns().iter().filter_map(|turn| {
            Some(Decision { before: turn.before, throw: turn.throw?, played: turn.played? })
        });
        let ranked = decisions.map(|turn| (turn, glance(rules, evaluator, turn.before, turn.throw)));
        ranked.filter(|(_, ranking)| ranking.len() > 1).collect()
    };
    seeds.into_par_iter().map(game).collect()
}
