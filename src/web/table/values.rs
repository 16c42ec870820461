//! What the other programs' answers become for a script.

use js_sys::Array;
use wasm_bindgen::JsValue;

use crate::formats::fragment::invitation_link;
use crate::shell::downloads::{DownloadError, Part, Waiting};
use crate::text::Words;
use crate::ui::Advice;
use crate::web::dom::object;
use crate::web::platform::outside;

/// The address of the invitation with this code, or why there is none.
pub fn invitation(code: Option<String>) -> Result<JsValue, &'static str> {
    code.map(|code| invitation_link(&outside::address(), &code).into())
        .ok_or("play with a friend is turned off here")
}

pub fn explanation(Advice { best, loss, text, facts, .. }: Advice) -> JsValue {
    let list = Array::new();
    for (kind, played, best) in facts {
        list.push(&object(&[("kind", kind.into()), ("played", played.into()), ("best", best.into())]));
    }
    object(&[("best", best.into()), ("loss", loss.into()), ("text", text.into()), ("facts", list.into())])
}

/// What a script is told of a part that has not come.
pub fn not_loaded(part: Part, error: DownloadError) -> String {
    Waiting::Failed(part, error).text(&Words::for_table())
}
