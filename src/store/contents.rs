//! The copy of storage that a program works with.

use serde::{Deserialize, Serialize};

use super::key::Key;
use crate::formats::{self, Params};
use crate::settings::Settings;

/// Something for the browser's storage to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Store a text under a key, or remove the key.
    Put(String, Option<String>),
    /// Move what a key holds to another. If that fails, nothing may be written over it.
    SetAside { key: String, to: String },
}

impl Change {
    pub fn key(&self) -> &str {
        let (Self::Put(key, _) | Self::SetAside { key, .. }) = self;
        key
    }
}

/// What storage holds, or would if the browser allowed it. It notes each change that the browser has yet to make.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Store {
    entries: Params,
    changes: Vec<Change>,
    /// The keys whose last change the browser has refused.
    unsaved: Vec<String>,
}

impl Store {
    pub fn new(entries: Vec<(String, String)>) -> Self {
        Self { entries: Params(entries), ..Self::default() }
    }

    /// Every key with its text.
    pub fn entries(&self) -> &[(String, String)] {
        &self.entries.0
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.get_named(&key.to_string())
    }

    /// The text under a key that has come from the browser, and may be any.
    pub fn get_named(&self, key: &str) -> Option<&str> {
        self.entries.get(key)
    }

    pub fn put(&mut self, key: Key, text: String) {
        self.change(Change::Put(key.to_string(), Some(text)));
    }

    /// Stores a text, unless the key holds it already.
    pub fn update(&mut self, key: Key, text: String) {
        if self.get(key) != Some(&text) {
            self.put(key, text);
        }
    }

    pub fn remove(&mut self, key: Key) {
        self.change(Change::Put(key.to_string(), None));
    }

    /// Moves what a key holds, if it cannot be read, to a key that nothing else has. Returns whether it did.
    pub fn set_aside_unless(&mut self, key: &str, is_readable: &dyn Fn(&str) -> bool) -> bool {
        if self.get_named(key).is_none_or(is_readable) {
            return false;
        }
        let mut places = (1_u32..).map(|number| format!("unreadable/{key}/{number}"));
        let to = places.find(|place| self.get_named(place).is_none()).unwrap_or_default();
        self.change(Change::SetAside { key: key.to_owned(), to });
        true
    }

    /// Makes a change, and notes it for the browser.
    pub fn change(&mut self, change: Change) {
        self.follow(&change);
        self.changes.push(change);
    }

    /// Takes in a change that has been made elsewhere.
    pub fn follow(&mut self, change: &Change) {
        match change {
            Change::Put(key, text) => {
                self.unsaved.retain(|unsaved| unsaved != key);
                self.entries.put(key, text.as_deref());
            }
            Change::SetAside { key, to } => {
                if let Some(entry) = self.entries.0.iter_mut().find(|entry| entry.0 == *key) {
                    entry.0 = to.clone();
                }
            }
        }
    }

    /// Notes that the browser has refused the last change to a key.
    pub fn mark_unsaved(&mut self, key: String) {
        self.unsaved.push(key);
    }

    pub fn unsaved(&self) -> &[String] {
        &self.unsaved
    }

    /// With any new change, makes the refused ones again. There may be room for them by now.
    pub fn retry_unsaved(&mut self) {
        while let Some(key) = self.unsaved.last().filter(|_| !self.changes.is_empty()) {
            self.change(Change::Put(key.clone(), self.get_named(key).map(str::to_owned)));
        }
    }

    /// The changes that would make this copy the same as another, but for keys that have yet to be saved.
    pub fn differences(&self, other: &Self) -> Vec<Change> {
        let gone = self.entries().iter().filter(|(key, _)| other.get_named(key).is_none());
        let new = other.entries().iter().filter(|(key, text)| self.get_named(key) != Some(text));
        let keys = gone.chain(new).map(|entry| &entry.0).filter(|key| !self.unsaved.contains(key));
        keys.map(|key| Change::Put(key.clone(), other.get_named(key).map(str::to_owned))).collect()
    }

    /// The changes since the last call, in order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// The settings, if any that can be read are stored.
    pub fn stored_settings(&self) -> Option<Settings> {
        self.get(Key::Settings).and_then(formats::settings::read)
    }

    pub fn settings(&self) -> Settings {
        self.stored_settings().unwrap_or_default()
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.put(Key::Settings, formats::settings::write(settings));
    }
}
