//! What a screen or the online client can ask for.

use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::online_task::{OnlineTask, RelayHealth};
use super::route::Route;
use crate::board::sound::Sound;
use crate::formats::engine_messages::PlainQuestion;
use crate::session::GameId;
use crate::store::Change;
use crate::store::archive::ArchiveChange;

/// Something for the table's program to do. It alone has storage, sound, the worker and the list of open screens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The screens' program has loaded, and can be told what to show.
    Ready,
    /// Open a screen in place of those that are open.
    Open(Route),
    /// Open a screen over this one, to which Back returns.
    Visit(Route),
    /// Open a screen in place of the one on show.
    Replace(Route),
    Back,
    Close,
    Store(Vec<Change>),
    /// Close the screens, put the game in this save on the table, and say the remark unless it is empty.
    Play {
        save: String,
        remark: String,
    },
    /// Close the screens, and begin the game that follows the player's own, between the same seats.
    Rematch,
    /// Likewise a game against the level with this key, and say the remark unless it is empty.
    Challenge {
        level: String,
        remark: String,
    },
    /// What the table is to offer after the game with this id.
    Suggest(GameId, Option<Suggestion>),
    /// Close the screens, and put this kept game on the table.
    Resume(GameId),
    /// Pass this on to the online client, once that has loaded.
    OnlineTask(OnlineTask),
    /// The online client has loaded.
    OnlineReady,
    /// How the check of each relay stands.
    RelaysChecked(Vec<RelayHealth>),
    /// The code of the invitation that a script asked for, unless play with a friend is turned off.
    Invited(Option<String>),
    /// The answer to a [`Query`](super::Query).
    Advice(Advice),
    /// Close the screens, and take the last move back.
    Undo,
    /// Begin the lesson that follows so many.
    Learn(usize),
    /// Speak the language with this tag.
    ChooseLanguage(String),
    /// Follow a link with this fragment.
    FollowLink(String),
    Ask(PlainQuestion),
    /// Play a sound after so many milliseconds.
    Sound(Sound, f32),
}

/// The one thing that the table offers after a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    /// What is said to a player who comes back.
    pub sentence: String,
    /// The text of its button, and what that does.
    pub label: String,
    pub request: Box<Request>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenEffect {
    Request(Request),
    /// Read the whole archive from the browser's database.
    ReadArchive,
    /// Make all these changes to it, or none.
    WriteArchive(Vec<ArchiveChange>),
    /// Open the system's print dialog.
    Print,
    /// Find out whether the browser keeps storage, after asking it to if that is `true`.
    CheckKeeping(bool),
    /// Ask the player to allow notifications.
    AskToNotify,
    /// Send a tick whenever the device's voices change. Browsers list them late.
    WatchVoices,
    /// Put a text on the clipboard.
    Copy(String),
    /// Offer a link through the system's share sheet.
    Share(String),
    /// Likewise a few lines of text.
    ShareText(String),
    /// Save a text as a file of this name.
    Download(&'static str, String),
    /// Have a screen reader say what the screen already shows.
    Announce(String),
    /// Move the focus to the element with this id.
    Focus(String),
    /// Scroll the element with this id so many pixels down, or as far as it goes.
    Scroll(&'static str, u32),
}
