//! Gives each of the table's texts the largest type that fits its place.

use std::cell::RefCell;

use web_sys::{HtmlElement, ResizeObserver};

use crate::board::layout::Layout;
use crate::web::dom;

/// The last of the steps of type that style.css numbers, from 0 for the largest. It is for a text that does not fit
/// even in the smallest type.
const LAST_STEP: u8 = 8;
/// These scroll at the last step, since their smallest type is as large as the browser's font asks.
const SCROLLERS: &str = "#status, #aside";

thread_local! {
    /// The elements that are yet to be measured, each with the step that it has.
    static UNFITTED: RefCell<Vec<(HtmlElement, u8)>> = const { RefCell::new(Vec::new()) };
    /// It is called between the browser's own layout and its painting, when measuring costs nothing.
    static OBSERVER: Option<ResizeObserver> = ResizeObserver::new(&dom::callback(Box::new(shrink))).ok();
}

/// Fits the element with this id before it is next painted.
pub fn fit(id: &str, layout: &Layout) {
    // The aside speaks more softly than the status.
    let largest = u8::from(layout.board.cell < 60.0) + u8::from(id == "aside");
    let element = dom::by_id(id);
    set_step(&element, largest);
    OBSERVER.with(|observer| observer.iter().for_each(|observer| observer.observe(&element)));
    UNFITTED.with_borrow_mut(|unfitted| {
        unfitted.retain(|known| known.0 != element);
        unfitted.push((element, largest));
    });
}

fn shrink() {
    OBSERVER.with(|observer| observer.iter().for_each(ResizeObserver::disconnect));
    let mut unfitted = UNFITTED.take();
    // Measuring after a change costs a layout, so all are measured before any is changed.
    while !unfitted.is_empty() {
        unfitted.retain_mut(|(element, step)| {
            *step += 1;
            *step <= LAST_STEP && overflows(element)
        });
        for (element, step) in &unfitted {
            set_step(element, *step);
        }
    }
}

fn overflows(element: &HtmlElement) -> bool {
    element.scroll_height() > element.client_height() || element.scroll_width() > element.client_width()
}

fn set_step(element: &HtmlElement, step: u8) {
    dom::set(element, "data-step", &step.to_string());
    if step == LAST_STEP && element.matches(SCROLLERS) == Ok(true) {
        element.set_tab_index(0);
        element.set_scroll_top(0);
    } else {
        dom::flag(element, "tabindex", false);
    }
}
