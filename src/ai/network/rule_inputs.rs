//! The switches, as a network is told them.

use crate::rules::{
    AllPainted, Happiness, LastHouses, LeavingHappiness, RowsToClear, RuleSet, SafeSquares, Squares,
    SwappedOffLast, UnplayableThrow, Walls, Water, WithNoMove,
};

/// A bit for each way in which rules can differ from `classic`, and one for each safe square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleInputs(pub u32);

// Places in the list of switches. A safe square has the bit of its number, so place 15 stays free.
const WALLS_OFF: u32 = 1;
const PASSES_HAPPINESS: u32 = 2;
const MAY_STEP: u32 = 3;
const OVERSHOOTS_THIRTY: u32 = 4;
const CLEARS_TOP: u32 = 5;
const CLEARS_BOTH: u32 = 6;

impl RuleInputs {
    /// For the network of a solved table, which is told nothing.
    pub const NONE: Self = Self(0);
    pub(super) const COUNT: usize = 31;

    /// The inputs of these rules.
    pub fn of(rules: RuleSet) -> Self {
        let counts_five = rules.all_painted == AllPainted::Five;
        let switches = [
            true,
            rules.walls == Walls::Off,
            rules.happiness == Happiness::Pass,
            rules.last_houses.allows_steps(),
            matches!(rules.last_houses, LastHouses::AnyFromThirty | LastHouses::AnyThrow),
            rules.rows_to_clear != RowsToClear::None,
            rules.rows_to_clear == RowsToClear::Both,
            rules.last_houses == LastHouses::AnyThrow,
            counts_five,
            rules.with_no_move != WithNoMove::LoseThrow,
            rules.with_no_move == WithNoMove::Retreat,
            rules.unplayable_throw == UnplayableThrow::TurnEnds,
            // A 5 is exact anyway.
            rules.leaving_happiness == LeavingHappiness::ExactThrow && !counts_five,
            rules.water == Water::Start,
            rules.water == Water::Stay,
            false,
            rules.swapped_off_last == SwappedOffLast::Water,
        ];
        Self(switches.into_iter().rfold(0, |bits, is_on| bits << 1 | u32::from(is_on)) | rules.safe().bits())
    }

    #[inline(always)]
    fn has(self, bit: u32) -> bool {
        self.0 >> bit & 1 == 1
    }

    #[inline(always)]
    pub(super) fn safe(self) -> u32 {
        self.0 & SafeSquares::CANDIDATES.into_iter().collect::<Squares>().bits()
    }

    #[inline(always)]
    pub(super) fn has_walls(self) -> bool {
        !self.has(WALLS_OFF)
    }

    #[inline(always)]
    pub(super) fn passes_happiness(self) -> bool {
        self.has(PASSES_HAPPINESS)
    }

    /// Which of the four ways of the last houses holds, where 0 is waiting.
    #[inline(always)]
    pub(super) fn last_houses(self) -> usize {
        usize::from(self.has(MAY_STEP)) + 2 * usize::from(self.has(OVERSHOOTS_THIRTY))
    }

    /// The squares that a side has to clear.
    #[inline(always)]
    pub(super) fn rows_to_clear(self) -> u32 {
        let rows = [RowsToClear::None, RowsToClear::Top, RowsToClear::Both];
        rows[usize::from(self.has(CLEARS_TOP)) + usize::from(self.has(CLEARS_BOTH))].squares().bits()
    }
}
