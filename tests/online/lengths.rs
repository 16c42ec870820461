//! How near random games come to the limits. `SENET_LENGTH_GAMES` sets how many there are of each kind.

use senet::rules::RuleSet;
use senet::session::length::{MOST_THROWS, MOST_TURNS, turn_ends};
use senet::text::rule_sets::NAMED_RULES;

use crate::random::{random_game, random_rules};
use crate::setting;

/// Prints the lengths, and returns the share of games that a limit would cut off.
fn share_cut_off(name: &str, rules_of: impl Fn(u64) -> RuleSet) -> f64 {
    let games = setting("SENET_LENGTH_GAMES", 1000);
    let length = |seed| {
        let game = random_game(rules_of(seed), seed);
        (turn_ends(&game).len(), game.turns().len(), seed)
    };
    let mut lengths: Vec<_> = (0..games).map(length).collect();
    lengths.sort_unstable();
    let cut_off = lengths.iter().filter(|length| length.0 > MOST_TURNS).count();
    let [median, longest] = [lengths.len() / 2, lengths.len() - 1].map(|place| lengths[place]);
    println!(
        "{name}: median {} turns; longest {} turns and {} throws, under {}; {cut_off} of {games} cut off",
        median.0,
        longest.0,
        longest.1,
        rules_of(longest.2)
    );
    assert!(
        lengths.iter().all(|&(turns, throws, _)| throws < MOST_THROWS || turns > MOST_TURNS),
        "the turns run out first"
    );
    cut_off as f64 / games as f64
}

#[test]
fn no_game_under_named_rules_reaches_a_limit_and_few_under_house_rules_do() {
    for named in &NAMED_RULES {
        assert_eq!(share_cut_off(&named.rules.to_string(), |_| named.rules), 0.0);
    }
    assert!(share_cut_off("random rules", random_rules) < 0.02);
}
