//! Training data for rules that are too large to solve, from the network's games against itself.
//!
//! As in TD(λ), a position's label is its value one throw ahead, plus a fading sum of how wrong the network turned out
//! to be later in the game. Each of those errors is averaged over the five throws, so the sticks add next to no noise.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use senet::ai::network::RuleInputs;
use senet::ai::{Evaluator, Family};
use senet::rules::{PieceCount, Position, RuleSet, Side, legal_moves, rescue};

use crate::data::{CARELESSNESS, Sample, first_position, random_throw};
use crate::house::training_rules;
use crate::lookahead::Lookahead;
use crate::player::Vectorised;

/// A game of few pieces is short and cheap, so it takes more of them to make up a share of the data.
const HOUSE_PIECES: [u8; 12] = [3, 3, 3, 3, 3, 4, 4, 5, 5, 6, 7, 7];
/// So that no single long game fills the data.
const MOST_STEPS: usize = 400;

/// The positions that one choice leads to.
struct Step {
    /// Each with light's chance one throw ahead.
    options: Vec<(Position, f32)>,
    /// How far that is from the network's own figure, for the one that was chosen.
    surprise: f32,
    /// Whether the choice was the network's. What follows any other says nothing of the position before.
    is_greedy: bool,
}

/// Plays games until there are so many positions. `fading` is the λ.
pub fn samples(network: &mut Vectorised, count: usize, fading: f32, random: &mut Pcg64) -> Vec<Sample> {
    let mut samples = Vec::new();
    while samples.len() < count {
        let rules = rules_of(network.0.family(), random);
        network.0.follow(rules);
        let mut later = 0.0;
        for step in play(rules, network, random).iter().rev() {
            for (index, &(position, light_chance)) in step.options.iter().enumerate() {
                let light_chance = (light_chance + later).clamp(0.0, 1.0);
                let win = if position.turn() == Side::Light { light_chance } else { 1.0 - light_chance };
                samples.push(Sample::new(RuleInputs::of(rules), position, win, index == 0));
            }
            later = if step.is_greedy { fading * (later + step.surprise) } else { 0.0 };
        }
    }
    samples
}

fn rules_of(family: Family, random: &mut Pcg64) -> RuleSet {
    let mut pieces = |counts: &[u8]| counts[random.random_range(0..counts.len())];
    let pieces = match family {
        Family::House => {
            let pieces = pieces(&HOUSE_PIECES);
            return training_rules(random, pieces);
        }
        Family::ClassicSeven => pieces(&[6, 7, 7, 7]),
        _ => pieces(&[3, 3, 5, 5, 6, 7, 7, 7, 7, 7]),
    };
    RuleSet { pieces: PieceCount::new(pieces).expect("so many pieces are allowed"), ..family.example() }
}

fn play(rules: RuleSet, network: &dyn Evaluator, random: &mut Pcg64) -> Vec<Step> {
    let carelessness = Side::BOTH.map(|_| CARELESSNESS[random.random_range(0..CARELESSNESS.len())] / 4.0);
    let mut position = first_position(rules, random);
    let mut ahead = Lookahead::of(rules, network, position);
    let mut steps = Vec::new();
    while steps.len() < MOST_STEPS {
        let throw = random_throw(random);
        let best = ahead.after(throw).0;
        let mut options: Vec<Position> =
            legal_moves(rules, position, throw).into_iter().map(|played| position.after(played)).collect();
        if options.is_empty() {
            options.push(position.after_unplayable(rules, throw));
        }
        options.extend(rescue(position).map(|played| position.after(played)));
        if best.winner().is_some() {
            break;
        }
        options.retain(|option| option.winner().is_none());
        let is_careless = random.random_bool(carelessness[position.turn() as usize]);
        position = options.choose(random).copied().filter(|_| is_careless).unwrap_or(best);
        ahead = Lookahead::of(rules, network, position);
        let label = |option| {
            if option == position {
                ahead.light_chance
            } else {
                Lookahead::of(rules, network, option).light_chance
            }
        };
        steps.push(Step {
            options: options.into_iter().map(|option| (option, label(option))).collect(),
            surprise: ahead.light_chance - network.chance_for(Side::Light, position),
            is_greedy: position == best,
        });
    }
    steps
}
