//! The games in the store: the recent ones, and those against a friend.

use super::contents::Store;
use super::key::{FRIEND_PREFIX, Key};
use crate::formats::standing::{self, Attention, DeliveryStatus, OnlineStatus};
use crate::formats::{read_game, write_game};
use crate::rules::Side;
use crate::session::{GameId, Origin, Seed, Session};

/// The game in a text, if it belongs under this key.
fn read(key: &str, text: &str) -> Option<Session> {
    read_game(text).filter(|session| Key::Game(session.id()).to_string() == key)
}

fn named(store: &Store, key: &str) -> Option<Session> {
    let text = store.get_named(key)?;
    read(key, text)
}

pub fn get(store: &Store, id: GameId) -> Option<Session> {
    named(store, &Key::Game(id).to_string())
}

/// The game that was last on the table.
pub fn current(store: &Store) -> Option<Session> {
    named(store, store.get(Key::Current)?)
}

/// Every game that has begun, newest first. One that has ended is at its end, whatever was undone since.
pub fn all(store: &Store) -> Vec<Session> {
    let mut games: Vec<Session> = Vec::new();
    for session in store.entries().iter().filter_map(|(key, text)| read(key, text)).filter(Session::has_begun)
    {
        let session = session.at_its_end();
        games.insert(games.partition_point(|kept| kept.id().started > session.id().started), session);
    }
    games
}

pub fn save(store: &mut Store, session: &Session) {
    store.put(Key::Game(session.id()), write_game(session));
}

/// Saves a game as the one that a reload goes on with.
pub fn save_current(store: &mut Store, session: &Session) {
    save(store, session);
    set_current(store, session.id());
}

/// Names the game that a reload goes on with.
pub fn set_current(store: &mut Store, id: GameId) {
    store.put(Key::Current, Key::Game(id).to_string());
}

/// The unfinished game or match that was begun by the same link as this one: that on the table, or else the newest.
pub fn begun_like(store: &Store, new: &Session) -> Option<Session> {
    let mut kept: Vec<Session> = current(store).into_iter().chain(all(store)).collect();
    kept.retain(|game| game.saved().link == new.saved().link);
    let is_between_games =
        |game: &Session| game.match_goes_on() && !kept.iter().any(|it| it.follows_in_match(game));
    // Before the first throw it may already have the players' names.
    kept.iter().find(|game| game.is_unfinished() || !game.has_begun() || is_between_games(game)).cloned()
}

/// Whether a kept game shows all that a shared game or a retry does, so that the two would be one game listed twice.
pub fn covers(kept: &Session, copy: &Session) -> bool {
    let seats = copy.seats();
    let other = kept.seats();
    // The player's own game has no name on it, and their link to it may.
    let is_same_seat = |side| {
        seats[side].player == other[side].player
            && (other.viewer() == Some(side) || seats.public_name(side) == other.public_name(side))
    };
    let may_be_copy = match copy.saved().origin {
        Origin::Shared | Origin::Loaded => true,
        Origin::Retry => kept.saved().origin == Origin::Retry,
        Origin::PlayedHere | Origin::Unknown => false,
    };
    may_be_copy && Side::BOTH.into_iter().all(is_same_seat) && kept.game().continues(copy.game())
}

/// The kept game that a record, a link or a review has brought once more.
pub fn same_as(store: &Store, opened: &Session) -> Option<Session> {
    if opened.saved().origin == Origin::PlayedHere || store.get(Key::Game(opened.id())).is_some() {
        return None;
    }
    // What is opened goes on with fair sticks.
    all(store)
        .into_iter()
        .rfind(|kept| kept.game() == opened.game() && kept.set_throws_left() == 0 && covers(kept, opened))
}

/// The games to list, and the copies that they cover.
fn split_off_copies(mut games: Vec<Session>) -> [Vec<Session>; 2] {
    let mut listed = Vec::new();
    let mut copies = Vec::new();
    while !games.is_empty() {
        let game = games.remove(0);
        let is_copy = games.iter().chain(&listed).any(|kept| covers(kept, &game));
        if is_copy { &mut copies } else { &mut listed }.push(game);
    }
    [listed, copies]
}

/// Each game once, newest first.
pub fn listed(store: &Store) -> Vec<Session> {
    let [listed, _] = split_off_copies(all(store));
    listed
}

/// Removes the copies of other games, unless one is on the table.
pub fn remove_copies(store: &mut Store, on_table: GameId) {
    let [_, copies] = split_off_copies(all(store));
    for copy in copies.iter().filter(|copy| copy.id() != on_table) {
        store.remove(Key::Game(copy.id()));
    }
}

/// Removes a game, with its keys if it is against a friend.
pub fn remove(store: &mut Store, id: GameId) {
    for key in [Key::Game(id), Key::Friend(id), Key::OnlineStatus(id)] {
        if store.get(key).is_some() {
            store.remove(key);
        }
    }
}

/// The name that the player gave in their last game against a friend.
pub fn own_name(store: &Store) -> String {
    let last = all(store).into_iter().find(|session| session.seats().has_remote());
    last.map(|session| session.seats()[session.seats().viewpoint()].name.clone()).unwrap_or_default()
}

/// The kept game of an invitation, by the invitation's seed.
pub fn invited_to(store: &Store, seed: Seed) -> Option<Session> {
    all(store).into_iter().find(|session| session.seats().has_remote() && session.throws().seed == seed)
}

/// A game against a friend, or the last of its rematches that is kept.
pub fn latest(store: &Store, id: GameId) -> GameId {
    let next = |&id: &GameId| status(store, id)?.next.filter(|&next| store.get(Key::Game(next)).is_some());
    // The count ends a circle in damaged storage.
    std::iter::successors(Some(id), next).take(store.entries().len()).last().unwrap_or(id)
}

/// The games against friends that want the player to look at them, the most pressing first.
pub fn wanting_attention(store: &Store) -> Vec<(GameId, Attention)> {
    let mut games: Vec<(GameId, Attention)> = Vec::new();
    for id in store.entries().iter().filter_map(|(key, _)| GameId::parse(key.strip_prefix(FRIEND_PREFIX)?)) {
        let attention = status(store, id).unwrap_or_default().attention;
        if attention != Attention::None {
            games.insert(games.partition_point(|game| game.1 >= attention), (id, attention));
        }
    }
    games
}

/// How a game against a friend stands, once the online client has said.
pub fn status(store: &Store, id: GameId) -> Option<OnlineStatus> {
    match store.get(Key::Friend(id)) {
        Some(_) => store.get(Key::OnlineStatus(id)).and_then(standing::read),
        None => Some(OnlineStatus { delivery: DeliveryStatus::NoKeys, ..OnlineStatus::default() }),
    }
}
