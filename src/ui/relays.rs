//! What a player reads before anything is contacted for a game against a friend.

use super::context::ScreenContext;
use super::node::{Node, group, text};
use crate::text::{Word, joined};

/// Who will carry the game, and what they see.
pub fn notice(cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let relays = &cx.environment.relays;
    let names = relays.iter().map(|address| address.split('/').nth(2).unwrap_or(address));
    let parts = if relays.is_empty() {
        vec![text("p", words.text(Word::RelaysNone))]
    } else {
        vec![
            text("p", words.text(Word::RelaysCarry)),
            text("p", joined(names, " · ")).set("class", "names").set("dir", "ltr"),
            text("p", words.text(Word::RelaysSee)),
        ]
    };
    group("relays", parts).with(text("strong", words.text(Word::RelaysAsk)))
}
