//! The one list of the rule sets that have a name, and the words for the switches of any other.

use super::word::Word;
use super::words::Words;
use crate::rules::{PieceCount, RuleSet, Switch, Throw};

/// The classic rules with three pieces each.
pub const SHORT_GAME: RuleSet = RuleSet { pieces: PieceCount::new(3).unwrap(), ..RuleSet::CLASSIC };

/// A rule set with a name, and a solved table behind its win chances.
pub struct NamedRules {
    pub rules: RuleSet,
    pub name: Word,
    /// How long a game takes. `docs/dev/figures.md` has the reckoning.
    pub minutes: u8,
}

pub const NAMED_RULES: [NamedRules; 3] = [
    NamedRules { rules: RuleSet::CLASSIC, name: Word::RulesetClassic, minutes: 14 },
    NamedRules { rules: SHORT_GAME, name: Word::RulesetShort, minutes: 8 },
    NamedRules { rules: RuleSet::KENDALL, name: Word::RulesetKendall, minutes: 15 },
];

fn named(rules: RuleSet) -> Option<&'static NamedRules> {
    NAMED_RULES.iter().find(|named| named.rules == rules)
}

/// Whether the rules have no name, so that their win chances are only guesses.
pub fn are_house_rules(rules: RuleSet) -> bool {
    named(rules).is_none()
}

/// The name of a rule set.
pub fn rules_name(words: &Words, rules: RuleSet) -> String {
    words.text(named(rules).map_or(Word::RulesetHouse, |named| named.name))
}

/// How long a game takes. House rules are taken to last as long as the classic game.
pub fn game_length(words: &Words, rules: RuleSet) -> String {
    words.fill(Word::RulesetLength, &[("minutes", &named(rules).unwrap_or(&NAMED_RULES[0]).minutes)])
}

/// The word for a switch, and one for each of its values unless they are numbers.
fn switch_words(switch: Switch) -> (Word, &'static [Word]) {
    match switch {
        Switch::Pieces => (Word::SwitchPieces, &[]),
        Switch::AllPainted => (Word::SwitchPainted, &[]),
        Switch::WithNoMove => (Word::SwitchStuck, &[Word::SwitchStuckLose, Word::SwitchStuckBack]),
        Switch::UnplayableThrow => {
            (Word::SwitchUnplayable, &[Word::SwitchUnplayableAgain, Word::SwitchUnplayableEnd])
        }
        Switch::SafeSquares => {
            (Word::SwitchSafe, &[Word::SwitchSafePictures, Word::SwitchSafeNone, Word::SwitchSafeWide])
        }
        Switch::LeavingHappiness => (Word::SwitchLeave, &[Word::SwitchLeaveAny, Word::SwitchLeaveExact]),
        Switch::LastHouses => (Word::SwitchLast, &[Word::SwitchLastWait, Word::SwitchLastStep]),
    }
}

/// What a switch decides.
pub fn switch_name(words: &Words, switch: Switch, rules: RuleSet) -> String {
    words.fill(switch_words(switch).0, &[("steps", &rules.steps(Throw::AllPainted))])
}

/// One of a switch's values, in plain words.
pub fn switch_value(words: &Words, switch: Switch, value: &str) -> String {
    let found = switch.values().iter().zip(switch_words(switch).1).find(|(known, _)| **known == value);
    found.map_or_else(|| value.to_owned(), |(_, &word)| words.text(word))
}
