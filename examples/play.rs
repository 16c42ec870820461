//! A whole game, in which each side always moves its hindmost piece that can move.

use senet::rules::{Game, GameError, RuleSet, StickStream};

fn main() -> Result<(), GameError> {
    let mut game = Game::new(RuleSet::CLASSIC);
    let sticks = StickStream::new(7);
    while game.position().winner().is_none() {
        game.throw(sticks.nth(game.throw_count()).throw())?;
        if let Some(first) = game.moves().first() {
            game.play(first.from())?;
        }
    }
    println!("The game took {} throws.", game.throw_count());
    Ok(())
}
