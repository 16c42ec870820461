//! One game being played: who sits at it, where its throws come from, and what has happened in it.
//!
//! Nothing here knows of words, storage or pixels.

mod actions;
mod event;
mod history;
mod id;
pub mod length;
mod matches;
mod score;
mod seats;
mod setup;
mod state;
mod successors;
mod throws;
mod undo;

pub use event::{Event, PlayerAction, Rejection};
pub use history::History;
pub use id::{GameId, IdAndSeed, Origin};
pub use matches::Match;
pub use seats::{LONGEST_NAME, Lineup, Player, Seats, tidy_line, tidy_name};
pub use setup::Setup;
pub use state::{Help, SavedSession, Session};
pub use successors::SCHOOL_DAY;
pub use throws::{Seed, ThrowSource};
