//! Looking at a game or a position with the computer's help: the review, and the position editor.

mod editor;
mod findings;
mod graph;
mod inherited;
mod luck_and_skill;
mod moves;
mod result;
mod screen;
mod step;

pub use editor::Editor;
pub use moves::Moves;
pub use result::GameResult;
pub use screen::GameReview;
