//! What the review and the editor say of the choice between a rescue and a throw.

use crate::ai::WaterChoice;
use crate::insight::Grade;
use crate::rules::{RuleSet, Turn};
use crate::text::{Word, Words, append};
use crate::ui::widgets::{chances, folded};
use crate::ui::{Node, ScreenContext};

/// Which of the two is better, and why.
pub fn advice(rules: RuleSet, choice: WaterChoice, words: &Words) -> String {
    let [verdict, reason] = match (Grade::of(rules, choice.margin()), choice.best()) {
        (None, _) => return words.text(Word::WaterEither),
        (_, Some(_)) => [Word::WaterRescue, Word::ReasonRescue],
        (_, None) => [Word::WaterThrow, Word::ReasonThrow],
    };
    let mut advice = words.text(verdict);
    append(&mut advice, &words.text(reason));
    advice
}

/// The chance with each, folded away. `turn` is what the player did, if anybody has.
pub fn figures(
    choice: WaterChoice,
    mover: String,
    turn: Option<Turn>,
    is_rough: bool,
    cx: &ScreenContext,
) -> Node {
    let words = &cx.words;
    let rows = choice.options().map(|(rescue, win)| {
        let name = words.text(if rescue.is_some() { Word::MovesRescue } else { Word::ButtonThrowFour });
        (name, win, turn.is_some_and(|turn| turn.throw.is_none() == rescue.is_some()))
    });
    folded(
        cx,
        "chances",
        words.text(Word::ReviewChances),
        vec![chances(words, mover, rows.to_vec(), is_rough)],
    )
}
