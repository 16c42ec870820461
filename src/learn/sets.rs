//! The sets that puzzles come in.

use std::sync::LazyLock;

use super::guide::chapter;
use super::puzzle::{GRADES, Puzzle, PuzzleTask};
use crate::insight::{Principle, Theme};
use crate::text::explanation::theme_name;
use crate::text::{Word, Words};
use crate::ui::{Route, ScreenContext};

/// Shares no factor with the number of puzzles, so that the days go through all of them, grades mixed.
const DAILY_STRIDE: usize = 61;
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
    Daily,
    Grade(usize),
    /// The player's own mistakes that are due.
    Own,
    Theme(Theme),
    Principle(Principle),
}

impl PuzzleSet {
    pub fn main() -> impl Iterator<Item = Self> {
        [Self::Daily, Self::Own].into_iter().chain((0..GRADES.len()).map(Self::Grade))
    }

    /// Its name in a route and a draft.
    pub fn key(self) -> String {
        match self {
            Self::Daily => "daily".to_owned(),
            Self::Grade(grade) => GRADES[grade].to_owned(),
            Self::Own => "own".to_owned(),
            Self::Theme(theme) => format!("theme-{}", theme as u8),
            Self::Principle(principle) => principle.key().to_owned(),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::main()
            .chain(Theme::ALL.map(Self::Theme))
            .chain(Principle::ALL.map(Self::Principle))
            .find(|set| set.key() == key)
    }

    pub fn route(self) -> Route {
        Route::Practice(self.key())
    }

    pub fn name(self, words: &Words) -> String {
        match self {
            Self::Daily => words.text(Word::PuzzleDaily),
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
            Self::Daily => vec![daily(cx.environment.today).task.clone()],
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

fn daily(day: u32) -> &'static Entry {
    &ALL[day as usize % ALL.len() * DAILY_STRIDE % ALL.len()]
}

/// The set of the same grade as a day's puzzle.
pub fn grade_of_the_day(day: u32) -> PuzzleSet {
    PuzzleSet::Grade(daily(day).grade)
}

/// How many of the player's own mistakes are due.
pub fn due_count(cx: &ScreenContext) -> usize {
    cx.progress().mistakes.iter().filter(|mistake| mistake.is_due(cx.environment.today)).count()
}
