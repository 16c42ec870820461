//! The player's wins, losses and throws, over the games that are kept and those that no longer are.
//!
//! Results are a set: each finished game has one, under a mark of its own. So devices can merge theirs in any order and
//! any number of times.

use std::collections::BTreeSet;

use super::contents::Store;
use super::key::{Key, RESULT_PREFIX};
use super::tallies;
use crate::ai::Level;
use crate::formats::result_v1::{self, Outcome};
use crate::formats::tally_v1::Throws;
use crate::formats::{fingerprint, write_actions};
use crate::session::Session;

/// The throws that came from a game's own seed, and its result if that counts.
pub fn outcome(session: &Session) -> Outcome {
    let game = session.game();
    let lineup = session.seats().lineup();
    let moves = fingerprint(&write_actions(game.rules(), &game.actions()));
    let mut outcome = Outcome {
        mark: session.throws().seed.0 << 32 | u64::from(moves),
        opponent: lineup.is_computer.then_some(lineup.level),
        has_won: game
            .position()
            .winner()
            .filter(|_| session.policy().counts_result)
            .map(|it| it == lineup.own_side),
        ..Outcome::default()
    };
    for (side, throw) in game.played_throws().skip(session.throws().given_count()) {
        outcome.throws[usize::from(side != lineup.own_side)][throw as usize] += 1;
    }
    outcome
}

/// Whether a key of the store holds a result or a tally.
pub fn is_key(key: &str) -> bool {
    key.starts_with(RESULT_PREFIX) || key.starts_with(&Key::Tally(0).to_string())
}

/// The results of the games that are no longer kept.
pub fn past(store: &Store) -> Vec<Outcome> {
    let saves = store.entries().iter().filter(|(key, _)| key.starts_with(RESULT_PREFIX));
    saves.filter_map(|(_, text)| result_v1::read(text)).collect()
}

/// Stores a result, unless it has nothing to add.
pub(super) fn keep(store: &mut Store, outcome: &Outcome) {
    if outcome.throws != Outcome::default().throws {
        store.put(Key::Result(outcome.mark), result_v1::write(outcome));
    }
}

/// The totals of all games, kept or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The games won and lost against each of [`Level::ALL`].
    results: [[u32; 2]; Level::ALL.len()],
    /// The throws of light and of dark between two people, and then of the person and of the computer.
    pub throws: [Throws; 4],
}

impl Totals {
    /// The games won and lost against a level.
    pub fn against(&self, level: Level) -> [u32; 2] {
        self.results[level as usize]
    }

    fn add(&mut self, outcome: &Outcome) {
        let first_row = if outcome.opponent.is_some() { 2 } else { 0 };
        for (sum, count) in
            self.throws[first_row..].as_flattened_mut().iter_mut().zip(outcome.throws.as_flattened())
        {
            *sum = sum.saturating_add(*count);
        }
        if let Some((level, has_won)) = outcome.opponent.zip(outcome.has_won) {
            let count = &mut self.results[level as usize][usize::from(!has_won)];
            *count = count.saturating_add(1);
        }
    }
}

/// The stored tallies, and each game that none of them has counted. `kept` is the results of the games that are kept.
pub(super) fn total<'a>(store: &Store, kept: impl Iterator<Item = &'a Outcome>) -> Totals {
    let tally = tallies::sum(store);
    let mut totals = Totals { results: Level::ALL.map(|level| tally.against(level)), throws: tally.throws };
    let mut count = |outcome: &Outcome| {
        if tally.counted.binary_search(&((outcome.mark >> 32) as u32)).is_err() {
            totals.add(outcome);
        }
    };
    let past = past(store);
    let marks: BTreeSet<u64> = past.iter().map(|outcome| outcome.mark).collect();
    past.iter().for_each(&mut count);
    kept.filter(|outcome| !marks.contains(&outcome.mark)).for_each(count);
    totals
}
