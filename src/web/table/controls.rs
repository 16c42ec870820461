//! The buttons and notes around the board.

use web_sys::HtmlElement;

use super::fitting::fit;
use crate::board::layout::Layout;
use crate::play::Controls;
use crate::web::dom;

/// An element's id, a fact about the controls, and how the element shows it.
type ControlBinding = (&'static str, fn(&Controls) -> bool, fn(&HtmlElement, bool));

const ENABLE: fn(&HtmlElement, bool) = |button, is_on| dom::set_enabled(button, is_on);

const SWITCHES: [ControlBinding; 13] = [
    ("undo", |it| it.can_undo, ENABLE),
    ("redo", |it| it.can_redo, ENABLE),
    ("throw", |it| it.can_throw, ENABLE),
    ("hint", |it| it.can_hint == Some(true), ENABLE),
    ("hint", |it| it.can_hint.is_none(), HtmlElement::set_hidden),
    ("voice", |it| it.reads_aloud.is_none(), HtmlElement::set_hidden),
    (
        "voice",
        |it| it.reads_aloud == Some(true),
        |voice, is_on| dom::set(voice, "aria-pressed", &is_on.to_string()),
    ),
    ("entry", |it| !it.awaits_entry, HtmlElement::set_hidden),
    ("table", |it| it.awaits_entry, |table, is_on| dom::flag(table, "data-awaits-entry", is_on)),
    ("table", |it| it.is_untouched, |table, is_on| dom::flag(table, "data-untouched", is_on)),
    ("table", |it| it.is_offer_first, |table, is_on| dom::flag(table, "data-offer-first", is_on)),
    ("tools", |it| it.has_friend, |tools, is_on| dom::flag(tools, "data-has-friend", is_on)),
    (
        "tag",
        |it| it.has_friend,
        |tag, is_on| dom::set(tag, "aria-live", if is_on { "polite" } else { "off" }),
    ),
];

/// Changes what differs from `before`. Setting a text again would cost a layout, and a screen reader
/// would say a note twice.
pub fn show(now: &Controls, before: Option<&Controls>, layout: &Layout) {
    let changed =
        |text: fn(&Controls) -> &Option<String>| Some(text(now)).filter(|&new| before.map(text) != Some(new));
    for (id, is_on, show) in SWITCHES {
        if before.map(is_on) != Some(is_on(now)) {
            show(&dom::by_id(id), is_on(now));
        }
    }
    if let Some(Some(label)) = changed(|it| &it.throw_label) {
        dom::set_text(&dom::by_id("throw-label"), label);
        fit("throw", layout);
    }
    if let Some(side) = now.thrower.filter(|_| before.map(|it| it.thrower) != Some(now.thrower)) {
        for id in ["throw", "exit"] {
            dom::set(&dom::by_id(id), "data-side", side.key());
        }
        dom::set(&dom::by_id("thrower"), "href", ["#piece-light", "#piece-dark"][side as usize]);
    }
    let mut is_aside_new = before.map(|it| it.reads_aloud) != Some(now.reads_aloud);
    for (id, holder, text) in [
        ("learn", "learn-label", changed(|it| &it.learn)),
        ("switch", "switch-label", changed(|it| &it.offer)),
        ("hand-over", "hand-over-label", changed(|it| &it.hand_over)),
        ("tag", "tag", changed(|it| &it.tag)),
    ] {
        if let Some(text) = text {
            dom::by_id(id).set_hidden(text.is_none());
            dom::set_text(&dom::by_id(holder), text.as_deref().unwrap_or_default());
            is_aside_new = true;
        }
    }
    if let Some(note) = changed(|it| &it.note) {
        let holder = dom::emptied("tip");
        if let Some(note) = note {
            dom::append(&holder, "p", note);
        }
        dom::flag(&dom::by_id("aside"), "data-has-note", note.is_some());
        is_aside_new = true;
    }
    if is_aside_new {
        fit("aside", layout);
    }
    if now.awaits_entry {
        for (button, count) in dom::all("#entry button").zip(now.counts) {
            dom::set_text(&button, &count.to_string());
        }
    }
}
