//! Learning by playing: one throw and one move for each rule, while the player's own game waits.

use super::own_game::OwnGame;
use crate::ai::Level;
use crate::play::{Controls, Mode, ModeChange, ModeOptions, ModeTexts};
use crate::rules::{Game, Landing, Phase, Position, Side, Square, Throw};
use crate::session::{IdAndSeed, Lineup, Seats, Session, Setup};
use crate::settings::{Settings, Tip};
use crate::text::rule_sets::SHORT_GAME;
use crate::text::{Phrase, Voice, Word, Words};

struct Lesson {
    /// The first of light's pieces is the one to move.
    light: [u8; 3],
    dark: [u8; 3],
    throw: Throw,
    /// What is said before the throw, after it, and after the move.
    words: [Word; 3],
}

impl Lesson {
    fn setup(&self) -> Option<Setup> {
        let start = Position::new(SHORT_GAME, &self.light, &self.dark, Side::Light).ok()?;
        Some(Setup { rules: SHORT_GAME, start, set_throws: vec![self.throw], has_hints: false })
    }
}

const fn lesson(light: [u8; 3], dark: [u8; 3], throw: Throw, words: [Word; 3]) -> Lesson {
    Lesson { light, dark, throw, words }
}

const LESSONS: [Lesson; 9] = [
    lesson(
        [5, 1, 3],
        [2, 4, 6],
        Throw::Three,
        [Word::LessonCount, Word::LessonCountTask, Word::LessonCountDone],
    ),
    lesson(
        [8, 1, 3],
        [2, 4, 6],
        Throw::AllPainted,
        [Word::LessonPath, Word::LessonPathTask, Word::LessonPathDone],
    ),
    lesson(
        [14, 1, 3],
        [2, 4, 6],
        Throw::One,
        [Word::LessonAgain, Word::LessonAgainTask, Word::LessonAgainDone],
    ),
    lesson(
        [15, 1, 3],
        [2, 4, 18],
        Throw::Three,
        [Word::LessonSwap, Word::LessonSwapTask, Word::LessonSwapDone],
    ),
    lesson(
        [15, 3, 18],
        [2, 4, 13],
        Throw::Two,
        [Word::LessonPair, Word::LessonPairTask, Word::LessonPairDone],
    ),
    lesson(
        [14, 17, 18],
        [4, 11, 13],
        Throw::Two,
        [Word::LessonWall, Word::LessonWallTask, Word::LessonWallDone],
    ),
    lesson(
        [23, 17, 18],
        [4, 11, 13],
        Throw::Three,
        [Word::LessonHappiness, Word::LessonHappinessTask, Word::LessonHappinessDone],
    ),
    lesson(
        [26, 24, 25],
        [4, 11, 13],
        Throw::One,
        [Word::LessonWater, Word::LessonWaterTask, Word::LessonWaterDone],
    ),
    lesson(
        [28, 15, 24],
        [11, 13, 26],
        Throw::Three,
        [Word::LessonLeave, Word::LessonLeaveTask, Word::LessonLeaveDone],
    ),
];

/// The mode of one lesson.
#[derive(Debug)]
pub struct Lessons {
    index: usize,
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

/// Takes the lessons up after so many. A save may claim more than there are.
pub fn begin(done: usize, beside: &Session) -> ModeChange {
    lay_out(done % LESSONS.len(), beside)
}

/// The lesson with this index, or past the last the player's own game again. A lesson is never saved and its throw
/// is set, so it borrows the id and the seed of the session before it.
fn lay_out(index: usize, before: &Session) -> ModeChange {
    let Some(setup) = LESSONS.get(index).and_then(Lesson::setup) else {
        return ModeChange::Return(OwnGame::boxed());
    };
    let borrowed = IdAndSeed { id: before.id(), seed: before.throws().seed };
    let session = Session::new(setup, Seats::TWO_PEOPLE.clone(), borrowed);
    ModeChange::Visit(Box::new(session), Box::new(Lessons { index }))
}

impl Lessons {
    pub fn state(&self, game: &Game) -> LessonState {
        LessonState { number: self.index + 1, total: LESSONS.len(), is_done: !game.turns().is_empty() }
    }
}

impl Mode for Lessons {
    fn options(&self) -> ModeOptions {
        let lesson = &LESSONS[self.index];
        ModeOptions {
            only_piece: Square::new(lesson.light[0]),
            lit_side: Some(Side::Light),
            // The sign would puzzle a learner anywhere but in the lesson about it.
            marks_extra_throw: lesson.words[0] == Word::LessonAgain,
            follows_settings: false,
            offers_voice: true,
            is_silent: false,
        }
    }

    fn texts(&self, game: &Game, words: &Words) -> Option<ModeTexts> {
        let state = self.state(game);
        let [opening, task, closing] = LESSONS[self.index].words.map(|word| words.text(word));
        let played = game.turns().last().and_then(|turn| turn.played);
        let has_fallen = played.is_some_and(|played| matches!(played.landing(), Landing::Water(_)));
        let (event, prompt) = if state.is_done && state.number == state.total {
            (closing, words.text(Word::LessonLast))
        } else if has_fallen {
            (String::new(), closing)
        } else if state.is_done {
            (words.text(Word::LessonNext), closing)
        } else if let Phase::Move(throw) = game.phase() {
            let steps = SHORT_GAME.steps(throw);
            (words.fill(Phrase(Word::EventThrew, Voice::You), &[("steps", &steps)]), task)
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
        if settings.lessons_done == LESSONS.len() {
            settings.lessons_done = 0;
            settings.explained.add(Tip::Count);
        }
    }

    /// The last lesson leads into a short game against the cat, unless a game waits that has a move, a friend or
    /// a link behind it. A child may well press Throw before finding the lessons.
    fn press_throw(&self, session: &Session, own_game: &Session, next_game: IdAndSeed) -> Option<ModeChange> {
        let LessonState { number, total, is_done } = self.state(session.game());
        let is_wanted = !own_game.game().turns().is_empty()
            || own_game.seats().has_remote()
            || own_game.saved().link.is_some();
        let waits = is_wanted && (own_game.is_unfinished() || !own_game.has_begun());
        if is_done && number == total && !waits {
            let cat = Lineup { level: Level::Cat, ..Lineup::GENTLE };
            let first_game = own_game.followed_by(SHORT_GAME, cat.into(), next_game);
            return Some(ModeChange::Start(Box::new(first_game)));
        }
        is_done.then(|| lay_out(self.index + 1, session))
    }

    fn press_offer(&self, _: &Session, _: IdAndSeed, _: &mut Settings) -> Option<ModeChange> {
        Some(ModeChange::Return(OwnGame::boxed()))
    }
}
