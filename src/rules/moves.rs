use super::{Square, Squares};

/// Which way a piece travels along the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Toward square 30.
    Forward,
    /// Toward square 1.
    Backward,
}

impl Direction {
    pub(super) const fn signed(self, steps: u8) -> i8 {
        match self {
            Self::Forward => steps as i8,
            Self::Backward => -(steps as i8),
        }
    }
}

/// How a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// On this empty square.
    Empty(Square),
    /// On this square, whose piece goes to [`Move::swapped_to`].
    Swap(Square),
    /// In the Water, which carries the piece back to this square, or keeps it if that is 27.
    Water(Square),
    /// Off the board.
    Off,
}

/// A legal move and everything that it does. Only the move generator makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) from: Square,
    pub(super) steps: u8,
    pub(super) direction: Direction,
    pub(super) landing: Landing,
    pub(super) swapped_to: Square,
    pub(super) throws_again: bool,
}

impl Move {
    /// Where the piece stood.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Which way it travels.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// How the move ends.
    pub const fn landing(self) -> Landing {
        self.landing
    }

    /// Where the piece on the target ends, if the move is a swap: mostly where the mover stood.
    pub const fn swapped_to(self) -> Option<Square> {
        if matches!(self.landing, Landing::Swap(_)) { Some(self.swapped_to) } else { None }
    }

    /// Whether the piece on the target meets the Water, instead of changing places with the mover.
    pub fn sinks_other(self) -> bool {
        self.swapped_to != self.from
    }

    /// Whether the mover itself meets the Water, by a fall or by a swap with a piece that lies there.
    pub fn falls(self) -> bool {
        self.target() == Some(Square::WATER)
    }

    /// Whether it takes a piece from the Water to 15, with no throw.
    pub fn is_rescue(self) -> bool {
        self.from == Square::WATER && self.landing != Landing::Off
    }

    /// Whether the mover throws again, unless this move wins.
    pub const fn throws_again(self) -> bool {
        self.throws_again
    }

    /// The square that the throw reaches: 27 for the Water, and `None` off the board.
    pub const fn target(self) -> Option<Square> {
        self.from.offset(self.direction.signed(self.steps))
    }

    /// The square on which the piece comes to rest, or `None` off the board.
    pub const fn end(self) -> Option<Square> {
        match self.landing {
            Landing::Empty(square) | Landing::Swap(square) | Landing::Water(square) => Some(square),
            Landing::Off => None,
        }
    }

    /// The squares that the piece steps on, in order, up to its [`target`](Self::target). A rescue takes one step.
    pub fn path(self) -> impl Iterator<Item = Square> {
        let first = if self.is_rescue() { self.steps } else { 1 };
        (first..self.steps + 1).filter_map(move |step| self.from.offset(self.direction.signed(step)))
    }
}

/// Why a move is illegal, with the squares that are the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The side to move has no piece there.
    #[error("the side to move has no piece there")]
    NotOwnPiece,
    /// The mover's own piece stands on the target.
    #[error("a piece of the same side stands on {0}")]
    OwnPiece(Square),
    /// The piece on the target has a piece of its side next to it.
    #[error("the piece on {target} is guarded")]
    Guarded {
        /// The square that the throw reaches.
        target: Square,
        /// Its one or two neighbours.
        guards: Squares,
    },
    /// The piece on the target stands on a safe square.
    #[error("the piece on {0} is safe")]
    Safe(Square),
    /// These three opposing pieces cannot be passed.
    #[error("three opposing pieces block the way")]
    Blockade(Squares),
    /// The throw would pass 26.
    #[error("every piece must land on 26")]
    PassesHappiness,
    /// The piece leaves only by this throw.
    #[error("this piece leaves on exactly {0}")]
    NeedsExactly(u8),
    /// A backward move would end before square 1.
    #[error("no piece moves back beyond square 1")]
    BeforeStart,
    /// A retreat or a rescue needs this square to be empty.
    #[error("square {0} is not empty")]
    Occupied(Square),
    /// Another piece of the side is in the Water.
    #[error("no other piece moves while one is in the Water")]
    HeldByWater,
    /// No piece leaves the board while these are so far behind.
    #[error("no piece leaves the board while others are on {0}")]
    Stragglers(Squares),
}

impl Refusal {
    /// The squares to point at when explaining the refusal.
    pub const fn causes(self) -> Squares {
        match self {
            Self::OwnPiece(square) | Self::Safe(square) | Self::Occupied(square) => {
                Squares::NONE.with(square)
            }
            Self::Guarded { target, guards } => guards.with(target),
            Self::Blockade(squares) | Self::Stragglers(squares) => squares,
            Self::HeldByWater => Squares::NONE.with(Square::WATER),
            Self::PassesHappiness => Squares::NONE.with(Square::HAPPINESS),
            Self::NotOwnPiece | Self::NeedsExactly(_) | Self::BeforeStart => Squares::NONE,
        }
    }
}
