//! The table: it joins a session to the board, and gives it pace, a status line and the computer's advice.

mod adviser;
mod analysis;
mod coach;
mod context;
mod controls;
mod forced;
pub mod friend;
mod mode;
mod pace;
mod playback;
mod read_aloud;
pub mod screens;
pub mod show;
mod stage;
mod status;
mod table;

pub use adviser::Chance;
pub use analysis::Analysis;
pub use context::{Control, TableContext, TableEffect, TableEvent};
pub use controls::{Controls, SeatLabel};
pub use mode::{Mode, ModeChange, ModeOptions, ModeTexts};
pub use stage::Stage;
pub use status::{Status, Tone};
pub use table::Table;
pub use table::input::TableInput;
