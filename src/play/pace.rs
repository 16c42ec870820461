//! When the table takes a step by itself: an opponent's, or one that a person has handed over.

use super::context::TableContext;
use crate::rules::{Game, Phase};

// Milliseconds at normal speed.
const BEFORE_AUTO_THROW: f32 = 350.0;
const BEFORE_AUTO_MOVE: f32 = 550.0;
const BEFORE_OPPONENT_THROW: f32 = 450.0;
/// The throw lies there and the move is drawn on the board, long enough for a child to count along.
const BEFORE_OPPONENT_MOVE: f32 = 800.0;
const AFTER_LOST_THROW: f32 = 1100.0;
/// A step waits for the voice, but no longer than this.
const LONGEST_READING: f64 = 10_000.0;
/// Even at instant speed each step stands for this part of its time, so that it can be announced.
const LEAST_AUTO_STRETCH: f32 = 0.3;
const LEAST_OPPONENT_STRETCH: f32 = 0.08;

/// Whose step comes next without a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutomaticStep {
    /// A remote player's, which has arrived and has only to be shown.
    Arrived,
    Computer,
    /// A person's, by "Throw for me" or "Play my only move for me".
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
        let (before_throw, before_move, least) = match step {
            AutomaticStep::Arrived | AutomaticStep::Computer => {
                (BEFORE_OPPONENT_THROW, BEFORE_OPPONENT_MOVE, LEAST_OPPONENT_STRETCH)
            }
            AutomaticStep::Automatic => (BEFORE_AUTO_THROW, BEFORE_AUTO_MOVE, LEAST_AUTO_STRETCH),
        };
        let wait = match game.phase() {
            Phase::Move(_) => before_move,
            _ if game.lost_throw().is_some() => AFTER_LOST_THROW,
            _ => before_throw,
        };
        let stretch = (time_share * cx.settings.speed.stretch()).max(least);
        self.due.get_or_insert(cx.now + f64::from(wait * stretch));
    }
}
