//! The figures of the choice between a rescue and a throw.

use super::context::ScreenContext;
use super::node::Node;
use super::widgets::{chances, folded};
use crate::ai::WaterChoice;
use crate::rules::Turn;
use crate::text::Word;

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
