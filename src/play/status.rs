//! The line that says what happened and what to do.

use crate::text::append;

/// How the first part of the status is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// An ordinary event.
    #[default]
    Plain,
    /// An answer, a lost throw or a notice, which should catch the eye.
    Marked,
    /// What to do, which the prompt's place then gives a reason for.
    Advice,
}

/// One announcement.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// What happened.
    pub event: String,
    /// What to do.
    pub prompt: String,
    /// How the event is meant.
    pub tone: Tone,
    /// Grows with each announcement, so that equal texts in a row are both heard.
    pub serial: u32,
    made_at: f64,
}

#[derive(Debug, Default)]
pub struct StatusLine {
    status: Status,
    /// Notices wait here while the next announcement would replace them before anyone had read them.
    notices: String,
}

impl StatusLine {
    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn add_notice(&mut self, notice: &str) {
        append(&mut self.notices, notice);
    }

    pub fn has_notice(&self) -> bool {
        !self.notices.is_empty()
    }

    /// The event of an announcement that was made at this very time, and so has not reached the screen yet.
    pub fn unseen_event(&self, now: f64) -> String {
        if self.status.made_at == now { self.status.event.clone() } else { String::new() }
    }

    /// Makes an announcement. If it `will_stand` until a person acts, the waiting notices come first in it.
    pub fn announce(&mut self, event: &str, prompt: String, tone: Tone, will_stand: bool, now: f64) {
        let mut text = if will_stand { std::mem::take(&mut self.notices) } else { String::new() };
        let has_notice = !text.is_empty();
        append(&mut text, event);
        let tone = if has_notice { Tone::Marked } else { tone };
        self.status = Status { event: text, prompt, tone, serial: self.status.serial + 1, made_at: now };
    }
}
