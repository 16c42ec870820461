//! Browser events, as messages to the screens.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement, KeyboardEvent};

use super::program::ScreensProgram;
use crate::board;
use crate::shell::screens::ScreenMessage;
use crate::text::Word;
use crate::ui::{NodeAction, Request};
use crate::web::gestures::Surface;
use crate::web::platform::files;
use crate::web::runtime::Program;
use crate::web::{bridge, dom, keys, paint};

const BOARD: Surface =
    Surface { frame: ".diagram[data-width]", pressable: "[data-cell]", square: "data-cell" };

pub fn listen(program: &'static ScreensProgram) {
    let host = dom::by_id("screens");
    bridge::on_news(|news| program.send(ScreenMessage::FromTable(news)));
    bridge::on_offline_change(|| program.send(ScreenMessage::Tick));
    dom::on(dom::window(), "resize", |_| program.send(ScreenMessage::Tick));
    paint::on_stale(Rc::new(|| program.renew_paint()));
    BOARD.listen(&host, move |input| program.send(ScreenMessage::Board(input)));
    dom::on(&host, "click", move |event| click(program, event));
    dom::on_capture(&host, "scroll", |_| program.follow_scroll());
    for name in ["input", "change"] {
        dom::on(&host, name, move |event| change(program, name, event));
    }
    dom::on(&host, "keydown", move |event| match BOARD.square_of(event).zip(keys::arrow(event)) {
        Some((square, step)) => {
            event.prevent_default();
            program.send(ScreenMessage::Board(board::BoardInput::Arrow(Some(square), step)));
        }
        None => press_shortcut(event.unchecked_ref()),
    });
    dom::on(&host, "keydown", |event| go_to_next_field(event.unchecked_ref()));
    // A browser may close a dialog without asking first. A chooser of files sends `cancel` too.
    for name in ["cancel", "close"] {
        dom::on_capture(&host, name, |event| {
            if target(event).is_some_and(|target| target.tag_name() == "DIALOG") {
                program.send(ScreenMessage::Command(Request::Close.into()));
            }
        });
    }
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn click(program: &'static ScreensProgram, event: &Event) {
    // A click beside a dialog comes to the dialog itself.
    let Some(element) = dom::closest(event, "button, summary").or_else(|| target(event)) else { return };
    if let Some(NodeAction::Click(command)) = program.action_of(&element) {
        // The browser is not to submit a form or to unfold anything: the screen decides.
        event.prevent_default();
        program.send(ScreenMessage::Command(command));
    }
}

fn change(program: &'static ScreensProgram, name: &str, event: &Event) {
    let Some(element) = target(event) else { return };
    let field: &HtmlInputElement = element.unchecked_ref();
    let command = match (name, program.action_of(&element)) {
        ("input", Some(NodeAction::Input(command))) => Some(command(field.value())),
        ("change", Some(NodeAction::Change(command))) => Some(command),
        ("change", Some(NodeAction::Select(commands))) => {
            commands.into_iter().nth(element.unchecked_ref::<HtmlSelectElement>().selected_index() as usize)
        }
        ("change", Some(NodeAction::File(most_bytes, command))) => {
            return files::read(field, most_bytes, move |read| {
                program.send(match read {
                    Ok(text) => ScreenMessage::Command(command(text)),
                    Err(_) => ScreenMessage::Outcome(Word::StudyUnreadable),
                });
            });
        }
        _ => None,
    };
    if let Some(command) = command {
        program.send(ScreenMessage::Command(command));
    }
}

/// Follows Enter in a field that leads on. An input method's Enter only ends its word.
fn go_to_next_field(event: &KeyboardEvent) {
    if keys::name(event) != "enter" || event.is_composing() {
        return;
    }
    let Some(field) = dom::closest(event, "[enterkeyhint=next]") else { return };
    event.prevent_default();
    let mut fields = dom::all("#screens input:not([type])").skip_while(|other| **other != field);
    if let Some(next) = fields.nth(1) {
        dom::focus(&next);
        // As after Tab, typing replaces what is there.
        next.unchecked_ref::<HtmlInputElement>().select();
    }
}

/// Presses the button that claims this key, unless the key is a field's or the browser's.
fn press_shortcut(event: &KeyboardEvent) {
    let is_modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    let name = keys::name(event);
    // Space presses whichever control has the focus.
    let (name, owners) =
        if name == " " { ("space", "input, textarea, button") } else { (&*name, "input, textarea") };
    if is_modified || dom::closest(event, owners).is_some() {
        return;
    }
    for button in dom::all("#screens [aria-keyshortcuts]") {
        if button.get_attribute("aria-keyshortcuts").is_some_and(|key| key.eq_ignore_ascii_case(name)) {
            event.prevent_default();
            button.click();
        }
    }
}
