//! The tutorial's lessons under a rule set: a position, a throw and three sentences for each rule.

use crate::rules::{
    Happiness, Position, RowsToClear, RuleSet, Side, Square, Throw, Walls, Water, WithNoMove,
};
use crate::session::Setup;
use crate::text::Word;
use crate::text::rule_sets::SHORT_GAME;

#[derive(Clone, Copy)]
pub struct Lesson {
    /// The first of light's pieces is the one to move.
    light: [u8; 3],
    dark: [u8; 3],
    throw: Throw,
    /// What is said before the throw, after it, and after the move.
    pub words: [Word; 3],
}

impl Lesson {
    pub fn piece(&self) -> Option<Square> {
        Square::new(self.light[0])
    }

    fn ending_with(mut self, closing: Word) -> Self {
        self.words[2] = closing;
        self
    }

    /// Every lesson has three pieces a side, whatever the rules say.
    pub fn setup(&self, rules: RuleSet) -> Option<Setup> {
        let rules = RuleSet { pieces: SHORT_GAME.pieces, ..rules };
        let start = Position::new(rules, &self.light, &self.dark, Side::Light).ok()?;
        Some(Setup { rules, start, set_throws: vec![self.throw], has_hints: false })
    }
}

/// The lessons for these rules, in order.
pub fn course(rules: RuleSet) -> Vec<Lesson> {
    let mut lessons = BASICS.to_vec();
    if rules.walls == Walls::On {
        lessons.push(WALL);
    }
    match rules.with_no_move {
        WithNoMove::LoseThrow => {}
        WithNoMove::MoveBackward => lessons.push(BACKWARD),
        WithNoMove::Retreat => lessons.push(BACKWARD.ending_with(Word::TipRetreat)),
    }
    lessons.push(if rules.happiness == Happiness::Stop { HAPPINESS } else { PASSING });
    match rules.water {
        Water::Back => lessons.push(WATER),
        Water::Start => lessons.push(WATER.ending_with(Word::LessonWaterStart)),
        Water::Stay => lessons.extend([WATER.ending_with(Word::LessonWaterStays), RESCUE]),
    }
    lessons.push(leaving(rules));
    lessons
}

fn leaving(rules: RuleSet) -> Lesson {
    let (behind, opening) = match rules.rows_to_clear {
        RowsToClear::Both => (22, Word::WhyClearMiddle),
        RowsToClear::Top => (15, Word::WhyClearTop),
        RowsToClear::None if rules.safe().contains(Square::THREE_TRUTHS) => (15, Word::LessonLeave),
        RowsToClear::None => (15, Word::LessonHome),
    };
    let (throw, task) = if rules.last_houses.allows_overshoot(Square::THREE_TRUTHS) {
        (Throw::Four, Word::LessonLeaveOrMore)
    } else {
        (Throw::Three, Word::LessonLeaveTask)
    };
    lesson([28, behind, 24], [11, 13, 26], throw, [opening, task, Word::LessonLeaveDone])
}

const fn lesson(light: [u8; 3], dark: [u8; 3], throw: Throw, words: [Word; 3]) -> Lesson {
    Lesson { light, dark, throw, words }
}

/// These hold under any rules.
const BASICS: [Lesson; 5] = [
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
];

const WALL: Lesson = lesson(
    [14, 17, 18],
    [4, 11, 13],
    Throw::Two,
    [Word::LessonWall, Word::LessonWallTask, Word::LessonWallDone],
);

/// Each light piece is stopped by the next, and the last by a pair.
const BACKWARD: Lesson = lesson(
    [11, 13, 15],
    [4, 17, 18],
    Throw::Two,
    [Word::LessonBackward, Word::PromptBackward, Word::TipBackward],
);

const HAPPINESS: Lesson = lesson(
    [23, 17, 18],
    [4, 11, 13],
    Throw::Three,
    [Word::LessonHappiness, Word::LessonHappinessTask, Word::LessonHappinessDone],
);

const PASSING: Lesson = lesson(
    [25, 17, 18],
    [4, 11, 13],
    Throw::Three,
    [Word::LessonPass, Word::LessonPassTask, Word::About26Pass],
);

const WATER: Lesson = lesson(
    [26, 24, 25],
    [4, 11, 13],
    Throw::One,
    [Word::LessonWater, Word::LessonWaterTask, Word::LessonWaterDone],
);

/// The choice is the learner's, so the throw is the one that gets the piece out too.
const RESCUE: Lesson = lesson(
    [27, 24, 25],
    [4, 11, 13],
    Throw::Four,
    [Word::LessonRescue, Word::LessonRescueTask, Word::LessonRescueDone],
);
