//! What the two programs say to each other: [`ToScreens`] one way, and a [`Request`](crate::ui::Request) the other.
//!
//! They share no memory, so each message crosses as bytes. Both are always of one release.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::store::Change;
use crate::ui::{Query, RelayHealth, Route};

/// An open screen. Each opening has a new number, so the same route opened again is another screen.
pub type OpenRoute = (u32, Route);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToScreens {
    /// The page speaks the language with this tag, and has this catalogue of it.
    Words(String, String),
    /// All of the page's copy of storage, which is whole even where the browser stores nothing.
    /// With it come the keys that the browser has refused to save.
    Store(Vec<(String, String)>, Vec<String>),
    Stored(Vec<Change>),
    /// The browser refused the change to this key.
    SaveFailed(String),
    /// The saves of the player's own game and of the one on the table.
    Games {
        own: String,
        on_table: String,
    },
    /// The screens that are open. The last is on show.
    Routes(Vec<OpenRoute>),
    Explain(Query),
    /// The table wants to know what to offer after its game.
    Suggest,
    RelaysChecked(Vec<RelayHealth>),
    /// The engine has answered, or has failed to.
    Answered(PlainQuestion, Option<PlainAnswer>),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Writing to memory fails only for a sequence of unknown length, and no message holds one.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
