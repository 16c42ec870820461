//! The native tools behind the computer player: the solver, its checks, training and measurement.
//!
//! `docs/dev/lab.md` describes the method and the commands.

mod check;
mod choices;
mod data;
mod error;
mod house;
mod lookahead;
mod measure;
mod player;
mod puzzles;
mod reasons;
mod reviews;
mod rollouts;
mod skills;
mod solve;
mod strategy;
mod table;
mod train;
mod vectors;
mod warm_ups;

pub use check::{Published, Residual, published_kendall, residuals, worst_vector_error};
pub use data::{Samples, make_data};
pub use error::LabError;
pub use house::{make_house_data, solve_small, test_rules};
pub use measure::{Estimate, Measurement, duel, measure};
pub use player::{Player, Vectorised, weigh_rescue};
pub use puzzles::{pick_puzzles, pick_themed_puzzles};
pub use reasons::{Coverage, fit_reasons, reason_coverage};
pub use reviews::{Errors, ReviewErrors, review_errors};
pub use rollouts::{RolloutLoss, RolloutSizes, roll_out};
pub use skills::{Placement, rated_as_itself};
pub use solve::{Instructions, SolveOptions, SolveProgress, solve, solve_in_memory};
pub use strategy::measure_principles;
pub use table::Table;
pub use train::{TrainOptions, TrainProgress, train};
pub use warm_ups::pick_warm_ups;
