//! Legal moves and perft counts from an independent implementation.

use senet::rules::*;
use serde_json::{Value, json};

use crate::numbers;

fn position(rules: RuleSet, vector: &Value) -> Position {
    let list = |side: &str| serde_json::from_value::<Vec<u8>>(vector["position"][side].clone()).unwrap();
    let turn = Side::from_key(vector["position"]["turn"].as_str().unwrap()).unwrap();
    Position::new(rules, &list("light"), &list("dark"), turn).unwrap()
}

fn plain(position: Position, played: Move) -> Value {
    let [light, dark] = Side::BOTH.map(|side| numbers(position.after(played).pieces(side)));
    json!({ "from": played.from().number(), "after": { "light": light, "dark": dark } })
}

fn check_moves(rules: RuleSet, vectors: &str) {
    assert_eq!(vectors.lines().count(), 600);
    for line in vectors.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let position = position(rules, &vector);
        let throw = rules.throw_of(vector["throw"].as_u64().unwrap() as u8).unwrap();

        let moves = legal_moves(rules, position, throw);
        let found = moves.iter().map(|&played| plain(position, played));
        assert_eq!(found.collect::<Value>(), vector["moves"], "{line}");
        for next in successors(rules, position, throw).into_iter().filter(|next| next.winner().is_none()) {
            assert_eq!(next.turn() == position.turn(), vector["again"], "{line}");
        }
    }
}

fn successors(rules: RuleSet, position: Position, throw: Throw) -> Vec<Position> {
    let moves = legal_moves(rules, position, throw);
    if moves.is_empty() {
        return vec![position.after_unplayable(rules, throw)];
    }
    moves.into_iter().map(|played| position.after(played)).collect()
}

fn perft(rules: RuleSet, position: Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let branches = Throw::ALL.into_iter().flat_map(|throw| successors(rules, position, throw));
    branches.map(|next| perft(rules, next, depth - 1)).sum()
}

#[test]
fn classic_moves_match_the_vectors() {
    check_moves(RuleSet::CLASSIC, include_str!("../vectors/moves-classic.jsonl"));
}

#[test]
fn kendall_moves_match_the_vectors() {
    check_moves(RuleSet::KENDALL, include_str!("../vectors/moves-kendall.jsonl"));
}

#[test]
fn moves_under_any_switches_match_the_vectors() {
    let vectors = include_str!("../vectors/moves-switches.jsonl");
    assert_eq!(vectors.lines().count(), 1600);
    for line in vectors.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let rules: RuleSet = vector["rules"].as_str().unwrap().parse().unwrap();
        let position = position(rules, &vector);
        let throw = vector["throw"].as_u64().map(|steps| rules.throw_of(steps as u8).unwrap());

        let moves = legal_moves(rules, position, throw);
        let expected = vector["moves"].as_array().unwrap();
        assert_eq!(moves.len(), expected.len(), "{line}");
        for (&played, expected) in moves.iter().zip(expected) {
            let after = position.after(played);
            let found = plain(position, played);
            assert_eq!((&found["from"], &found["after"]), (&expected["from"], &expected["after"]), "{line}");
            assert!(
                after.winner().is_some() || expected["again"] == (after.turn() == position.turn()),
                "{line}"
            );
        }
        if let Some(throw) = throw.filter(|_| moves.is_empty()) {
            let is_again = position.after_unplayable(rules, throw).turn() == position.turn();
            assert_eq!(is_again, vector["again"], "{line}");
        }
    }
}

#[test]
fn perft_counts_match() {
    let counts = |rules| [1, 2, 3, 4, 5].map(|depth| perft(rules, Position::start(rules), depth));
    assert_eq!(counts(RuleSet::CLASSIC), [16, 232, 3_399, 51_395, 799_452]);
    assert_eq!(counts(RuleSet::KENDALL), [18, 268, 3_919, 58_259, 884_130]);
    let counts = |rules| [1, 2, 3, 4].map(|depth| perft(rules, Position::start(rules), depth));
    assert_eq!(counts(RuleSet::JEQUIER), [18, 283, 4_355, 67_934]);
    assert_eq!(counts(RuleSet::KENDALL_1978), [24, 485, 8_977, 161_566]);
}
