//! One game being played: who sits at it, where its throws come from, and what has happened in it.
//!
//! Nothing here knows of words, storage or pixels.

mod event;
mod history;
mod id;
mod seats;
mod setup;
mod state;
mod throws;

pub use event::{Event, PlayerAction, Rejection};
pub use history::History;
pub use id::{GameId, IdAndSeed, Origin};
pub use seats::{LONGEST_NAME, Lineup, Player, Seat, Seats, tidy_name};
pub use setup::Setup;
pub use state::{Help, Policy, SCHOOL_DAY, SavedSession, Session};
pub use throws::{Seed, ThrowSource};
