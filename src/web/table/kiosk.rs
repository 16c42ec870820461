//! What a museum's screen adds to the table: a button for each language, and a watch for any sign of a visitor.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

use super::program::TableProgram;
use super::words;
use crate::shell::message::PageMessage;
use crate::text::Language;
use crate::ui::Request;
use crate::web::dom;
use crate::web::platform::outside;
use crate::web::runtime::Program;

/// For so many milliseconds after the page has changed, the focus, a scroll bar or the pointer may seem to move by itself.
const SETTLING: f64 = 1000.0;
/// `www/loader/start.js` hears this, and undoes the last visitor's zoom.
const CLEARED: &str = "senet-cleared";
const CLEARED_CHECK_INTERVAL: i32 = 500;

pub fn listen(program: &'static TableProgram) {
    let window = dom::window();
    offer_languages(program);
    listen_to_presses(program);
    listen_to_other_signs(program);
    report_clearing(program);
    dom::on(window, "popstate", |_| program.history.hold());
    // The browser's own menu and a dropped file would both lead out of the page.
    for name in ["contextmenu", "dragover", "drop"] {
        dom::on(window, name, Event::prevent_default);
    }
}

fn offer_languages(program: &'static TableProgram) {
    for language in Language::ALL {
        let button = dom::append(&dom::by_id("languages"), "button", language.name);
        dom::set(&button, "lang", language.tag);
        dom::on(&button, "click", |_| {
            program.send(PageMessage::Request(Request::ChooseLanguage(language.tag.to_owned())))
        });
    }
    words::mark_language(program.page().context().words.language());
}

fn listen_to_presses(program: &'static TableProgram) {
    for name in ["click", "keydown"] {
        dom::on_capture(dom::window(), name, |event| {
            let language_button = language_button_beside_dialog(event);
            // The touch that wakes the screen presses nothing that the visitor has yet to see.
            let is_waking =
                program.page().is_unattended() && dom::closest(event, "#languages, #crash").is_none();
            if is_waking || language_button.is_some() {
                event.stop_immediate_propagation();
                event.prevent_default();
            }
            // Browsers pass over an entry that was made with no touch.
            program.history.hold();
            program.send(PageMessage::Touched);
            if let Some(button) = language_button {
                button.click();
            }
        });
    }
    // A press that is to wake the screen does so with its click.
    dom::on_capture(dom::window(), "pointerdown", |_| {
        if !program.page().is_unattended() {
            program.send(PageMessage::Touched);
        }
    });
}

/// A dialog takes every click beside it, even one on a language's button that shows there.
fn language_button_beside_dialog(event: &Event) -> Option<HtmlElement> {
    let click: &MouseEvent = event.dyn_ref()?;
    let x = f64::from(click.client_x());
    let y = f64::from(click.client_y());
    let is_hit = |element: &Element| {
        let bounds = element.get_bounding_client_rect();
        (0.0..bounds.width()).contains(&(x - bounds.left()))
            && (0.0..bounds.height()).contains(&(y - bounds.top()))
    };
    dom::closest(event, "dialog").filter(|dialog| !is_hit(dialog))?;
    dom::all("#languages button").find(|button| is_hit(button))
}

fn listen_to_other_signs(program: &'static TableProgram) {
    // None of these ends in a click. A touch is cancelled when it turns into scrolling or a pinch.
    for name in ["pointercancel", "wheel", "input", "contextmenu"] {
        dom::on_capture(dom::window(), name, |_| program.send(PageMessage::Touched));
    }
    for name in ["pointermove", "scroll", "focusin"] {
        dom::on_capture(dom::window(), name, |event| {
            let page = program.page();
            // A finger slides a little in a tap, whose click is still to come.
            let is_part_of_press = event.dyn_ref().is_some_and(|it: &MouseEvent| it.buttons() != 0);
            let is_sign = outside::now() - page.context().now > SETTLING
                && !page.is_demonstrating()
                && !(is_part_of_press && page.is_unattended());
            drop(page);
            if is_sign {
                program.send(PageMessage::Touched);
            }
        });
    }
}

fn report_clearing(program: &'static TableProgram) {
    let was_cleared = Cell::new(false);
    let check = dom::callback(Box::new(move || {
        let is_cleared = program.page().is_demonstrating();
        if !was_cleared.replace(is_cleared) && is_cleared {
            let _ = Event::new(CLEARED).and_then(|event| dom::window().dispatch_event(&event));
        }
    }));
    let _ =
        dom::window().set_interval_with_callback_and_timeout_and_arguments_0(&check, CLEARED_CHECK_INTERVAL);
}
