//! An entry in the browser's history for each open screen, so that Back closes one and a reload returns to it.
//!
//! Going back takes time, and could undo a link or a reload that follows at once. So closing a screen leaves its entry
//! spare: the next screen uses it, and Back passes through it.

use std::cell::{Cell, RefCell};

use js_sys::Reflect;

use super::outside;
use crate::ui::Route;
use crate::web::{bridge, dom};

#[derive(Clone, Copy, Default)]
struct HistoryEntry {
    /// Grows with each entry, which tells Back from Forward.
    index: u32,
    /// How many entries for screens end with this one.
    depth: u32,
}

/// What a move through the history asks of the page.
pub enum HistoryMove {
    Back,
    Forward(Vec<Route>),
}

#[derive(Default)]
pub struct BrowserHistory {
    place: Cell<HistoryEntry>,
    open: RefCell<Vec<Route>>,
    lesson: Cell<Option<usize>>,
}

impl BrowserHistory {
    /// Takes up the entry that the page was loaded in, and returns the screens that were open there.
    pub fn resume(&self) -> Vec<Route> {
        let (place, routes) = read_entry().unwrap_or_default();
        self.place.set(place);
        self.write(false);
        routes
    }

    /// The lesson that was on the table in the entry that the page was loaded in.
    pub fn lesson_before_reload() -> Option<usize> {
        let state = dom::window().history().ok()?.state().ok().filter(|state| !state.is_null())?;
        Some(Reflect::get(&state, &"lesson".into()).ok()?.as_f64()? as usize)
    }

    pub fn remember_lesson(&self, lesson: Option<usize>) {
        self.lesson.set(lesson);
        self.write(false);
    }

    pub fn remember(&self, routes: Vec<Route>) {
        let HistoryEntry { index, depth } = self.place.get();
        // A frame shares its history with the page around it, whose Back button it leaves alone.
        let is_pushed = routes.len() as u32 > depth && !is_framed();
        if is_pushed {
            self.place.set(HistoryEntry { index: index + 1, depth: depth + 1 });
        }
        // A friend's link shows while its screen does, so that a chat app's "Open in browser" takes it along.
        let link = routes.last().and_then(Route::fragment);
        let had_link = self.open.replace(routes).last().and_then(Route::code).is_some();
        self.write(is_pushed);
        if had_link || link.is_some() {
            outside::set_link(link.as_deref());
        }
    }

    /// Takes the link off the address. Only then may an entry be made on top, or Back would follow the link again.
    pub fn forget_link(&self) {
        outside::set_link(None);
        self.remember(self.open.take());
    }

    /// Makes sure of a spare entry, so that Back stays in the page.
    pub fn hold(&self) {
        if let HistoryEntry { index, depth: 0 } = self.place.get() {
            self.place.set(HistoryEntry { index: index + 1, depth: 1 });
            self.write(true);
        }
    }

    /// Follows a `popstate` event.
    pub fn travel(&self) -> Option<HistoryMove> {
        let left = self.place.get();
        let entry = read_entry();
        // A link that was pasted has made a new entry.
        let (place, routes) =
            entry.clone().unwrap_or((HistoryEntry { index: left.index + 1, depth: 0 }, Vec::new()));
        self.place.set(place);
        if entry.is_none() {
            self.write(false);
        } else if place.index > left.index {
            return Some(HistoryMove::Forward(routes));
        } else if !self.open.borrow().is_empty() {
            return Some(HistoryMove::Back);
        } else {
            self.write(false);
            if left.depth > 0 && !outside::is_kiosk() {
                let _ = dom::window().history().and_then(|history| history.back());
            }
        }
        None
    }

    fn write(&self, is_pushed: bool) {
        let HistoryEntry { index, depth } = self.place.get();
        let screens = bridge::pack(&(index, depth, &*self.open.borrow()));
        let entry = dom::object(&[
            ("screens", screens),
            ("lesson", self.lesson.get().map(|lesson| lesson as u32).into()),
        ]);
        // A sandboxed frame may refuse; the game goes on all the same.
        let _ = dom::window()
            .history()
            .and_then(|it| if is_pushed { it.push_state(&entry, "") } else { it.replace_state(&entry, "") });
    }
}

fn read_entry() -> Option<(HistoryEntry, Vec<Route>)> {
    let state = dom::window().history().ok()?.state().ok().filter(|state| !state.is_null())?;
    let (index, depth, routes) = bridge::unpack(&Reflect::get(&state, &"screens".into()).ok()?)?;
    Some((HistoryEntry { index, depth }, routes))
}

fn is_framed() -> bool {
    dom::window().parent().ok().flatten().is_some_and(|parent| parent != *dom::window())
}
