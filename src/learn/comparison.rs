//! The four named rule sets side by side, and where each comes from.

use crate::rules::{RuleSet, Switch};
use crate::text::rule_sets::{rules_name, switch_name, switch_value};
use crate::text::{Word, Words};
use crate::ui::widgets::section;
use crate::ui::{Node, element, group, text};

/// Where each of [`RuleSet::PRESETS`] comes from.
const SOURCES: [Word; 4] = [Word::SetsClassic, Word::SetsKendall, Word::SetsJequier, Word::SetsKendall1978];

/// The table of differences, with the column of the rules in play marked, and the sources.
pub fn comparison(words: &Words, in_play: RuleSet) -> Node {
    let source =
        |(rules, word)| group("", vec![text("dt", rules_name(words, rules)), text("dd", words.text(word))]);
    let sources = element("dl", "").holding(RuleSet::PRESETS.into_iter().zip(SOURCES).map(source).collect());
    let differences = vec![text("p", words.text(Word::SetsAbout)), table(words, in_play)];
    let origins = vec![text("p", words.text(Word::SetsAfter)), sources];
    group(
        "sets",
        vec![
            section(words.text(Word::SetsTitle), differences),
            section(words.text(Word::HistorySources), origins),
        ],
    )
}

/// Every part names its role, since some browsers forget a table that a narrow screen lays out as a grid.
fn table(words: &Words, in_play: RuleSet) -> Node {
    let heading = |label, scope, role| text("th", label).set("scope", scope).set("role", role);
    let row =
        |first, cells: [Node; 4]| element("tr", "").set("role", "row").with(first).holding(cells.to_vec());
    let names = RuleSet::PRESETS.map(|rules| {
        heading(rules_name(words, rules), "col", "columnheader").set_if(
            rules == in_play,
            "aria-current",
            true,
        )
    });
    let head = row(heading(words.text(Word::SetsRule), "col", "columnheader"), names);
    let is_disputed = |switch: &Switch| {
        RuleSet::PRESETS.iter().any(|&rules| switch.get(rules) != switch.get(RuleSet::CLASSIC))
    };
    let values = |switch: Switch| {
        let name = match switch {
            // The sets differ in what four painted sides count.
            Switch::UnplayableThrow => words.text(Word::SetsUnplayable),
            _ => switch_name(words, switch, RuleSet::CLASSIC),
        };
        let cells = RuleSet::PRESETS.map(|rules| {
            let value = switch.get(rules);
            text("td", switch_value(words, switch, &value)).set("role", "cell").set_if(
                value != switch.get(RuleSet::CLASSIC),
                "class",
                "differs",
            )
        });
        row(heading(name, "row", "rowheader"), cells)
    };
    let rows = Switch::ALL.into_iter().filter(is_disputed).map(values).collect();
    element("table", "")
        .set("role", "table")
        .set("aria-label", words.text(Word::SetsTitle))
        .with(element("thead", "").set("role", "rowgroup").with(head))
        .with(element("tbody", "").set("role", "rowgroup").holding(rows))
}
