//! The journey on an open screen. The older games come a moment after it has opened, and may take the player further.

use super::context::ScreenContext;
use crate::store::journey::Journey;

#[derive(Clone, Copy)]
pub struct ShownJourney {
    journey: Journey,
    without: Option<u64>,
    /// The archive's revision when it was worked out.
    revision: u32,
}

impl ShownJourney {
    /// By all the games there have been, or all but the one with this mark.
    pub fn new(without: Option<u64>, cx: &ScreenContext) -> Self {
        let journey = Journey::of(&cx.store, &cx.archive, &cx.progress(), without);
        Self { journey, without, revision: cx.archive.revision() }
    }

    pub fn get(self) -> Journey {
        self.journey
    }

    pub fn refresh(&mut self, cx: &ScreenContext) {
        if self.revision != cx.archive.revision() {
            *self = Self::new(self.without, cx);
        }
    }
}
