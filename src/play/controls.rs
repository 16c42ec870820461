//! What the names, buttons and notes around the board say and allow.

use crate::rules::{Side, Throw};

/// What stands above a side's tray.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatLabel {
    pub name: String,
    /// The key of the computer's portrait, or of a reaction. With none, the side is shown by its piece.
    pub portrait: &'static str,
    /// The games won in a match; empty outside one.
    pub score: String,
}

/// A text that is `None` is not on show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// Whether the throw button does anything.
    pub can_throw: bool,
    /// The throw button's label. It is `None` during an animation, so that it cannot give the outcome away.
    pub throw_label: Option<String>,
    /// The side whose piece the throw button shows, with its label.
    pub thrower: Option<Side>,
    /// Whether there are buttons for the count of real sticks.
    pub awaits_entry: bool,
    /// The count on each of them.
    pub counts: [u8; Throw::ALL.len()],
    /// Whether a hint can be had now; `None` if hints are off.
    pub can_hint: Option<bool>,
    /// Whether nothing has been played, so that the tools have nothing to do.
    pub is_untouched: bool,
    /// Whether the game is against a friend, whose button takes the place of undo and redo.
    pub has_friend: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The button that leads to the lessons.
    pub learn: Option<String>,
    /// A button whose meaning is the mode's.
    pub offer: Option<String>,
    /// Whether that is the thing to do, and not the throw button.
    pub is_offer_first: bool,
    /// The button that hands the last throws over, or takes them back.
    pub hand_over: Option<String>,
    /// Whether reading aloud is on; `None` if it has no button.
    pub reads_aloud: Option<bool>,
    /// A few words on the game, above the note or the buttons.
    pub tag: Option<String>,
    /// The note on a rule that has just applied.
    pub note: Option<String>,
}
