//! Following what the screens and other tabs store, so that this tab never saves an older state over it.

use super::Page;
use crate::session::{Lineup, Session};
use crate::shell::active_tab::ActiveTab;
use crate::shell::bridge::ToScreens;
use crate::shell::message::PageEffect;
use crate::store::archive::MOVING;
use crate::store::{Change, DRAFT_PREFIX, GAME_PREFIX, Key, games};
use crate::text::Word;
use crate::ui::Route;

/// The most throws that are shown being played. A game that is further on is laid out as it stands.
const LONGEST_REPLAY: usize = 24;

/// Whether the table has steps against a friend that are still on their way to the online client.
fn is_ahead_of(own: &Session, stored: &Session) -> bool {
    own.seats().has_remote() && stored.resigner().is_none() && own.game().continues(stored.game())
}

impl Page {
    pub(super) fn store_as_asked(&mut self, change: Change) {
        let is_about_own_game = self.is_about_own_game(&change);
        self.store.change(change);
        self.adopt_settings();
        if is_about_own_game && !self.undo_archiving() {
            self.adopt_own_game();
            // So that a reload finds the game that has taken a deleted one's place.
            if self.store.get(Key::Game(self.table.own_game().id())).is_none() {
                self.save_own_game();
            }
        }
    }

    pub(super) fn follow_other_tab(&mut self, change: Change) {
        let is_about_own_game = self.is_about_own_game(&change);
        self.store.follow(&change);
        self.tell_of(vec![change]);
        self.adopt_settings();
        // A tab removes a game that never began as it leaves it. Here that game can still be played.
        let is_kept = self.store.get(Key::Game(self.table.own_game().id())).is_some();
        if !is_about_own_game || !(is_kept || self.table.own_game().has_begun()) || self.undo_archiving() {
            return;
        }
        let before = self.table.own_game().clone();
        self.adopt_own_game();
        if !is_kept {
            self.notify(Word::NoticeDeleted);
        } else if !before.seats().has_remote() {
            self.lock(ActiveTab::give_way);
            self.table.narrate(&self.cx.words.text(Word::EventOtherTab), &self.cx);
        } else if before.is_awaited() && before.game() != self.table.own_game().game() {
            self.lock(ActiveTab::give_way);
        }
    }

    /// Stores the game on the table again if it has been moved to the archive, and returns whether it had been.
    fn undo_archiving(&mut self) -> bool {
        let own = self.table.own_game();
        let is_archived =
            self.store.get(Key::Archive) == Some(MOVING) && self.store.get(Key::Game(own.id())).is_none();
        if is_archived {
            games::save(&mut self.store, own);
        }
        is_archived
    }

    pub(super) fn note_failed_save(&mut self, key: String) {
        // These are no loss worth a notice.
        if key.starts_with(DRAFT_PREFIX) || key == Key::Archive.to_string() {
            return;
        }
        self.tell(ToScreens::SaveFailed(key.clone()));
        self.store.mark_unsaved(key);
        // Drafts are all that can go without a loss. Their removal has the refused saves made again.
        let draft = self.store.entries().iter().find(|entry| entry.0.starts_with(DRAFT_PREFIX));
        if let Some((draft, _)) = draft.cloned() {
            return self.store.change(Change::Put(draft, None));
        }
        if !std::mem::replace(&mut self.has_save_failed, true) {
            self.navigation.is_store_due = true;
            self.notify(Word::NoticeCannotSave);
        }
    }

    /// Asks once in a visit, when a throw, an import or a solved puzzle is stored.
    pub(super) fn ask_to_keep(&mut self, change: &Change) {
        let Change::Put(key, Some(_)) = change else { return };
        let is_game = key.starts_with(GAME_PREFIX)
            && (self.table.own_game().has_begun() || self.route() == Some(&Route::Games));
        if (is_game || *key == Key::Puzzles.to_string())
            && !std::mem::replace(&mut self.has_asked_to_keep, true)
        {
            self.effects.push(PageEffect::AskToKeep);
        }
    }

    fn is_about_own_game(&self, change: &Change) -> bool {
        let key = Key::Game(self.table.own_game().id()).to_string();
        matches!(change, Change::Put(changed, text) if *changed == key && text.as_deref() != self.store.get_named(&key))
    }

    /// Takes up the player's game as it is now stored. If it has been deleted, a new one takes its place.
    fn adopt_own_game(&mut self) {
        let own = self.table.own_game().clone();
        let stored = games::get(&self.store, own.id());
        if let Some(stored) = &stored
            && stored.game().throw_count() <= own.game().throw_count() + LONGEST_REPLAY
            && (self.table.catch_up(stored, &mut self.cx) || is_ahead_of(&own, stored))
        {
            self.navigation.are_games_stale = true;
            return;
        }
        if self.route() == Some(&Route::Result) {
            self.navigation.close();
        }
        self.replace(stored.unwrap_or_else(|| self.game_in_place_of(&own)));
        self.table.greet(&self.cx);
        // A resignation in the middle of a turn takes that turn back.
        self.is_result_due = own.winner().is_none() && self.table.own_game().resigner().is_some();
    }

    /// The person throws first. A computer that began by itself would seem to have brought the deleted game back.
    fn game_in_place_of(&self, deleted: &Session) -> Session {
        let lineup =
            if deleted.seats().has_remote() { self.cx.settings.opponent } else { deleted.seats().lineup() };
        let seats = Lineup { own_side: deleted.rules().first_side(), ..lineup }.into();
        deleted.followed_by(deleted.rules(), seats, self.cx.next_game)
    }

    /// Takes up the stored settings, which the screens or another tab may have changed.
    fn adopt_settings(&mut self) {
        let Some(stored) = self.store.stored_settings() else { return };
        self.saved_settings = stored;
        let before = std::mem::replace(&mut self.cx.settings, stored);
        self.table.follow_settings(before, &mut self.cx);
    }
}
