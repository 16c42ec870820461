//! For families and classes: the class's link, the lesson plans, the set to print, the sticks and the game's history.

mod about;
mod class_link;
mod drafts;
mod evidence;
mod experiment;
pub mod kiosk;
mod paper;
mod plan;
mod print;
mod thrower;

pub use about::About;
pub use class_link::ClassLink;
pub use plan::Plan;
pub use print::Print;
pub use thrower::Thrower;
