//! The first release kept only sums of the games that it deleted, with a list of which games those were.

use super::contents::Store;
use super::key::Key;
use crate::formats::tally_v1::{self, Tally};

/// Each stored tally with its key. No two hold the same game.
pub fn all(store: &Store) -> Vec<(Key, Tally)> {
    let number = |key: &str| match key.strip_prefix("tally")? {
        "" => Some(0),
        number => number.strip_prefix('/')?.parse().ok(),
    };
    let read = |(key, text): &(String, String)| Some((Key::Tally(number(key)?), tally_v1::read(text)?));
    store.entries().iter().filter_map(read).collect()
}

pub fn sum(store: &Store) -> Tally {
    all(store).into_iter().fold(Tally::default(), |sum, (_, tally)| combine(sum, tally, u32::saturating_add))
}

/// Takes in another device's tally. Tallies of different games are kept apart, and add up. Of those that share a game
/// only the higher of each count is safe to take.
pub fn merge(store: &mut Store, mut other: Tally) {
    if other == Tally::default() {
        return;
    }
    let shares_a_game = |tally: &Tally| {
        tally.counted == other.counted || tally.counted.iter().any(|game| other.counted.contains(game))
    };
    let (keys, related): (Vec<_>, Vec<_>) =
        all(store).into_iter().filter(|(_, tally)| shares_a_game(tally)).unzip();
    other = related.into_iter().fold(other, |merged, tally| combine(tally, merged, u32::max));
    let free = (0..).map(Key::Tally).find(|&key| store.get(key).is_none());
    if let Some(key) = keys.first().copied().or(free) {
        store.put(key, tally_v1::write(other));
    }
    for key in keys.into_iter().skip(1) {
        store.remove(key);
    }
}

fn combine(mut tally: Tally, mut other: Tally, count: fn(u32, u32) -> u32) -> Tally {
    for (own, other) in tally.counts().zip(other.counts()) {
        *own = count(*own, *other);
    }
    tally.counted.append(&mut other.counted);
    tally.counted.sort_unstable();
    tally.counted.dedup();
    tally
}
