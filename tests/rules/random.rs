//! Random rule sets, and random games under them.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use senet::rules::*;

/// A preset for one seed in sixteen, and otherwise any playable set.
pub fn random_rules(seed: u64) -> RuleSet {
    if let Some(&preset) = RuleSet::PRESETS.get(seed as u32 as usize % 64) {
        return preset;
    }
    let mut random = Pcg32::seed_from_u64(!seed);
    loop {
        let mut rules = Switch::ALL.into_iter().fold(RuleSet::CLASSIC, |rules, switch| {
            switch.set(rules, switch.values()[random.next_u32() as usize % switch.values().len()]).unwrap()
        });
        if random.next_u32() % 2 == 0 {
            let safe = SafeSquares::CANDIDATES.into_iter().filter(|_| random.next_u32() % 2 == 0);
            rules.safe_squares = SafeSquares::of(safe.collect()).unwrap();
        }
        if rules.is_playable() {
            return rules;
        }
    }
}

/// Plays to the end at random, and fails if there is none.
pub fn random_game(rules: RuleSet, seed: u64) -> Game {
    let stream = StickStream::new(seed);
    let mut choices = Pcg32::seed_from_u64(seed);
    let mut game = Game::new(rules);
    while !matches!(game.phase(), Phase::Over(_)) {
        assert!(game.throw_count() < 50_000, "no end under {rules:?} with seed {seed}");
        let moves = game.moves();
        if moves.is_empty() || (game.rescue().is_some() && choices.next_u32() % 2 == 0) {
            game.throw(stream.nth(game.throw_count()).throw()).unwrap();
        } else {
            game.play(moves[choices.next_u32() as usize % moves.len()].from()).unwrap();
        }
    }
    game
}
