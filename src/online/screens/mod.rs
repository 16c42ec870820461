//! The screens of a game against a friend. They hold no cryptography, and leave all that to the online client.

mod friend;
mod links;

pub use friend::FriendScreen;
pub use links::{Join, OnlineErrorScreen, TurnLinkScreen};
