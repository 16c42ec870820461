//! The screens that belong to a game being played.

mod new_game;
mod opponents;
mod own_set;

pub use new_game::NewGame;
pub use own_set::OwnSetScreen;
