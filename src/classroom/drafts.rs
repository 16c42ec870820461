//! What a teacher has chosen on a page, straight from the store.

use crate::formats::draft_v1;
use crate::store::Key;
use crate::ui::{Draft, Route, ScreenContext};

pub fn read(cx: &ScreenContext, page: &Route) -> Option<Draft> {
    cx.store.get(Key::Draft(page.key())).and_then(draft_v1::read).map(Draft)
}

pub fn write(cx: &mut ScreenContext, page: &Route, draft: &Draft) {
    cx.store.put(Key::Draft(page.key()), draft_v1::write(&draft.0));
}
