use std::fmt;
use std::str::FromStr;

use super::{
    AllPainted, LastHouses, LeavingHappiness, PieceCount, RuleSet, SafeSquares, UnplayableThrow, WithNoMove,
};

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
}

impl Switch {
    /// Every switch.
    pub const ALL: [Self; 7] = [
        Self::Pieces,
        Self::AllPainted,
        Self::WithNoMove,
        Self::UnplayableThrow,
        Self::SafeSquares,
        Self::LeavingHappiness,
        Self::LastHouses,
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
        }
    }

    /// The values that the key may have.
    pub const fn values(self) -> &'static [&'static str] {
        match self {
            Self::Pieces => &["3", "4", "5", "6", "7"],
            Self::AllPainted => &["6", "5"],
            Self::WithNoMove => &["lose", "back"],
            Self::UnplayableThrow => &["again", "end"],
            Self::SafeSquares => &["pictures", "none", "wide"],
            Self::LeavingHappiness => &["any", "exact"],
            Self::LastHouses => &["wait", "step"],
        }
    }

    /// The value that the switch has in these rules.
    pub fn get(self, rules: RuleSet) -> &'static str {
        self.values()[match self {
            Self::Pieces => usize::from(rules.pieces.get() - 3),
            Self::AllPainted => rules.all_painted as usize,
            Self::WithNoMove => rules.with_no_move as usize,
            Self::UnplayableThrow => rules.unplayable_throw as usize,
            Self::SafeSquares => rules.safe_squares as usize,
            Self::LeavingHappiness => rules.leaving_happiness as usize,
            Self::LastHouses => rules.last_houses as usize,
        }]
    }

    /// These rules with the switch changed, or `None` if it has no such value.
    pub fn set(self, mut rules: RuleSet, value: &str) -> Option<RuleSet> {
        let index = self.values().iter().position(|&known| known == value)?;
        match self {
            Self::Pieces => rules.pieces = PieceCount::new(index as u8 + 3)?,
            Self::AllPainted => rules.all_painted = [AllPainted::Six, AllPainted::Five][index],
            Self::WithNoMove => rules.with_no_move = [WithNoMove::LoseThrow, WithNoMove::MoveBackward][index],
            Self::UnplayableThrow => {
                rules.unplayable_throw = [UnplayableThrow::ThrowAgain, UnplayableThrow::TurnEnds][index];
            }
            Self::SafeSquares => {
                rules.safe_squares = [SafeSquares::Pictures, SafeSquares::None, SafeSquares::Wide][index];
            }
            Self::LeavingHappiness => {
                rules.leaving_happiness = [LeavingHappiness::AnyThrow, LeavingHappiness::ExactThrow][index];
            }
            Self::LastHouses => rules.last_houses = [LastHouses::Wait, LastHouses::MayStep][index],
        }
        Some(rules)
    }
}

impl RuleSet {
    /// The preset from which the fewest switches differ; `classic` if it is a tie.
    pub fn nearest_preset(self) -> Self {
        let distance = |preset| self.switches_unlike(preset).count();
        if distance(Self::KENDALL) < distance(Self::CLASSIC) { Self::KENDALL } else { Self::CLASSIC }
    }

    fn switches_unlike(self, other: Self) -> impl Iterator<Item = Switch> {
        Switch::ALL.into_iter().filter(move |switch| switch.get(self) != switch.get(other))
    }
}

/// The nearest preset and the switches that differ from it, as a link has them: `classic&pieces=3`.
impl fmt::Display for RuleSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = self.nearest_preset();
        formatter.write_str(preset.preset_name().unwrap_or_default())?;
        self.switches_unlike(preset)
            .try_for_each(|switch| write!(formatter, "&{}={}", switch.key(), switch.get(*self)))
    }
}

/// Why a text is not the name of a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesNameError {
    /// It does not begin with a preset.
    #[error("`{0}` is not `classic` or `kendall`")]
    Preset(String),
    /// No switch has this key.
    #[error("there is no switch `{0}`")]
    Switch(String),
    /// The switch has no such value.
    #[error("`{}` is one of {}", .0.key(), .0.values().join(", "))]
    Value(Switch),
}

/// Reads what [`Display`](fmt::Display) writes.
impl FromStr for RuleSet {
    type Err = RulesNameError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut words = name.split('&');
        let preset = words.next().unwrap_or_default();
        let preset = Self::preset(preset).ok_or_else(|| RulesNameError::Preset(preset.to_owned()))?;
        words.try_fold(preset, |rules, word| {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            let switch = Switch::ALL.into_iter().find(|switch| switch.key() == key);
            let switch = switch.ok_or_else(|| RulesNameError::Switch(key.to_owned()))?;
            switch.set(rules, value).ok_or(RulesNameError::Value(switch))
        })
    }
}
