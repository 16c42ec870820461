//! For families and classes: the set to print, the stick thrower, the class's link, the experiment, the lesson plan
//! and the game's history.

mod about;
mod class_link;
mod evidence;
mod experiment;
pub mod kiosk;
mod paper;
mod plan;
mod print;
mod thrower;

pub use about::About;
pub use class_link::ClassLink;
pub use experiment::Experiment;
pub use plan::Plan;
pub use print::Print;
pub use thrower::Thrower;
