//! Everything that is written down and read back: links, records, saves and backups.
//!
//! A released version never changes its meaning: what needs more gets a new version in a new file. A format that
//! numbers its values lists them itself, so that the order and the length of an enum are free to change.

pub mod archive_v1;
pub mod backup;
pub mod code;
pub mod day;
pub mod draft_v1;
pub mod engine_messages;
mod fingerprint;
pub mod fragment;
pub mod friend;
mod game;
mod game_v1;
mod game_v2;
pub mod invitation_v1;
pub mod link_v1;
pub mod own_set_v1;
mod params;
pub mod progress_v1;
pub mod puzzles_v1;
pub mod record_v1;
pub mod result_v1;
mod save;
pub mod seat_link_v1;
pub mod settings;
pub mod setup;
pub mod standing;
pub mod tally_v1;

pub use fingerprint::fingerprint;
pub use game::{read_game, write_game};
pub use game_v2::{read_played, write_actions};
pub use params::{LONGEST_LINK, ParamError, Params, excerpt};
pub use save::LARGEST_SAVE;
