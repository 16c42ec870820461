//! Whether anybody is at a museum's screen, and how long it waits before it asks, forgets or tries again.

use super::link::Fragment;
use crate::text::{Language, Words};

// Milliseconds.
const BEFORE_ASKING: f64 = 80_000.0;
const BEFORE_FORGETTING: f64 = 20_000.0;
const BEFORE_RETRYING: f64 = 15_000.0;

#[derive(Debug)]
pub struct Kiosk {
    /// The link and the language that it returns to.
    pub link: Fragment,
    pub language: Language,
    /// The words of that language, or until they have come, those that it opened with.
    pub words: Words,
    pub phase: KioskPhase,
    pub since: f64,
    /// When a download failed, while the page still misses it.
    pub failed_at: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KioskPhase {
    /// Nobody has touched it since the page opened.
    Untouched,
    InUse,
    Asking,
    Demonstrating,
}

impl Kiosk {
    pub fn new(link: Fragment, words: Words, now: f64) -> Self {
        let language = words.language();
        Self { link, language, words, phase: KioskPhase::Untouched, since: now, failed_at: None }
    }

    /// When it next has something to do.
    pub fn due(&self) -> Option<f64> {
        match (self.phase_ends_at(), self.retry_at()) {
            (Some(end), Some(retry)) => Some(end.min(retry)),
            (end, retry) => end.or(retry),
        }
    }

    pub fn phase_ends_at(&self) -> Option<f64> {
        match self.phase {
            KioskPhase::Untouched | KioskPhase::InUse => Some(self.since + BEFORE_ASKING),
            KioskPhase::Asking => Some(self.since + BEFORE_FORGETTING),
            KioskPhase::Demonstrating => None,
        }
    }

    pub fn retry_at(&self) -> Option<f64> {
        Some(self.failed_at? + BEFORE_RETRYING)
    }
}
