//! Bar charts of throws, beside what fair sticks give on average.

use super::context::ScreenContext;
use super::node::{Node, element, group, text};
use super::widgets::{decimal, folded};
use crate::formats::tally_v1::Throws;
use crate::rules::{Side, Throw};
use crate::session::Session;
use crate::store::results::Totals;
use crate::text::{Blanks, Word, Words, append};

/// With fewer throws, the rarest are expected under twice.
const FEWEST_TO_JUDGE: u32 = 32;
/// Fair sticks pass this chi-square, with four degrees of freedom, one time in a hundred.
const UNUSUAL: f32 = 13.28;

/// "Are the sticks fair?": the charts for one game, if there is one, and for all games.
pub fn fairness(cx: &ScreenContext, session: Option<&Session>, totals: &Totals) -> Node {
    let words = &cx.words;
    let mut parts = vec![text("p", words.text(Word::SticksAbout))];
    if let Some(session) = session {
        let mut throws = [Throws::default(); 2];
        for (side, throw) in session.game().played_throws().skip(session.throws().set.len()) {
            throws[side as usize][throw as usize] += 1;
        }
        let painted = session.game().rules().steps(Throw::AllPainted).to_string();
        let rows = Side::BOTH.map(|side| (cx.narrator(session).name(side), throws[side as usize]));
        parts.extend(charts(words, Word::SticksThisGame, &rows, &painted));
    }
    let names =
        [Word::SideLight, Word::SideDark, Word::SideYou, Word::NewComputer].map(|word| words.text(word));
    let mut rows: Vec<_> = names.into_iter().zip(totals.throws).collect();
    // The person and the computer come first.
    rows.rotate_left(2);
    parts.extend(charts(words, Word::SticksAllGames, &rows, &words.text(Word::SticksPainted)));
    folded(cx, "fairness", words.text(Word::SticksTitle), parts)
}

fn charts(words: &Words, title: Word, rows: &[(String, Throws)], painted: &str) -> [Node; 3] {
    let rows = || rows.iter().filter(|(_, throws)| total(throws) > 0);
    let judged = || rows().filter(|(_, throws)| total(throws) >= FEWEST_TO_JUDGE);
    let verdict = if judged().next().is_none() {
        Word::SticksTooFew
    } else if judged().any(|(_, throws)| chi_square(throws) > UNUSUAL) {
        Word::SticksUnusual
    } else {
        Word::SticksUsual
    };
    let charts = rows().map(|(name, throws)| chart(words, name, throws, painted)).collect();
    [text("h4", words.text(title)), group("charts", charts), text("p", words.text(verdict))]
}

fn total(throws: &Throws) -> u32 {
    throws.iter().fold(0, |sum, &count| sum.saturating_add(count))
}

fn expected(throws: &Throws, throw: Throw) -> f32 {
    total(throws) as f32 * throw.chance()
}

fn chi_square(throws: &Throws) -> f32 {
    let term = |throw: Throw| {
        (throws[throw as usize] as f32 - expected(throws, throw)).powi(2) / expected(throws, throw)
    };
    Throw::ALL.into_iter().map(term).sum()
}

fn chart(words: &Words, name: &str, throws: &Throws, painted: &str) -> Node {
    let tallest = throws.iter().fold(expected(throws, Throw::Two), |most, &count| most.max(count as f32));
    let mut label = String::new();
    let mut columns = Vec::new();
    for (throw, steps) in Throw::ALL.into_iter().zip(["1", "2", "3", "4", painted]) {
        let count = throws[throw as usize];
        let fair = expected(throws, throw);
        let blanks: Blanks = &[("steps", &steps), ("count", &count), ("fair", &((fair + 0.5) as u32))];
        append(&mut label, &words.fill(Word::SticksColumn, blanks));
        let pair = bars(count, [count as f32 / tallest, fair / tallest]);
        columns.push(group("", vec![pair, text("b", steps.to_owned())]));
    }
    let caption = words.plural(Word::SticksThrower, total(throws) as usize, &[("name", &name)]);
    let bars = group("columns", columns).set("role", "img").set("aria-label", label);
    element("figure", "").with(text("figcaption", caption)).with(bars)
}

/// A count above two bars, the thrown one and the fair one, whose heights are shares of the chart's.
pub fn bars(count: u32, [thrown, fair]: [f32; 2]) -> Node {
    let height = |share: f32| format!("{}%", decimal(100.0 * share));
    let bar = |class, share| element("i", class).set("style", format!("height:{}", height(share)));
    let count = text("small", count.to_string()).set("style", format!("bottom:{}", height(thrown.max(fair))));
    group("bars", vec![count, bar("thrown", thrown), bar("fair", fair)])
}
