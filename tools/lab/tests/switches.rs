//! The solver and the players under the switches, on small tables in memory.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::Path;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use senet::ai::{Evaluator, Level};
use senet::rules::{Position, RuleSet, SafeSquares, Side, Switch};
use senet_lab::{
    Instructions, Player, SolveOptions, Table, residuals, solve_in_memory, weigh_rescue, worst_vector_error,
};

const VECTORS: &str = include_str!("../../../tests/vectors/values-switches.jsonl");

fn solved_by(instructions: Instructions, threads: usize, rules: RuleSet, each: u8) -> Table {
    let threads = NonZeroUsize::new(threads).unwrap();
    solve_in_memory(rules, each, SolveOptions { threads, instructions, memory_limit: None }).unwrap()
}

fn solved(rules: RuleSet, each: u8) -> Table {
    solved_by(Instructions::available()[0], 1, rules, each)
}

fn random_rules(seed: u64) -> RuleSet {
    let random = &mut Pcg64::seed_from_u64(seed);
    let set = |rules, switch: Switch| switch.set(rules, switch.values().choose(random).unwrap()).unwrap();
    let rules = Switch::ALL.into_iter().fold(RuleSet::CLASSIC, set);
    let safe = SafeSquares::CANDIDATES.into_iter().filter(|_| rand::Rng::random_bool(random, 0.3));
    RuleSet { safe_squares: SafeSquares::of(safe.collect()).unwrap(), ..rules }
}

fn assert_bellman(table: &Table) {
    for layer in residuals(table, 3000) {
        assert!(layer.worst <= 0.0001, "{}: {layer:?}", table.rules());
    }
}

#[test]
fn the_solver_agrees_with_every_value_vector() {
    let name =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["rules"].as_str().unwrap().to_owned();
    let mut checked = 0;
    for name in VECTORS.lines().map(name).collect::<BTreeSet<_>>() {
        let table = solved(name.parse().unwrap(), 2);
        let (count, worst) = worst_vector_error(&table, Path::new("vectors"), VECTORS).unwrap();
        assert!(worst <= 0.0002, "{name}: {worst}");
        checked += count;
    }
    assert_eq!(checked, 280);
}

#[test]
fn tables_of_random_rules_satisfy_the_bellman_equation() {
    (0..30).for_each(|seed| assert_bellman(&solved(random_rules(seed), 2)));
}

#[test]
#[ignore = "long: scripts/test --all runs it"]
fn tables_of_random_rules_with_three_pieces_satisfy_it_too() {
    // A wall takes three pieces.
    assert_bellman(&solved(
        "jequier&water=stay&swapped=water&safe=none&unplayable=again".parse().unwrap(),
        3,
    ));
    (100..106).for_each(|seed| assert_bellman(&solved(random_rules(seed), 3)));
}

#[test]
fn instructions_and_threads_give_the_same_values_under_the_switches() {
    let pairs: Vec<[u8; 2]> = (1..=30).flat_map(|one| (1..one).map(move |other| [one, other])).collect();
    for name in ["jequier&water=start&swapped=water&safe=none", "kendall1978&last=any&happiness=pass"] {
        let rules: RuleSet = name.parse().unwrap();
        let place = |light, dark| Position::new(rules, light, dark, Side::Light).ok();
        let first = solved(rules, 2);
        for (instructions, threads) in Instructions::available().into_iter().zip([2, 1, 1]) {
            let table = solved_by(instructions, threads, rules, 2);
            for position in
                pairs.iter().flat_map(|light| pairs.iter().filter_map(|dark| place(&light[..], &dark[..])))
            {
                assert_eq!(table.win_chance(position), first.win_chance(position), "{name}: {position:?}");
            }
        }
    }
}

#[test]
fn players_choose_between_the_rescue_and_a_throw() {
    let rules = RuleSet::KENDALL_1978;
    let table = solved(rules, 2);
    let random = &mut Pcg64::seed_from_u64(0);
    let mut seen = BTreeSet::new();
    for dark in (1..=30).filter(|square| ![15, 27].contains(square)) {
        let position = Position::new(rules, &[27], &[dark], Side::Light).unwrap();
        let choice = weigh_rescue(rules, &table, position).unwrap();
        assert!((choice.win() - table.win_chance(position)).abs() < 0.0001);
        let mut rescues = |player: Player| player.choose(rules, position, None, random).is_some();
        let is_best = choice.rescue.win > choice.throwing;
        assert_eq!(rescues(Player::Greedy(&table)), is_best, "{dark}");
        assert!(choice.margin() < 0.001 || rescues(Player::Level(Level::Pharaoh, &table)) == is_best);
        assert!(rescues(Player::Wary) && rescues(Player::Level(Level::Cat, &table)));
        seen.insert(is_best);
    }
    assert_eq!(seen.len(), 2);
}
