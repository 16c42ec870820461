//! Tells an embedded game from the others on its page, which share its storage.

use js_sys::Reflect;
use web_sys::Storage;

use crate::formats::fingerprint;
use crate::web::dom;

pub struct Embed {
    /// Stands for the frame's place in its page and the link that it was given.
    pub id: u32,
    /// The page around a frame gives it its link anew at each reload, and it is to be followed only once.
    pub has_new_link: bool,
    /// Whether no frame comes before it in its page.
    pub is_first: bool,
}

impl Embed {
    /// `prefix` begins every key of ours.
    pub fn find(session: Option<&Storage>, prefix: &str) -> Self {
        let window = dom::window();
        let place = place_in_page();
        let key = if place == 0 { format!("{prefix}link") } else { format!("{prefix}link@{place}") };
        let last_link = session.and_then(|session| session.get_item(&key).ok()?).unwrap_or_default();
        // A frame that is reloaded by itself has no link, since a link is taken off the address.
        let link = window.location().hash().ok().filter(|link| !link.is_empty()).unwrap_or(last_link.clone());
        // If it cannot be noted, the link is followed again, and the game is kept under My games.
        let _ = session.map(|session| session.set_item(&key, &link));
        Self {
            id: fingerprint(&format!("{place}{link}")),
            has_new_link: link != last_link,
            is_first: place == 0,
        }
    }
}

/// Even a page of another origin lets its frames be counted and compared.
fn place_in_page() -> u32 {
    let window = dom::window();
    let Ok(Some(parent)) = window.parent() else { return 0 };
    (0..parent.length())
        .find(|&place| Reflect::get_u32(&parent, place).is_ok_and(|frame| frame == ****window))
        .unwrap_or(0)
}
