//! What the tests share with each other, and with the fuzzers in `tests/fuzz`.

pub mod friend_readers;
mod player;
pub mod readers;
pub mod relays;
mod screens;
pub mod sources;
pub mod tab;
