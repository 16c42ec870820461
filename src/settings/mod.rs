//! What a player prefers, whatever the game.

mod explained;
mod preferences;

pub use explained::{Explained, Tip};
pub use preferences::{LOUDEST, Settings, Speed, Toggle};
