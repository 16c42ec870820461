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
const THROWERS: &str = "#throw, #mat";
/// These look the same after a tap, but stand for another throw, piece, puzzle or screen.
const ONE_TAP_CONTROLS: &str = "#entry button, [data-square], #toss, #next-puzzle, #screen-back";

/// Where and when a press came, and on which control with which text.
struct Press {
    time: f64,
    at: Point,
    control: Option<Element>,
    text: Option<String>,
    /// Whether the throw button was not greyed.
    can_throw: bool,
    /// Whether the game or the lesson had yet to begin.
    is_table_untouched: bool,
}

impl Press {
    fn is_on(&self, selector: &str) -> bool {
        self.control.as_ref().is_some_and(|control| control.matches(selector) == Ok(true))
    }

    /// Whether another control has taken the place of the one that was pressed before.
    fn finds_another_control(&self, before: &Self) -> bool {
        let is_in_play = self.is_on(PLAY_CONTROLS) && before.is_on(PLAY_CONTROLS);
        !is_in_play && (self.control != before.control || self.text != before.text)
    }

    /// Whether the control that was pressed before has moved on to something else.
    fn finds_another_meaning(&self, before: &Self) -> bool {
        // The button has thrown and waits for a move, or has laid out the next lesson or game. A throw may at once
        // follow a lost one, or a press on the greyed button, which only ends an animation.
        let has_led_on = before.can_throw && (!self.can_throw || self.is_table_untouched);
        self.control == before.control
            && (self.is_on(ONE_TAP_CONTROLS) || (self.is_on(THROWERS) && has_led_on))
    }
}

/// What to make of a press.
#[derive(Clone, Copy, Default, PartialEq)]
enum Verdict {
    #[default]
    Meant,
    /// It is the second of a double tap, on something that the first has put there.
    Stray,
    /// It is stray if the system counts it as a double click, which only its `click` event tells.
    StrayIfDoubleClick,
}

#[derive(Default)]
pub struct Clicks {
    /// The last press that was meant.
    last_press: RefCell<Option<Press>>,
    /// On the press in progress.
    verdict: Cell<Verdict>,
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
                // A keyboard's click and a script's have a count of 0.
                let count = event.unchecked_ref::<PointerEvent>().detail();
                let is_dropped = match self.verdict.get() {
                    Verdict::Meant => false,
                    Verdict::Stray => !is_click || count > 0,
                    Verdict::StrayIfDoubleClick => is_click && count > 1,
                };
                if is_dropped {
                    event.stop_immediate_propagation();
                    event.prevent_default();
                }
                if is_click {
                    self.verdict.set(Verdict::Meant);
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
        let throw_matches = |selector| dom::by_id("throw").matches(selector) == Ok(true);
        let press = Press {
            time: event.time_stamp(),
            at: point(event.client_x() as f32, event.client_y() as f32),
            text: control.as_ref().and_then(|control| control.text_content()),
            control,
            can_throw: throw_matches("[aria-disabled=false]"),
            is_table_untouched: throw_matches("[data-untouched] *"),
        };
        let reach = if is_mouse { 6.0 } else { 20.0 };
        let is_first_tap =
            |last: &&Press| press.time - last.time < DOUBLE_TAP && (press.at - last.at).length() < reach;
        let verdict = match self.last_press.borrow().as_ref().filter(is_first_tap) {
            Some(first) if press.finds_another_control(first) => Verdict::Stray,
            Some(first) if press.finds_another_meaning(first) && is_mouse => Verdict::StrayIfDoubleClick,
            Some(first) if press.finds_another_meaning(first) => Verdict::Stray,
            _ => Verdict::Meant,
        };
        self.verdict.set(verdict);
        if verdict == Verdict::Meant {
            self.last_press.replace(Some(press));
        }
    }
}
