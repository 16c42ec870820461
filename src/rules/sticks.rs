use rand_core::RngCore;
use rand_pcg::Pcg32;

/// What the four sticks show. [`RuleSet::steps`](super::RuleSet::steps) says how far it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Throw {
    /// One blank side up.
    One,
    /// Two blank sides up.
    Two,
    /// Three blank sides up.
    Three,
    /// Four blank sides up.
    Four,
    /// No blank side up: a 6 or a 5, by the rule set.
    AllPainted,
}

impl Throw {
    /// Every throw, lowest first.
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::AllPainted];

    /// How many of the 16 ways in which the sticks can fall give this throw.
    #[inline]
    pub const fn sixteenths(self) -> u8 {
        match self {
            Self::Two => 6,
            Self::One | Self::Three => 4,
            Self::Four | Self::AllPainted => 1,
        }
    }

    /// How likely it is, from 0 to 1.
    pub fn chance(self) -> f32 {
        f32::from(self.sixteenths()) / 16.0
    }

    /// Whether playing this throw earns another.
    #[inline]
    pub const fn earns_another(self) -> bool {
        !matches!(self, Self::Two | Self::Three)
    }
}

/// The side of a stick that is counted. The odds are the same either way, so it is no part of a rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    /// The blank or flat side, which the names of the throws assume.
    #[default]
    Blank,
    /// The painted or round side.
    Painted,
}

/// How each of the four sticks fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticks(u8);

impl Sticks {
    /// One way for the sticks to show this throw.
    pub const fn showing(throw: Throw) -> Self {
        Self(match throw {
            Throw::One => 0b0010,
            Throw::Two => 0b0101,
            Throw::Three => 0b1011,
            Throw::Four => 0b1111,
            Throw::AllPainted => 0,
        })
    }

    /// The 16 ways, which are equally likely.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// Whether the stick with this index, from 0 to 3, lies blank side up.
    pub const fn is_blank(self, index: usize) -> bool {
        index < 4 && self.0 >> index & 1 == 1
    }

    /// How the sticks lie for the same throw where this face is counted.
    pub const fn counting(self, face: Face) -> Self {
        match face {
            Face::Blank => self,
            Face::Painted => Self(self.0 ^ 0b1111),
        }
    }

    /// The throw that the sticks show.
    pub const fn throw(self) -> Throw {
        match self.0.count_ones() {
            0 => Throw::AllPainted,
            1 => Throw::One,
            2 => Throw::Two,
            3 => Throw::Three,
            _ => Throw::Four,
        }
    }
}

/// Every throw of a game, fixed by a seed and the same on every platform.
///
/// A throw depends on its number alone, never on the side or the position, so an undo or a reload
/// meets the same throw again.
///
/// ```
/// use senet::rules::StickStream;
///
/// assert_eq!(StickStream::new(7).nth(12), StickStream::new(7).nth(12));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StickStream {
    seed: u64,
}

impl StickStream {
    /// Saved games depend on this constant, the generator and the bits that `nth` takes.
    const SEQUENCE: u64 = 54;

    /// The stream of this seed.
    pub const fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// The seed that makes this stream again.
    pub const fn seed(self) -> u64 {
        self.seed
    }

    /// The throw with this number, counting from 0.
    pub fn nth(self, index: usize) -> Sticks {
        let mut generator = Pcg32::new(self.seed, Self::SEQUENCE);
        generator.advance(index as u64);
        Sticks((generator.next_u32() >> 28) as u8)
    }
}
