//! `senet-game 1`: a saved game as the first release wrote it. It has no id, no seats and no origin, so
//! reading it works them out.

use super::game_v2::{PLAY_KEYS, read_play};
use super::save::body;
use super::setup;
use crate::session::{GameId, Lineup, Origin, Seed, Session};

const HEADER: &str = "senet-game 1\n";
const KEYS: &[&str] = &["started", setup::KEYS, setup::LINEUP_KEYS, PLAY_KEYS];

/// The id that gives a game the storage key that it had in the first release.
fn id_of(started: u64, seed: Seed) -> GameId {
    GameId { started, number: (seed.0 % 1_000_000) as u32 }
}

pub fn read(text: &str) -> Option<Session> {
    let params = body(text, HEADER, KEYS)?;
    let id = id_of(params.get("started")?.parse().ok()?, Seed(params.get("seed")?.parse().ok()?));
    // Version 1 does not tell a retry, a link and a record apart.
    let origin =
        if params.get("recorded").is_none_or(str::is_empty) { Origin::PlayedHere } else { Origin::Unknown };
    read_play(&params, id, origin, setup::read_saved_lineup(&params, Lineup::HUMAN).ok()?.players())
}
