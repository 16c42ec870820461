//! What a player gives away where no table can say, by playing on many times from a sample of its decisions.
//!
//! A rollout follows the network's own moves for a number of throws, or to the end of the game. It counts how wrong the
//! network was at each step over all five throws. That has the same mean as where it ends, and none of the luck of the sticks.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::{Effort, Evaluator, Question};
use senet::rules::{Position, RuleSet, Side, Throw, Turn, legal_moves, rescue};

use super::data::random_throw;
use super::lookahead::Lookahead;
use super::measure::{Estimate, loss, play};
use super::{Player, Table};

const DECISIONS_IN_GAME: usize = 4;
/// Options that the search puts further behind than this are not rolled out.
const WIDEST_MARGIN: f32 = 0.02;
const TRIALS_IN_ROUND: u32 = 16;
/// An option is dropped once it is so many standard errors behind the one that was chosen.
const CLEARLY_BEHIND: f64 = 2.0;

/// How much is rolled out.
#[derive(Clone, Copy, Debug)]
pub struct RolloutSizes {
    /// The decisions in the sample.
    pub decisions: u32,
    /// The most rollouts of each option.
    pub trials: u32,
    /// The most throws in a rollout.
    pub throws: u32,
}

/// The chance given away in a game. The truth lies between the first two, in the mean.
#[derive(Clone, Copy, Debug)]
pub struct RolloutLoss {
    /// What the option that the rollouts like best gains in fresh ones. It misses what they cannot tell apart.
    pub at_least: Estimate,
    /// What it gained in those that chose it. It counts their noise as a loss.
    pub at_most: Estimate,
    /// What the table says of the same decisions, if there is one.
    pub exact: Option<Estimate>,
}

/// Samples decisions of the player's games against itself, and rolls their options out.
pub fn roll_out(
    rules: RuleSet,
    (player, network): (Player, &(dyn Evaluator + Sync)),
    table: Option<&Table>,
    RolloutSizes { decisions, trials, throws }: RolloutSizes,
    report: &(dyn Fn() + Sync),
) -> RolloutLoss {
    let of_game = |seed: u64| {
        let game = play(rules, Side::Light, [player; 2], seed);
        let choices: Vec<Turn> = game.turns().iter().copied().filter(|turn| turn.had_choice(rules)).collect();
        let random = &mut Pcg64::seed_from_u64(!seed);
        // Half of the game's choices are one side's.
        let scale = choices.len() as f64 / 2.0;
        let sample: Vec<Turn> = choices.choose_multiple(random, DECISIONS_IN_GAME).copied().collect();
        let weigh = |turn: Turn| {
            let [at_least, at_most] = Decision { rules, network, turn, throws }.bounds(trials, random);
            report();
            [at_least, at_most, table.map_or(0.0, |table| loss(table, &turn).into())].map(|loss| scale * loss)
        };
        sample.into_iter().map(weigh).collect::<Vec<_>>()
    };
    let games = u64::from(decisions).div_ceil(DECISIONS_IN_GAME as u64);
    let losses: Vec<[f64; 3]> = (0..games).into_par_iter().flat_map_iter(of_game).collect();
    let estimate = |column: usize| Estimate::of(losses.iter().map(|row| row[column]));
    RolloutLoss { at_least: estimate(0), at_most: estimate(1), exact: table.map(|_| estimate(2)) }
}

struct Decision<'a> {
    rules: RuleSet,
    network: &'a (dyn Evaluator + Sync),
    turn: Turn,
    throws: u32,
}

/// Where an option leads, or `None` for a throw from the Water.
type Outcome = Option<Position>;

impl Decision<'_> {
    fn bounds(&self, trials: u32, random: &mut Pcg64) -> [f64; 2] {
        let (chosen, rivals) = self.options();
        let mut rivals: Vec<(Outcome, Vec<f64>)> = rivals.into_iter().map(|it| (it, Vec::new())).collect();
        for trial in 1..=trials {
            if rivals.is_empty() {
                break;
            }
            let seed = random.random();
            let own = self.rollout(chosen, seed);
            rivals.iter_mut().for_each(|(rival, gains)| gains.push(self.rollout(*rival, seed) - own));
            if trial % TRIALS_IN_ROUND == 0 {
                rivals
                    .retain(|(_, gains)| !Estimate::of(gains.iter().copied()).is_below_zero(CLEARLY_BEHIND));
            }
        }
        let means = rivals.into_iter().map(|(rival, gains)| (rival, Estimate::of(gains.into_iter()).mean));
        let Some((best, gain)) = means.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return [0.0; 2];
        };
        let fresh = (0..trials)
            .map(|_| random.random())
            .map(|seed| self.rollout(best, seed) - self.rollout(chosen, seed));
        [fresh.sum::<f64>() / f64::from(trials), gain]
    }

    /// What was chosen, and the other options that are worth trying.
    fn options(&self) -> (Outcome, Vec<Outcome>) {
        let Turn { before, throw, played, .. } = self.turn;
        let is_in_water = rescue(before).is_some();
        let chosen = played.filter(|_| !is_in_water || throw.is_none());
        let throw = throw.filter(|_| !is_in_water);
        let question = Question { rules: self.rules, position: before, throw, effort: Effort::Brief };
        let options = question.options(&question.answer(self.network));
        let rivals = options.iter().filter(|(it, win)| *it != chosen && options[0].1 - win < WIDEST_MARGIN);
        let after = |played: Option<_>| played.map(|played| before.after(played));
        (after(chosen), rivals.map(|&(played, _)| after(played)).collect())
    }

    /// The chooser's chance. Options that are rolled out with one seed meet the same throws.
    fn rollout(&self, option: Outcome, seed: u64) -> f64 {
        let before = self.turn.before;
        let light_chance = match option {
            Some(position) => self.light_chance(position, seed),
            None => {
                let after = |throw| {
                    let moves = legal_moves(self.rules, before, throw);
                    moves.first().map_or(before.after_unplayable(self.rules, throw), |&it| before.after(it))
                };
                let leaves = Throw::Four.chance();
                leaves * self.light_chance(after(Throw::Four), seed)
                    + (1.0 - leaves) * self.light_chance(after(Throw::Two), seed)
            }
        };
        f64::from(if before.turn() == Side::Light { light_chance } else { 1.0 - light_chance })
    }

    fn light_chance(&self, mut position: Position, seed: u64) -> f32 {
        // Each side has its own throws, so that an extra throw in one rollout does not swap their luck.
        let mut sticks = Side::BOTH.map(|side| Pcg64::new(seed.into(), side as u128));
        let mut judged = self.network.chance_for(Side::Light, position);
        let mut light_chance = judged;
        for _ in 0..self.throws {
            if position.winner().is_some() {
                break;
            }
            let ahead = Lookahead::of(self.rules, self.network, position);
            light_chance += ahead.light_chance - judged;
            (position, judged) = ahead.after(random_throw(&mut sticks[position.turn() as usize]));
        }
        light_chance
    }
}
