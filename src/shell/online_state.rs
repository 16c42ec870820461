//! How far the online program has been fetched.

use crate::ui::OnlineTask;

#[derive(Debug, Default)]
pub enum OnlineState {
    #[default]
    Unasked,
    /// These tasks wait for it.
    Fetching(Vec<OnlineTask>),
    Failed,
    Ready,
}
