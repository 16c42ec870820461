//! Whether anybody is at a museum's screen, and how long it waits before it asks and before it forgets.

use super::link::Fragment;
use crate::text::Words;

// Milliseconds.
const BEFORE_ASKING: f64 = 80_000.0;
const BEFORE_FORGETTING: f64 = 20_000.0;

#[derive(Debug)]
pub struct Kiosk {
    /// The link and the words that it returns to.
    pub link: Fragment,
    pub words: Words,
    pub phase: KioskPhase,
    pub since: f64,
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
        Self { link, words, phase: KioskPhase::Untouched, since: now }
    }

    pub fn due(&self) -> Option<f64> {
        match self.phase {
            KioskPhase::Untouched | KioskPhase::InUse => Some(self.since + BEFORE_ASKING),
            KioskPhase::Asking => Some(self.since + BEFORE_FORGETTING),
            KioskPhase::Demonstrating => None,
        }
    }
}
