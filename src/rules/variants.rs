//! The points on which rule sets differ, each with its values.

use super::{Square, Squares};

/// How many pieces each side starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceCount(pub(super) u8);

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
    /// Likewise, but only onto an empty square.
    Retreat,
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
    /// 26, 28 and 29.
    Pictures,
    /// Nowhere.
    None,
    /// All of [`CANDIDATES`](Self::CANDIDATES).
    Wide,
    /// Any other choice of them, with a bit for each. [`of`](Self::of) makes one.
    #[non_exhaustive]
    Listed(u8),
}

impl SafeSquares {
    /// The squares that can be safe.
    pub const CANDIDATES: [Square; 5] =
        [Square::RETURN, Square::HAPPINESS, Square::THREE_TRUTHS, Square::RE_ATOUM, Square::LAST];

    /// The value that makes just these squares safe, if each is one of [`CANDIDATES`](Self::CANDIDATES).
    pub fn of(squares: Squares) -> Option<Self> {
        let listed = (0..1 << Self::CANDIDATES.len()).map(Self::Listed);
        [Self::Pictures, Self::None, Self::Wide].into_iter().chain(listed).find(|it| it.squares() == squares)
    }

    /// The safe squares.
    pub fn squares(self) -> Squares {
        let bits = match self {
            Self::Pictures => 0b01110,
            Self::None => 0,
            Self::Wide => 0b11111,
            Self::Listed(bits) => bits,
        };
        (0..Self::CANDIDATES.len())
            .filter(|index| bits >> index & 1 == 1)
            .map(|it| Self::CANDIDATES[it])
            .collect()
    }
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

/// What pieces on 28, 29 and 30 may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LastHouses {
    /// Only leave, by the exact throw.
    Wait,
    /// Also step forward.
    MayStep,
    /// Wait on 28 and 29, and leave 30 by any throw.
    AnyFromThirty,
    /// Step forward, or leave by any throw that passes 30.
    AnyThrow,
}

impl LastHouses {
    /// Whether a piece on 28 or 29 may move on without leaving.
    pub const fn allows_steps(self) -> bool {
        matches!(self, Self::MayStep | Self::AnyThrow)
    }

    /// Whether a throw that is more than enough takes a piece off this square.
    pub fn allows_overshoot(self, from: Square) -> bool {
        self == Self::AnyThrow || (self == Self::AnyFromThirty && from == Square::LAST)
    }
}

/// Whether three pieces in a row hold the other side up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Walls {
    /// No opposing piece passes them.
    On,
    /// Any piece may pass.
    Off,
}

/// Whether a piece has to land on 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Happiness {
    /// No piece passes it.
    Stop,
    /// A piece may pass it.
    Pass,
}

/// What becomes of a piece that lands on 27.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Water {
    /// It goes to 15, or to the nearest empty square before that.
    Back,
    /// It goes to the first empty square from 1.
    Start,
    /// It stays, and its side moves nothing else until it is rescued to 15 or leaves with a 4.
    Stay,
}

/// Where a piece goes that is swapped off 28, 29 or 30.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SwappedOffLast {
    /// To the square that the mover left, as in any other swap.
    Back,
    /// Into the Water, unless a piece is there.
    Water,
}

/// The rows that all of a side's pieces must have left before one may leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RowsToClear {
    /// None.
    None,
    /// 1 to 10.
    Top,
    /// 1 to 20.
    Both,
}

impl RowsToClear {
    /// The squares of those rows.
    pub const fn squares(self) -> Squares {
        Squares::between(0, 10 * self as u8 + 1)
    }
}

/// Who throws first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstThrow {
    /// Light.
    Light,
    /// Dark.
    Dark,
    /// Dark, whose front piece starts one square further on.
    DarkAfterStep,
}
