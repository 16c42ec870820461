//! Carrying everything from one device to another.

use std::cmp::Reverse;

use super::archive::{Archive, ArchiveState, RECENT_GAMES};
use super::contents::Store;
use super::games;
use super::key::Key;
use super::own_sets::{self, Keeping};
use super::{kept, progress, puzzles, results, tallies};
use crate::formats::backup::Backup;
use crate::formats::friend::{self, FriendSave};
use crate::formats::write_game;
use crate::session::{GameId, Session};

/// What came of an import. The counts are of games.
#[derive(Default)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
    /// Games against a friend in which this device has the other seat.
    pub from_other_seat: usize,
    /// The name of each set, and what became of it.
    pub sets: Vec<(String, Keeping)>,
}

/// Everything but the keys to games against friends, since people pass exports on.
pub fn export(store: &Store, archive: &Archive) -> Backup {
    let progress = progress::get(store);
    Backup {
        games: games::listed(store).into_iter().chain(kept::older(store, archive)).collect(),
        friends: Vec::new(),
        results: results::past(store),
        tallies: tallies::all(store).into_iter().map(|(_, tally)| tally).collect(),
        puzzles: puzzles::solved(store),
        progress: if progress == Default::default() { Vec::new() } else { vec![progress] },
        sets: own_sets::all(store),
    }
}

/// Adds to what is stored and takes nothing away, so that importing twice changes nothing more.
pub fn import(store: &mut Store, archive: &mut Archive, mut backup: Backup) -> Imported {
    let mut here = games::all(store);
    here.extend(kept::older(store, archive));
    // Only the newest go into the store, which might have no room for all.
    backup.games.sort_by_key(|session| Reverse(session.id()));
    let mut imported = Imported::default();
    for session in backup.games {
        let seat = backup.friends.iter().find(|seat| seat.id == session.id());
        let mut id = session.id();
        if let Some(kept) = here.iter().find(|kept| is_same_game_with_friend(kept, &session)) {
            if kept.seats().viewer() != session.seats().viewer() {
                imported.from_other_seat += 1;
            } else if import_seat(store, kept, &session, seat) {
                imported.added += 1;
            } else {
                imported.known += 1;
            }
            continue;
        }
        if let Some(kept) = here.iter().find(|kept| leads_to(&session, kept) || games::covers(kept, &session))
        {
            if store.unsaved().contains(&Key::Game(kept.id()).to_string()) {
                games::save(store, kept);
                imported.added += 1;
            } else {
                imported.known += 1;
            }
            continue;
        } else if let Some(behind) = here.iter().position(|kept| leads_to(kept, &session)) {
            id = here.remove(behind).id();
        } else {
            // The same game, played on differently in two places, is kept both ways.
            while store.get(Key::Game(id)).is_some() || archive.save_of(id).is_some() {
                id.started = id.started.wrapping_add(1);
            }
        }
        // The seat comes first, so that the game is never found without it.
        if let Some(seat) = seat {
            put_seat(store, id, seat);
        }
        let session = session.with_id(id);
        let is_old = imported.added >= RECENT_GAMES && seat.is_none() && store.get(Key::Game(id)).is_none();
        if is_old && archive.state() == ArchiveState::Read {
            kept::put_in_archive(archive, session.clone(), write_game(&session));
        } else {
            games::save(store, &session);
        }
        here.push(session);
        imported.added += 1;
    }
    for outcome in &backup.results {
        results::keep(store, outcome);
    }
    for tally in backup.tallies {
        tallies::merge(store, tally);
    }
    puzzles::add(store, backup.puzzles.0);
    for other in backup.progress {
        progress::merge(store, other);
    }
    for set in backup.sets {
        let keeping = own_sets::add(store, &set);
        imported.sets.push((set.name, keeping));
    }
    imported
}

fn seat_of(store: &Store, id: GameId) -> Option<FriendSave> {
    store.get(Key::Friend(id)).and_then(friend::read)
}

/// Consent to the relays is given on each device, and does not come with a seat.
fn put_seat(store: &mut Store, id: GameId, seat: &FriendSave) {
    let agreed_relays = seat_of(store, id).map_or(0, |own| own.agreed_relays);
    store.put(Key::Friend(id), friend::write(&FriendSave { id, agreed_relays, ..seat.clone() }));
}

fn is_same_game_with_friend(kept: &Session, other: &Session) -> bool {
    kept.seats().has_remote() && other.seats().has_remote() && kept.throws().seed == other.throws().seed
}

/// A game against a friend is never kept two ways, and the seat that has got further counts. Returns whether that
/// is the imported one.
fn import_seat(store: &mut Store, kept: &Session, session: &Session, seat: Option<&FriendSave>) -> bool {
    let own =
        seat_of(store, kept.id()).filter(|_| !store.unsaved().contains(&Key::Friend(kept.id()).to_string()));
    let is_further = |seat: &&FriendSave| own.is_none_or(|own| own.progress < seat.progress);
    let Some(seat) = seat.filter(is_further) else {
        return false;
    };
    put_seat(store, kept.id(), seat);
    games::save(store, &session.clone().with_id(kept.id()));
    true
}

/// Whether the later game is the earlier one, perhaps played on: the same sticks, and the same moves so far.
fn leads_to(earlier: &Session, later: &Session) -> bool {
    earlier.throws().seed == later.throws().seed && later.game().continues(earlier.game())
}
