use super::{
    FirstThrow, Landing, Move, PerSide, RuleSet, Side, Square, Squares, Throw, UnplayableThrow, Water,
};

/// Why some pieces are not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The number is not from 1 to 30.
    #[error("there is no square {0}")]
    NoSuchSquare(u8),
    /// A square is listed twice, for one side or for both.
    #[error("two pieces stand on square {0}")]
    SharedSquare(Square),
    /// A piece stands on 27, under rules by which none stays there.
    #[error("no piece can stand on square 27, the Water, under these rules")]
    InTheWater,
    /// A side has more pieces than the rules give it.
    #[error("{} has more than {most} pieces", side.key())]
    TooManyPieces {
        /// The side with too many.
        side: Side,
        /// How many the rules allow.
        most: u8,
    },
    /// The game would have ended before the second side's last piece left.
    #[error("neither side has a piece")]
    Empty,
}

/// Where the pieces stand and whose turn it is. Pieces that are not on the board have left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pieces: PerSide<Squares>,
    turn: Side,
}

impl Position {
    /// The position in which a game begins.
    pub fn start(rules: RuleSet) -> Self {
        let count = usize::from(rules.pieces.get());
        let mut pieces: PerSide<Squares> =
            PerSide::from_fn(|side| Square::all().skip(side as usize).step_by(2).take(count).collect());
        if rules.first_throw == FirstThrow::DarkAfterStep {
            // The two bits are those of dark's front piece and of the square after it.
            pieces[Side::Dark] = Squares::from_bits(pieces[Side::Dark].bits() ^ 0b11 << (2 * count));
        }
        Self { pieces, turn: rules.first_side() }
    }

    /// A position from square numbers, in any order.
    ///
    /// ```
    /// use senet::rules::{Position, PositionError, RuleSet, Side};
    ///
    /// let wet = Position::new(RuleSet::CLASSIC, &[27], &[2], Side::Light);
    /// assert_eq!(wet, Err(PositionError::InTheWater));
    /// ```
    pub fn new(rules: RuleSet, light: &[u8], dark: &[u8], turn: Side) -> Result<Self, PositionError> {
        let mut position = Self { pieces: PerSide::default(), turn };
        for (side, numbers) in [(Side::Light, light), (Side::Dark, dark)] {
            let most = rules.pieces.get();
            if numbers.len() > usize::from(most) {
                return Err(PositionError::TooManyPieces { side, most });
            }
            for &number in numbers {
                let square = Square::new(number).ok_or(PositionError::NoSuchSquare(number))?;
                if square == Square::WATER && rules.water != Water::Stay {
                    return Err(PositionError::InTheWater);
                }
                if position.occupied().contains(square) {
                    return Err(PositionError::SharedSquare(square));
                }
                position.pieces[side] = position.pieces[side].with(square);
            }
        }
        if position.occupied().is_empty() { Err(PositionError::Empty) } else { Ok(position) }
    }

    /// A position from sets that the caller knows to be apart, and to suit the rules.
    #[doc(hidden)]
    pub const fn from_squares(light: Squares, dark: Squares, turn: Side) -> Self {
        Self { pieces: PerSide([light, dark]), turn }
    }

    /// The side that throws or moves next.
    pub const fn turn(self) -> Side {
        self.turn
    }

    /// The same pieces with this side to throw.
    pub const fn with_turn(self, turn: Side) -> Self {
        Self { turn, ..self }
    }

    /// Where this side's pieces stand.
    pub fn pieces(self, side: Side) -> Squares {
        self.pieces[side]
    }

    /// Where any piece stands.
    pub fn occupied(self) -> Squares {
        self.pieces[Side::Light] | self.pieces[Side::Dark]
    }

    /// The side's pieces that can guard and make walls: all but one in the Water.
    #[inline]
    pub fn dry_pieces(self, side: Side) -> Squares {
        self.pieces[side].without(Square::WATER)
    }

    /// Whether the side to play has a piece in the Water.
    #[inline]
    pub fn is_held_by_water(self) -> bool {
        self.pieces[self.turn].contains(Square::WATER)
    }

    /// Whose piece stands on the square.
    pub fn side_at(self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].contains(square))
    }

    /// The side with no piece left.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].is_empty())
    }

    /// The position after one of this position's legal moves.
    pub fn after(mut self, played: Move) -> Self {
        let mover = self.turn;
        let opponent = self.turn.other();
        self.pieces[mover] = self.pieces[mover].without(played.from());
        if let Some(end) = played.end() {
            self.pieces[mover] = self.pieces[mover].with(end);
        }
        if let Landing::Swap(square) = played.landing() {
            self.pieces[opponent] = self.pieces[opponent].without(square).with(played.swapped_to);
        }
        if played.throws_again() { self } else { self.with_turn(opponent) }
    }

    /// The position after a throw with no legal move.
    #[inline]
    pub fn after_unplayable(self, rules: RuleSet, throw: Throw) -> Self {
        let throws_again = throw.earns_another() && rules.unplayable_throw == UnplayableThrow::ThrowAgain;
        if throws_again && !self.is_held_by_water() { self } else { self.with_turn(self.turn.other()) }
    }
}
