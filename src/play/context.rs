//! What the table is told of its surroundings, and what it asks of them.

use crate::ai::Question;
use crate::board::layout::Layout;
use crate::board::sound::Sound;
use crate::formats::standing::OnlineStatus;
use crate::rules::Square;
use crate::session::{IdAndSeed, Session};
use crate::settings::Settings;
use crate::text::{Language, Words};
use crate::ui::{Request, Suggestion};

#[derive(Debug)]
pub struct TableContext {
    /// The time, in milliseconds.
    pub now: f64,
    /// For a game that begins now. Its id also tells the time by the calendar.
    pub next_game: IdAndSeed,
    pub words: Words,
    pub layout: Layout,
    pub settings: Settings,
    /// Whether the system asks for less motion.
    pub reduced_motion: bool,
    /// Whether the tab is in view.
    pub is_visible: bool,
    /// Whether the table is in view, with no screen over it.
    pub is_watched: bool,
    /// Whether this tab takes the automatic steps, where several show the same game.
    pub is_active_tab: bool,
    /// Whether the browser has refused to store something that is still to be stored.
    pub has_unsaved: bool,
    /// The languages that one of the device's own voices speaks.
    pub voices: Vec<Language>,
    /// How the player's own game stands, if it is against a friend and the online client has said.
    pub status: Option<OnlineStatus>,
    /// What to offer, once that game is over and the screens have said.
    pub suggestion: Option<Suggestion>,
    pub effects: Vec<TableEffect>,
    pub news: Vec<TableEvent>,
}

impl TableContext {
    pub fn new(now: f64, next_game: IdAndSeed, words: Words, layout: Layout, settings: Settings) -> Self {
        let effects = Vec::new();
        let news = Vec::new();
        Self {
            now,
            next_game,
            words,
            layout,
            settings,
            reduced_motion: false,
            is_visible: true,
            is_watched: true,
            is_active_tab: true,
            has_unsaved: false,
            voices: Vec::new(),
            status: None,
            suggestion: None,
            effects,
            news,
        }
    }

    pub fn has_voice(&self) -> bool {
        self.voices.contains(&self.words.language())
    }

    /// Whether a game has hints and the chance of winning just now.
    pub fn allows_hints(&self, session: &Session) -> bool {
        session.policy().allows_hints && !self.settings.bans_hints_at(self.next_game.id.started)
    }
}

/// Something on the table that can have the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The throw button.
    Throw,
    /// A square.
    Square(Square),
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum TableEffect {
    /// Put a question to the engine.
    Ask(Question),
    /// Play a sound after so many milliseconds.
    Sound(Sound, f32),
    /// Find out which languages the device's own voices speak, now and whenever that changes.
    FindVoices,
    /// Stop speaking, and read this out instead.
    Speak(String),
    /// Move the focus.
    Focus(Control),
    /// Move the focus if the keyboard is what plays the game.
    Follow(Control),
}

/// Something for the shell to act on.
#[derive(Debug)]
pub enum TableEvent {
    /// The player's own game has changed, and is to be saved.
    Changed,
    /// The player's game has become a retry of this finished one, which is to be kept as it ended.
    Branched(Box<Session>),
    /// The win screen is due.
    Finished,
    /// This game is to take the place of the player's own.
    Start(Box<Session>),
    /// A button has asked for this.
    Request(Request),
}
