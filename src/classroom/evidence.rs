//! The pupils' page of the long lesson: sentences to sort into what the evidence shows and what is guessed,
//! and a tally.

use super::paper::tally_sheet;
use crate::rules::RuleSet;
use crate::text::{Word, Words};
use crate::ui::{Node, ScreenContext, element, group, text};

/// Each sentence, and whether the evidence shows it. Those that it does are all on the History page.
const SENTENCES: [(Word, bool); 8] = [
    (Word::EvidenceAge, true),
    (Word::EvidencePair, false),
    (Word::EvidencePieces, true),
    (Word::EvidencePainted, false),
    (Word::EvidenceWater, false),
    (Word::EvidenceQueen, true),
    (Word::EvidenceSign, true),
    (Word::EvidenceFirst, false),
];

/// The numbers of the sentences that the evidence shows, for the teacher.
pub fn answers(words: &Words) -> String {
    let shown = (1_u8..).zip(SENTENCES).filter(|&(_, (_, is_shown))| is_shown);
    words.list(shown.map(|(number, _)| number))
}

pub fn page(cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let heading = |word| text("th", words.text(word)).set("scope", "col");
    let headings = vec![element("td", ""), heading(Word::EvidenceShown), heading(Word::EvidenceGuessed)];
    let row = |(number, (word, _)): (u8, (Word, bool))| {
        let sentence = text("th", format!("{number}. {}", words.text(word))).set("scope", "row");
        element("tr", "").holding(vec![sentence, element("td", "tick"), element("td", "tick")])
    };
    let table = element("table", "sorting").with(element("tr", "").holding(headings));
    let parts = vec![
        text("p", words.text(Word::EvidenceNames)).set("class", "ruled"),
        text("h3", words.text(Word::EvidenceTitle)).set("class", "title"),
        text("p", words.text(Word::EvidenceTask)),
        table.holding((1..).zip(SENTENCES).map(row).collect()),
        text("p", words.text(Word::EvidenceQuestion)),
        element("div", "ruled"),
        element("div", "ruled"),
        tally_sheet(cx, RuleSet::CLASSIC, false),
    ];
    group("page", parts)
}
