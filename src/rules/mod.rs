//! The rules of Senet: pure values and one move generator, with no I/O.
//!
//! ```
//! use senet::rules::{Game, RuleSet, Square, Throw};
//!
//! let mut game = Game::new(RuleSet::CLASSIC);
//! game.throw(Throw::Three)?;
//! let played = game.play(Square::new(9).unwrap())?;
//! assert_eq!(played.end(), Square::new(12));
//! # Ok::<(), senet::rules::GameError>(())
//! ```

mod game;
mod generator;
mod moves;
mod name;
mod position;
mod rule_set;
mod side;
mod square;
mod sticks;
mod switches;
mod variants;

pub use game::{Action, Game, GameError, Phase, Turn};
#[doc(hidden)]
pub use generator::attempt;
pub use generator::{MoveList, judge, legal_moves, rescue};
pub use moves::{Direction, Landing, Move, Refusal};
pub use name::RulesNameError;
pub use position::{Position, PositionError};
pub use rule_set::RuleSet;
pub use side::{PerSide, Side};
pub use square::{Square, Squares};
pub use sticks::{Face, StickStream, Sticks, Throw};
pub use switches::Switch;
pub use variants::{
    AllPainted, FirstThrow, Happiness, LastHouses, LeavingHappiness, PieceCount, RowsToClear, SafeSquares,
    SwappedOffLast, UnplayableThrow, Walls, Water, WithNoMove,
};
