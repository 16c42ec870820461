//! Looking at a game or a position with the computer's help: the win screen, the review and the position editor.

mod editor;
mod findings;
mod graph;
mod inherited;
mod luck_and_skill;
mod move_list;
mod result;
mod screen;
mod step;
mod verdict;

pub use editor::Editor;
pub use result::GameResult;
pub use screen::GameReview;
