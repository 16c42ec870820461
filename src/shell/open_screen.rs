//! A screen that is open, and the keeping of its draft.

use super::bridge::OpenRoute;
use super::catalogue;
use crate::formats::draft_v1;
use crate::store::Key;
use crate::store::archive::ArchiveState;
use crate::ui::{AnyScreen, Draft, Route, ScreenContext};

pub struct OpenScreen {
    pub route: OpenRoute,
    pub screen: Box<dyn AnyScreen>,
    /// How many pixels down it is scrolled.
    pub scroll: u32,
    /// The draft as it was at the opening or last stored, so that only looking stores nothing.
    draft: Option<Draft>,
    /// Whether another screen stands in for the route's, which cannot open yet.
    is_held_up: bool,
}

/// A friend's link is refused while play with a friend is turned off, and an old game is not known until the archive is.
fn is_held_up(route: &Route, cx: &ScreenContext) -> bool {
    match *route {
        Route::Join(_) | Route::Turn(_) => !cx.allows_online(),
        Route::Review(Some(id)) | Route::Share(Some(id)) => {
            cx.archive.state() == ArchiveState::Unread && cx.store.get(Key::Game(id)).is_none()
        }
        _ => false,
    }
}

impl OpenScreen {
    pub fn new(route: OpenRoute, cx: &mut ScreenContext) -> Self {
        let is_held_up = is_held_up(&route.1, cx);
        let screen = catalogue::open(&route.1, cx);
        let mut open = Self { route, screen, scroll: 0, draft: None, is_held_up };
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
        if self.is_held_up && !is_held_up(&self.route.1, cx) {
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
