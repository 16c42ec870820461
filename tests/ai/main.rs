//! The computer player, with the weights that the page ships.
#![cfg(not(target_arch = "wasm32"))]

use senet::ai::network::WeightsError;
use senet::ai::{Evaluator, Family, Heuristic, Level, Network, Search, glance};
use senet::rules::{Game, Landing, Phase, Position, RuleSet, Side, Square, StickStream, Throw, legal_moves};

fn weights(rules: RuleSet) -> Vec<u8> {
    std::fs::read(format!("www/weights/{}.bin", Family::of(rules).key())).unwrap()
}

fn network(rules: RuleSet) -> Network {
    let mut network = Network::read(&weights(rules)).unwrap();
    network.follow(rules);
    network
}

/// The positions and throws of a seeded game of careless moves.
fn choices(rules: RuleSet, seed: u64) -> Vec<(Position, Throw)> {
    let mut game = Game::new(rules);
    let sticks = StickStream::new(seed);
    while !matches!(game.phase(), Phase::Over(_)) {
        match game.moves().as_slice() {
            [] => game.throw(sticks.nth(game.throw_count()).throw()).unwrap(),
            moves => drop(game.play(moves[game.throw_count() % moves.len()].from()).unwrap()),
        }
    }
    game.turns()
        .iter()
        .filter(|turn| turn.played.is_some())
        .filter_map(|turn| Some((turn.before, turn.throw?)))
        .collect()
}

fn position(rules: RuleSet, plain: &serde_json::Value) -> Position {
    let [light, dark]: [Vec<u8>; 2] =
        Side::BOTH.map(|side| serde_json::from_value(plain[side.key()].clone()).unwrap());
    Position::new(rules, &light, &dark, Side::from_key(plain["turn"].as_str().unwrap()).unwrap()).unwrap()
}

fn mean_error(network: &Network) -> f64 {
    let rules = network.family().example();
    let text = std::fs::read_to_string(format!("tests/vectors/values-{rules}.jsonl")).unwrap();
    let error = |line: &str| {
        let vector: serde_json::Value = serde_json::from_str(line).unwrap();
        let found = network.win_chance(position(rules, &vector));
        (f64::from(found) - vector["win"].as_f64().unwrap()).abs()
    };
    text.lines().map(error).sum::<f64>() / text.lines().count() as f64
}

#[test]
fn each_network_fits_its_budget_and_is_close_to_the_value_vectors() {
    for rules in [RuleSet::CLASSIC, RuleSet::KENDALL] {
        assert!(weights(rules).len() <= 100_000);
        let network = network(rules);
        let mean = mean_error(&network);
        assert!(network.family() == Family::of(rules) && mean < 0.003, "{rules}: {mean}");
    }
}

#[test]
fn every_network_fits_200_kb_and_is_close_to_the_value_vectors_of_other_rules() {
    assert!(Family::ALL.iter().all(|family| weights(family.example()).len() <= 200_000));
    let vectors: Vec<serde_json::Value> =
        include_str!("../vectors/values-switches.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    for cases in vectors.chunk_by(|a, b| a["rules"] == b["rules"]) {
        let rules: RuleSet = cases[0]["rules"].as_str().unwrap().parse().unwrap();
        let network = network(rules);
        let error = |case: &serde_json::Value| {
            let found = network.win_chance(position(rules, &case["position"]));
            (f64::from(found) - case["win"].as_f64().unwrap()).abs()
        };
        let mean = cases.iter().map(error).sum::<f64>() / cases.len() as f64;
        let most = if network.family() == Family::House { 0.025 } else { 0.01 };
        assert!(mean < most, "{rules}: {mean}");
    }
}

#[test]
fn the_library_holds_the_network_of_each_family() {
    for (name, family) in [
        ("classic&pieces=3&first=dark", Family::Classic),
        ("kendall&pieces=3", Family::Kendall),
        ("jequier", Family::Jequier),
        ("kendall1978&pieces=4", Family::Kendall1978),
        ("classic&pieces=6", Family::ClassicSeven),
        ("kendall&pieces=6", Family::House),
        ("jequier&walls=off", Family::House),
    ] {
        let rules = name.parse().unwrap();
        assert!(Family::of(rules) == family && Network::shipped(rules) == Some(network(rules)), "{name}");
    }
}

#[test]
fn the_best_move_is_found_where_the_rule_of_thumb_and_the_classic_network_missed_it() {
    for (name, light, dark, throw, best) in [
        ("classic&pieces=7", [15, 26], [22, 29], Throw::Two, 15),
        ("classic&last=step", [21, 29], [22, 30], Throw::One, 21),
    ] {
        let rules = name.parse().unwrap();
        let position = Position::new(rules, &light, &dark, Side::Light).unwrap();
        assert_eq!(Search::new(rules, &network(rules)).rank(position, throw)[0].played.from().number(), best);
    }
}

