use std::fmt;
use std::ops::{BitAnd, BitOr};

/// One of the thirty squares, numbered along the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Square 1.
    pub const FIRST: Self = Self(1);
    /// Square 15, where the Water sets a piece down.
    pub const RETURN: Self = Self(15);
    /// Square 26, the House of Happiness.
    pub const HAPPINESS: Self = Self(26);
    /// Square 27, the House of Water.
    pub const WATER: Self = Self(27);
    /// Square 28.
    pub const THREE_TRUTHS: Self = Self(28);
    /// Square 29.
    pub const RE_ATOUM: Self = Self(29);
    /// Square 30.
    pub const LAST: Self = Self(30);

    /// The square with this number, from 1 to 30.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=30) { Some(Self(number)) } else { None }
    }

    /// Every square, in the order of the path.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..31).map(Self)
    }

    /// The square's number, from 1 to 30.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The square so many steps along the path, if it is on the board.
    pub const fn offset(self, steps: i8) -> Option<Self> {
        Self::new(self.0.wrapping_add_signed(steps))
    }

    /// The throw that takes a piece from here exactly off the board.
    pub const fn steps_to_leave(self) -> u8 {
        31 - self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A set of squares. It iterates in the order of the path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(u32);

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// The four houses that carry a picture.
    pub const PICTURES: Self = Self::span(Square::HAPPINESS, Square::RE_ATOUM);

    /// The squares from `first` to `last`, both included.
    pub const fn span(first: Square, last: Square) -> Self {
        Self::between(first.0 - 1, last.0 + 1)
    }

    /// The squares numbered above `low` and below `high`, where `low < high <= 31`.
    #[inline]
    pub(super) const fn between(low: u8, high: u8) -> Self {
        Self(((1 << high) - 1) & !((2 << low) - 1))
    }

    /// The squares whose bits are set; bits that stand for no square are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::between(0, 31).0)
    }

    /// The set as a mask in which bit `n` stands for square `n`.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Whether the square is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// The set with this square in it.
    #[inline]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.0)
    }

    /// The set without this square.
    #[inline]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.0))
    }

    /// How many squares there are.
    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The numbers of its squares, ascending, as [`Position::new`](super::Position::new) takes them.
    pub fn numbers(self) -> Vec<u8> {
        self.iter().map(Square::number).collect()
    }

    /// The squares in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = Square::new(bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }

    /// The first three consecutive squares in the set.
    pub(crate) fn three_in_a_row(self) -> Option<Self> {
        let starts = self.0 & self.0 >> 1 & self.0 >> 2;
        (starts != 0).then(|| Self(0b111 << starts.trailing_zeros()))
    }

    /// Each stretch of two or more consecutive squares in the set.
    pub(crate) fn runs(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0 & (self.0 << 1 | self.0 >> 1);
        std::iter::from_fn(move || {
            // Adding its lowest bit carries through the first stretch, and so clears it.
            let run = rest & !(rest + (rest & rest.wrapping_neg()));
            rest ^= run;
            (run != 0).then_some(Self(run))
        })
    }

    /// The members of the set that lie next to `square` on the path.
    pub(crate) const fn next_to(self, square: Square) -> Self {
        Self(self.0 & 0b101 << (square.0 - 1))
    }
}

/// The numbers with commas between, as a link has them.
impl fmt::Display for Squares {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut squares = self.iter();
        squares.next().map_or(Ok(()), |first| first.fmt(formatter))?;
        squares.try_for_each(|square| write!(formatter, ",{square}"))
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, Self::with)
    }
}
