//! Whether the measure of skill knows each of the computer's opponents by its play.

use std::ops::Range;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::{Effort, Evaluator, Level, Question};
use senet::insight::{Skill, landmark};
use senet::rules::{RuleSet, Side, Turn, legal_moves};

use super::Player;
use super::measure::play;

const DRAWS: usize = 20_000;

/// How an opponent is rated over so many of its games, drawn at random.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The games in each draw.
    pub games: usize,
    /// The share of draws that put it nearest to its own landmark.
    pub nearest: f64,
    /// The share in which that landmark is within the range that is shown.
    pub in_range: f64,
    /// The mean width of that range.
    pub width: f64,
}

/// The opponent plays a game against `scribe` for each seed, and is rated as the page rates a person.
pub fn rated_as_itself(
    rules: RuleSet,
    evaluator: &(dyn Evaluator + Sync),
    level: Level,
    seeds: Range<u64>,
) -> [Placement; 3] {
    let skill = |seed: u64| {
        let seat = Side::BOTH[seed as usize % 2];
        let game =
            play(rules, seat, [level, Level::Scribe].map(|level| Player::Level(level, evaluator)), seed);
        let is_choice = |turn: &&Turn| {
            turn.before.turn() == seat && legal_moves(rules, turn.before, turn.throw).len() > 1
        };
        let rate = |&turn: &Turn| {
            let question =
                Question { rules, position: turn.before, throw: turn.throw, effort: Effort::Brief };
            Skill::of(rules, turn, &question.answer(evaluator).ranking)
        };
        game.turns().iter().filter(is_choice).map(rate).fold(Skill::default(), Skill::plus)
    };
    let games = seeds.into_par_iter().map(skill).collect::<Vec<_>>();
    let mut random = Pcg64::seed_from_u64(0);
    [1, 5, 10].map(|size| {
        let draw = |_| games.choose_multiple(&mut random, size).copied().fold(Skill::default(), Skill::plus);
        let draws: Vec<Skill> = (0..DRAWS).map(draw).collect();
        let ratings = || draws.iter().filter_map(|skill| skill.rating());
        let share = |count: usize| count as f64 / DRAWS as f64;
        Placement {
            games: size,
            nearest: share(ratings().filter(|it| it.nearest() == level).count()),
            in_range: share(
                ratings().filter(|it| (it.range[0]..=it.range[1]).contains(&landmark(level))).count(),
            ),
            width: share(ratings().map(|it| (it.range[1] - it.range[0]) as usize).sum()),
        }
    })
}
