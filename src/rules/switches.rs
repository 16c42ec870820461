use super::{
    AllPainted, FirstThrow, Happiness, LastHouses, LeavingHappiness, PieceCount, RowsToClear, RuleSet,
    SafeSquares, Square, SwappedOffLast, UnplayableThrow, Walls, Water, WithNoMove,
};

const NAMED_SAFE: [SafeSquares; 3] = [SafeSquares::Pictures, SafeSquares::None, SafeSquares::Wide];

/// One field of a [`RuleSet`], by the key and values that links and saves use for it.
///
/// ```
/// use senet::rules::{RuleSet, Switch};
///
/// let short = Switch::Pieces.set(RuleSet::CLASSIC, "3").unwrap();
/// assert_eq!(short.pieces.get(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Switch {
    /// [`RuleSet::pieces`]
    Pieces,
    /// [`RuleSet::all_painted`]
    AllPainted,
    /// [`RuleSet::with_no_move`]
    WithNoMove,
    /// [`RuleSet::unplayable_throw`]
    UnplayableThrow,
    /// [`RuleSet::safe_squares`]
    SafeSquares,
    /// [`RuleSet::leaving_happiness`]
    LeavingHappiness,
    /// [`RuleSet::last_houses`]
    LastHouses,
    /// [`RuleSet::walls`]
    Walls,
    /// [`RuleSet::happiness`]
    Happiness,
    /// [`RuleSet::water`]
    Water,
    /// [`RuleSet::swapped_off_last`]
    SwappedOffLast,
    /// [`RuleSet::rows_to_clear`]
    RowsToClear,
    /// [`RuleSet::first_throw`]
    FirstThrow,
}

impl Switch {
    /// Every switch, in the order in which a rule set's name has them.
    pub const ALL: [Self; 13] = [
        Self::Pieces,
        Self::AllPainted,
        Self::WithNoMove,
        Self::UnplayableThrow,
        Self::SafeSquares,
        Self::LeavingHappiness,
        Self::LastHouses,
        Self::Walls,
        Self::Happiness,
        Self::Water,
        Self::SwappedOffLast,
        Self::RowsToClear,
        Self::FirstThrow,
    ];

    /// The key in a link.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::AllPainted => "painted",
            Self::WithNoMove => "stuck",
            Self::UnplayableThrow => "unplayable",
            Self::SafeSquares => "safe",
            Self::LeavingHappiness => "leave",
            Self::LastHouses => "last",
            Self::Walls => "walls",
            Self::Happiness => "happiness",
            Self::Water => "water",
            Self::SwappedOffLast => "swapped",
            Self::RowsToClear => "clear",
            Self::FirstThrow => "first",
        }
    }

    /// The values that the key may have. `safe` may also list its squares, as in `15,26`.
    pub const fn values(self) -> &'static [&'static str] {
        match self {
            Self::Pieces => &["3", "4", "5", "6", "7"],
            Self::AllPainted => &["6", "5"],
            Self::WithNoMove => &["lose", "back", "retreat"],
            Self::UnplayableThrow => &["again", "end"],
            Self::SafeSquares => &["pictures", "none", "wide"],
            Self::LeavingHappiness => &["any", "exact"],
            Self::LastHouses => &["wait", "step", "thirty", "any"],
            Self::Walls => &["on", "off"],
            Self::Happiness => &["stop", "pass"],
            Self::Water => &["back", "start", "stay"],
            Self::SwappedOffLast => &["back", "water"],
            Self::RowsToClear => &["none", "top", "both"],
            Self::FirstThrow => &["light", "dark", "step"],
        }
    }

    /// The values, for a message about a wrong one.
    pub const fn examples(self) -> &'static [&'static str] {
        match self {
            Self::SafeSquares => &["pictures", "none", "wide", "15", "26", "28", "29", "30"],
            _ => self.values(),
        }
    }

    /// The value that the switch has in these rules.
    pub fn get(self, rules: RuleSet) -> String {
        let index = match self {
            Self::Pieces => usize::from(rules.pieces.get() - 3),
            Self::AllPainted => rules.all_painted as usize,
            Self::WithNoMove => rules.with_no_move as usize,
            Self::UnplayableThrow => rules.unplayable_throw as usize,
            Self::SafeSquares => match NAMED_SAFE.iter().position(|&named| named == rules.safe_squares) {
                Some(index) => index,
                None => return rules.safe().to_string(),
            },
            Self::LeavingHappiness => rules.leaving_happiness as usize,
            Self::LastHouses => rules.last_houses as usize,
            Self::Walls => rules.walls as usize,
            Self::Happiness => rules.happiness as usize,
            Self::Water => rules.water as usize,
            Self::SwappedOffLast => rules.swapped_off_last as usize,
            Self::RowsToClear => rules.rows_to_clear as usize,
            Self::FirstThrow => rules.first_throw as usize,
        };
        self.values()[index].to_owned()
    }

    /// These rules with the switch changed, or `None` if it has no such value.
    pub fn set(self, mut rules: RuleSet, value: &str) -> Option<RuleSet> {
        let Some(index) = self.values().iter().position(|&known| known == value) else {
            let square = |number: &str| Square::new(number.trim_ascii().parse().ok()?);
            rules.safe_squares = SafeSquares::of(value.split(',').map(square).collect::<Option<_>>()?)?;
            return (self == Self::SafeSquares).then_some(rules);
        };
        match self {
            Self::Pieces => rules.pieces = PieceCount::new(index as u8 + 3)?,
            Self::AllPainted => rules.all_painted = [AllPainted::Six, AllPainted::Five][index],
            Self::WithNoMove => {
                rules.with_no_move =
                    [WithNoMove::LoseThrow, WithNoMove::MoveBackward, WithNoMove::Retreat][index]
            }
            Self::UnplayableThrow => {
                rules.unplayable_throw = [UnplayableThrow::ThrowAgain, UnplayableThrow::TurnEnds][index];
            }
            Self::SafeSquares => rules.safe_squares = NAMED_SAFE[index],
            Self::LeavingHappiness => {
                rules.leaving_happiness = [LeavingHappiness::AnyThrow, LeavingHappiness::ExactThrow][index];
            }
            Self::LastHouses => {
                rules.last_houses =
                    [LastHouses::Wait, LastHouses::MayStep, LastHouses::AnyFromThirty, LastHouses::AnyThrow]
                        [index]
            }
            Self::Walls => rules.walls = [Walls::On, Walls::Off][index],
            Self::Happiness => rules.happiness = [Happiness::Stop, Happiness::Pass][index],
            Self::Water => rules.water = [Water::Back, Water::Start, Water::Stay][index],
            Self::SwappedOffLast => {
                rules.swapped_off_last = [SwappedOffLast::Back, SwappedOffLast::Water][index]
            }
            Self::RowsToClear => {
                rules.rows_to_clear = [RowsToClear::None, RowsToClear::Top, RowsToClear::Both][index]
            }
            Self::FirstThrow => {
                rules.first_throw = [FirstThrow::Light, FirstThrow::Dark, FirstThrow::DarkAfterStep][index]
            }
        }
        Some(rules)
    }
}
