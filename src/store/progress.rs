//! The player's progress. It only ever merges, so tabs and devices can add to it in any order and any number of times.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::contents::Store;
use super::key::Key;
use super::results;
use crate::formats::progress_v1::{self, DailyTries, Mistake, Progress, RatedGame};
use crate::insight::{Appraisal, Grade, Rating, Skill, Theme};
use crate::rules::Side;
use crate::session::{Help, Origin, Session};

/// Past so many of each thing, the oldest go.
const MOST_KEPT: usize = 1000;
/// The skill number is that of so many games together.
pub const RECENT: usize = 10;
/// How many of a game's mistakes come back, and the least that each gave away.
const MISTAKES_OF_A_GAME: usize = 3;
const LEAST_COST: f32 = 0.015;

pub fn get(store: &Store) -> Progress {
    store.get(Key::Progress).and_then(progress_v1::read).unwrap_or_default()
}

/// The stored progress, which is parsed again only when its text has changed.
#[derive(Default)]
pub struct ProgressCache {
    text: RefCell<String>,
    /// `None` if the text cannot be read.
    parsed: RefCell<Option<Arc<Progress>>>,
}

impl ProgressCache {
    pub fn get(&self, store: &Store) -> Arc<Progress> {
        self.read(store.get(Key::Progress).unwrap_or_default()).unwrap_or_default()
    }

    pub fn merge(&self, store: &mut Store, other: Progress) {
        let merged = merged(&self.get(store), &other);
        store.set_aside_unless(&Key::Progress.to_string(), &|text| self.read(text).is_some());
        let text = progress_v1::write(&merged);
        store.update(Key::Progress, text.clone());
        self.text.replace(text);
        self.parsed.replace(Some(Arc::new(merged)));
    }

    fn read(&self, text: &str) -> Option<Arc<Progress>> {
        if *self.text.borrow() != text {
            self.text.replace(text.to_owned());
            self.parsed.replace(progress_v1::read(text).map(Arc::new));
        }
        self.parsed.borrow().clone()
    }
}

/// Adds to what is stored.
pub fn merge(store: &mut Store, other: Progress) {
    ProgressCache::default().merge(store, other);
}

/// The items in the order of their keys, one for each key, and no more than are kept.
fn united<'a, T: Clone + 'a, K: Ord>(items: impl Iterator<Item = &'a T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let all: BTreeMap<K, &T> = items.map(|item| (key(item), item)).collect();
    let too_many = all.len().saturating_sub(MOST_KEPT);
    all.into_values().skip(too_many).cloned().collect()
}

/// Of two states of one mistake, the one that has got further counts.
fn merged(own: &Progress, other: &Progress) -> Progress {
    let place = |it: &Mistake| {
        let rules = it.rules.to_string();
        (it.position.occupied().bits(), it.position.pieces(it.position.turn()).bits(), it.throw as u8, rules)
    };
    let state = |it: &Mistake| (it.is_mastered, it.misses, it.due);
    let mut mistakes = BTreeMap::new();
    for mistake in own.mistakes.iter().chain(&other.mistakes) {
        let kept = mistakes.entry(place(mistake)).or_insert(mistake);
        if state(kept) < state(mistake) {
            *kept = mistake;
        }
    }
    // A game whose real throws were corrected after its end keeps its start and its seed, and is rated anew.
    let latest: BTreeMap<(u64, u64), &RatedGame> =
        own.rated.iter().chain(&other.rated).map(|it| ((it.started, it.mark >> 32), it)).collect();
    let games: BTreeMap<u64, &RatedGame> = latest.into_values().rev().map(|it| (it.mark, it)).collect();
    let mut daily = BTreeMap::new();
    for &DailyTries { day, tries } in own.daily.iter().chain(&other.daily) {
        let kept = daily.entry(day).or_insert(DailyTries { day, tries });
        kept.tries = std::array::from_fn(|place| kept.tries[place].and(tries[place]));
    }
    let set = |own: &[u32], other: &[u32]| united(own.iter().chain(other), |&number| number);
    Progress {
        rated: united(games.into_values(), |it| (it.started, it.mark)),
        mistakes: united(mistakes.into_values(), |it| (!it.is_mastered, it.due, place(it))),
        first_try: set(&own.first_try, &other.first_try),
        missed: set(&own.missed, &other.missed),
        days: set(&own.days, &other.days),
        daily: united(daily.values(), |it| it.day),
    }
}

