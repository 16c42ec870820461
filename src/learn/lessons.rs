//! Learning by playing: one throw and one move for each rule, while the player's own game waits.

use super::course::{Lesson, course};
use super::own_game::OwnGame;
use crate::ai::Level;
use crate::play::{Controls, Mode, ModeChange, ModeOptions, ModeTexts};
use crate::rules::{Game, Landing, Phase, RuleSet, Side, Throw};
use crate::session::{IdAndSeed, Lineup, Seats, Session};
use crate::settings::{Settings, Tip};
use crate::text::rule_sets::SHORT_GAME;
use crate::text::{Phrase, Voice, Word, Words};

/// The mode of one lesson.
pub struct Lessons {
    lesson: Lesson,
    index: usize,
    total: usize,
}

/// How far the lessons have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonState {
    /// Counting from 1.
    pub number: usize,
    /// How many lessons there are.
    pub total: usize,
    /// Whether its move has been made.
    pub is_done: bool,
}

/// Takes the lessons up after so many, under the rules of the game beside them. A save may claim more than there are.
pub fn begin(done: usize, beside: &Session) -> ModeChange {
    lay_out(done % course(beside.rules()).len(), beside)
}

/// The lesson with this index, or past the last the player's own game again. A lesson is never saved and its throw
/// is set, so it borrows the id and the seed of the session before it.
fn lay_out(index: usize, before: &Session) -> ModeChange {
    let lessons = course(before.rules());
    let Some((lesson, setup)) = lessons.get(index).and_then(|&it| Some((it, it.setup(before.rules())?)))
    else {
        return ModeChange::Return(OwnGame::boxed());
    };
    let borrowed = IdAndSeed { id: before.id(), seed: before.throws().seed };
    let session = Session::new(setup, Seats::TWO_PEOPLE.clone(), borrowed);
    ModeChange::Visit(Box::new(session), Box::new(Lessons { lesson, index, total: lessons.len() }))
}

impl Lessons {
    pub fn state(&self, game: &Game) -> LessonState {
        LessonState { number: self.index + 1, total: self.total, is_done: !game.turns().is_empty() }
    }
}

impl Mode for Lessons {
    fn options(&self) -> ModeOptions {
        ModeOptions {
            only_piece: self.lesson.piece(),
            lit_side: Some(Side::Light),
            // The sign would puzzle a learner anywhere but in the lesson about it.
            marks_extra_throw: self.lesson.words[0] == Word::LessonAgain,
            follows_settings: false,
            offers_voice: true,
            is_silent: false,
        }
    }

    fn texts(&self, game: &Game, words: &Words) -> Option<ModeTexts> {
        let state = self.state(game);
        // Once the sticks are thrown, the only count that a lesson names is theirs.
        let steps = game.rules().steps(game.waiting_throw().unwrap_or(Throw::AllPainted));
        let say = |word| words.fill(Phrase(word, Voice::You), &[("steps", &steps)]);
        let [opening, task, closing] = self.lesson.words.map(say);
        let played = game.turns().last().and_then(|turn| turn.played);
        let has_fallen = played.is_some_and(|played| matches!(played.landing(), Landing::Water(_)));
        let (event, prompt) = if state.is_done && state.number == state.total {
            (closing, words.text(Word::LessonLast))
        } else if has_fallen {
            (String::new(), closing)
        } else if state.is_done {
            (words.text(Word::LessonNext), closing)
        } else if let Phase::Move(_) = game.phase() {
            (say(Word::EventThrew), task)
        } else if game.rescue().is_some() {
            (opening, say(Word::PromptRescue))
        } else {
            (opening, words.text(Word::LessonThrow))
        };
        Some(ModeTexts {
            event,
            prompt,
            reminder: (!game.moves().is_empty()).then(|| words.text(Word::LessonStar)),
        })
    }

    fn adjust_controls(
        &self,
        controls: &mut Controls,
        session: &Session,
        _: bool,
        words: &Words,
        _: Settings,
    ) {
        let LessonState { number, total, is_done } = self.state(session.game());
        if is_done && let Some(label) = &mut controls.throw_label {
            *label = words.text(if number == total { Word::ButtonPlay } else { Word::ButtonNext });
        }
        controls.offer = (!is_done || number < total).then(|| words.text(Word::ButtonSkip));
        controls.tag = Some(words.fill(Word::LessonNumber, &[("number", &number), ("total", &total)]));
    }

    /// Remembers how far the lessons have come. Once they are all done, they are offered no more.
    fn follow(&mut self, session: &Session, _: bool, settings: &mut Settings) {
        settings.lessons_done = self.index + usize::from(self.state(session.game()).is_done);
        if settings.lessons_done == self.total {
            settings.lessons_done = 0;
            settings.explained.add(Tip::Count);
        }
    }

    /// The last lesson leads into a game against the cat, unless a game waits that has a move, a friend or
    /// a link behind it. A child may well press Throw before finding the lessons.
    fn press_throw(&self, session: &Session, own_game: &Session, next_game: IdAndSeed) -> Option<ModeChange> {
        let LessonState { number, total, is_done } = self.state(session.game());
        let is_wanted = !own_game.game().turns().is_empty()
            || own_game.seats().has_remote()
            || own_game.saved().link.is_some();
        let waits = is_wanted && (own_game.is_unfinished() || !own_game.has_begun());
        if is_done && number == total && !waits {
            let cat = Lineup { level: Level::Cat, ..Lineup::GENTLE };
            let rules = if own_game.rules() == RuleSet::CLASSIC { SHORT_GAME } else { own_game.rules() };
            let first_game = own_game.followed_by(rules, cat.into(), next_game);
            return Some(ModeChange::Start(Box::new(first_game)));
        }
        is_done.then(|| lay_out(self.index + 1, session))
    }

    fn press_offer(&self, _: &Session, _: IdAndSeed, _: &mut Settings) -> Option<ModeChange> {
        Some(ModeChange::Return(OwnGame::boxed()))
    }
}
