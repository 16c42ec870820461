//! A bot of your own, in a match against the computer's levels. Change `my_bot`, and run it again.

use std::error::Error;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use senet::ai::{Level, Network};
use senet::rules::{Game, GameError, Landing, Move, Phase, RuleSet, Side, StickStream};

const RULES: RuleSet = RuleSet::CLASSIC;
/// Each seed's throws are played twice, once from each side.
const SEEDS: u64 = 100;

/// Likes to leave the board and to swap, and keeps out of the Water. Of equal moves, it takes the foremost piece's.
fn my_bot(game: &Game) -> Option<Move> {
    game.moves().into_iter().max_by_key(|legal| match legal.landing() {
        Landing::Off => 3,
        Landing::Swap(_) => 2,
        Landing::Empty(_) => 1,
        Landing::Water(_) => 0,
    })
}

/// Plays one game, and returns the winner.
fn play(my_side: Side, level: Level, network: &Network, seed: u64) -> Result<Side, GameError> {
    let mut game = Game::new(RULES);
    let sticks = StickStream::new(seed);
    let mut luck = Pcg32::seed_from_u64(seed);
    loop {
        match game.phase() {
            Phase::Throw => game.throw(sticks.nth(game.throw_count()).throw())?,
            Phase::Move(throw) => {
                let chosen = if game.position().turn() == my_side {
                    my_bot(&game)
                } else {
                    level.play(RULES, network, game.position(), throw, luck.next_u32())
                };
                game.play(chosen.expect("this phase has a legal move").from())?;
            }
            Phase::Over(winner) => return Ok(winner),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let network = Network::shipped(RULES).ok_or("no network knows so many pieces")?;
    // `Level::Pharaoh` searches, and so wants `--release` and some patience.
    for level in [Level::Cat, Level::Apprentice, Level::Scribe, Level::Vizier] {
        let mut wins = 0;
        for seed in 0..SEEDS {
            for my_side in Side::BOTH {
                if play(my_side, level, &network, seed)? == my_side {
                    wins += 1;
                }
            }
        }
        println!("Your bot wins {wins} of {} games against the {level:?}.", 2 * SEEDS);
    }
    Ok(())
}