#[test]
fn the_first_releases_weights_still_load_and_are_as_close() {
    let network = Network::read(include_bytes!("weights-1.bin")).unwrap();
    let mean = mean_error(&network);
    assert!(network.family() == Family::Classic && mean < 0.003, "{mean}");
}

#[test]
fn weights_of_version_2_still_load_and_judge_as_todays_do() {
    let rules = RuleSet::KENDALL_1978;
    let kept = Network::read(include_bytes!("weights-2.bin")).unwrap();
    let todays = network(rules);
    assert_eq!(kept.family(), Family::Kendall1978);
    for (position, _) in choices(rules, 1) {
        assert!((kept.win_chance(position) - todays.win_chance(position)).abs() < 0.05, "{position:?}");
    }
}

#[test]
fn the_cat_moves_legally_swaps_only_when_it_must_and_sometimes_walks_into_the_water() {
    let mut tumbles = 0;
    for rules in [RuleSet::CLASSIC, RuleSet::KENDALL] {
        for (luck, (position, throw)) in (0..).zip((0..8).flat_map(|seed| choices(rules, seed))) {
            let moves = legal_moves(rules, position, throw);
            let played = Level::Cat.play(rules, &Heuristic, position, throw, luck).unwrap();
            let is_swap = |landing| matches!(landing, Landing::Swap(_));
            assert!(moves.contains(&played));
            assert_eq!(is_swap(played.landing()), moves.iter().all(|legal| is_swap(legal.landing())));
            tumbles += usize::from(moves.len() > 1 && matches!(played.landing(), Landing::Water(_)));
        }
    }
    assert!(tumbles > 0);
    let stuck = Position::new(RuleSet::CLASSIC, &[30], &[1], Side::Light).unwrap();
    assert_eq!(Level::Cat.play(RuleSet::CLASSIC, &Heuristic, stuck, Throw::Two, 0), None);
}

#[test]
fn changed_cut_off_or_foreign_bytes_are_no_network() {
    let good = weights(RuleSet::CLASSIC);
    for place in (16..good.len()).step_by(4999).chain([good.len() - 1]) {
        let mut changed = good.clone();
        changed[place] ^= 4;
        assert_eq!(
            [Network::read(&changed), Network::read(&good[..place])],
            [const { Err(WeightsError::Damaged) }; 2]
        );
    }
    assert_eq!(Network::read(b"<!doctype html>"), Err(WeightsError::NotWeights));
}

#[test]
fn the_search_ranks_each_legal_move_once_and_treats_both_sides_alike() {
    let rules = RuleSet::KENDALL;
    let network = network(RuleSet::KENDALL);
    for (position, throw) in choices(rules, 1).into_iter().step_by(12) {
        let ranking = Search::new(rules, &network).rank(position, throw);
        let moves = legal_moves(rules, position, throw);
        assert!(
            ranking.len() == moves.len()
                && moves.iter().all(|&legal| ranking.iter().any(|it| it.played == legal))
        );
        assert!(ranking.is_sorted_by(|ahead, behind| ahead.win >= behind.win));

        let [light, dark]: [Vec<u8>; 2] =
            Side::BOTH.map(|side| position.pieces(side).iter().map(Square::number).collect());
        let mirror = Position::new(rules, &dark, &light, position.turn().other()).unwrap();
        assert_eq!(Search::new(rules, &network).rank(mirror, throw), ranking);
    }
}

#[test]
fn weaker_levels_slip_more_often_and_never_by_much() {
    let rules = RuleSet::CLASSIC;
    let network = network(RuleSet::CLASSIC);
    let mut slips = [0; 5];
    for ((position, throw), luck) in (0..5).flat_map(|seed| choices(rules, seed)).zip(0..) {
        let ranking = glance(rules, &network, position, throw);
        for level in Level::ALL {
            let lost = ranking[0].win - level.choose(&ranking, luck).unwrap().win;
            assert!(lost <= level.largest_slip());
            slips[level as usize] += u32::from(lost > 0.0);
        }
    }
    assert!(slips.is_sorted_by(|weaker, stronger| weaker > stronger) && slips[4] == 0, "{slips:?}");
}

#[test]
fn the_rule_of_thumb_keeps_out_of_the_water_with_seven_pieces() {
    let rules = senet::rules::Switch::Pieces.set(RuleSet::CLASSIC, "7").unwrap();
    let position =
        Position::new(rules, &[1, 3, 5, 7, 9, 11, 26], &[2, 4, 6, 8, 10, 12, 14], Side::Light).unwrap();
    assert_eq!(
        glance(rules, &Heuristic, position, Throw::One).last().unwrap().played.from(),
        Square::HAPPINESS
    );
}
