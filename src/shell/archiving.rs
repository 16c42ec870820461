//! Keeping the screens' archive in step with the browser's database, and moving old games there from the store.
//!
//! A game leaves the store only once the database has it. So a page that is closed in between leaves it in both.

use std::collections::BTreeSet;

use crate::session::GameId;
use crate::store::archive::{ArchiveState, MOVING};
use crate::store::{Key, games, kept};
use crate::text::Word;
use crate::ui::{ScreenContext, ScreenEffect};

#[derive(Default)]
pub struct Archiving {
    /// Whether the database has yet to answer.
    is_busy: bool,
    /// Whether the archive is what the database held when the store's stamp was `stamp`.
    is_fresh: bool,
    stamp: Option<String>,
    /// The games that are on their way to the database.
    moving: Vec<GameId>,
    /// Each game is moved once in a visit. It comes back if another tab has it on the table.
    tried: BTreeSet<GameId>,
}

impl Archiving {
    /// Asks the database for whatever is due next.
    pub fn go_on(&mut self, cx: &mut ScreenContext) {
        if self.is_busy || cx.environment.is_kiosk {
            return;
        }
        let stamp = cx.store.get(Key::Archive).map(str::to_owned);
        self.is_fresh &= stamp == std::mem::replace(&mut self.stamp, stamp.clone());
        if self.is_fresh && cx.archive.state() == ArchiveState::Read {
            self.copy_old_games(cx);
        }
        self.is_busy = cx.archive.has_changes() || !self.is_fresh;
        if cx.archive.has_changes() {
            cx.effects.push(ScreenEffect::WriteArchive(cx.archive.take_changes()));
        } else if !self.is_fresh {
            cx.effects.push(ScreenEffect::ReadArchive);
        }
    }

    pub fn hear_contents(&mut self, entries: Option<Vec<(String, String)>>, cx: &mut ScreenContext) {
        self.is_busy = false;
        // What the player has changed meanwhile is written first, and then the archive is read again.
        if !cx.archive.has_changes() {
            self.is_fresh = true;
            cx.archive.load(entries);
        }
    }

    pub fn hear_written(&mut self, is_written: bool, cx: &mut ScreenContext) {
        self.is_busy = false;
        let moving = std::mem::take(&mut self.moving);
        if !is_written {
            self.is_fresh = false;
            if moving.is_empty() {
                cx.note = cx.words.text(Word::GamesNotChanged);
            }
            return;
        }
        self.is_fresh &= cx.store.get(Key::Archive) == self.stamp.as_deref();
        cx.store.put(Key::Archive, MOVING.to_owned());
        for id in moving {
            // It may have been played on meanwhile.
            if cx.store.get(Key::Game(id)) == cx.archive.save_of(id) {
                cx.store.remove(Key::Game(id));
            }
        }
        let stamp = cx.environment.next_game.id.to_string();
        cx.store.put(Key::Archive, stamp.clone());
        self.stamp = Some(stamp);
    }

    fn copy_old_games(&mut self, cx: &mut ScreenContext) {
        // A write holds either the player's changes or moves, so that only the failure of the first is told.
        if cx.archive.has_changes() {
            return;
        }
        for id in kept::due_for_archive(&cx.store) {
            if self.tried.insert(id)
                && let Some(session) = games::get(&cx.store, id).filter(|session| session.has_begun())
                && let Some(save) = cx.store.get(Key::Game(id))
            {
                kept::put_in_archive(&mut cx.archive, session, save.to_owned());
                self.moving.push(id);
            }
        }
    }
}
