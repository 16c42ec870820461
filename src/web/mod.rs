//! The browser's side: it turns events into messages, carries out effects, and shows what the shell describes.

mod bridge;
mod clicks;
mod dom;
mod engine;
mod gestures;
mod keys;
mod online;
mod paint;
mod platform;
mod runtime;
mod screens;
mod table;

pub use engine::worker::{Evaluate, serve};
pub use online::start as start_online;
pub use screens::start as start_screens;
pub use table::start;
