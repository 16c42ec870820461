//! The board and what lies around it: where things are, how they look and move, and what a gesture on them means.
//!
//! A [`Board`] knows nothing of who plays. It is given a [`View`] to show and reports what the player did, so the
//! table, the review, the puzzles and the editor all use the same one.

mod damage;
mod explanation;
pub mod geometry;
pub mod grid;
mod input;
pub mod layout;
pub mod markings;
pub mod motion;
pub mod move_path;
pub mod picture;
pub mod scene;
pub mod shapes;
mod show;
pub mod sound;
mod state;
mod view;

pub use input::{BoardEvent, BoardInput, Gesture, Spot};
pub use show::{SquareButton, scene, square_buttons};
pub use state::Board;
pub use view::{Access, Highlights, View};
