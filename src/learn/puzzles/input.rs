//! What the buttons and lists around a puzzle do.

use crate::learn::sets::PuzzleSet;
use crate::ui::ScreenInput;

#[derive(Clone, Debug)]
pub enum PuzzleInput {
    Reveal,
    /// Goes to a set's first puzzle that is not done.
    Open(PuzzleSet),
    Next,
    /// Goes back to the first puzzle of a run.
    Again,
}

impl ScreenInput for PuzzleInput {}
