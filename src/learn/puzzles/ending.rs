//! What follows the last of a day's puzzles, or of a principle's.

use super::input::PuzzleInput;
use crate::insight::Principle;
use crate::learn::daily;
use crate::learn::guide::chapter;
use crate::learn::sets::{PuzzleSet, due_count};
use crate::store::puzzles;
use crate::text::Word;
use crate::ui::widgets::{button, close_button, copyable};
use crate::ui::{Node, ScreenContext, ScreenEffect, element, group, text};

pub const HEADING_ID: &str = "run-end";

fn heading(title: String) -> Node {
    text("h3", title).set("id", HEADING_ID).set("class", "verdict").set("tabindex", -1)
}

pub fn of_day(day: u32, cx: &ScreenContext) -> Vec<Node> {
    let words = &cx.words;
    let tries = daily::tries(&cx.progress(), day);
    let line = |(place, tries)| {
        let (sign, word) = daily::outcome(tries);
        let sentence = words.fill(word, &[("puzzle", &daily::place_name(words, place))]);
        element("li", "").with(element("i", "").set("data-sign", sign)).with(text("span", sentence))
    };
    let result = daily::result_text(day, cx);
    let share = if cx.environment.can_share {
        button(words.text(Word::DailyShare), ScreenEffect::ShareText(result.clone()))
    } else {
        button(words.text(Word::DailyCopy), ScreenEffect::Copy(result.clone()))
    };
    let today = cx.environment.today;
    let next = if !daily::is_done(&cx.progress(), today) {
        button(words.text(Word::DailyToday), PuzzleInput::Open(PuzzleSet::Daily(today)))
    } else if due_count(cx) > 0 {
        button(words.text(Word::PuzzleOwn), PuzzleInput::Open(PuzzleSet::Own))
    } else {
        button(words.text(Word::DailyAgain), PuzzleInput::Again)
    };
    vec![
        heading(words.fill(Word::DailyShared, &[("date", &(cx.environment.day_name)(day))])),
        element("ul", "outcomes").holding(tries.into_iter().enumerate().map(line).collect()),
        text("p", words.text(Word::DailyTomorrow)).set("class", "rating"),
        group("actions", vec![share.primary(), next]),
        copyable(cx, "daily-result", words.text(Word::DailyShare), &result, 5),
    ]
}

pub fn of_principle(principle: Principle, cx: &ScreenContext) -> Vec<Node> {
    let words = &cx.words;
    let solved = puzzles::solved(&cx.store).0;
    let count = |principle| {
        let tasks = PuzzleSet::Principle(principle).tasks(cx);
        (tasks.iter().filter(|task| solved.contains(&task.name())).count(), tasks.len())
    };
    let (found, total) = count(principle);
    let mut others =
        Principle::ALL.into_iter().cycle().skip(principle as usize + 1).take(Principle::ALL.len() - 1);
    let next = others.find(|&other| count(other).0 < count(other).1);
    let mut buttons = vec![close_button(words.text(Word::DrillPlay))];
    if found < total {
        buttons.push(button(words.text(Word::DailyAgain), PuzzleInput::Again));
    }
    if let Some(next) = next {
        let label = words.fill(Word::DrillNext, &[("idea", &words.text(chapter(next).title))]);
        buttons.insert(0, button(label, PuzzleInput::Open(PuzzleSet::Principle(next))));
    }
    buttons[0] = std::mem::take(&mut buttons[0]).primary();
    let standing = if next.is_none() && found == total {
        words.text(Word::DrillAll)
    } else {
        words.fill(Word::PuzzleProgress, &[("solved", &found), ("total", &total)])
    };
    vec![
        heading(words.text(chapter(principle).title)),
        text("p", standing).set("class", "rating"),
        text("p", words.text(chapter(principle).advice)),
        group("actions", buttons),
    ]
}
