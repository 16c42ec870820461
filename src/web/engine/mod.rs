//! The worker that answers questions.
//!
//! It first sends [`worker::READY`]. From then on it answers each question with bytes, or with a text that says why it cannot.

pub mod worker;
