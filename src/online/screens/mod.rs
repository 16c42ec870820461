//! The screens of a game against a friend. They hold no cryptography, and leave all that to the online client.

mod friend;
mod links;
mod private_link;

pub use friend::FriendScreen;
pub use links::{Join, OnlineErrorScreen, TurnLinkScreen};
pub use private_link::{ContinueSeat, PrivateLink};
