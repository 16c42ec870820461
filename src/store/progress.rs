//! The player's progress. It only ever merges, so tabs and devices can add to it in any order and any number of times.

use std::collections::BTreeMap;

use super::contents::Store;
use super::key::Key;
use super::results;
use crate::formats::progress_v1::{self, Mistake, Progress, RULES, RatedGame};
use crate::insight::{Appraisal, Grade, Theme};
use crate::rules::Side;
use crate::session::{Help, Origin, Session};

/// Past so many of each thing, the oldest go.
const MOST_KEPT: usize = 1000;
/// How many of a game's mistakes come back, and the least that each gave away.
const MISTAKES_OF_A_GAME: usize = 3;
const LEAST_COST: f32 = 0.015;

pub fn get(store: &Store) -> Progress {
    store.get(Key::Progress).and_then(progress_v1::read).unwrap_or_default()
}

/// The items in the order of their keys, one for each key, and no more than are kept.
fn united<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let all: BTreeMap<K, T> = items.into_iter().map(|item| (key(&item), item)).collect();
    let too_many = all.len().saturating_sub(MOST_KEPT);
    all.into_values().skip(too_many).collect()
}

/// Adds to what is stored. Of two states of one mistake, the one that has got further counts.
pub fn merge(store: &mut Store, other: Progress) {
    let own = get(store);
    let mut mistakes = BTreeMap::new();
    let place = |it: &Mistake| {
        (
            it.position.occupied().bits(),
            it.position.pieces(it.position.turn()).bits(),
            it.throw as u8,
            it.rules.to_string(),
        )
    };
    let state = |it: &Mistake| (it.is_mastered, it.misses, it.due);
    for mistake in own.mistakes.into_iter().chain(other.mistakes) {
        if mistakes.get(&place(&mistake)).is_none_or(|kept| state(kept) < state(&mistake)) {
            mistakes.insert(place(&mistake), mistake);
        }
    }
    let games: BTreeMap<u64, RatedGame> =
        other.rated.into_iter().chain(own.rated).map(|it| (it.mark, it)).collect();
    let set = |own: Vec<u32>, other: Vec<u32>| united(own.into_iter().chain(other), |&number| number);
    let merged = Progress {
        rated: united(games.into_values(), |it| (it.started, it.mark)),
        mistakes: united(mistakes.into_values(), |it| (!it.is_mastered, it.due, place(it))),
        first_try: set(own.first_try, other.first_try),
        missed: set(own.missed, other.missed),
        days: set(own.days, other.days),
    };
    store.set_aside_unless(&Key::Progress.to_string(), &|text| progress_v1::read(text).is_some());
    store.update(Key::Progress, progress_v1::write(&merged));
}

/// The player's side in a game that counts for their progress: a finished one of their own, under solved rules.
fn rated_side(session: &Session) -> Option<Side> {
    let is_own = session.saved().origin == Origin::PlayedHere && RULES.contains(&session.rules());
    session.seats().viewer().filter(|_| is_own && session.winner().is_some())
}

/// Whether a game counts, and has yet to be rated.
pub fn lacks(progress: &Progress, session: &Session) -> bool {
    let mark = results::outcome(session).mark;
    rated_side(session).is_some() && progress.rated.iter().all(|rated| rated.mark != mark)
}

/// Rates a game whose appraisal is complete, and has its costliest mistakes come back: one today, and one on each of
/// the next days.
pub fn rate(store: &mut Store, session: &Session, appraisal: &Appraisal, today: u32) {
    let Some(side) = rated_side(session).filter(|_| lacks(&get(store), session)) else { return };
    let rules = session.rules();
    let mut counts = [0; Theme::ALL.len()];
    for at in appraisal.throws_of(side).filter(|&at| appraisal.grade(at) >= Some(Grade::Mistake)) {
        if let Some(reason) = appraisal.finding(rules, at).and_then(|it| it.reason()) {
            counts[reason.fact.theme() as usize] += 1;
        }
    }
    let game = RatedGame {
        mark: results::outcome(session).mark,
        started: session.id().started,
        had_help: session.saved().help != Help::default(),
        skill: appraisal.skill(rules, side),
        mistakes: counts,
    };
    let costliest = appraisal
        .review
        .costliest(MISTAKES_OF_A_GAME, |step| step.turn.before.turn() == side && step.cost >= LEAST_COST);
    let mistake = |(due, at): (u32, usize)| {
        let turn = appraisal.review.steps()[at].turn;
        let moves = appraisal.ranking(at).iter().map(|it| (it.played, it.win)).collect();
        Mistake { rules, position: turn.before, throw: turn.throw, due, misses: 0, is_mastered: false, moves }
    };
    merge(
        store,
        Progress {
            rated: vec![game],
            mistakes: (today..).zip(costliest).map(mistake).collect(),
            ..Progress::default()
        },
    );
}

/// How many days' puzzles have been solved in a row, up to today. A single day that was missed does not end the row.
pub fn streak(days: &[u32], today: u32) -> usize {
    let mut later = today;
    days.iter()
        .rev()
        .filter(|&&day| day <= today)
        .take_while(|&&day| std::mem::replace(&mut later, day).abs_diff(day) <= 2)
        .count()
}
