//! Text on its way in and out: files, the clipboard and the share sheet.

use js_sys::futures::{JsFuture, spawn_local};
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReader, HtmlInputElement, Url};

use crate::text::Word;
use crate::web::dom;

// Neither is there in every browser, nor on a page served over plain HTTP.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &JsValue) -> Result<Promise, JsValue>;
}

async fn outcome(promise: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}

pub fn can_share() -> bool {
    Reflect::get(dom::window(), &"navigator".into()).and_then(|it| Reflect::has(&it, &"share".into()))
        == Ok(true)
}

/// `tell` gets a sentence that says how it went.
pub fn copy(text: String, tell: impl FnOnce(Word) + 'static) {
    let written = write_to_clipboard(&text);
    spawn_local(async {
        tell(if outcome(written).await.is_ok() { Word::ShareCopied } else { Word::ShareNotCopied })
    });
}

/// Shares a `url` or a `text`. Falls back on the clipboard, unless the player closed the sheet.
pub fn share(kind: &str, text: String, tell: impl FnOnce(Word) + 'static) {
    let data = dom::object(&[(kind, text.as_str().into())]);
    let shared = open_share_sheet(&data);
    spawn_local(async {
        if outcome(shared)
            .await
            .is_err_and(|error| Reflect::get(&error, &"name".into()) != Ok("AbortError".into()))
        {
            copy(text, tell);
        }
    });
}

pub fn download(name: &str, text: &str) {
    /// Long enough for a browser that first asks where to save.
    const KEPT_FOR: i32 = 60_000;
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link = dom::create("a");
    dom::set(&link, "href", &address);
    dom::set(&link, "download", name);
    link.click();
    dom::after(
        KEPT_FOR,
        Closure::once_into_js(move || drop(Url::revoke_object_url(&address))).unchecked_ref(),
    );
}

/// Reads the chosen file's text: `Ok(None)`, without reading it, if it is too large.
pub fn read(
    input: &HtmlInputElement,
    most_bytes: usize,
    done: impl FnOnce(Result<Option<String>, JsValue>) + 'static,
) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that choosing the same file again is a change.
    input.set_value("");
    if file.size() > most_bytes as f64 {
        return done(Ok(None));
    }
    spawn_local(async move { done(text_of(&file).await.map(Some)) });
}

/// Unlike `Blob.text`, a `FileReader` honours the byte-order mark of UTF-16.
async fn text_of(file: &Blob) -> Result<String, JsValue> {
    let reader = FileReader::new()?;
    reader.read_as_text(file)?;
    JsFuture::from(Promise::new(&mut |ended, _| reader.set_onloadend(Some(&ended)))).await?;
    reader.result()?.as_string().ok_or(JsValue::NULL)
}
