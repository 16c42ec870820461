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
    /// On this square, whose piece goes to where the mover stood.
    Swap(Square),
    /// In the Water, which carries the piece back to this square.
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

    /// The squares that the piece steps on, in order, up to its [`target`](Self::target).
    pub fn path(self) -> impl Iterator<Item = Square> {
        (1..self.steps + 1).filter_map(move |step| self.from.offset(self.direction.signed(step)))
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
}

impl Refusal {
    /// The squares to point at when explaining the refusal.
    pub const fn causes(self) -> Squares {
        match self {
            Self::OwnPiece(square) | Self::Safe(square) => Squares::NONE.with(square),
            Self::Guarded { target, guards } => guards.with(target),
            Self::Blockade(squares) => squares,
            Self::PassesHappiness => Squares::NONE.with(Square::HAPPINESS),
            Self::NotOwnPiece | Self::NeedsExactly(_) | Self::BeforeStart => Squares::NONE,
        }
    }
}
