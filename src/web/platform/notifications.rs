//! The installed app's badge, and the system's notifications. Many browsers lack one or the other, so the calls throw.

use js_sys::futures::JsFuture;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;

use crate::web::dom;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: u32) -> Result<Rejectable, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Notification, js_name = requestPermission)]
    fn request_permission() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker", "controller"], js_name = postMessage)]
    fn tell_service_worker(message: &JsValue) -> Result<(), JsValue>;

    type Rejectable;
    #[wasm_bindgen(method, js_name = "catch")]
    fn on_rejection(this: &Rejectable, handler: &Function);
}

pub fn set_badge(count: u32) {
    let _ = set_app_badge(count).map(|setting| setting.on_rejection(&dom::callback(Box::new(|| ()))));
}

/// The service worker shows it, since phones let no page do so. A later one with the same tag takes its place.
pub fn show(tag: &str, sentence: &str) {
    let _ = tell_service_worker(&dom::object(&[("tag", tag.into()), ("sentence", sentence.into())]));
}

/// Whether the player has allowed them, or `None` where the page cannot show any.
pub fn are_allowed() -> Option<bool> {
    let has =
        |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy);
    has(&dom::window().navigator(), "serviceWorker")?;
    Some(dom::text_of(&has(dom::window(), "Notification")?, "permission") == "granted")
}

/// Puts the browser's question to the player, and returns whether they are allowed.
pub async fn ask() -> bool {
    let Ok(answer) = request_permission() else { return false };
    JsFuture::from(answer).await.is_ok_and(|permission| permission == "granted")
}
