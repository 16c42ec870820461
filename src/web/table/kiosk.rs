//! What a museum's screen adds to the table: a button for each language, and a watch on every touch.

use web_sys::Event;

use super::program::TableProgram;
use super::words;
use crate::shell::message::PageMessage;
use crate::text::Language;
use crate::ui::Request;
use crate::web::dom;
use crate::web::runtime::Program;

pub fn listen(program: &'static TableProgram) {
    let window = dom::window();
    for language in Language::ALL {
        let button = dom::append(&dom::by_id("languages"), "button", language.name);
        dom::set(&button, "lang", language.tag);
        dom::on(&button, "click", |_| {
            program.send(PageMessage::Request(Request::ChooseLanguage(language.tag.to_owned())))
        });
    }
    words::mark_language(program.page().context().words.language());
    for name in ["click", "keydown"] {
        dom::on_capture(window, name, |event| {
            // The touch that wakes the screen presses nothing that the visitor has yet to see.
            if program.page().is_unattended() && dom::closest(event, "#languages, #crash").is_none() {
                event.stop_immediate_propagation();
                event.prevent_default();
            }
            // Browsers pass over an entry that was made with no touch.
            program.history.hold();
            program.send(PageMessage::Touched);
        });
    }
    dom::on(window, "popstate", |_| program.history.hold());
    // Dragging and scrolling end in no click.
    for name in ["pointerdown", "wheel", "input"] {
        dom::on_capture(window, name, |_| {
            if !program.page().is_unattended() {
                program.send(PageMessage::Touched);
            }
        });
    }
    // The browser's own menu and a dropped file would both lead out of the page.
    for name in ["contextmenu", "dragover", "drop"] {
        dom::on(window, name, Event::prevent_default);
    }
}
