//! What the tests share with each other, and with the fuzzers in `tests/fuzz`.

pub mod readers;
pub mod tab;
pub mod visit;
