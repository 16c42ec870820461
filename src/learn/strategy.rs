//! The strategy guide.

use std::convert::Infallible;

use super::guide::chapter;
use super::puzzle::PuzzleTask;
use super::sets::PuzzleSet;
use crate::board::View;
use crate::insight::Principle;
use crate::store::puzzles;
use crate::text::Word;
use crate::text::terms::{move_name, percent, side_name};
use crate::ui::widgets::{folded, section, visit_button};
use crate::ui::{Dialog, Draft, Node, Route, Screen, ScreenContext, diagram, group, text};

pub struct Strategy;

impl Screen for Strategy {
    type Input = Infallible;

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        Some(Draft::default())
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let chapters = group("halves", Principle::ALL.map(|principle| part(principle, cx)).to_vec());
        Dialog::page(
            Route::Strategy,
            group("guide", vec![text("p", cx.words.text(Word::GuideAbout)), chapters]),
        )
    }
}

fn part(principle: Principle, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let chapter = chapter(principle);
    let solved = puzzles::solved(&cx.store).0;
    let mut parts = Vec::new();
    if chapter.is_surprising {
        parts.push(text("small", words.text(Word::GuideSurprise)).set("class", "tag lit"));
    }
    parts.push(text("p", words.text(chapter.advice)).set("class", "why"));
    if let Some(task) = chapter.examples.first() {
        parts.extend(example(task, cx));
    }
    let figures = words.fill(
        Word::GuideFigures,
        &[("right", &chapter.right), ("gain", &percent(words, chapter.gain, false))],
    );
    let tasks = PuzzleSet::Principle(principle).tasks(cx);
    let solved = tasks.iter().filter(|task| solved.contains(&task.name())).count();
    let label = words.fill(Word::GuidePuzzles, &[("solved", &solved), ("total", &tasks.len())]);
    parts.push(visit_button(label, PuzzleSet::Principle(principle).route()));
    let id = format!("figures-{}", principle.key());
    parts.push(folded(cx, &id, words.text(Word::GuideHowOften), vec![text("p", figures)]));
    section(words.text(chapter.title), parts)
}

fn example(task: &PuzzleTask, cx: &ScreenContext) -> [Node; 2] {
    let words = &cx.words;
    let mut view = View::new(diagram::flat_grid(cx.environment.window * 0.45), task.rules, task.position);
    view.highlights.better = Some(task.moves[0].0);
    view.highlights.played = Some(task.moves[1].0);
    view.highlights.threat = task.explain(words, task.moves[1]).threat;
    let [best, other] = [0, 1].map(|place| move_name(words, task.moves[place].0));
    let name = side_name(words, task.position.turn());
    let caption = words.fill(
        Word::GuideExample,
        &[("name", &name), ("steps", &task.rules.steps(task.throw)), ("best", &best), ("move", &other)],
    );
    [diagram::still(words, &view), text("p", caption)]
}
