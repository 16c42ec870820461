//! Which rules have had their note.

/// A rule that gets a note when it first applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Count,
    Painted,
    Again,
    Lost,
    Backward,
    Swap,
    Guard,
    Wall,
    Happiness,
    Water,
    Safe,
    Exact,
    /// The notes that name the count of four painted sides are shown again where that count is 5.
    PaintedFive,
    AgainFive,
    MayStep,
    Retreat,
    NoWall,
    PassHappiness,
    WaterToStart,
    Rescue,
    Sunk,
    AnyFromThirty,
    AnyThrow,
    ClearTop,
    ClearBoth,
}

/// The rules that have been explained to this player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Explained(u32);

impl Explained {
    pub(crate) fn add(&mut self, tip: Tip) {
        self.0 |= 1 << tip as u32;
    }

    pub(crate) fn has(self, tip: Tip) -> bool {
        self.0 & 1 << tip as u32 != 0
    }
}
