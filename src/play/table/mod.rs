//! The table: which session is on it, and which waits.

mod advice;
pub(super) mod input;
mod speech;
mod steps;

use crate::formats::standing::{OnlineStatus, Rematch};
use crate::play::context::{Control, TableContext, TableEffect, TableEvent};
use crate::play::friend;
use crate::play::mode::{Mode, ModeChange};
use crate::play::read_aloud::ReadAloud;
use crate::play::stage::Stage;
use crate::play::status::{Status, StatusLine};
use crate::session::Session;
use crate::settings::{Settings, Toggle};
use crate::ui::{Request, Suggestion};

#[derive(Debug)]
pub struct Table {
    stage: Stage,
    /// The player's own game, while a mode has laid another session over it.
    waiting: Option<Session>,
    line: StatusLine,
    read_aloud: ReadAloud,
}

impl Table {
    pub fn new(session: Session, mode: Box<dyn Mode>) -> Self {
        Self {
            stage: Stage::new(session, mode),
            waiting: None,
            line: StatusLine::default(),
            read_aloud: ReadAloud::default(),
        }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The player's own game, whether it is on the table or waits.
    pub fn own_game(&self) -> &Session {
        self.waiting.as_ref().unwrap_or(&self.stage.session)
    }

    /// Whether the player's game is on the table and cannot be saved, which goes before any other offer or note.
    pub fn offers_export(&self, cx: &TableContext) -> bool {
        cx.has_unsaved && self.waiting.is_none() && self.stage.session.has_begun()
    }

    /// What is on offer after the player's game. A friend's game keeps its own button, and its wait for a rematch.
    pub fn suggestion<'a>(&self, cx: &'a TableContext) -> Option<&'a Suggestion> {
        let session = &self.stage.session;
        let has_business = |status: &OnlineStatus| {
            status.rematch == Rematch::Player || friend::offer(status, session).is_some()
        };
        let is_taken = session.saved().displaced.is_some()
            || self.offers_export(cx)
            || cx.status.as_ref().is_some_and(has_business);
        cx.suggestion.as_ref().filter(|_| !is_taken)
    }

    /// Whether a lesson or a demonstration lies over the player's own game.
    pub fn is_visiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// The latest announcement.
    pub fn status(&self) -> &Status {
        self.line.status()
    }

    /// Makes this the player's own game, and says nothing yet.
    pub fn replace(&mut self, session: Session, mode: Box<dyn Mode>) {
        self.stage = Stage::new(session, mode);
        self.waiting = None;
    }

    /// Goes where a mode's button leads.
    pub fn go(&mut self, next: ModeChange, cx: &mut TableContext) {
        let own = self.own_game().clone();
        match next {
            ModeChange::Start(session) => return cx.news.push(TableEvent::Start(session)),
            ModeChange::Resume(id) => return cx.news.push(TableEvent::Request(Request::Resume(id))),
            ModeChange::Return(mode) => self.replace(own, mode),
            ModeChange::Visit(session, mode) => {
                self.stage = Stage::new(*session, mode);
                self.waiting = Some(own);
            }
        }
        self.stage.mode.follow(&self.stage.session, false, &mut cx.settings);
        self.greet(cx);
        cx.effects.push(TableEffect::Focus(Control::Throw));
    }

    /// Follows a change of the settings, which are now those of `cx`.
    pub fn follow_settings(&mut self, before: Settings, cx: &mut TableContext) {
        let now = cx.settings;
        let has_changed = |toggle| before.is_on(toggle) != now.is_on(toggle);
        self.stage.pace.is_held &= !Toggle::ALL.into_iter().any(has_changed);
        if has_changed(Toggle::Guides) {
            self.stage.mode.follow(&self.stage.session, false, &mut cx.settings);
        }
        let changes_prompt =
            [Toggle::RealSticks, Toggle::ForcedPlay, Toggle::AutoThrow].into_iter().any(has_changed);
        if changes_prompt && !self.stage.is_animating() {
            self.narrate("", cx);
        }
    }
}
