//! Learning the game: the lessons, the notes on rules, the rules sheet, the coach, the strategy guide, the puzzles, the
//! player's progress, and what to play next.

mod attempts;
mod certificate;
mod coach;
mod comparison;
mod course;
mod daily;
mod guide;
pub mod how_to_play;
pub mod lessons;
pub mod next_thing;
mod notes;
mod own_game;
mod progress;
mod puzzle;
mod puzzles;
mod sets;
mod strategy;

pub use certificate::Certificate;
pub use coach::CoachScreen;
pub use own_game::OwnGame;
pub use progress::ProgressScreen;
pub use puzzle::Puzzle;
pub use puzzles::Puzzles;
pub use sets::PuzzleSet;
pub use strategy::Strategy;
