//! The puzzles that the player has solved.

use super::contents::Store;
use super::key::Key;
use crate::formats::puzzles_v1::{self, SolvedPuzzles};

/// Far more than there are puzzles; it bounds the work that a made-up backup can cause.
const MOST_ADDED: usize = 2000;

pub fn solved(store: &Store) -> SolvedPuzzles {
    store.get(Key::Puzzles).and_then(puzzles_v1::read).unwrap_or_default()
}

/// Adds to what is stored, so that two tabs never undo each other's progress.
pub fn add(store: &mut Store, names: Vec<String>) {
    if names.is_empty() {
        return;
    }
    let mut all = solved(store);
    for name in names.into_iter().take(MOST_ADDED) {
        if !all.0.contains(&name) {
            all.0.push(name);
        }
    }
    store.set_aside_unless(&Key::Puzzles.to_string(), &|text| puzzles_v1::read(text).is_some());
    store.put(Key::Puzzles, puzzles_v1::write(&all));
}
