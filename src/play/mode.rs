//! A mode is a way of playing a session: the player's own game is one, and a lesson is another.

use std::any::Any;
use std::fmt;

use super::controls::Controls;
use crate::board::scene::Subject;
use crate::rules::{Game, Side, Square};
use crate::session::{Event, GameId, IdAndSeed, Session};
use crate::settings::Settings;
use crate::text::Words;

/// How the table behaves in a mode.
#[derive(Clone, Copy, Debug)]
pub struct ModeOptions {
    /// The only piece that may move. It gets a star.
    pub only_piece: Option<Square>,
    /// The side whose seat stays lit, whoever's turn it is.
    pub lit_side: Option<Side>,
    /// Whether an extra throw gets its sign beside the sticks.
    pub marks_extra_throw: bool,
    /// Whether the settings for automatic play and for real sticks apply.
    pub follows_settings: bool,
    /// Whether there is a button for reading aloud, where the device can.
    pub offers_voice: bool,
    pub is_silent: bool,
}

impl ModeOptions {
    pub const USUAL: Self = Self {
        only_piece: None,
        lit_side: None,
        marks_extra_throw: true,
        follows_settings: true,
        offers_voice: false,
        is_silent: false,
    };
}

/// What a mode has the table say, in place of the narrator.
pub struct ModeTexts {
    pub event: String,
    pub prompt: String,
    /// The answer to any square that is not part of a move. With none, such a tap does nothing.
    pub reminder: Option<String>,
}

/// Where a button of a mode leads.
pub enum ModeChange {
    /// To a session that is not kept, while the player's own game waits.
    Visit(Box<Session>, Box<dyn Mode>),
    /// Back to the player's own game, in this mode.
    Return(Box<dyn Mode>),
    /// To a new game of the player's own.
    Start(Box<Session>),
    /// To a game that is kept.
    Resume(GameId),
}

/// Prints only "Mode". A derived `Debug` for each mode would add its code to the download.
impl fmt::Debug for dyn Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Mode")
    }
}

pub trait Mode: Any + Send + Sync {
    fn options(&self) -> ModeOptions {
        ModeOptions::USUAL
    }

    fn texts(&self, _game: &Game, _words: &Words) -> Option<ModeTexts> {
        None
    }

    /// Adds its own buttons to the usual ones. `is_idle` says whether the table waits for a person.
    fn adjust_controls(
        &self,
        controls: &mut Controls,
        session: &Session,
        is_idle: bool,
        words: &Words,
        settings: Settings,
    );

    /// The note on show.
    fn note(&self, _session: &Session, _words: &Words) -> Option<String> {
        None
    }

    /// What that note points at.
    fn note_subject(&self) -> Option<Subject> {
        None
    }

    /// The session has been laid out, or has changed. `is_by_hand` unless the table took the step by itself.
    fn follow(&mut self, session: &Session, is_by_hand: bool, settings: &mut Settings);

    /// An event has been shown.
    fn on_event(&mut self, _event: Event, _session: &Session, _settings: &mut Settings) {}

    /// Where the throw button leads, if the mode has another use for it just now.
    fn press_throw(
        &self,
        _session: &Session,
        _own_game: &Session,
        _next_game: IdAndSeed,
    ) -> Option<ModeChange> {
        None
    }

    /// Where its offer leads.
    fn press_offer(
        &self,
        session: &Session,
        next_game: IdAndSeed,
        settings: &mut Settings,
    ) -> Option<ModeChange>;
}
