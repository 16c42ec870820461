//! The mode of the player's own game. It offers the lessons, the other kind of opponent or a displaced game, and shows
//! the notes.

use super::notes::{self, Note};
use crate::board::scene::Subject;
use crate::play::{Controls, Mode, ModeChange};
use crate::rules::RuleSet;
use crate::session::{Event, IdAndSeed, Lineup, Session};
use crate::settings::{Explained, Settings, Toggle};
use crate::text::{Word, Words};

#[derive(Debug, Default)]
pub struct OwnGame {
    /// The note on a rule that has just applied, shown until a person acts.
    note: Option<Note>,
}

impl OwnGame {
    pub fn boxed() -> Box<dyn Mode> {
        Box::new(Self::default())
    }
}

impl Mode for OwnGame {
    fn adjust_controls(
        &self,
        controls: &mut Controls,
        session: &Session,
        is_idle: bool,
        words: &Words,
        settings: Settings,
    ) {
        controls.offer = session.saved().displaced.map(|_| words.text(Word::CrashResume));
        if controls.offer.is_some() || !is_idle || !session.is_untouched() {
            return;
        }
        let learn = if settings.lessons_done == 0 { Word::ButtonLearn } else { Word::ButtonLearnOn };
        controls.learn = (settings.explained == Explained::default()).then(|| words.text(learn));
        let offer = if session.seats().lineup().is_computer {
            Word::ButtonToTwoPlayers
        } else {
            Word::ButtonComputer
        };
        // The name of other rules leaves room for one button.
        let has_room = controls.learn.is_none() || session.rules() == RuleSet::CLASSIC;
        controls.offer = (has_room && can_switch_opponent(session)).then(|| words.text(offer));
    }

    fn note(&self, session: &Session, words: &Words) -> Option<String> {
        self.note.map(|(tip, _)| notes::text(tip, words, session.rules()))
    }

    fn note_subject(&self) -> Option<Subject> {
        self.note.map(|(_, subject)| subject)
    }

    fn follow(&mut self, _: &Session, is_by_hand: bool, settings: &mut Settings) {
        if is_by_hand || !settings.is_on(Toggle::Guides) {
            self.note = None;
        }
    }

    fn on_event(&mut self, event: Event, session: &Session, settings: &mut Settings) {
        // The offer of a displaced game has the note's place.
        if settings.is_on(Toggle::Guides) && self.note.is_none() && session.saved().displaced.is_none() {
            self.note =
                notes::shown_by(event, session).into_iter().find(|&(tip, _)| !settings.explained.has(tip));
            if let Some((tip, _)) = self.note {
                settings.explained.add(tip);
            }
        }
    }

    fn press_offer(
        &self,
        session: &Session,
        next_game: IdAndSeed,
        settings: &mut Settings,
    ) -> Option<ModeChange> {
        if let Some(id) = session.saved().displaced {
            return Some(ModeChange::Resume(id));
        }
        if !can_switch_opponent(session) {
            return None;
        }
        let lineup = session.seats().lineup();
        // So that switching back brings the same opponent.
        let computer = if lineup.is_computer { lineup } else { settings.opponent };
        settings.opponent = Lineup { is_computer: !lineup.is_computer, ..computer };
        let seats = session.seats().with_players(settings.opponent.players());
        Some(ModeChange::Start(Box::new(session.followed_by(session.rules(), seats, next_game))))
    }
}

/// Before the first throw a second person can take the computer's place, or give it back. That would end a
/// match, so it is not offered in one.
fn can_switch_opponent(session: &Session) -> bool {
    session.is_untouched() && !session.has_score()
}
