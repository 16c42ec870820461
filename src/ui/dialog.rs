//! The frame around a screen.

use super::context::ScreenContext;
use super::effect::Request;
use super::node::{Node, element, group, text};
use super::widgets;
use crate::text::Word;

/// The id of a wide dialog's heading, which takes the focus when nothing else has it.
pub const TITLE_ID: &str = "screen-title";
/// The id of the part of a wide dialog that scrolls.
pub const BODY_ID: &str = "screen-body";
/// The id of the element through which a wide dialog speaks to screen readers.
pub const VOICE_ID: &str = "screen-voice";

/// The kinds of dialog. A small one has an id of its own, by which the style sheet knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Small, and closed by a tap beside it.
    Popup(&'static str),
    /// Small. What is typed into it is not lost to a stray tap.
    Form(&'static str),
    /// Small, with its own heading and no button to close it. Its body holds `ID-title` and `ID-summary`.
    Commitment(&'static str),
    Wide,
    FullWindow,
}

/// What a screen shows.
pub struct Dialog {
    pub style: Style,
    pub title: Word,
    pub body: Node,
}

impl Dialog {
    pub fn wide(title: Word, body: Node) -> Self {
        Self { style: Style::Wide, title, body }
    }

    /// The whole `dialog` element. `key` differs for each screen that is opened.
    pub fn framed(self, cx: &ScreenContext, key: u32, can_go_back: bool) -> Node {
        let words = &cx.words;
        let icon = |class, word, request: Request| {
            let label = words.text(word);
            element("button", class).set("aria-label", &label).set("title", label).on_click(request)
        };
        let id = match self.style {
            Style::Popup(id) | Style::Form(id) | Style::Commitment(id) => id,
            Style::Wide | Style::FullWindow => "screen",
        };
        let title_id = format!("{id}-title");
        let dialog = element("dialog", if self.style == Style::FullWindow { "full" } else { "" });
        let dialog = dialog.set("id", id).set("aria-labelledby", &title_id);
        let title = text("h2", words.text(self.title)).set("id", title_id);
        let close = icon("icon close", Word::ButtonClose, Request::Close).set("data-close", "");
        let back = icon("icon", Word::StudyBack, Request::Back).set("id", "screen-back");
        let back = back.with(widgets::icon("m14 5-7 7 7 7")).set_if(!can_go_back, "hidden", "");
        let header = |parts| element("header", "").holding(parts);
        match self.style {
            Style::Popup(_) => {
                dialog.with(header(vec![back, title, close])).with(self.body).on_click(Request::Close)
            }
            Style::Form(_) => dialog.with(header(vec![title, close])).with(self.body),
            Style::Commitment(_) => dialog.set("aria-describedby", format!("{id}-summary")).with(self.body),
            Style::Wide | Style::FullWindow => {
                let title = title.set("tabindex", -1).set("autofocus", "");
                dialog.holding(vec![
                    header(vec![back, title, close]),
                    Node {
                        key,
                        ..group("body", vec![self.body]).set("id", BODY_ID).set("data-opening", key)
                    },
                    text("p", cx.note.clone()).set("id", "screen-note").set("aria-live", "polite"),
                    element("p", "unseen").set("id", VOICE_ID).set("aria-live", "polite"),
                ])
            }
        }
    }
}
