//! Taps, drags and hovers on a board, as its inputs. The table and the boards in screens all listen through this.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::dom;
use crate::board::geometry::{Point, point};
use crate::board::{BoardInput, Gesture, Spot};
use crate::rules::{Side, Square};

/// The most milliseconds between a pointer's release and its click. Any other click is a keyboard's or a screen
/// reader's.
const CLICK_DELAY: f64 = 500.0;

thread_local! {
    static RELEASED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
}

/// The elements that make up a board.
pub struct Surface {
    /// Selects the element from whose corner places are measured. If it has a `data-width`, that many of the
    /// board's units span it.
    pub frame: &'static str,
    /// Selects the elements on which a press counts.
    pub pressable: &'static str,
    /// The attribute that holds a square's number.
    pub square: &'static str,
}

impl Surface {
    fn spot_of(&self, event: &Event) -> Option<Spot> {
        let element = dom::closest(event, self.pressable)?;
        match element.get_attribute(self.square) {
            Some(number) => Square::new(number.parse().ok()?).map(Spot::Square),
            None => Side::from_key(&element.get_attribute("data-side")?).map(Spot::Tray),
        }
    }

    pub fn square_of(&self, event: &Event) -> Option<Square> {
        match self.spot_of(event)? {
            Spot::Square(square) => Some(square),
            Spot::Tray(_) => None,
        }
    }

    /// `None` while the board is not in the page.
    fn frame(&self) -> Option<Element> {
        dom::document().query_selector(self.frame).ok()?
    }

    fn place_of(&self, event: &MouseEvent) -> Option<Point> {
        let frame = self.frame()?;
        let bounds = frame.get_bounding_client_rect();
        let units = frame.get_attribute("data-width");
        let units = units.and_then(|units| units.parse::<u64>().ok());
        let scale = units.map_or(1.0, |units| units as f32 / bounds.width() as f32);
        let corner = point(bounds.left() as f32, bounds.top() as f32);
        Some((point(event.client_x() as f32, event.client_y() as f32) - corner) * scale)
    }

    fn input_of(&self, name: &str, event: &Event) -> Option<BoardInput> {
        let pointer: &PointerEvent = event.unchecked_ref();
        let place = || if pointer.is_primary() { self.place_of(pointer) } else { None };
        let is_pressable = || dom::closest(event, self.pressable).is_some();
        let gesture = match name {
            "pointerdown" if pointer.button() == 0 && is_pressable() => Gesture::Press(place()?),
            "pointermove" if pointer.buttons() == 1 => Gesture::Drag(place()?),
            "pointerup" => {
                RELEASED_AT.set(event.time_stamp());
                Gesture::Release(place()?)
            }
            "pointercancel" if place().is_some() => Gesture::Cancel,
            "contextmenu" => Gesture::Cancel,
            "click" if pointer.detail() > 0 && event.time_stamp() - RELEASED_AT.get() < CLICK_DELAY => {
                Gesture::Click(self.spot_of(event)?)
            }
            "click" => return self.spot_of(event).map(BoardInput::Choose),
            "pointerover" if dom::text_of(event, "pointerType") != "touch" => {
                return Some(BoardInput::PointAt(self.spot_of(event)));
            }
            "pointerover" | "pointerleave" => return Some(BoardInput::PointAt(None)),
            "focusin" if dom::closest(event, ":focus-visible").is_some() => {
                return Some(BoardInput::PointAt(self.spot_of(event)));
            }
            _ => return None,
        };
        Some(BoardInput::Pointer(gesture))
    }

    /// Sends what is done on the board, which lies within `host` whenever it is in the page.
    pub fn listen(&'static self, host: &Element, send: impl Fn(BoardInput) + Copy + 'static) {
        let listener = move |name| {
            move |event: &Event| {
                if self.frame().is_some()
                    && let Some(input) = self.input_of(name, event)
                {
                    send(input);
                }
            }
        };
        // A piece can be carried out of the host, and dropped there.
        for name in ["pointermove", "pointerup", "pointercancel"] {
            dom::on(dom::window(), name, listener(name));
        }
        for name in ["pointerdown", "pointerover", "pointerleave", "contextmenu", "click", "focusin"] {
            dom::on(host, name, listener(name));
        }
    }
}
