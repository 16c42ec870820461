//! `Senet record 1`: a game as text that people can read and pass on.
//!
//! Version 2 is the same for rules that the first releases lack: it has more switches, and `L rescue`.
//!
//! It holds no seed, set throws or undone moves, so it reveals no coming throw.

mod read;
mod scanner;
mod write;

pub use read::{LARGEST_RECORD, RecordError, read};
pub(super) use write::escaped;
pub use write::write;
