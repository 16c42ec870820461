//! The review's list of the moves, with the mistakes marked.
//!
//! Its rows are radio buttons, so the browser makes it one stop for Tab, which the arrow keys go through.

use super::findings::{Findings, Work};
use super::step::{grade_key, grade_word};
use crate::rules::Turn;
use crate::session::Event;
use crate::text::terms::move_name;
use crate::text::{Word, Words, append, joined};
use crate::ui::widgets::{after_piece, button};
use crate::ui::{Command, Node, NodeAction, ScreenContext, ScreenEffect, element, group, text};

const ID: &str = "moves";
/// The list is described anew after each of the engine's answers, so it holds only so many rows at a time.
const ROWS_PER_PAGE: usize = 60;
/// In pixels, as in the style sheet.
const ROW_HEIGHT: usize = 44;

pub struct MoveList<'a> {
    findings: &'a Findings,
    /// The throw of each row. The number after the last throw stands for the game's end.
    throws: Vec<usize>,
    /// The throw on the board.
    at: usize,
}

impl<'a> MoveList<'a> {
    /// Every throw in its order, and then the end.
    pub fn all(findings: &'a Findings, at: usize) -> Self {
        Self { findings, throws: (0..=findings.session.game().turns().len()).collect(), at }
    }

    /// The player's mistakes, costliest first, once all are known.
    pub fn mistakes(findings: &'a Findings, at: usize) -> Self {
        let throws = if findings.work == Work::Done { findings.mistakes() } else { Vec::new() };
        Self { findings, throws, at }
    }

    fn chosen_row(&self) -> usize {
        self.throws.iter().position(|&throw| throw == self.at).unwrap_or(0)
    }

    /// Brings the chosen row into sight, below the one before it.
    pub fn scroll(&self) -> ScreenEffect {
        let row = self.chosen_row();
        let rows_above = row % ROWS_PER_PAGE + usize::from(row >= ROWS_PER_PAGE);
        ScreenEffect::Scroll(ID, (rows_above.saturating_sub(1) * ROW_HEIGHT) as u32)
    }

    /// The page with the chosen row. `choose` is for a row's throw, and `turn_to` for a throw on another page.
    pub fn view(
        &self,
        choose: fn(usize) -> Command,
        turn_to: fn(usize) -> Command,
        cx: &ScreenContext,
    ) -> Node {
        let words = &cx.words;
        let list = element("div", "").set("id", ID);
        if self.throws.is_empty() {
            let is_known = self.findings.work == Work::Done;
            return if is_known { list.with(text("p", words.text(Word::MovesNoMistakes))) } else { list };
        }
        let first = self.chosen_row() / ROWS_PER_PAGE * ROWS_PER_PAGE;
        let page = self.throws.iter().skip(first).take(ROWS_PER_PAGE);
        let rows = group("", page.map(|&throw| self.row(throw, choose(throw), words)).collect())
            .set("role", "radiogroup")
            .set("aria-label", words.text(Word::MenuMoves));
        let page_turner = |word, row: Option<usize>| match row.and_then(|row| self.throws.get(row)) {
            Some(&throw) => button(words.text(word), turn_to(throw)),
            None => element("button", "").set("hidden", ""),
        };
        list.with(page_turner(Word::MovesEarlier, first.checked_sub(1)))
            .with(rows)
            .with(page_turner(Word::MovesLater, Some(first + ROWS_PER_PAGE)))
    }

    fn row(&self, throw: usize, command: Command, words: &Words) -> Node {
        let session = &self.findings.session;
        let (face, label) = match session.game().turns().get(throw) {
            Some(&turn) => (self.face(throw, turn, words), self.spoken(throw, turn, words)),
            None => {
                let end = words.text(if session.is_unfinished() { Word::MovesNow } else { Word::MovesEnd });
                (element("span", "end").with(text("span", end.clone())), end)
            }
        };
        let input = element("input", "")
            .set("type", "radio")
            .set("name", ID)
            .set("id", row_id(throw))
            .set("aria-label", label)
            .set("checked", throw == self.at)
            .on(NodeAction::Change(command));
        group("", vec![input, face.set("aria-hidden", true)])
    }

    fn face(&self, throw: usize, turn: Turn, words: &Words) -> Node {
        let name = match turn.played {
            None => words.text(Word::MovesLost),
            Some(played) if played.target().is_none() => {
                words.fill(Word::MovesOff, &[("from", &played.from())])
            }
            Some(played) => move_name(words, played),
        };
        let steps = joined(turn.throw.map(|throw| self.findings.session.rules().steps(throw)), "");
        let face = after_piece("span", turn.before.turn()).with(text("b", steps)).with(text("span", name));
        match self.findings.mark_at(throw) {
            Some(grade) => face
                .with(text("small", words.text(grade_word(grade))))
                .with(element("i", &format!("pin {}", grade_key(grade)))),
            None => face,
        }
    }

    fn spoken(&self, throw: usize, turn: Turn, words: &Words) -> String {
        let mut label = self.findings.place_and_throw(throw, turn, words);
        let narrator = self.findings.narrator_at(throw, words);
        append(&mut label, &narrator.event(self.findings.session.rules(), Event::outcome(turn)));
        if let Some(grade) = self.findings.mark_at(throw) {
            append(&mut label, &(words.text(grade_word(grade)) + "."));
        }
        label
    }
}

pub fn row_id(throw: usize) -> String {
    format!("throw-{throw}")
}
