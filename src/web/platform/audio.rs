//! Plays the table's sounds with Web Audio.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext};

use crate::board::sound::{SAMPLE_RATE, Sound};
use crate::settings::LOUDEST;
use crate::web::dom;

#[derive(Default)]
pub struct Audio {
    context: RefCell<Option<AudioContext>>,
    /// A sound is made once for a volume, because a node for each of its notes would hold up a frame. Any context can play it.
    made: RefCell<Vec<((Sound, u8), AudioBuffer)>>,
    allowed: Cell<bool>,
}

impl Audio {
    /// Browsers allow sound only after a tap or a key.
    pub fn allow(&self) {
        self.allowed.set(true);
    }

    /// A browser that cannot play stays silent.
    pub fn play(&self, sound: Sound, delay_ms: f32, volume: u8) {
        if !self.allowed.get() {
            return;
        }
        let mut context = self.context.borrow_mut();
        let state = context.as_ref().map(|context| dom::text_of(context, "state"));
        // The system may close a context, as when the headphones change, and it never plays again.
        if state.as_ref().is_none_or(|state| state == "closed") {
            *context = AudioContext::new().ok();
        }
        let Some(context) = &*context else { return };
        // Browsers suspend it in the background and after a phone call.
        if state.is_none_or(|state| state != "running") {
            let _ = context.resume();
        }
        let _ = self.start(context, (sound, volume), delay_ms);
    }

    fn start(
        &self,
        context: &AudioContext,
        cue @ (sound, volume): (Sound, u8),
        delay_ms: f32,
    ) -> Result<(), JsValue> {
        let mut made = self.made.borrow_mut();
        if !made.iter().any(|known| known.0 == cue) {
            // The ear hears equal steps in the square.
            let gain = (f32::from(volume) / f32::from(LOUDEST)).powi(2);
            let mut samples = sound.samples();
            samples.iter_mut().for_each(|sample| *sample *= gain);
            let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
            buffer.copy_to_channel(&samples, 0)?;
            made.push((cue, buffer));
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(made.iter().find(|known| known.0 == cue).map(|known| &known.1));
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(context.current_time() + f64::from(delay_ms / 1000.0))
    }
}
