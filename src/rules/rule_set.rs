use super::{Square, Squares, Throw};

/// How many pieces each side starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceCount(u8);

impl PieceCount {
    /// The most that any rule set allows.
    pub const MOST: usize = 7;

    /// A count from 3 to 7.
    pub const fn new(count: u8) -> Option<Self> {
        if matches!(count, 3..=7) { Some(Self(count)) } else { None }
    }

    /// The count.
    pub const fn get(self) -> u8 {
        self.0
    }
}

/// What four painted sides count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AllPainted {
    /// They move a piece six squares.
    Six,
    /// They move a piece five squares.
    Five,
}

/// What a player does with no forward move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WithNoMove {
    /// Nothing moves.
    LoseThrow,
    /// A piece moves backward, if one can.
    MoveBackward,
}

/// What follows a throw that would earn another but could not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnplayableThrow {
    /// The same side throws again.
    ThrowAgain,
    /// The other side throws.
    TurnEnds,
}

/// Where a piece cannot be swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SafeSquares {
    /// 26 to 29.
    Pictures,
    /// Nowhere.
    None,
    /// 15, and 26 to 30.
    Wide,
}

/// Which throws take a piece from 26 off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LeavingHappiness {
    /// Any that passes 30.
    AnyThrow,
    /// Only a 5.
    ExactThrow,
}

/// What pieces on 28 and 29 may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LastHouses {
    /// Only leave, by the exact throw.
    Wait,
    /// Also step forward.
    MayStep,
}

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
    /// What pieces on 28 and 29 may do.
    pub last_houses: LastHouses,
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
    };

    /// The common modern form of Timothy Kendall's reconstruction.
    pub const KENDALL: Self = Self {
        all_painted: AllPainted::Five,
        with_no_move: WithNoMove::MoveBackward,
        unplayable_throw: UnplayableThrow::TurnEnds,
        safe_squares: SafeSquares::None,
        ..Self::CLASSIC
    };

    const PRESETS: [(&str, Self); 2] = [("classic", Self::CLASSIC), ("kendall", Self::KENDALL)];

    /// The preset called `classic` or `kendall`.
    pub fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.into_iter().find(|preset| preset.0 == name).map(|preset| preset.1)
    }

    /// The name of the preset that these rules equal, if any.
    pub fn preset_name(self) -> Option<&'static str> {
        Self::PRESETS.into_iter().find(|preset| preset.1 == self).map(|preset| preset.0)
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
    pub const fn safe(self) -> Squares {
        match self.safe_squares {
            SafeSquares::Pictures => Squares::PICTURES,
            SafeSquares::None => Squares::NONE,
            SafeSquares::Wide => Squares::PICTURES.with(Square::RETURN).with(Square::LAST),
        }
    }

    /// The safe squares on which a piece can stand.
    pub const fn shielded(self) -> Squares {
        self.safe().without(Square::WATER)
    }

    /// Whether the same side throws again after a throw that it could not play.
    #[inline]
    pub const fn throws_again_unplayed(self, throw: Throw) -> bool {
        throw.earns_another() && matches!(self.unplayable_throw, UnplayableThrow::ThrowAgain)
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::CLASSIC
    }
}
