//! The first moves of a retry, which somebody else may have played.

use crate::session::{Origin, Session};
use crate::store::{Store, games};

/// How many of a game's first turns are not to be called the player's.
pub fn inherited_turns(session: &Session, store: &Store) -> usize {
    if session.saved().origin == Origin::Retry && session.seats().viewer().is_some() {
        turns_of_others(session, &games::all(store))
    } else {
        0
    }
}

fn turns_of_others(session: &Session, kept: &[Session]) -> usize {
    match session.saved().origin {
        Origin::Shared => session.game().turns().len(),
        Origin::Retry => match source(session, kept) {
            Some(source) => turns_of_others(source, kept).min(turns_in_common(session, source)),
            // With that game gone, nothing shows that the moves were the player's.
            None => turns_taken_over(session),
        },
        Origin::PlayedHere | Origin::Loaded | Origin::Unknown => 0,
    }
}

/// How many turns hold the throws that a retry has taken over, with the rescues among them.
fn turns_taken_over(retry: &Session) -> usize {
    let turns = retry.game().turns();
    let mut thrown = (0..turns.len()).filter(|&index| turns[index].throw.is_some());
    retry
        .throws()
        .recorded
        .len()
        .checked_sub(1)
        .map_or(0, |last| thrown.nth(last).map_or(turns.len(), |index| index + 1))
}

/// The game that a retry was made from: an earlier one with the throws that it has taken over.
fn source<'a>(retry: &Session, kept: &'a [Session]) -> Option<&'a Session> {
    let has_its_throws = |other: &Session| {
        let mut throws = retry.throws().recorded.iter().enumerate();
        throws.all(|(index, &throw)| other.throws().sticks(other.game(), index).throw() == throw)
    };
    kept.iter()
        .filter(|other| other.id().started < retry.id().started && has_its_throws(other))
        .max_by_key(|other| turns_in_common(retry, other))
}

fn turns_in_common(retry: &Session, other: &Session) -> usize {
    let pairs = retry.game().turns().iter().zip(other.game().turns());
    pairs.take(turns_taken_over(retry)).take_while(|(own, theirs)| own == theirs).count()
}
