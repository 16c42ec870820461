//! What is kept between visits: a copy of the browser's storage, and what is read from it and written to it.
//!
//! Each game has a key of its own, which no other game ever takes. So a game that cannot be read, or that a link
//! displaces, is safe where it lies.

pub mod archive;
mod contents;
pub mod games;
pub mod import;
pub mod journey;
pub mod kept;
mod key;
pub mod own_sets;
pub mod progress;
pub mod puzzles;
pub mod results;
mod tallies;
pub mod visit;

pub use archive::Archive;
pub use contents::{Change, Store};
pub use key::{DRAFT_PREFIX, FRIEND_PREFIX, GAME_PREFIX, Key};
