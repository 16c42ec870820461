//! What the table offers after a game. The screens work that out, since they know the player's progress.

use super::{Page, Venue};
use crate::ai::Level;
use crate::session::{GameId, Lineup};
use crate::ui::Suggestion;

impl Page {
    /// Asks again whenever the finished game comes into view, and after any change to the store while it is.
    pub(super) fn follow_suggestion(&mut self) {
        let own = self.table.own_game();
        let is_over = self.venue == Venue::Personal && own.to_play().is_none() && !self.table.is_visiting();
        if !is_over {
            self.cx.suggestion = None;
            self.is_returning = false;
        }
        let is_due = is_over && self.cx.is_watched && self.table.stage().is_still();
        if is_due && self.suggested_after != Some(own.id()) {
            self.navigation.ask_for_suggestion();
        }
        self.suggested_after = is_due.then_some(own.id());
    }

    pub(super) fn take_suggestion(&mut self, after: GameId, suggestion: Option<Suggestion>) {
        if self.suggested_after != Some(after) {
            return;
        }
        self.cx.suggestion = suggestion;
        if std::mem::take(&mut self.is_returning) {
            self.table.welcome_back(&self.cx);
        }
    }

    pub(super) fn challenge(&mut self, level: &str, remark: &str) {
        let Some(level) = Level::from_key(level) else { return };
        let last = self.table.own_game();
        let own_side = self.cx.settings.opponent.own_side;
        let own_side = last.seats().viewer().filter(|_| !last.seats().has_remote()).unwrap_or(own_side);
        self.cx.settings.opponent = Lineup { is_computer: true, level, own_side };
        self.play(last.followed_by(last.rules(), self.cx.settings.opponent.into(), self.cx.next_game));
        if !remark.is_empty() {
            self.table.remark(remark, &self.cx);
        }
    }
}
