//! Whether the measure of skill knows each of the computer's opponents by its play.

use std::ops::Range;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::{Effort, Evaluator, Level, Question};
use senet::insight::Skill;
use senet::rules::{RuleSet, Side, Turn, legal_moves};

use super::Player;
use super::measure::play;

const DRAWS: usize = 2000;

/// The shares of an opponent's single games, and of sets of ten drawn from them, that are rated as that opponent. It
/// plays a game against `scribe` for each seed, and is rated as the page rates a person.
pub fn rated_as_itself(
    rules: RuleSet,
    evaluator: &(dyn Evaluator + Sync),
    level: Level,
    seeds: Range<u64>,
) -> [f64; 2] {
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
    [1, 10].map(|size| {
        let mut draw =
            || games.choose_multiple(&mut random, size).copied().fold(Skill::default(), Skill::plus);
        (0..DRAWS).filter(|_| draw().level() == Some(level)).count() as f64 / DRAWS as f64
    })
}
