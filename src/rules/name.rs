//! The name of a rule set: a preset, and the switches that differ from it.
//!
//! Names are stored, and hashed into games with friends, so a set's name never changes.

use std::fmt;
use std::str::FromStr;

use super::{LastHouses, RuleSet, SafeSquares, Switch, WithNoMove};

impl RuleSet {
    /// The preset from which the fewest switches differ; the first of them if it is a tie.
    pub fn nearest_preset(self) -> Self {
        self.nearest_of(&Self::PRESETS)
    }

    /// Whichever of `classic` and `kendall` is nearer.
    pub fn nearest_original(self) -> Self {
        self.nearest_of(&[Self::CLASSIC, Self::KENDALL])
    }

    /// Whether every release knows these rules: they use only the first seven switches, and their first values.
    pub fn is_original(self) -> bool {
        Switch::ALL[7..].iter().all(|switch| switch.get(self) == switch.get(Self::CLASSIC))
            && self.with_no_move != WithNoMove::Retreat
            && !matches!(self.safe_squares, SafeSquares::Listed(_))
            && matches!(self.last_houses, LastHouses::Wait | LastHouses::MayStep)
    }

    /// The switches on which two rule sets differ.
    pub fn switches_unlike(self, other: Self) -> impl Iterator<Item = Switch> {
        Switch::ALL.into_iter().filter(move |switch| switch.get(self) != switch.get(other))
    }

    fn nearest_of(self, presets: &[Self]) -> Self {
        presets.iter().copied().min_by_key(|&preset| self.switches_unlike(preset).count()).unwrap_or_default()
    }
}

/// The nearest preset and the switches that differ from it, as a link has them: `classic&pieces=3`.
impl fmt::Display for RuleSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = if self.is_original() { self.nearest_original() } else { self.nearest_preset() };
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
    #[error("`{0}` is not `classic`, `kendall`, `jequier` or `kendall1978`")]
    Preset(String),
    /// No switch has this key.
    #[error("there is no switch `{0}`")]
    Switch(String),
    /// The switch has no such value.
    #[error("`{}` is one of {}", .0.key(), .0.examples().join(", "))]
    Value(Switch),
    /// The rules are not [playable](RuleSet::is_playable).
    #[error("`clear=both` with 6 or 7 pieces can run to thousands of throws")]
    Endless,
}

/// Reads what [`Display`](fmt::Display) writes.
impl FromStr for RuleSet {
    type Err = RulesNameError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut words = name.split('&');
        let preset = words.next().unwrap_or_default();
        let preset = Self::preset(preset).ok_or_else(|| RulesNameError::Preset(preset.to_owned()))?;
        let rules = words.try_fold(preset, |rules, word| {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            let switch = Switch::ALL.into_iter().find(|switch| switch.key() == key);
            let switch = switch.ok_or_else(|| RulesNameError::Switch(key.to_owned()))?;
            switch.set(rules, value).ok_or(RulesNameError::Value(switch))
        })?;
        if rules.is_playable() { Ok(rules) } else { Err(RulesNameError::Endless) }
    }
}
