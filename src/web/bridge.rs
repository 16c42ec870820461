//! How the programs reach each other, and tell `www/loader` of their state: by events on the window.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::dom;
use crate::online::client::ToOnline;
use crate::shell::bridge::{ToScreens, decode, encode};
use crate::ui::Request;

const TO_SCREENS: &str = "senet-to-screens";
const TO_ONLINE: &str = "senet-to-online";
const TO_TABLE: &str = "senet-to-table";
// The loader sends or hears the events below.
const PLAYABLE: &str = "senet-playable";
const OFFLINE: &str = "senet-offline";
const CRASH: &str = "senet-crash";

fn send(name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_detail(detail);
    let _ = CustomEvent::new_with_event_init_dict(name, &options)
        .and_then(|event| dom::window().dispatch_event(&event));
}

fn on(name: &str, handler: Box<dyn Fn(JsValue)>) {
    dom::on(dom::window(), name, move |event| handler(event.unchecked_ref::<CustomEvent>().detail()));
}

fn on_message<T: DeserializeOwned>(name: &str, handler: impl Fn(T) + 'static) {
    on(name, Box::new(move |bytes| unpack(&bytes).into_iter().for_each(&handler)));
}

/// A message as bytes that can leave the program.
pub fn pack(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&encode(message)[..]).into()
}

pub fn unpack<T: DeserializeOwned>(bytes: &JsValue) -> Option<T> {
    decode(&bytes.dyn_ref::<Uint8Array>()?.to_vec())
}

pub fn tell_screens(news: &ToScreens) {
    send(TO_SCREENS, &pack(news));
}

pub fn on_news(handler: impl Fn(ToScreens) + 'static) {
    on_message(TO_SCREENS, handler);
}

pub fn tell_online(news: &ToOnline) {
    send(TO_ONLINE, &pack(news));
}

pub fn on_online_message(handler: impl Fn(ToOnline) + 'static) {
    on_message(TO_ONLINE, handler);
}

pub fn ask_table(request: &Request) {
    send(TO_TABLE, &pack(request));
}

pub fn on_request(handler: impl Fn(Request) + 'static) {
    on_message(TO_TABLE, handler);
}

pub fn playable() {
    send(PLAYABLE, &JsValue::NULL);
}

/// Whether the loader has heard that the whole release is kept.
pub fn works_offline() -> bool {
    dom::root().has_attribute("data-offline")
}

pub fn on_offline_change(handler: impl Fn() + 'static) {
    on(OFFLINE, Box::new(move |_| handler()));
}

pub fn crashed() {
    send(CRASH, &JsValue::NULL);
}

pub fn on_crash(handler: impl Fn() + 'static) {
    on(CRASH, Box::new(move |_| handler()));
}
