//! Moves so far.

use std::convert::Infallible;

use super::inherited::inherited_turns;
use crate::rules::Turn;
use crate::session::Event;
use crate::text::Word;
use crate::ui::widgets::{after_piece, reading_body};
use crate::ui::{Dialog, Screen, ScreenContext, ScreenEffect, Style, element, text};

pub struct Moves {
    /// How many of the first turns somebody else played.
    inherited: usize,
}

impl Moves {
    /// The list opens at the latest move.
    pub fn new(cx: &mut ScreenContext) -> Self {
        cx.effects.push(ScreenEffect::Scroll("moves-body", u32::MAX));
        Self { inherited: inherited_turns(&cx.on_table, &cx.store) }
    }
}

impl Screen for Moves {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let game = cx.on_table.game();
        let former = cx.on_table.signed("");
        let item = |(index, &turn): (usize, &Turn)| {
            let narrator = cx.narrator(if index < self.inherited { &former } else { &cx.on_table });
            let rules = game.rules();
            let side = turn.before.turn();
            let throw = text("b", rules.steps(turn.throw).to_string()).set("role", "img");
            after_piece("li", side)
                .with(throw.set("aria-label", narrator.throw(rules, side, turn.throw)))
                .with(text("span", narrator.event(rules, Event::outcome(turn))))
        };
        let list = match game.turns() {
            [] => text("p", cx.words.text(Word::MovesNone)),
            turns => element("ol", "").holding(turns.iter().enumerate().map(item).collect()),
        };
        Dialog {
            style: Style::Popup("moves"),
            title: Word::MenuMoves,
            body: reading_body("moves", vec![list]),
        }
    }
}
