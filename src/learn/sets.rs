//! The sets that puzzles come in.

use std::sync::LazyLock;

use super::daily;
use super::guide::chapter;
use super::puzzle::{GRADES, Puzzle, PuzzleTask};
use crate::formats::day;
use crate::insight::{Principle, Theme};
use crate::text::explanation::theme_name;
use crate::text::{Word, Words};
use crate::ui::{Route, ScreenContext};

const GRADE_WORDS: [Word; GRADES.len()] = [Word::PuzzleEasy, Word::PuzzleMedium, Word::PuzzleHard];

/// One of the lab's puzzles, with what decides its sets.
struct Entry {
    grade: usize,
    theme: Option<Theme>,
    task: PuzzleTask,
}

static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |puzzle: Puzzle| {
        let grade = puzzle.grade;
        let task = PuzzleTask::from(puzzle);
        Entry { grade, theme: task.theme(), task }
    };
    Puzzle::all().into_iter().map(entry).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSet {
    /// The three of this day since 1970.
    Daily(u32),
    Grade(usize),
    /// The player's own mistakes that are due.
    Own,
    Theme(Theme),
    Principle(Principle),
}

impl PuzzleSet {
    pub fn grades() -> impl Iterator<Item = Self> {
        (0..GRADES.len()).map(Self::Grade)
    }

    /// The set with which the puzzles open.
    pub fn first(cx: &ScreenContext) -> Self {
        if cx.is_personal() { Self::Daily(cx.environment.today) } else { Self::Grade(0) }
    }

    /// Whether it is gone through once, from its first puzzle to its end.
    pub fn is_run(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Principle(_))
    }

    /// Its name in a route and a draft.
    pub fn key(self) -> String {
        match self {
            Self::Daily(day) => day::write(day),
            Self::Grade(grade) => GRADES[grade].to_owned(),
            Self::Own => "own".to_owned(),
            Self::Theme(theme) => format!("theme-{}", theme as u8),
            Self::Principle(principle) => principle.key().to_owned(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::grades()
            .chain([Self::Own])
            .chain(day::read(key).map(Self::Daily))
            .chain(Theme::ALL.map(Self::Theme))
            .chain(Principle::ALL.map(Self::Principle))
            .find(|set| set.key() == key)
    }

    pub fn route(self) -> Route {
        Route::Practice(self.key())
    }

    pub fn name(self, words: &Words) -> String {
        match self {
            Self::Daily(_) => words.text(Word::PuzzleDaily),
            Self::Grade(grade) => words.text(GRADE_WORDS[grade]),
            Self::Own => words.text(Word::PuzzleOwn),
            Self::Theme(theme) => theme_name(words, theme),
            Self::Principle(principle) => words.text(chapter(principle).title),
        }
    }

    pub fn tasks(self, cx: &ScreenContext) -> Vec<PuzzleTask> {
        let picked = |is_in: &dyn Fn(&Entry) -> bool| {
            ALL.iter().filter(|entry| is_in(entry)).map(|entry| entry.task.clone()).collect()
        };
        match self {
            Self::Daily(day) => daily::tasks(day),
            Self::Grade(grade) => picked(&|entry| entry.grade == grade),
            Self::Theme(theme) => picked(&|entry| entry.theme == Some(theme)),
            Self::Principle(principle) => chapter(principle).examples.into_iter().skip(1).collect(),
            Self::Own => {
                let known = cx.progress();
                let due = known.mistakes.iter().filter(|mistake| mistake.is_due(cx.environment.today));
                due.map(PuzzleTask::from).collect()
            }
        }
    }
}

/// How many of the player's own mistakes are due.
pub fn due_count(cx: &ScreenContext) -> usize {
    cx.progress().mistakes.iter().filter(|mistake| mistake.is_due(cx.environment.today)).count()
}
