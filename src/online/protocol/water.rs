//! The choice between the rescue and a throw, which is made before that throw is worked out.

use super::Protocol;
use crate::online::log::RESCUE;
use crate::rules::Game;

/// The only step of a turn whose player has chosen the throw. It is never in a log. The choice always begins a turn,
/// since a piece that lands in the Water ends one.
pub(super) const THROW_CHOSEN: u8 = 32 * 5;

impl Protocol {
    /// Gives up this turn's rescue for good, if the player has that choice.
    pub fn choose_throw(&mut self) {
        if self.may_rescue(&self.game()) {
            self.guards.begun = vec![THROW_CHOSEN];
        }
    }

    /// Whether the player has chosen the throw, and `game` has yet to have it.
    pub fn has_chosen_throw(&self, game: &Game) -> bool {
        self.guards.begun == [THROW_CHOSEN] && game.rescue().is_some()
    }

    pub(super) fn may_rescue(&self, game: &Game) -> bool {
        game.rescue().is_some() && self.guards.begun.is_empty() && self.is_due(game)
    }

    pub(super) fn played_steps(&self) -> Vec<u8> {
        played(&self.steps()).to_vec()
    }

    /// Whether the last turn is the player's rescue.
    pub fn has_just_rescued(&self) -> bool {
        self.log.last() == Some(&RESCUE) && self.game().position().turn() != self.side()
    }
}

/// The steps that have been played, without a choice that has yet to be.
pub(super) fn played(steps: &[u8]) -> &[u8] {
    steps.strip_suffix(&[THROW_CHOSEN]).unwrap_or(steps)
}

/// Whether the later steps are the earlier ones, perhaps played on.
pub(super) fn leads_to(earlier: &[u8], later: &[u8]) -> bool {
    let played = played(earlier);
    let keeps_choice = played == earlier || later.get(played.len()).is_some_and(|&step| step != RESCUE);
    later.starts_with(played) && keeps_choice
}
