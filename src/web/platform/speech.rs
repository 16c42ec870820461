//! Reading aloud, with the device's own voices alone. The others would send the text to a server.

use std::cell::RefCell;

use js_sys::{Function, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::text::Language;
use crate::web::dom;

/// A little slower than usual, for a child.
const RATE: f32 = 0.92;

/// Web views on Android have none.
fn synthesis() -> Option<SpeechSynthesis> {
    dom::window().speech_synthesis().ok().filter(|it| !it.is_undefined())
}

/// The best of the local voices for a language, and of equals the first.
pub fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let player_tag = dom::text_of(&dom::window().navigator(), "language");
    let mut best = None;
    let mut best_rating = None;
    for voice in synthesis()?.get_voices() {
        let voice: SpeechSynthesisVoice = voice.unchecked_into();
        let uri = dom::text_of(&voice, "voiceURI");
        let rating = language.rate_voice(&voice.lang(), &uri, voice.default(), &player_tag);
        if voice.local_service() && rating > best_rating {
            best = Some(voice);
            best_rating = rating;
        }
    }
    best
}

/// Browsers list their voices late, and the list can change.
pub fn on_voices_change(handler: impl Fn() + 'static) {
    if let Some(synthesis) = synthesis() {
        dom::on(&synthesis, "voiceschanged", move |_| handler());
    }
}

#[derive(Default)]
pub struct Speech {
    /// A browser drops the events of an utterance that nothing holds.
    current: RefCell<Option<SpeechSynthesisUtterance>>,
}

impl Speech {
    /// Stops speaking, and reads a text unless it is empty. `on_end` is called unless another text cuts it short.
    pub fn say(&self, text: &str, language: Language, on_end: &Function) {
        let Some(synthesis) = synthesis() else { return };
        if let Some(earlier) = self.current.take() {
            earlier.set_onend(None);
            earlier.set_onerror(None);
            synthesis.cancel();
        }
        let voice = voice_for(language).filter(|_| !text.is_empty());
        let Some((voice, utterance)) = voice.zip(SpeechSynthesisUtterance::new_with_text(text).ok()) else {
            return;
        };
        // With no voice of its own, an utterance would get the browser's, which may be a server's.
        if Reflect::set(&utterance, &"voice".into(), &voice) != Ok(true) {
            return;
        }
        utterance.set_lang(&voice.lang());
        utterance.set_rate(RATE);
        utterance.set_onend(Some(on_end));
        utterance.set_onerror(Some(on_end));
        synthesis.speak(&utterance);
        self.current.replace(Some(utterance));
    }
}
