//! The screens that belong to a game being played.

mod new_game;

pub use new_game::NewGame;
