//! Reading the status and the notes aloud.

use super::context::{TableContext, TableEffect};
use super::stage::Stage;
use super::status::Status;
use crate::rules::Phase;
use crate::text::append;

#[derive(Debug, Default)]
pub struct ReadAloud {
    has_asked_for_voices: bool,
    /// The announcement that was read last, while reading is on.
    serial: Option<u32>,
    /// The note that was on show then.
    note: Option<String>,
    is_speaking: bool,
    /// Whether the voice has been waited for in vain. A browser can refuse to speak without saying so.
    has_stalled: bool,
}

impl ReadAloud {
    /// Whether the next automatic step waits for the voice.
    pub fn holds_up(&self) -> bool {
        self.is_speaking && !self.has_stalled
    }

    /// The wait for the voice has run out.
    pub fn give_up(&mut self) {
        self.has_stalled |= self.is_speaking;
    }

    /// The voice has finished. Returns whether it was still at it.
    pub fn hear_silence(&mut self) -> bool {
        self.has_stalled = false;
        std::mem::take(&mut self.is_speaking)
    }

    /// Has whatever is new read out.
    pub fn follow(&mut self, stage: &Stage, status: &Status, cx: &mut TableContext) {
        // Listing the voices starts the system's speech service, so that waits until one may be wanted.
        let may_want_voice = cx.settings.reads_aloud || stage.mode.options().offers_voice;
        if may_want_voice && !self.has_asked_for_voices {
            self.has_asked_for_voices = true;
            cx.effects.push(TableEffect::FindVoices);
        }
        // A win is read out as its screen opens.
        let is_heard = cx.is_watched || (cx.is_visible && matches!(stage.shown().phase(), Phase::Over(_)));
        if !(cx.settings.reads_aloud && cx.has_voice() && is_heard) {
            if is_heard {
                self.serial = None;
            }
            if self.is_speaking {
                self.is_speaking = false;
                cx.effects.push(TableEffect::Speak(String::new()));
            }
        } else if self.serial != Some(status.serial) {
            self.serial = Some(status.serial);
            self.read(stage, status, cx);
        }
    }

    fn read(&mut self, stage: &Stage, status: &Status, cx: &mut TableContext) {
        let mut text = status.event.clone();
        let note = stage.mode.note(&stage.session, &cx.words);
        if note != self.note {
            self.note = note;
            append(&mut text, self.note.as_deref().unwrap_or_default());
        }
        // "It is the Cat's turn" would only slow the game down.
        if stage.session.computer_to_play().is_none() && !stage.plays_for_person(cx.settings) {
            append(&mut text, &status.prompt);
        }
        self.is_speaking = !text.is_empty();
        cx.effects.push(TableEffect::Speak(text));
    }
}
