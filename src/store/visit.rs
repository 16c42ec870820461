//! What the start of a visit does about saves that cannot be read.

use super::contents::Store;
use super::games;
use super::key::{GAME_PREFIX, Key};
use crate::formats::settings;
use crate::text::Word;

/// Sets aside whatever cannot be read and would be written over, and returns what to tell the player.
pub fn set_aside_unreadable(store: &mut Store) -> Vec<Word> {
    let mut notices = Vec::new();
    if store.set_aside_unless(&Key::Settings.to_string(), &|text| settings::read(text).is_some()) {
        notices.push(Word::NoticeUnreadableSettings);
    }
    // A pointer to a game that has been deleted is stale, not damaged.
    let is_stale = |key: &str| key.starts_with(GAME_PREFIX) && store.get_named(key).is_none();
    let is_sound = store.get(Key::Current).is_some_and(is_stale) || games::current(store).is_some();
    if store.set_aside_unless(&Key::Current.to_string(), &|_| is_sound) {
        notices.push(Word::NoticeUnreadableGame);
    }
    notices
}
