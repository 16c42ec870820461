//! The graph of the win chance, which lies under the review's slider.

use super::findings::{Findings, Work};
use super::step::grade_key;
use crate::rules::Side;
use crate::text::Word;
use crate::ui::widgets::{decimal, with_piece};
use crate::ui::{Node, ScreenContext, element, group, text};

/// More points than this would not show.
const MOST_POINTS: usize = 600;

/// Until the review is done it is only a track with a cursor. Then each mistake has a pin, by its grade.
pub fn view(findings: &Findings, at: usize, cx: &ScreenContext) -> Node {
    let session = &findings.session;
    let review = findings.review();
    let is_done = findings.work == Work::Done;
    let last = session.game().turns().len();
    let side = session.seats().viewpoint();
    let across = |throws: usize| decimal(100.0 * throws as f32 / last.max(1) as f32);
    let mut layers = Vec::new();
    if is_done {
        // Each side's colour fills its share of the height, and the line rises as the viewer's chance does.
        let down = |throws: usize| {
            let light = review.light_chance(last.min(throws + 1)).unwrap_or(0.5);
            decimal(100.0 * if side == Side::Light { 1.0 - light } else { light })
        };
        let throws = (0..last).step_by(last / MOST_POINTS + 1).chain([last]);
        let line: String = throws.map(|throws| format!("L{} {}", across(throws), down(throws))).collect();
        let area = element("path", "").set("d", format!("M0 100{line}H100V100z"));
        let svg = element("svg", "").set("viewBox", "0 0 100 100").set("preserveAspectRatio", "none");
        layers.push(svg.with(area).set("aria-hidden", true));
        layers.extend(
            [side.other(), side].map(|side| with_piece("span", side, cx.narrator(session).name(side))),
        );
        layers.push(text("small", cx.words.text(Word::ReviewGraph)));
        let mistakes = (0..last).filter_map(|throws| Some((throws, findings.mistake_at(throws)?)));
        for (throws, grade) in mistakes.take(MOST_POINTS) {
            let place = format!("left:{}%;top:{}%", across(throws), down(throws));
            layers.push(element("b", &format!("pin {}", grade_key(grade))).set("style", place));
        }
    }
    layers.push(element("i", "cursor").set("style", format!("left:{}%", across(at))));
    group(if is_done { side.key() } else { "empty" }, layers).set("aria-hidden", true)
}
