//! How far the courier's program has been fetched.

use crate::ui::Errand;

#[derive(Debug, Default)]
pub enum CourierState {
    #[default]
    Unasked,
    /// These errands wait for it.
    Fetching(Vec<Errand>),
    Failed,
    Ready,
}
