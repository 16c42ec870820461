//! The browser's side: it turns events into messages, carries out effects, and shows what the shell describes.

mod bridge;
mod clicks;
mod courier;
mod dom;
mod gestures;
mod keys;
mod paint;
mod platform;
mod runtime;
mod screens;
mod table;
mod thinker;

pub use courier::start as start_courier;
pub use screens::start as start_screens;
pub use table::start;
pub use thinker::worker::{Evaluate, serve};
