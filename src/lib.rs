//! Senet, the ancient Egyptian race game.
//!
//! [`rules`] is the engine and [`ai`] the computer player; neither does any I/O. On WebAssembly, `web` puts the game in
//! a page.
//!
//! `examples/` holds this game, the best move by the shipped network, and a match for a bot of your own.
//!
//! ```
#![doc = include_str!("../examples/play.rs")]
//! ```
//!
//! The modules that this reference hides are internal. They are public only for the project's own tests and tools, and
//! may change in any release.

pub mod ai;
#[doc(hidden)]
pub mod board;
mod checksum;
#[doc(hidden)]
pub mod classroom;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod insight;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod review;
pub mod rules;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;
#[cfg(target_arch = "wasm32")]
pub mod web;

/// Runs the README's Rust with the other documentation tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
