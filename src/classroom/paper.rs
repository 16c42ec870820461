//! What the printed pages share.

use crate::rules::{RuleSet, Throw};
use crate::text::Word;
use crate::ui::widgets::{button, section};
use crate::ui::{Node, ScreenContext, ScreenEffect, element, group, text};

/// The button that prints, beside a word on what will come out.
pub fn print_row(cx: &ScreenContext, about: Word) -> Node {
    let print = button(cx.words.text(Word::PrintButton), ScreenEffect::Print).primary();
    group("print-row", vec![text("small", cx.words.text(about)), print])
}

/// A table to count throws in. The teacher's says how many of the 16 ways give each.
pub fn tally_sheet(cx: &ScreenContext, rules: RuleSet, has_ways: bool) -> Node {
    let row = |word, cell: &dyn Fn(Throw) -> String| {
        let heading = text("th", cx.words.text(word)).set("scope", "row");
        let cells = Throw::ALL.map(|throw| text("td", cell(throw)));
        element("tr", "").with(heading).holding(cells.to_vec())
    };
    let mut table =
        element("table", "tally").with(row(Word::PlanThrow, &|throw| rules.steps(throw).to_string()));
    if has_ways {
        table = table.with(row(Word::PlanWays, &|throw| throw.sixteenths().to_string()));
    }
    section(cx.words.text(Word::PlanTally), vec![table.with(row(Word::PlanOurs, &|_| String::new()))])
}
