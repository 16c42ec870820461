//! A small network that has learnt solved tables, or from its own games.
//!
//! Each layer is a plain matrix: the last unit of every hidden layer is fixed at 1 and stands in for a
//! bias. Sums are taken in one order with no fused arithmetic, so vector instructions change no answer.

mod family;
mod features;
mod format;
mod layers;
mod rule_inputs;
mod shipped;

pub use family::Family;
pub use features::{ActiveFeatures, features};
pub use format::{LARGEST_WEIGHTS, WeightsError};
pub use layers::{Network, WIDTHS, activation, logistic};
pub use rule_inputs::RuleInputs;
