//! The older games. They lie in the browser's database, which has far more room than the store and is not read before
//! the board shows. Only the screens have a copy.

use std::collections::BTreeMap;

use crate::formats::result_v1::Outcome;
use crate::formats::{archive_v1, read_game};
use crate::session::{GameId, Session};

/// So many of the newest games stay in the store.
pub const RECENT_GAMES: usize = 50;

/// What [`Key::Archive`](super::Key::Archive) holds while games leave the store because they have been archived.
pub const MOVING: &str = "moving";

/// A game's id, and the text to put under it or `None` to remove it.
pub type ArchiveChange = (String, Option<String>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArchiveState {
    #[default]
    Unread,
    Read,
    /// The browser has no database, or has failed to read it.
    Unavailable,
}

#[derive(Debug, Default)]
pub struct Archive {
    /// Each game's result and save.
    games: BTreeMap<GameId, (Outcome, String)>,
    changes: Vec<ArchiveChange>,
    state: ArchiveState,
    revision: u32,
}

impl Archive {
    pub fn state(&self) -> ArchiveState {
        self.state
    }

    /// Differs after every change.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Takes in all that the database holds, or `None` if it cannot be read.
    pub fn load(&mut self, entries: Option<Vec<(String, String)>>) {
        let read = |(id, text): (String, String)| {
            let (outcome, save) = archive_v1::read(&text)?;
            Some((GameId::parse(&id)?, (outcome, save.to_owned())))
        };
        self.state = if entries.is_some() { ArchiveState::Read } else { ArchiveState::Unavailable };
        self.games = entries.into_iter().flatten().filter_map(read).collect();
        self.revision += 1;
    }

    /// Each game's id and result, newest first.
    pub fn outcomes(&self) -> impl Iterator<Item = (GameId, &Outcome)> {
        self.games.iter().rev().map(|(&id, (outcome, _))| (id, outcome))
    }

    pub fn save_of(&self, id: GameId) -> Option<&str> {
        self.games.get(&id).map(|(_, save)| save.as_str())
    }

    pub fn get(&self, id: GameId) -> Option<Session> {
        read_game(self.save_of(id)?).filter(|session| session.id() == id)
    }

    pub fn put(&mut self, id: GameId, outcome: Outcome, save: String) {
        self.changes.push((id.to_string(), Some(archive_v1::write(&outcome, &save))));
        self.games.insert(id, (outcome, save));
        self.revision += 1;
    }

    pub fn remove(&mut self, id: GameId) {
        if self.games.remove(&id).is_some() {
            self.changes.push((id.to_string(), None));
            self.revision += 1;
        }
    }

    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// The changes that the database has yet to be given, in order.
    pub fn take_changes(&mut self) -> Vec<ArchiveChange> {
        std::mem::take(&mut self.changes)
    }
}
