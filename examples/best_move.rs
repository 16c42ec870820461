//! The moves of one throw, best first, as the Pharaoh ranks them.

use std::error::Error;

use senet::ai::{Network, Search};
use senet::rules::{Position, RuleSet, Side, Throw};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = RuleSet::CLASSIC;
    let network = Network::shipped(rules).ok_or("no network knows so many pieces")?;
    let position = Position::new(rules, &[5, 12, 13, 23], &[8, 16, 20, 21], Side::Light)?;

    println!("Light has thrown a 3.");
    for choice in Search::new(rules, &network).rank(position, Throw::Three) {
        println!("The piece on {} wins {:.1}% of games.", choice.played.from(), 100.0 * choice.win);
    }
    Ok(())
}
