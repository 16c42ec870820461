//! Play against a friend on another device. `docs/dev/online.md` describes the protocol.
//!
//! Nothing here does any I/O: the time, random bytes and what the relays say come in as arguments.

pub mod client;
pub mod hash;
pub mod log;
pub mod nostr;
mod online_game;
pub mod protocol;
pub mod relay;
pub mod screens;
pub mod seat;
pub mod signed_turn;
pub mod turn_message;
