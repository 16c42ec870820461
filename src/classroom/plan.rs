//! The lesson plans, to print: a page for the teacher, and with the long lesson one for the pupils.

use super::paper::{print_row, tally_sheet};
use super::{drafts, evidence};
use crate::rules::RuleSet;
use crate::text::Word;
use crate::ui::widgets::{button, choices, section};
use crate::ui::{Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenInput, element, group, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Short,
    Long,
}

impl ScreenInput for Lesson {}

impl Lesson {
    const ALL: [Self; 2] = [Self::Short, Self::Long];

    /// Each step's minutes and words. The tutorial takes about 3 minutes and the short game 8 (`docs/dev/figures.md`),
    /// and a class needs some more to settle to each.
    fn steps(self) -> &'static [(usize, Word)] {
        match self {
            Self::Short => {
                &[(3, Word::PlanShow), (4, Word::PlanLearn), (10, Word::PlanPlay), (3, Word::PlanTalk)]
            }
            Self::Long => &[
                (5, Word::PlanRead),
                (10, Word::PlanSort),
                (5, Word::PlanLearn),
                (15, Word::PlanPlayAndTally),
                (7, Word::PlanCount),
                (3, Word::PlanTalk),
            ],
        }
    }

    fn minutes(self) -> usize {
        self.steps().iter().map(|(minutes, _)| minutes).sum()
    }

    /// The lesson that was last chosen on this device.
    fn chosen(cx: &ScreenContext) -> Self {
        let minutes = drafts::read(cx, &Route::Plan).and_then(|draft| draft.get("minutes"));
        Self::ALL.into_iter().find(|lesson| minutes == Some(lesson.minutes())).unwrap_or(Self::Long)
    }

    fn teachers_page(self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let part = |title, word| section(words.text(title), vec![text("p", words.text(word))]);
        let step = |&(minutes, word): &(usize, Word)| {
            let task = words.fill(word, &[("known", &evidence::answers(words))]);
            element("li", "").with(text("b", duration(cx, minutes))).with(text("span", task))
        };
        let steps = element("ol", "steps").holding(self.steps().iter().map(step).collect());
        let (aims, needs, further) = match self {
            Lesson::Short => (Word::PlanAimsShort, Word::PlanNeedsShort, Word::PlanFurtherShort),
            Lesson::Long => (Word::PlanAimsLong, Word::PlanNeedsLong, Word::PlanFurtherLong),
        };
        let mut parts = vec![
            text("h3", words.text(Word::PlanHeading)).set("class", "title"),
            text("p", words.fill(Word::PlanFacts, &[("length", &duration(cx, self.minutes()))])),
            part(Word::PlanAims, aims),
            part(Word::PlanNeeds, needs),
            section(words.text(Word::PlanSteps), vec![steps]),
        ];
        if self == Lesson::Long {
            parts.push(tally_sheet(cx, RuleSet::CLASSIC, true));
        }
        parts.push(part(Word::PlanFurther, further));
        group("page", parts)
    }
}

pub struct Plan;

impl Screen for Plan {
    type Input = Lesson;

    fn update(&mut self, lesson: Lesson, cx: &mut ScreenContext) {
        drafts::write(cx, &Route::Plan, &Draft::default().with("minutes", lesson.minutes()));
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let chosen = Lesson::chosen(cx);
        let option = |lesson: Lesson| (button(duration(cx, lesson.minutes()), lesson), lesson == chosen);
        let lengths = choices(cx.words.text(Word::PlanLength), Lesson::ALL.map(option).to_vec());
        let mut pages = vec![chosen.teachers_page(cx)];
        let about = match chosen {
            Lesson::Short => Word::PlanPagesShort,
            Lesson::Long => {
                pages.push(evidence::page(cx));
                Word::PlanPagesLong
            }
        };
        Dialog::page(
            Route::Plan,
            group("printable", vec![lengths, print_row(cx, about), group("paper", pages)]),
        )
    }
}

fn duration(cx: &ScreenContext, minutes: usize) -> String {
    cx.words.plural(Word::PlanMinutes, minutes, &[])
}
