//! A screen that is open, and the keeping of its draft.

use super::bridge::OpenRoute;
use super::catalogue;
use crate::formats::draft_v1;
use crate::store::Key;
use crate::ui::{AnyScreen, Draft, Route, ScreenContext};

pub struct OpenScreen {
    pub route: OpenRoute,
    pub screen: Box<dyn AnyScreen>,
    /// How many pixels down it is scrolled.
    pub scroll: u32,
    /// The draft as it was at the opening or last stored, so that only looking stores nothing.
    draft: Option<Draft>,
    /// Whether it is a friend's link that was refused because play with a friend is turned off.
    is_refused: bool,
}

impl OpenScreen {
    pub fn new(route: OpenRoute, cx: &mut ScreenContext) -> Self {
        let is_refused = matches!(route.1, Route::Join(_) | Route::Turn(_)) && !cx.allows_online();
        let screen = catalogue::open(&route.1, cx);
        let mut open = Self { route, screen, scroll: 0, draft: None, is_refused };
        if let Some(stored) = cx.store.get(open.key()).and_then(draft_v1::read).map(Draft)
            && open.screen.draft(cx).is_some_and(|new| stored.has_subject_of(&new))
        {
            open.screen.restore(&stored, cx);
            open.scroll = stored.get("scroll").unwrap_or(0);
        }
        open.draft = open.current_draft(cx);
        open
    }

    /// Follows the time and the store.
    pub fn refresh(&mut self, cx: &mut ScreenContext) {
        if self.is_refused && cx.allows_online() {
            *self = Self::new(self.route.clone(), cx);
        }
        self.screen.refresh(cx);
        self.save_draft(cx);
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
