//! The three puzzles of each date, which are the same for everyone, and how the player has done at them.

use super::puzzle::{Puzzle, PuzzleTask};
use crate::formats::progress_v1::{DailyTries, Progress, Tries};
use crate::formats::{Params, day};
use crate::text::{Word, Words};
use crate::ui::ScreenContext;

/// It shares no factor with the length of any list, so the days go through all of each.
const STRIDE: usize = 61;

/// A warm-up, a medium puzzle and a hard one. Links name a date, so no line of their lists may move.
pub fn tasks(day: u32) -> Vec<PuzzleTask> {
    let lines = include_str!("../../www/warm-ups.txt").lines();
    let warm_ups = lines.filter_map(|line| PuzzleTask::read(&Params::split(line, '&'))).collect();
    let graded =
        |grade| Puzzle::all().into_iter().filter(|it| it.grade == grade).map(PuzzleTask::from).collect();
    let pick = |mut list: Vec<PuzzleTask>| list.swap_remove(day as usize % list.len() * STRIDE % list.len());
    [warm_ups, graded(1), graded(2)].map(pick).to_vec()
}

pub fn tries(progress: &Progress, day: u32) -> [Tries; 3] {
    progress.daily.iter().rfind(|it| it.day == day).map(|it| it.tries).unwrap_or_default()
}

pub fn is_done(progress: &Progress, day: u32) -> bool {
    tries(progress, day).into_iter().all(Tries::is_done)
}

/// Notes a try at the puzzle in this place. Once its answer is known, going through it again changes nothing.
pub fn note(day: u32, place: usize, news: Tries, cx: &mut ScreenContext) {
    let mut tries = tries(&cx.progress(), day);
    if !tries[place].is_done() {
        tries[place] = tries[place].and(news);
        let days = tries.iter().all(|it| it.was_found).then_some(day).into_iter().collect();
        cx.add_progress(Progress { daily: vec![DailyTries { day, tries }], days, ..Progress::default() });
    }
}

/// How a puzzle went: a sign that any chat can show, and the same in words.
pub fn outcome(tries: Tries) -> (char, Word) {
    match tries {
        Tries { was_shown: true, .. } | Tries { was_found: false, .. } => ('○', Word::DailyShown),
        Tries { was_missed: true, .. } => ('◐', Word::DailyLater),
        _ => ('●', Word::DailyFirstTry),
    }
}

pub fn place_name(words: &Words, place: usize) -> String {
    words.text([Word::DailyWarmUp, Word::PuzzleMedium, Word::PuzzleHard][place])
}

/// The lines to pass on. They name no square and no move.
pub fn result_text(day: u32, cx: &ScreenContext) -> String {
    let words = &cx.words;
    let mut text = words.fill(Word::DailyShared, &[("date", &(cx.environment.day_name)(day))]);
    for (place, tries) in tries(&cx.progress(), day).into_iter().enumerate() {
        let (sign, word) = outcome(tries);
        text += &format!("\n{sign} {}", words.fill(word, &[("puzzle", &place_name(words, place))]));
    }
    format!("{text}\n{}#open=daily&day={}", cx.environment.address, day::write(day))
}
