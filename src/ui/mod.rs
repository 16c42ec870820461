//! What every screen is made of: a tree of nodes, the widgets, the routes between screens, and the [`Screen`] trait.

mod advice;
pub mod charts;
mod context;
pub mod diagram;
mod dialog;
mod draft;
mod effect;
pub mod nile;
mod node;
mod online_task;
pub mod qr_code;
pub mod relays;
mod route;
mod screen;
mod section;
mod shown_journey;
pub mod water_choice;
pub mod widgets;

pub use advice::{Advice, Query};
pub use context::{Environment, ScreenContext};
pub use dialog::{BODY_ID, Dialog, Style, TITLE_ID, VOICE_ID};
pub use draft::Draft;
pub use effect::{Request, ScreenEffect, Suggestion};
pub use node::{Artwork, Command, Node, NodeAction, ScreenInput, element, group, text};
pub use online_task::{FriendAction, OnlineError, OnlineTask, RelayHealth};
pub use route::Route;
pub use screen::{AnyScreen, Screen};
pub use section::Section;
pub use shown_journey::ShownJourney;
