//! A screen that is open, and the keeping of its draft.

use super::bridge::OpenRoute;
use super::catalogue;
use crate::formats::draft_v1;
use crate::store::Key;
use crate::ui::{AnyScreen, Draft, ScreenContext};

pub struct OpenScreen {
    pub route: OpenRoute,
    pub screen: Box<dyn AnyScreen>,
    /// How many pixels down it is scrolled.
    pub scroll: u32,
    /// The draft as it was at the opening or last stored, so that only looking stores nothing.
    draft: Option<Draft>,
}

impl OpenScreen {
    pub fn new(route: OpenRoute, cx: &mut ScreenContext) -> Self {
        let mut open = Self { screen: catalogue::open(&route.1, cx), route, scroll: 0, draft: None };
        let stored = cx.store.get(open.key()).and_then(draft_v1::read).map(Draft);
        if let Some((stored, _)) =
            stored.zip(open.screen.draft(cx)).filter(|(stored, new)| stored.has_subject_of(new))
        {
            open.screen.restore(&stored, cx);
            open.scroll = stored.get("scroll").unwrap_or(0);
        }
        open.draft = open.current_draft(cx);
        open
    }

    /// Stores the draft if it has changed.
    pub fn save_draft(&mut self, cx: &mut ScreenContext) {
        if let Some(draft) = self.current_draft(cx).filter(|draft| self.draft.as_ref() != Some(draft)) {
            cx.store.put(self.key(), draft_v1::write(&draft.0));
            self.draft = Some(draft);
        }
    }

    fn current_draft(&self, cx: &ScreenContext) -> Option<Draft> {
        Some(self.screen.draft(cx)?.with("scroll", self.scroll))
    }

    fn key(&self) -> Key {
        Key::Draft(self.route.1.key())
    }
}
