//! The player's games: listing, sharing, opening, exporting and importing them.

mod friends;
mod my_games;
mod opening;
mod share;

pub use my_games::MyGames;
pub use share::Share;
