//! The frame around a screen.

use super::context::ScreenContext;
use super::effect::Request;
use super::node::{Node, element, group, text};
use super::route::Route;
use super::section::Section;
use super::widgets;
use crate::text::Word;

/// The id of a wide dialog's heading, which takes the focus when nothing else has it.
pub const TITLE_ID: &str = "screen-title";
/// The id of the part of a wide dialog that scrolls.
pub const BODY_ID: &str = "screen-body";
/// The id of the element through which a wide dialog speaks to screen readers.
pub const VOICE_ID: &str = "screen-voice";

/// The kinds of dialog. A small one has an id of its own, by which the style sheet knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Style {
    /// Small, and closed by a tap beside it.
    Popup(&'static str),
    /// Small. What is typed into it is not lost to a stray tap.
    Form(&'static str),
    /// Small, with its own heading and no button to close it. Its body holds `ID-title` and `ID-summary`.
    Commitment(&'static str),
    /// Wide: a page of one of the menu's sections, under the tabs of its others.
    Page(Route),
}

/// What a screen shows.
pub struct Dialog {
    pub style: Style,
    pub title: Word,
    pub body: Node,
}

impl Dialog {
    pub fn page(route: Route, body: Node) -> Self {
        let title = Section::of(&route).map_or(Word::PageTitle, Section::title);
        Self { style: Style::Page(route), title, body }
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
            Style::Page(_) => "screen",
        };
        let title_id = format!("{id}-title");
        let dialog = element("dialog", "").set("id", id).set("aria-labelledby", &title_id);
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
            Style::Page(route) => {
                let is_full = Section::of(&route) == Some(Section::ThisGame);
                let title = title.set("tabindex", -1).set("autofocus", "");
                dialog.set_if(is_full, "class", "full").set("data-page", route.key()).holding(vec![
                    header(vec![back, title, tabs(&route, cx), close]),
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

/// A button for each page of the section, unless there is only one.
fn tabs(shown: &Route, cx: &ScreenContext) -> Node {
    let pages = Section::of(shown).map(|section| section.pages(shown, cx)).unwrap_or_default();
    let tab = |(word, page): (Word, Route)| {
        let tab = text("button", cx.words.text(word)).set("data-open", page.key());
        if page.key() == shown.key() {
            tab.set("aria-current", "page")
        } else {
            tab.on_click(Request::Replace(page))
        }
    };
    let is_alone = pages.len() < 2;
    element("nav", "").set_if(is_alone, "hidden", "").holding(pages.into_iter().map(tab).collect())
}
