//! `Senet record 1`: a game as text that people can read and pass on.
//!
//! It holds no seed, set throws or undone moves, so it reveals no coming throw.

mod read;
mod scanner;
mod write;

pub use read::{LARGEST_RECORD, RecordError, read};
pub(super) use write::escaped;
pub use write::write;
