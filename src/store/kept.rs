//! All the kept games: the store's and the archive's. Of a game that is in both, the store has the later state.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::archive::{Archive, RECENT_GAMES};
use super::contents::Store;
use super::games;
use super::key::{FRIEND_PREFIX, GAME_PREFIX, Key};
use super::results::{self, Totals};
use crate::formats::result_v1::Outcome;
use crate::rules::PerSide;
use crate::session::{GameId, Session};

fn ids_under(store: &Store, prefix: &str) -> BTreeSet<GameId> {
    store.entries().iter().filter_map(|(key, _)| GameId::parse(key.strip_prefix(prefix)?)).collect()
}

/// The games that only the archive has, newest first.
fn archived<'a>(
    store: &Store,
    archive: &'a Archive,
) -> impl Iterator<Item = (GameId, &'a Outcome)> + use<'a> {
    let stored = ids_under(store, GAME_PREFIX);
    archive.outcomes().filter(move |(id, _)| !stored.contains(id))
}

/// The games that only the archive has, newest first. Each is replayed when it is asked for.
pub fn older<'a>(store: &Store, archive: &'a Archive) -> impl Iterator<Item = Session> + use<'a> {
    archived(store, archive).filter_map(|(id, _)| archive.get(id).map(Session::at_its_end))
}

pub fn get(store: &Store, archive: &Archive, id: GameId) -> Option<Session> {
    games::get(store, id).or_else(|| archive.get(id))
}

/// The ids of so many of the newest games, newest first.
pub fn newest(store: &Store, archive: &Archive, count: usize) -> Vec<GameId> {
    let mut ids = ids_under(store, GAME_PREFIX);
    ids.extend(archive.outcomes().take(count).map(|(id, _)| id));
    ids.into_iter().rev().take(count).collect()
}

/// The beginning of the list in My games.
pub struct Listing {
    pub games: Vec<Session>,
    /// How many more there are.
    pub more: usize,
}

/// So many games, the newest first.
pub fn listing(store: &Store, archive: &Archive, count: usize) -> Listing {
    let mut games = games::listed(store);
    let total = games.len() + archived(store, archive).count();
    games.extend(older(store, archive).take(count));
    games.sort_by_key(|game| Reverse(game.id()));
    games.truncate(count);
    Listing { games, more: total.saturating_sub(count) }
}

/// The results and throws of all games, kept or not.
pub fn totals(store: &Store, archive: &Archive) -> Totals {
    let recent: Vec<Outcome> = games::all(store).iter().map(results::outcome).collect();
    results::total(store, recent.iter().chain(archived(store, archive).map(|(_, outcome)| outcome)))
}

/// The result of each game, kept or not, but for those that only a tally has counted.
pub fn outcomes(store: &Store, archive: &Archive) -> Vec<Outcome> {
    let mut all = results::past(store);
    all.extend(games::all(store).iter().map(results::outcome));
    all.extend(archived(store, archive).map(|(_, outcome)| outcome.clone()));
    all
}

/// The game of the same match that comes after this one, if that has been begun.
pub fn next_in_match(store: &Store, session: &Session) -> Option<GameId> {
    let games = if session.match_goes_on() { ids_under(store, GAME_PREFIX) } else { BTreeSet::new() };
    let mut later = games.into_iter().rev().take_while(|&id| id > session.id());
    later.find(|&id| games::get(store, id).is_some_and(|it| it.follows_in_match(session)))
}

/// The games of its match before this one, latest first, as far back as they are kept.
pub fn earlier_in_match(store: &Store, archive: &Archive, session: &Session) -> Vec<Session> {
    /// So many games that were begun before it are searched.
    const SEARCHED: usize = 200;
    let mut found: Vec<Session> = Vec::new();
    for id in newest(store, archive, usize::MAX).into_iter().filter(|&id| id < session.id()).take(SEARCHED) {
        let later = found.last().unwrap_or(session);
        if later.earlier_score() == PerSide::default() {
            break;
        }
        let game = get(store, archive, id).and_then(|game| game.finished());
        found.extend(game.filter(|game| later.follows_in_match(game)));
    }
    found
}

/// Removes a game, and the copies of it that would be listed in its place. A finished one's result and throws stay.
pub fn delete(store: &mut Store, archive: &mut Archive, id: GameId) {
    let Some(session) = get(store, archive, id) else { return };
    let finished = session.finished();
    let copies = games::all(store)
        .into_iter()
        .filter(|copy| games::covers(finished.as_ref().unwrap_or(&session), copy));
    for id in copies.map(|copy| copy.id()).chain([id]) {
        games::remove(store, id);
        archive.remove(id);
    }
    if let Some(finished) = finished {
        results::keep(store, &results::outcome(&finished));
    }
}

/// The store's games that belong in the archive: all but the newest, or all if the store is full. The game on the table
/// stays, and so does each whose seat the online client needs.
pub fn due_for_archive(store: &Store) -> Vec<GameId> {
    let staying = if store.unsaved().is_empty() { RECENT_GAMES } else { 0 };
    let seats = ids_under(store, FRIEND_PREFIX);
    let current = store.get(Key::Current).and_then(|key| GameId::parse(key.strip_prefix(GAME_PREFIX)?));
    let older = ids_under(store, GAME_PREFIX).into_iter().rev().skip(staying);
    older.filter(|id| !seats.contains(id) && Some(*id) != current).collect()
}

/// Puts a game in the archive, with this text as its save.
pub fn put_in_archive(archive: &mut Archive, session: Session, save: String) {
    archive.put(session.id(), results::outcome(&session.at_its_end()), save);
}
