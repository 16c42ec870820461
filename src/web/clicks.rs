//! Who made a click, and whether it was meant for what it landed on.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::dom;
use crate::board::geometry::{Point, point};

/// Milliseconds within which a second tap is part of a double tap.
const DOUBLE_TAP: f64 = 500.0;
/// These are pressed again and again in play, whatever they say.
const PLAY_CONTROLS: &str = "#throw, #mat, [data-square]";

/// Where and when a press came, and on which control with which text.
struct Press {
    time: f64,
    at: Point,
    control: Option<(Element, Option<String>)>,
}

#[derive(Default)]
pub struct Clicks {
    last_press: RefCell<Option<Press>>,
    /// Whether the press in progress is the second of a double tap, on something that the first has put there.
    is_stray: Cell<bool>,
    /// Whether a hand has pressed since the last click.
    has_hand_pressed: Cell<bool>,
}

impl Clicks {
    /// From now on a stray second tap reaches nothing. `on_click` is told of every other click whether a hand made it,
    /// and not a keyboard or a screen reader.
    pub fn watch(&'static self, on_click: impl Fn(bool) + 'static) {
        let window = dom::window();
        dom::on_capture(window, "pointerdown", |event| self.press(event.unchecked_ref()));
        for name in ["pointerdown", "mousedown", "click"] {
            dom::on_capture(window, name, move |event| {
                let is_click = name == "click";
                let is_by_pointer = !is_click || event.unchecked_ref::<PointerEvent>().detail() > 0;
                if self.is_stray.get() && is_by_pointer {
                    event.stop_immediate_propagation();
                    event.prevent_default();
                }
                if is_click {
                    self.is_stray.set(false);
                }
            });
        }
        dom::on_capture(window, "click", move |event| {
            let click: &PointerEvent = event.unchecked_ref();
            // Chromium's click for a screen reader has a count too, but its button is still down.
            on_click(self.has_hand_pressed.take() && click.detail() > 0 && click.buttons() == 0);
        });
    }

    fn press(&self, event: &PointerEvent) {
        let is_mouse = dom::text_of(event, "pointerType") == "mouse";
        self.has_hand_pressed.set(event.width() > 0 && !(is_mouse && event.pressure() == 0.0));
        let control = dom::closest(event, "button, label, summary, a, input, textarea, dialog, #mat");
        let press = Press {
            time: event.time_stamp(),
            at: point(event.client_x() as f32, event.client_y() as f32),
            control: control.map(|control| (control.clone(), control.text_content())),
        };
        let is_play_control = |press: &Press| {
            press.control.as_ref().is_some_and(|(control, _)| control.matches(PLAY_CONTROLS) == Ok(true))
        };
        let is_stray = self.last_press.borrow().as_ref().is_some_and(|last| {
            let is_near = (press.at - last.at).length() < if is_mouse { 6.0 } else { 20.0 };
            press.time - last.time < DOUBLE_TAP
                && is_near
                && press.control != last.control
                && !(is_play_control(last) && is_play_control(&press))
        });
        self.is_stray.set(is_stray);
        if !is_stray {
            self.last_press.replace(Some(press));
        }
    }
}
