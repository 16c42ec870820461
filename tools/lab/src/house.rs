//! Rule sets for the network that plays under any rules: those that it learns from, and those kept back to test it.

use std::num::NonZeroUsize;
use std::path::Path;

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::Family;
use senet::ai::network::RuleInputs;
use senet::rules::{PieceCount, RuleSet, SafeSquares, Switch};

use super::data::{self, Sample};
use super::{Instructions, LabError, SolveOptions, Table, solve_in_memory};

const TRAINING_STREAM: u128 = 11;
const TEST_STREAM: u128 = 13;
/// Beside each table of three pieces, so many of two teach the endings under other rules.
const SMALL_TABLES: u64 = 30;
const GAMES_IN_TABLE: u64 = 1000;
const GAMES_IN_SMALL_TABLE: u64 = 100;

/// Half of them are a preset with a few switches changed, as most leaflets are.
pub(super) fn training_rules(random: &mut Pcg64, pieces: u8) -> RuleSet {
    loop {
        let mut rules = *RuleSet::PRESETS.choose(random).expect("there are presets");
        let share = if random.random() { 1.0 } else { random.random_range(0.0..0.4) };
        rules = varied(rules, share, random);
        rules.pieces = PieceCount::new(pieces).unwrap_or(rules.pieces);
        if rules.is_playable() && !is_kept_back(rules) {
            return rules;
        }
    }
}

/// The set with this number among those that training never meets, with three pieces.
pub fn test_rules(number: u64) -> RuleSet {
    let random = &mut Pcg64::new(number.into(), TEST_STREAM);
    let mut sets = std::iter::repeat_with(|| varied(RuleSet::CLASSIC, 1.0, random));
    with_three_pieces(sets.find(|&rules| is_kept_back(rules)).expect("the sets never end"))
}

fn with_three_pieces(rules: RuleSet) -> RuleSet {
    Switch::Pieces.set(rules, "3").expect("three pieces are allowed")
}

/// The rules with each switch, by this chance, given any of its values.
fn varied(mut rules: RuleSet, share: f64, random: &mut Pcg64) -> RuleSet {
    for switch in Switch::ALL {
        if !random.random_bool(share) {
            continue;
        }
        rules = switch.values().choose(random).and_then(|value| switch.set(rules, value)).unwrap_or(rules);
        if switch == Switch::SafeSquares && random.random() {
            let squares = SafeSquares::CANDIDATES.into_iter().filter(|_| random.random()).collect();
            rules.safe_squares = SafeSquares::of(squares).unwrap_or(rules.safe_squares);
        }
    }
    rules
}

/// One in sixteen of the sets that are far from every preset, whatever their pieces and their first throw.
fn is_kept_back(rules: RuleSet) -> bool {
    let inputs = RuleInputs::of(rules).0;
    let is_far = RuleSet::PRESETS.iter().all(|&preset| (RuleInputs::of(preset).0 ^ inputs).count_ones() > 3);
    is_far && inputs.wrapping_mul(0x9e37_79b9) >> 28 == 0
}

/// Solves up to so many pieces a side on one thread.
pub fn solve_small(rules: RuleSet, each: u8) -> Result<Table, LabError> {
    let instructions = Instructions::available()[0];
    solve_in_memory(
        rules,
        each,
        SolveOptions { threads: NonZeroUsize::MIN, instructions, memory_limit: None },
    )
}

/// Solves so many rule sets with three pieces, and more with two, into a data file. Returns how many positions it holds.
pub fn make_house_data(tables: u64, path: &Path, report: &mut dyn FnMut(u64)) -> Result<usize, LabError> {
    let at_once = rayon::current_num_threads() as u64;
    let batches = (0..tables).step_by(at_once as usize).map(|first| {
        let last = tables.min(first + at_once);
        let samples: Result<Vec<_>, _> = (first..last).into_par_iter().map(samples_of_table).collect();
        report(last);
        Ok(samples?.concat())
    });
    data::write(path, Family::House.example(), batches)
}

fn samples_of_table(number: u64) -> Result<Vec<Sample>, LabError> {
    let random = &mut Pcg64::new(number.into(), TRAINING_STREAM);
    let mut samples = Vec::new();
    for small in 0..=SMALL_TABLES {
        let (each, games) = if small == 0 { (3, GAMES_IN_TABLE) } else { (2, GAMES_IN_SMALL_TABLE) };
        let table = solve_small(training_rules(random, 3), each)?;
        for _ in 0..games {
            samples.extend(data::play(&table, RuleInputs::of(table.rules()), random.random()));
        }
    }
    Ok(samples)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_meets_no_set_that_is_kept_for_testing_under_any_number_of_pieces() {
        let kept: Vec<_> = (0..200).map(|number| RuleInputs::of(test_rules(number))).collect();
        let random = &mut Pcg64::new(1, 1);
        assert!(
            (0..50_000).all(|it| !kept.contains(&RuleInputs::of(training_rules(random, 3 + (it % 5) as u8))))
        );
    }
}
