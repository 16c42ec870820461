//! What a program is told of the world: the time, random numbers, the window and the address.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::board::geometry::{Point, point};
use crate::session::{GameId, IdAndSeed, Seed};
use crate::shell::link::{self, Fragment};
use crate::web::dom;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page began to load.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub fn next_game() -> IdAndSeed {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().expect_throw("no Web Crypto");
    let random = u128::from_le_bytes(bytes);
    IdAndSeed {
        id: GameId { started: Date::now() as u64, number: random as u32 },
        seed: Seed((random >> 64) as u64),
    }
}

/// The addresses of the site's relays, which the build has written into the page.
pub fn relays() -> Vec<String> {
    let list = dom::find("relays").and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
    list.split_ascii_whitespace().map(str::to_owned).collect()
}

pub fn window_size() -> Point {
    let root = dom::root();
    point(root.client_width() as f32, root.client_height() as f32)
}

/// The browser's font size, in pixels.
pub fn font_size() -> f32 {
    let size = dom::window()
        .get_computed_style(&dom::root())
        .ok()
        .flatten()
        .map(|style| dom::text_of(&style, "fontSize"));
    js_sys::parse_float(&size.unwrap_or_default()) as f32
}

/// The keys of the address's fragment.
pub fn link() -> Fragment {
    link::fragment(dom::window().location().hash().unwrap_or_default().get(1..).unwrap_or_default())
}

/// The browser's languages, the most wanted first.
pub fn languages() -> Vec<String> {
    dom::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Whether the address asks for the view that is meant for a frame in another page.
pub fn is_embedded() -> bool {
    dom::window().location().search().is_ok_and(|query| query.starts_with("?embed"))
}

/// Whether the address asks for the view that is meant for a museum's screen.
pub fn is_kiosk() -> bool {
    let query = dom::window().location().search().unwrap_or_default();
    query.as_bytes().split(|byte| b"?&=".contains(byte)).any(|key| key == b"kiosk")
}

/// The page's address, with no query and no fragment.
pub fn address() -> String {
    let whole = dom::window().location().href().unwrap_or_default();
    whole.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The site's path, which tells it from others on the same origin.
pub fn folder() -> String {
    let mut path = dom::window().location().pathname().unwrap_or_default();
    while path.pop().is_some_and(|last| last != '/') {}
    path
}

/// Gives the address this fragment, or none, with no new entry in the history. A kiosk keeps its own.
pub fn set_link(fragment: Option<&str>) {
    if is_kiosk() {
        return;
    }
    let mut kept = address() + &dom::window().location().search().unwrap_or_default();
    if let Some(fragment) = fragment {
        kept = format!("{kept}#{fragment}");
    }
    // A sandboxed frame may refuse; the game goes on all the same.
    let _ = dom::window().history().and_then(|it| it.replace_state_with_url(&it.state()?, "", Some(&kept)));
}
