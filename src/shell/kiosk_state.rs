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
    pub attendance: Attendance,
    pub since: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// Nobody has touched it since the page opened.
    Untouched,
    InUse,
    Asking,
    Demonstrating,
}

impl Kiosk {
    pub fn new(link: Fragment, words: Words, now: f64) -> Self {
        Self { link, words, attendance: Attendance::Untouched, since: now }
    }

    pub fn due(&self) -> Option<f64> {
        match self.attendance {
            Attendance::Untouched | Attendance::InUse => Some(self.since + BEFORE_ASKING),
            Attendance::Asking => Some(self.since + BEFORE_FORGETTING),
            Attendance::Demonstrating => None,
        }
    }
}
