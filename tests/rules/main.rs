//! The engine: an example for each rule, outside vectors, and properties under every switch.
#![cfg(not(target_arch = "wasm32"))]

mod examples;
mod names;
mod properties;
mod random;
mod switches;
mod vectors;

use senet::rules::*;

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn squares(numbers: &[u8]) -> Squares {
    numbers.iter().copied().map(square).collect()
}

fn numbers(set: Squares) -> Vec<u8> {
    set.iter().map(Square::number).collect()
}

/// Some pieces under some rules, with light to move.
struct Board(RuleSet, Position);

fn board(rules: RuleSet, light: &[u8], dark: &[u8]) -> Board {
    Board(rules, Position::new(rules, light, dark, Side::Light).unwrap())
}

impl Board {
    fn judge(&self, from: u8, steps: u8) -> Result<Move, Refusal> {
        judge(self.0, self.1, self.0.throw_of(steps).unwrap(), square(from))
    }

    fn landing(&self, from: u8, steps: u8) -> Result<Landing, Refusal> {
        self.judge(from, steps).map(Move::landing)
    }

    /// Light's and dark's squares after the move.
    fn after(&self, from: u8, steps: u8) -> [Vec<u8>; 2] {
        let after = self.1.after(self.judge(from, steps).unwrap());
        Side::BOTH.map(|side| numbers(after.pieces(side)))
    }

    fn thrown(&self, steps: u8) -> Game {
        let mut game = Game::from_position(self.0, self.1);
        game.throw(self.0.throw_of(steps).unwrap()).unwrap();
        game
    }
}
