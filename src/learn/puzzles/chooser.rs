//! The list of sets, and how far the player has got in the one on show.

use std::collections::BTreeSet;

use super::input::PuzzleInput;
use crate::insight::Theme;
use crate::learn::daily;
use crate::learn::puzzle::PuzzleTask;
use crate::learn::sets::{PuzzleSet, due_count};
use crate::store::puzzles;
use crate::text::Word;
use crate::ui::widgets::select;
use crate::ui::{Node, ScreenContext, element, group, text};

const DAYS_LISTED: u32 = 31;

pub fn view(shown: PuzzleSet, tasks: &[PuzzleTask], cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let option = |set: PuzzleSet| {
        let name = match due_count(cx) {
            due @ 1.. if set == PuzzleSet::Own => words.fill(Word::PuzzleOwnDue, &[("due", &due)]),
            _ => set.name(words),
        };
        (text("option", name), set == shown, PuzzleInput::Open(set).into())
    };
    let daily = if let PuzzleSet::Daily(_) = shown { shown } else { PuzzleSet::Daily(cx.environment.today) };
    let sets = (cx.is_personal().then_some(daily).into_iter())
        .chain([PuzzleSet::Own])
        .chain(PuzzleSet::grades())
        .chain(Theme::ALL.map(PuzzleSet::Theme))
        .chain(Some(shown).filter(|set| matches!(set, PuzzleSet::Principle(_))));
    let list = select(sets.map(option).collect()).set("id", "puzzle-set");
    let label = element("label", "field").with(text("span", words.text(Word::PuzzleSets))).with(list);
    let below = match shown {
        PuzzleSet::Daily(day) => day_field(day, cx),
        PuzzleSet::Own => element("p", ""),
        _ => {
            let solved = BTreeSet::from_iter(puzzles::solved(&cx.store).0);
            let solved = tasks.iter().filter(|task| solved.contains(&task.name())).count();
            text("p", words.fill(Word::PuzzleProgress, &[("solved", &solved), ("total", &tasks.len())]))
        }
    };
    group("sets", vec![label, below])
}

/// The last days, and the one on show if a link has brought another.
fn day_field(shown: u32, cx: &ScreenContext) -> Node {
    let today = cx.environment.today;
    let progress = cx.progress();
    let mut days: BTreeSet<u32> = (today.saturating_sub(DAYS_LISTED - 1)..=today).collect();
    days.insert(shown);
    let option = |day: u32| {
        let mut name = (cx.environment.day_name)(day);
        if daily::is_done(&progress, day) {
            name = cx.words.fill(Word::DailyDone, &[("date", &name)]);
        }
        (text("option", name), day == shown, PuzzleInput::Open(PuzzleSet::Daily(day)).into())
    };
    let list = select(days.into_iter().rev().map(option).collect()).set("id", "puzzle-day");
    element("label", "field").with(text("span", cx.words.text(Word::DailyDay))).with(list)
}
