//! Downloads and updates, which `www/loader` carries out.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use crate::shell::downloads::DownloadError;
use crate::text::Language;
use crate::web::dom;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = parts, js_name = load)]
    fn load_part(part: &str, is_wanted: bool) -> Promise;

    /// Opens the present address again if the server has a newer release.
    #[wasm_bindgen(js_namespace = updates, js_name = seek)]
    pub fn seek_update();

    /// Has a family's network kept for play offline.
    #[wasm_bindgen(js_namespace = updates, js_name = keepNetwork)]
    pub fn keep_network(family: &str);

    /// `Promise::then2` borrows its closures, and these have to outlive the call.
    type Outcome;
    #[wasm_bindgen(method)]
    fn then(this: &Outcome, on_value: &JsValue, on_error: &JsValue);
}

/// Loads the part that `www/loader/parts.js` knows by this name.
pub fn load(part: &str, on_outcome: Box<dyn Fn(Result<JsValue, DownloadError>)>) {
    let settle = move |value: JsValue| {
        on_outcome(if value.is_instance_of::<js_sys::Error>() { Err(read_error(&value)) } else { Ok(value) });
    };
    let settle = Closure::<dyn Fn(JsValue)>::new(settle).into_js_value();
    load_part(part, true).unchecked_into::<Outcome>().then(&settle, &settle);
}

/// Loads a language's catalogue.
pub fn load_words(language: Language, on_outcome: impl Fn(Result<String, DownloadError>) + 'static) {
    let as_text = |value: JsValue| value.as_string().unwrap_or_default();
    load(&format!("words/{}", language.tag), Box::new(move |outcome| on_outcome(outcome.map(as_text))));
}

fn read_error(error: &JsValue) -> DownloadError {
    match dom::text_of(error, "reason").as_str() {
        "unreachable" => DownloadError::Unreachable,
        "stalled" => DownloadError::Stalled,
        "refused" => DownloadError::Refused,
        "damaged" => DownloadError::Damaged,
        _ => DownloadError::Other,
    }
}
