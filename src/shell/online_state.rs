//! How far the online program has loaded, and what waits for it.

use crate::ui::OnlineTask;

#[derive(Debug, Default)]
pub struct OnlineState {
    pub phase: OnlinePhase,
    pub tasks: Vec<OnlineTask>,
    /// Whether the player is waiting for one of those tasks.
    pub is_awaited: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnlinePhase {
    #[default]
    Unasked,
    Loading,
    Failed,
    Ready,
}
