//! A whole game, in which each side always moves its hindmost piece that can move.

use senet::rules::{Game, GameError, RuleSet, StickStream};

fn main() -> Result<(), GameError> {
    let mut game = Game::new(RuleSet::CLASSIC);
    let sticks = StickStream::new(7);
    loop {
        game.throw(sticks.nth(game.throw_count()).throw())?;
        if let Some(first) = game.moves().first() {
            game.play(first.from())?;
        }
        if let Some(winner) = game.position().winner() {
            println!("{winner:?} wins after {} throws.", game.throw_count());
            return Ok(());
        }
    }
}
