//! The WebSocket to one relay.

use std::cell::RefCell;

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::online::nostr::{self, Json, LARGEST_FRAME, RelayMessage};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = JSON)]
    fn parse(text: &JsString) -> Result<JsValue, JsValue>;
}

pub enum SocketEvent {
    Opened,
    Heard(RelayMessage),
    Closed,
}

pub struct Socket {
    address: String,
    open: RefCell<Option<WebSocket>>,
    listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    pub fn new(address: String, tell: impl Fn(SocketEvent) + 'static) -> Self {
        let hear = move |event: Event| match event.type_().as_str() {
            "open" => tell(SocketEvent::Opened),
            "message" => {
                if let Some(frame) = read(event.unchecked_ref()) {
                    tell(SocketEvent::Heard(frame));
                }
            }
            _ => tell(SocketEvent::Closed),
        };
        Self { address, open: RefCell::default(), listener: Closure::new(hear) }
    }

    /// Returns whether the browser lets it try. A page that is served over HTTPS may not use `ws:`.
    pub fn open(&self) -> bool {
        self.close();
        let Ok(socket) = WebSocket::new(&self.address) else { return false };
        listen(&socket, Some(self.listener.as_ref().unchecked_ref()));
        self.open.replace(Some(socket));
        true
    }

    pub fn send(&self, frame: &str) {
        // If it has closed meanwhile, its event is on the way.
        let _ = self.open.borrow().as_ref().map(|socket| socket.send_with_str(frame));
    }

    /// Nothing more is heard of it.
    pub fn close(&self) {
        if let Some(socket) = self.open.take() {
            listen(&socket, None);
            let _ = socket.close();
        }
    }
}

fn read(message: &MessageEvent) -> Option<RelayMessage> {
    let text =
        message.data().dyn_into::<JsString>().ok().filter(|text| text.length() as usize <= LARGEST_FRAME)?;
    nostr::read(&parse(&text).ok()?)
}

impl Json for JsValue {
    fn get(&self, key: &str) -> Option<Self> {
        Reflect::get(self, &key.into()).ok()
    }

    fn text(&self) -> Option<String> {
        self.as_string()
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn is_true(&self) -> bool {
        self.as_bool() == Some(true)
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}
