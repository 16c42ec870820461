//! When the table takes a step by itself: an opponent's, or one that it takes for a person.

use super::context::TableContext;
use crate::rules::Game;

// Milliseconds at normal speed.
const BEFORE_AUTO_THROW: f32 = 350.0;
const BEFORE_OPPONENT_THROW: f32 = 450.0;
/// The throw lies there and the move is drawn on the board, long enough for a child to count along.
const BEFORE_MOVE: f32 = 800.0;
const AFTER_LOST_THROW: f32 = 1100.0;
/// A step waits for the voice, but no longer than this.
const LONGEST_READING: f64 = 10_000.0;
/// Even at instant speed each step stands for this part of its time, so that it can be announced.
const LEAST_STRETCH: f32 = 0.08;

/// Whose step comes next without a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutomaticStep {
    /// A remote player's, which has arrived and has only to be shown.
    Arrived,
    Computer,
    /// A person's, which is forced or is a throw by "Throw for me".
    Automatic,
}

#[derive(Debug, Default)]
pub struct Pace {
    due: Option<f64>,
    /// After an undo or a notice, a person's automatic play waits for their next action.
    pub is_held: bool,
}

impl Pace {
    /// When the next step is due.
    pub fn due(&self) -> Option<f64> {
        self.due
    }

    pub fn cancel(&mut self) {
        self.due = None;
    }

    /// Delays the next step until the voice finishes, which cancels the wait, or at most for `LONGEST_READING`.
    pub fn wait_for_voice(&mut self, cx: &TableContext) {
        self.due.get_or_insert(cx.now + LONGEST_READING);
    }

    /// Starts the wait for the next step in the game on show, unless it is running. It takes `time_share` of its
    /// usual time.
    pub fn wait_for(&mut self, step: AutomaticStep, game: &Game, time_share: f32, cx: &TableContext) {
        let wait = match step {
            _ if !game.moves().is_empty() => BEFORE_MOVE,
            _ if game.lost_throw().is_some() => AFTER_LOST_THROW,
            AutomaticStep::Automatic => BEFORE_AUTO_THROW,
            _ => BEFORE_OPPONENT_THROW,
        };
        let stretch = (time_share * cx.settings.speed.stretch()).max(LEAST_STRETCH);
        self.due.get_or_insert(cx.now + f64::from(wait * stretch));
    }
}
