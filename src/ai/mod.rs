//! The computer player: evaluation, search, levels and reviews, with no I/O.
//!
//! A player is given the rules, a position and the throw in hand, and so cannot know a coming throw.
//!
//! ```
//! use senet::ai::{Level, Network, glance};
//! use senet::rules::{Position, RuleSet, Throw};
//!
//! let rules = RuleSet::CLASSIC;
//! let network = Network::shipped(rules).unwrap();
//! let ranking = glance(rules, &network, Position::start(rules), Throw::Three);
//! assert_eq!(Level::Pharaoh.choose(&ranking, 0), ranking.first().copied());
//! ```

mod cat;
mod evaluator;
mod heuristic;
mod level;
pub mod network;
mod question;
mod ranking;
mod review;
mod search;

pub use evaluator::Evaluator;
pub use heuristic::Heuristic;
pub use level::Level;
pub use network::{Family, Network};
pub use question::{Answer, Question};
pub use ranking::{Choice, Effort, Ranking, WaterChoice, glance};
pub use review::{Review, Step};
pub use search::Search;
