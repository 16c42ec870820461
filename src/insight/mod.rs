//! Why one move is better than another, how well a game was played, and the principles of good play.
//!
//! There are no words here. `docs/dev/insight.md` has the methods, and the lab checks each against the solved table.

mod appraisal;
mod fact;
mod finding;
mod grade;
mod principle;
mod relevance;
mod skill;
mod survey;
mod threat;
mod weights;

pub use appraisal::Appraisal;
pub use fact::{Fact, Theme};
pub use finding::{Difference, Finding, SITUATIONS, gains, situation};
pub use grade::Grade;
pub use principle::Principle;
pub use skill::{Rating, SCALE, Skill, landmark};
pub use threat::Threat;
