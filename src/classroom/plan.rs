//! The lesson plan, to print: a page for the teacher, and one for the pupils.

use std::convert::Infallible;

use super::evidence;
use super::paper::{print_button, tally_sheet};
use crate::rules::RuleSet;
use crate::text::Word;
use crate::ui::widgets::section;
use crate::ui::{Dialog, Route, Screen, ScreenContext, element, group, text};

pub struct Plan;

impl Screen for Plan {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let part = |title, word| section(words.text(title), vec![text("p", words.text(word))]);
        let steps = [
            Word::PlanStep1,
            Word::PlanStep2,
            Word::PlanStep3,
            Word::PlanStep4,
            Word::PlanStep5,
            Word::PlanStep6,
        ];
        let steps = element("ol", "").holding(
            steps.map(|word| text("li", words.fill(word, &[("known", &evidence::answers(words))]))).to_vec(),
        );
        let page = vec![
            text("h3", words.text(Word::PlanHeading)).set("class", "title"),
            text("p", words.text(Word::PlanFacts)),
            part(Word::PlanAims, Word::PlanAimsText),
            part(Word::PlanNeeds, Word::PlanNeedsText),
            section(words.text(Word::PlanSteps), vec![steps]),
            tally_sheet(cx, RuleSet::CLASSIC, true),
            part(Word::PlanFurther, Word::PlanFurtherText),
        ];
        let paper = group("paper", vec![group("page", page), evidence::page(cx)]);
        Dialog::page(Route::Plan, group("printable", vec![print_button(cx), paper]))
    }
}
