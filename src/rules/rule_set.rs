use super::{
    AllPainted, FirstThrow, Happiness, LastHouses, LeavingHappiness, PieceCount, RowsToClear, SafeSquares,
    Side, Squares, SwappedOffLast, Throw, UnplayableThrow, Walls, Water, WithNoMove,
};

/// Every point on which the rules may differ.
///
/// ```
/// use senet::rules::{RuleSet, SafeSquares};
///
/// let house_rules = RuleSet { safe_squares: SafeSquares::None, ..RuleSet::CLASSIC };
/// assert!(house_rules.safe().is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    /// Pieces each, alternating from square 1.
    pub pieces: PieceCount,
    /// What four painted sides count.
    pub all_painted: AllPainted,
    /// What a player does with no forward move.
    pub with_no_move: WithNoMove,
    /// What follows an unplayable 1, 4, 5 or 6.
    pub unplayable_throw: UnplayableThrow,
    /// Where a piece cannot be swapped.
    pub safe_squares: SafeSquares,
    /// Which throws leave from 26.
    pub leaving_happiness: LeavingHappiness,
    /// What pieces on 28, 29 and 30 may do.
    pub last_houses: LastHouses,
    /// Whether three pieces in a row hold the other side up.
    pub walls: Walls,
    /// Whether a piece has to land on 26.
    pub happiness: Happiness,
    /// What the Water does.
    pub water: Water,
    /// Where a piece goes that is swapped off 28, 29 or 30.
    pub swapped_off_last: SwappedOffLast,
    /// The rows that a side must have left before a piece may leave the board.
    pub rows_to_clear: RowsToClear,
    /// Who throws first.
    pub first_throw: FirstThrow,
}

impl RuleSet {
    /// The default game.
    pub const CLASSIC: Self = Self {
        pieces: PieceCount(5),
        all_painted: AllPainted::Six,
        with_no_move: WithNoMove::LoseThrow,
        unplayable_throw: UnplayableThrow::ThrowAgain,
        safe_squares: SafeSquares::Pictures,
        leaving_happiness: LeavingHappiness::AnyThrow,
        last_houses: LastHouses::Wait,
        walls: Walls::On,
        happiness: Happiness::Stop,
        water: Water::Back,
        swapped_off_last: SwappedOffLast::Back,
        rows_to_clear: RowsToClear::None,
        first_throw: FirstThrow::Light,
    };

    /// The common modern form of Timothy Kendall's reconstruction.
    pub const KENDALL: Self = Self {
        all_painted: AllPainted::Five,
        with_no_move: WithNoMove::MoveBackward,
        unplayable_throw: UnplayableThrow::TurnEnds,
        safe_squares: SafeSquares::None,
        ..Self::CLASSIC
    };

    /// After Gustave Jéquier: the commonest kind of leaflet.
    pub const JEQUIER: Self = Self {
        with_no_move: WithNoMove::Retreat,
        unplayable_throw: UnplayableThrow::TurnEnds,
        last_houses: LastHouses::AnyThrow,
        happiness: Happiness::Pass,
        rows_to_clear: RowsToClear::Top,
        first_throw: FirstThrow::DarkAfterStep,
        ..Self::CLASSIC
    };

    /// After Kendall's booklet of 1978.
    pub const KENDALL_1978: Self = Self {
        pieces: PieceCount(7),
        last_houses: LastHouses::AnyFromThirty,
        walls: Walls::Off,
        water: Water::Stay,
        swapped_off_last: SwappedOffLast::Water,
        first_throw: FirstThrow::Dark,
        ..Self::KENDALL
    };

    /// The sets that have a name of their own.
    pub const PRESETS: [Self; 4] = [Self::CLASSIC, Self::KENDALL, Self::JEQUIER, Self::KENDALL_1978];
    /// The name of each of [`PRESETS`](Self::PRESETS).
    pub const PRESET_NAMES: [&str; 4] = ["classic", "kendall", "jequier", "kendall1978"];

    /// The preset with this name.
    pub fn preset(name: &str) -> Option<Self> {
        Self::PRESET_NAMES.iter().position(|&known| known == name).map(|index| Self::PRESETS[index])
    }

    /// The name of the preset that these rules equal, if any.
    pub fn preset_name(self) -> Option<&'static str> {
        Self::PRESETS.iter().position(|&preset| preset == self).map(|index| Self::PRESET_NAMES[index])
    }

    /// How many squares the throw moves a piece.
    #[inline]
    pub const fn steps(self, throw: Throw) -> u8 {
        match (throw, self.all_painted) {
            (Throw::AllPainted, AllPainted::Six) => 6,
            _ => throw as u8 + 1,
        }
    }

    /// The throw that moves a piece so many squares, if these rules have one.
    pub fn throw_of(self, steps: u8) -> Option<Throw> {
        Throw::ALL.into_iter().find(|&throw| self.steps(throw) == steps)
    }

    /// The squares on which a piece cannot be swapped.
    pub fn safe(self) -> Squares {
        self.safe_squares.squares()
    }

    /// The side that throws first.
    pub const fn first_side(self) -> Side {
        if matches!(self.first_throw, FirstThrow::Light) { Side::Light } else { Side::Dark }
    }

    /// Whether games end in good time. With six or seven pieces and two rows to clear, they can run to thousands of
    /// throws, so no link, record or name gives such rules.
    pub const fn is_playable(self) -> bool {
        !(matches!(self.rows_to_clear, RowsToClear::Both) && self.pieces.get() > 5)
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::CLASSIC
    }
}
