//! The sets that the player has named and kept. No two have the same rules, or the same name.

use super::contents::Store;
use super::key::{Key, SET_PREFIX};
use crate::formats::own_set_v1::{self, LONGEST_SET_NAME, OwnSet};
use crate::session::tidy_line;
use crate::text::Words;

/// Play lists them all, beside the named sets.
pub const MOST_SETS: usize = 8;

/// What came of keeping a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Kept,
    /// A set with these rules was here already.
    Known,
    NoRoom,
}

/// In the order of their names.
pub fn all(store: &Store) -> Vec<OwnSet> {
    let mut sets: Vec<OwnSet> = Vec::new();
    let saves = store.entries().iter().filter(|(key, _)| key.starts_with(SET_PREFIX));
    for set in saves.filter_map(|(_, save)| own_set_v1::read(save)) {
        sets.insert(sets.partition_point(|other| other.name < set.name), set);
    }
    sets
}

/// The kept sets whose place this one would take.
pub fn replaced_by(store: &Store, set: &OwnSet) -> Vec<OwnSet> {
    all(store).into_iter().filter(|kept| kept.rules == set.rules || kept.name == set.name).collect()
}

pub fn has_room_for(store: &Store, set: &OwnSet) -> bool {
    all(store).len() - replaced_by(store, set).len() < MOST_SETS
}

/// Keeps a set, in place of any with its name or its rules.
pub fn keep(store: &mut Store, set: &OwnSet) -> Keeping {
    for old in replaced_by(store, set) {
        delete(store, &old);
    }
    add(store, set)
}

/// Keeps a set that has come from elsewhere, and changes none that is here. A name that is taken gets a number.
pub fn add(store: &mut Store, set: &OwnSet) -> Keeping {
    let here = all(store);
    if here.iter().any(|kept| kept.rules == set.rules) {
        return Keeping::Known;
    } else if here.len() >= MOST_SETS {
        return Keeping::NoRoom;
    }
    let mut name = set.name.clone();
    let mut number = 1_usize;
    while here.iter().any(|kept| kept.name == name) {
        number += 1;
        name = format!("{} {number}", tidy_line(&set.name, LONGEST_SET_NAME - 2));
    }
    let key = Key::OwnSet(set.rules);
    store.set_aside_unless(&key.to_string(), &|_| false);
    store.put(key, own_set_v1::write(&OwnSet { name, ..*set }));
    Keeping::Kept
}

pub fn delete(store: &mut Store, set: &OwnSet) {
    store.remove(Key::OwnSet(set.rules));
}

/// Makes the words follow the player's way of counting, and know the kept sets by name.
pub fn adapt_words(store: &Store, words: &mut Words) {
    words.counted_face = store.settings().counted_face;
    words.set_names = all(store).into_iter().map(|set| (set.rules, set.name)).collect();
}
