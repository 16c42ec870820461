//! Browser events, as messages to the table.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PageTransitionEvent};

use super::program::TableProgram;
use crate::board;
use crate::play::TableInput;
use crate::rules::Throw;
use crate::shell::message::PageMessage;
use crate::ui::{Request, Route};
use crate::web::clicks::Clicks;
use crate::web::gestures::Surface;
use crate::web::platform::history::HistoryMove;
use crate::web::platform::{loader, outside};
use crate::web::runtime::Program;
use crate::web::{bridge, dom, keys, paint};

const BOARD: Surface =
    Surface { frame: "#table", pressable: "[data-square], .tray, #exit, #canvas", square: "data-square" };

/// A button's id, and what it sends.
type Button = (&'static str, fn() -> PageMessage);

const BUTTONS: [Button; 14] = [
    ("throw", || PageMessage::Table(TableInput::Throw)),
    ("mat", || PageMessage::Table(TableInput::Throw)),
    ("hint", || PageMessage::Table(TableInput::Hint)),
    ("undo", || PageMessage::Table(TableInput::Undo)),
    ("redo", || PageMessage::Table(TableInput::Redo)),
    ("switch", || PageMessage::Table(TableInput::Offer)),
    ("hand-over", || PageMessage::Table(TableInput::HandOver)),
    ("voice", || PageMessage::Table(TableInput::ReadAloud)),
    ("learn", || PageMessage::LearnOn),
    ("open-friend", || PageMessage::Open(Route::Friend)),
    ("open-menu", || PageMessage::Open(Route::Menu)),
    ("stop-waiting", || PageMessage::StopWaiting),
    ("go-on", || PageMessage::StopWaiting),
    ("waiting-retry", || PageMessage::TryAgain),
];

pub fn listen(program: &'static TableProgram) {
    listen_to_pointer(program);
    listen_to_keyboard(program);
    listen_to_browser(program);
    bridge::on_request(|request| program.send(PageMessage::Request(request)));
    // A newer release may have taken this one's place on the server.
    dom::on(&dom::by_id("waiting-retry"), "click", |_| loader::seek_update());
    dom::on(&dom::by_id("waiting"), "close", |event| {
        // The event comes late, when the dialog may have been opened again or have given way to a screen.
        if dom::closest(event, "[open]").is_none() && program.page().waiting().is_some() {
            program.send(PageMessage::StopWaiting);
        }
    });
}

fn listen_to_pointer(program: &'static TableProgram) {
    let table = dom::by_id("table");
    Box::leak(Box::<Clicks>::default()).watch(|is_by_hand| {
        program.audio.allow();
        program.keyboard_in_use.set(!is_by_hand);
    });
    BOARD.listen(&table, |input| program.send(PageMessage::Table(TableInput::Board(input))));
    for (id, message) in BUTTONS {
        dom::on(&dom::by_id(id), "click", move |_| program.send(message()));
    }
    for (button, throw) in dom::all("#entry button").zip(Throw::ALL) {
        dom::on(&button, "click", move |_| program.send(PageMessage::Table(TableInput::Enter(throw))));
    }
    // A click on a tool leaves the focus where it was, so that Space still throws.
    dom::all("#table .icon").for_each(|tool| dom::on(&tool, "mousedown", Event::prevent_default));
}

fn listen_to_keyboard(program: &'static TableProgram) {
    dom::on(dom::window(), "keydown", |event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        // A held key must not play on into moves that nobody has seen.
        if key.repeat() && keys::name(event) == "enter" {
            return event.prevent_default();
        }
        let Some(input) = key_input(key).filter(|_| !program.page().is_covered()) else { return };
        event.prevent_default();
        program.keyboard_in_use.set(true);
        program.audio.allow();
        if !(key.repeat() && matches!(input, TableInput::Throw | TableInput::Hint | TableInput::Type(_))) {
            program.send(PageMessage::Table(input));
        }
    });
    // Firefox clicks a button when Space comes up, even if its going down was taken.
    dom::on(&dom::by_id("table"), "keyup", |event| {
        if key_input(event.unchecked_ref()) == Some(TableInput::Throw) {
            event.prevent_default();
        }
    });
}

fn key_input(event: &KeyboardEvent) -> Option<TableInput> {
    match (event.ctrl_key() || event.meta_key(), keys::name(event).as_str()) {
        _ if event.alt_key() => None,
        (true, "z") if !event.shift_key() => Some(TableInput::Undo),
        (true, "z" | "y") => Some(TableInput::Redo),
        (true, _) => None,
        (false, " ") => dom::closest(event, ".icon, #aside button, #entry button, #languages button")
            .is_none()
            .then_some(TableInput::Throw),
        (false, "h") => Some(TableInput::Hint),
        (false, key) => match keys::arrow(event) {
            Some(step) => Some(TableInput::Board(board::BoardInput::Arrow(BOARD.square_of(event), step))),
            None => key.parse().ok().map(TableInput::Type),
        },
    }
}

fn listen_to_browser(program: &'static TableProgram) {
    let window = dom::window();
    let document = dom::document();
    let visibility = move || program.send(PageMessage::Visible(!dom::document().hidden()));
    let motion = move || program.send(PageMessage::ReducedMotion(dom::media_matches(dom::REDUCED_MOTION)));
    dom::on(document, "visibilitychange", move |_| visibility());
    dom::on_media_change(dom::REDUCED_MOTION, move |_| motion());
    paint::on_stale(Rc::new(|| program.renew_paint()));
    dom::on(window, "resize", |_| {
        program.runtime().queue(PageMessage::FontSize(outside::font_size()));
        program.send(PageMessage::Resized(outside::window_size()));
    });
    dom::on(window, "online", |_| program.send(PageMessage::TryAgain));
    dom::on(window, "hashchange", |_| program.send(PageMessage::Link(outside::link())));
    dom::on(window, "popstate", |_| match program.history.travel() {
        Some(HistoryMove::Back) => program.send(PageMessage::Request(Request::Back)),
        Some(HistoryMove::Forward(routes)) => program.send(PageMessage::Reopen(routes)),
        None => {}
    });
    // A page that the Back button brings out of its cache has missed what other tabs stored meanwhile.
    dom::on(window, "pageshow", move |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            read_storage_again(program);
        }
    });
    program.storage.on_change(move |change| match change {
        Some(change) => program.send(PageMessage::StoredElsewhere(change)),
        None => read_storage_again(program),
    });
}

fn read_storage_again(program: &'static TableProgram) {
    let changes = program.page().store().differences(&program.storage.read_all());
    for change in changes {
        program.send(PageMessage::StoredElsewhere(change));
    }
}
