//! Which key was pressed, on any keyboard layout.

use web_sys::Event;

use super::dom::text_of;
use crate::board::geometry::{Point, point};

/// The key as a Latin layout has it: `z`, `3`, a space, or a name such as `arrowleft`.
pub fn name(event: &Event) -> String {
    // Autofill sends a `keydown` that has neither.
    let key = text_of(event, "key");
    let code = text_of(event, "code");
    let by_place = code.strip_prefix("Digit").or(code.strip_prefix("Key").filter(|_| !key.is_ascii()));
    // Arabic and Persian digits each run from a code that ends in a hexadecimal 0.
    let digit = key
        .chars()
        .next()
        .filter(|c| matches!(c, '٠'..='٩' | '۰'..='۹'))
        .map(|c| (c as u32 % 16).to_string());
    digit.unwrap_or_else(|| by_place.unwrap_or(&key).to_ascii_lowercase())
}

/// The unit step on the screen of an arrow key.
pub fn arrow(event: &Event) -> Option<Point> {
    match name(event).as_str() {
        "arrowleft" => Some(point(-1.0, 0.0)),
        "arrowright" => Some(point(1.0, 0.0)),
        "arrowup" => Some(point(0.0, -1.0)),
        "arrowdown" => Some(point(0.0, 1.0)),
        _ => None,
    }
}
