//! What a player reads before anything is contacted for a game against a friend, and their check of the relays.

use super::context::ScreenContext;
use super::effect::Request;
use super::node::{Node, element, group, text};
use super::online_task::{OnlineTask, RelayHealth};
use super::widgets::button;
use crate::text::{Word, joined};

fn host(address: &str) -> &str {
    address.split('/').nth(2).unwrap_or(address)
}

/// Who will carry the game, and what they see.
pub fn notice(cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let relays = &cx.environment.relays;
    let names = relays.iter().map(|address| host(address));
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

/// The button that tries each relay, with what has come of it.
pub fn check(cx: &ScreenContext) -> Option<Node> {
    let words = &cx.words;
    let verdict = |(address, health): (&String, &RelayHealth)| {
        let word = match health {
            RelayHealth::Checking => Word::RelaysChecking,
            RelayHealth::Works => Word::RelaysWorks,
            RelayHealth::Unreachable => Word::RelaysUnreachable,
            RelayHealth::Refuses => Word::RelaysRefuses,
            RelayHealth::WrongClock => Word::RelaysWrongClock,
        };
        element("li", "").with(text("bdi", format!("{} ", host(address)))).with(text("b", words.text(word)))
    };
    let verdicts = cx.environment.relays.iter().zip(&cx.relay_health).map(verdict).collect();
    let start = button(words.text(Word::RelaysCheck), Request::OnlineTask(OnlineTask::CheckRelays));
    let parts =
        vec![start.set("type", "button"), element("ul", "").holding(verdicts).set("aria-live", "polite")];
    (!cx.environment.relays.is_empty()).then(|| group("relay-check", parts))
}
