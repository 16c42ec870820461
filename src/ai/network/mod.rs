//! A small network that has learnt a solved table.
//!
//! Each layer is a plain matrix: the last unit of every hidden layer is fixed at 1 and stands in for a
//! bias. Sums are taken in one order with no fused arithmetic, so vector instructions change no answer.

mod features;
mod format;
mod layers;
mod shipped;

pub use features::{ActiveFeatures, FEATURES, MOST_PIECES, features};
pub use format::{LARGEST_WEIGHTS, WeightsError};
pub use layers::{Network, WIDTHS, activation, logistic};