/// Why a finished game does not count for the player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotRated {
    /// It is a retry, or came in a link or a record.
    BegunElsewhere,
    TwoPeople,
}

/// The player's side in a finished game, if that counts for their progress.
pub fn rated_side(session: &Session) -> Result<Side, NotRated> {
    if session.saved().origin != Origin::PlayedHere {
        Err(NotRated::BegunElsewhere)
    } else {
        session.seats().viewer().ok_or(NotRated::TwoPeople)
    }
}

/// Whether a game is over and counts, and has yet to be rated.
pub fn lacks(progress: &Progress, session: &Session) -> bool {
    session.winner().is_some() && rated_side(session).is_ok() && rating(progress, session).is_none()
}

pub fn rating<'a>(progress: &'a Progress, session: &Session) -> Option<&'a RatedGame> {
    let mark = results::outcome(session).mark;
    progress.rated.iter().rfind(|rated| rated.mark == mark)
}

/// What a game whose appraisal is complete adds: its rating, and its costliest mistakes. One of these is due today,
/// and one on each of the next days.
pub fn earned(session: &Session, side: Side, appraisal: &Appraisal, today: u32) -> Progress {
    let rules = session.rules();
    let mut counts = [0; Theme::ALL.len()];
    for at in appraisal.throws_of(side).filter(|&at| appraisal.grade(rules, at) >= Some(Grade::Mistake)) {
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
    let is_mistake = |cost| cost >= LEAST_COST && Grade::of(rules, cost) >= Some(Grade::Mistake);
    // The choice in the Water has no moves to find.
    let costliest = appraisal.review.costliest(MISTAKES_OF_A_GAME, |step| {
        step.turn.before.turn() == side && is_mistake(step.cost) && step.water.is_none()
    });
    let mistake = |(due, at): (u32, usize)| {
        let turn = appraisal.review.steps()[at].turn;
        let moves = appraisal.ranking(at).iter().map(|it| (it.played, it.win)).collect();
        Some(Mistake {
            rules,
            position: turn.before,
            throw: turn.throw?,
            due,
            misses: 0,
            is_mastered: false,
            moves,
        })
    };
    Progress {
        rated: vec![game],
        mistakes: (today..).zip(costliest).filter_map(mistake).collect(),
        ..Progress::default()
    }
}

/// The skill number after these games, which come oldest first. Those too short to rate are left out.
pub fn skill_number<'a>(games: impl DoubleEndedIterator<Item = &'a RatedGame>) -> Option<Rating> {
    let skills = games.rev().map(|game| game.skill).filter(|skill| skill.score().is_some());
    skills.take(RECENT).fold(Skill::default(), Skill::plus).rating()
}

/// So many of the last games that were long enough to rate, oldest first, each with the skill number after it.
pub fn ratings(progress: &Progress, count: usize) -> Vec<(RatedGame, Rating)> {
    let rated: Vec<RatedGame> =
        progress.rated.iter().copied().filter(|it| it.skill.score().is_some()).collect();
    let after = |last: usize| Some((rated[last], skill_number(rated[..=last].iter())?));
    (rated.len().saturating_sub(count)..rated.len()).filter_map(after).collect()
}

/// The kind of mistake that is commonest in these games, if they have any.
pub fn weakest_theme<'a>(games: impl Iterator<Item = &'a RatedGame> + Clone) -> Option<Theme> {
    let count =
        |theme: Theme| games.clone().map(|game| u64::from(game.mistakes[theme as usize])).sum::<u64>();
    Theme::ALL.into_iter().max_by_key(|&theme| count(theme)).filter(|&theme| count(theme) > 0)
}
