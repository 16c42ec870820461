//! The one list of the rule sets that have a name, and the words for the switches of any other.

use super::word::Word;
use super::words::Words;
use crate::ai::Family;
use crate::rules::{Face, PieceCount, RuleSet, Switch, Throw};

/// The classic rules with three pieces each.
pub const SHORT_GAME: RuleSet = RuleSet { pieces: PieceCount::new(3).unwrap(), ..RuleSet::CLASSIC };

/// A rule set with a name.
pub struct NamedRules {
    pub rules: RuleSet,
    pub name: Word,
    /// How long a game takes. `docs/dev/figures.md` has the reckoning.
    pub minutes: u8,
}

pub const NAMED_RULES: [NamedRules; 5] = [
    NamedRules { rules: RuleSet::CLASSIC, name: Word::RulesetClassic, minutes: 14 },
    NamedRules { rules: SHORT_GAME, name: Word::RulesetShort, minutes: 8 },
    NamedRules { rules: RuleSet::KENDALL, name: Word::RulesetKendall, minutes: 15 },
    NamedRules { rules: RuleSet::JEQUIER, name: Word::RulesetJequier, minutes: 14 },
    NamedRules { rules: RuleSet::KENDALL_1978, name: Word::RulesetKendall1978, minutes: 20 },
];

/// The sides of a stick that a set may count.
pub const FACES: [(Face, Word); 2] = [(Face::Blank, Word::FaceBlank), (Face::Painted, Word::FacePainted)];

fn named(rules: RuleSet) -> Option<&'static NamedRules> {
    NAMED_RULES.iter().find(|named| named.rules == rules)
}

/// Whether no table was solved for the rules, so that their win chances are good to a point and no closer.
pub fn are_unsolved(rules: RuleSet) -> bool {
    !Family::of(rules).is_solved()
}

/// Whether the rules have no name.
pub fn are_house_rules(rules: RuleSet) -> bool {
    named(rules).is_none()
}

/// The name of a rule set. One that the player has given stands in quotation marks, so it passes for no other.
pub fn rules_name(words: &Words, rules: RuleSet) -> String {
    match (named(rules), words.set_names.iter().find(|kept| kept.0 == rules)) {
        (Some(named), _) => words.text(named.name),
        (None, Some((_, name))) => words.fill(Word::RulesetOwn, &[("name", name)]),
        (None, None) => words.text(Word::RulesetHouse),
    }
}

/// The named set that these rules are, or are closest to.
pub fn closest(rules: RuleSet) -> RuleSet {
    if are_house_rules(rules) { rules.nearest_preset() } else { rules }
}

/// Says which that is.
pub fn closeness(words: &Words, rules: RuleSet) -> String {
    let word = if are_house_rules(rules) { Word::OwnClosest } else { Word::OwnSame };
    words.fill(word, &[("rules", &rules_name(words, closest(rules)))])
}

/// How long a game takes. House rules are taken to last as long as the nearest set with a name.
pub fn game_length(words: &Words, rules: RuleSet) -> String {
    let nearest = named(closest(rules)).unwrap_or(&NAMED_RULES[0]);
    words.fill(Word::RulesetLength, &[("minutes", &nearest.minutes)])
}

/// The word for a switch, and one for each of its values unless they are numbers.
fn switch_words(switch: Switch) -> (Word, &'static [Word]) {
    match switch {
        Switch::Pieces => (Word::SwitchPieces, &[]),
        Switch::AllPainted => (Word::SwitchPainted, &[]),
        Switch::WithNoMove => {
            (Word::SwitchStuck, &[Word::SwitchStuckLose, Word::SwitchStuckBack, Word::SwitchStuckRetreat])
        }
        Switch::UnplayableThrow => {
            (Word::SwitchUnplayable, &[Word::SwitchUnplayableAgain, Word::SwitchUnplayableEnd])
        }
        Switch::SafeSquares => {
            (Word::SwitchSafe, &[Word::SwitchSafePictures, Word::SwitchSafeNone, Word::SwitchSafeWide])
        }
        Switch::LeavingHappiness => (Word::SwitchLeave, &[Word::SwitchLeaveAny, Word::SwitchLeaveExact]),
        Switch::LastHouses => (
            Word::SwitchLast,
            &[Word::SwitchLastWait, Word::SwitchLastStep, Word::SwitchLastThirty, Word::SwitchLastAny],
        ),
        Switch::Walls => (Word::SwitchWalls, &[Word::SwitchWallsOn, Word::SwitchWallsOff]),
        Switch::Happiness => (Word::SwitchHappiness, &[Word::SwitchHappinessStop, Word::SwitchHappinessPass]),
        Switch::Water => {
            (Word::SwitchWater, &[Word::SwitchWaterBack, Word::SwitchWaterStart, Word::SwitchWaterStay])
        }
        Switch::SwappedOffLast => (Word::SwitchSwapped, &[Word::SwitchSwappedBack, Word::SwitchSwappedWater]),
        Switch::RowsToClear => {
            (Word::SwitchClear, &[Word::SwitchClearNone, Word::SwitchClearTop, Word::SwitchClearBoth])
        }
        Switch::FirstThrow => (Word::SwitchFirst, &[Word::SideLight, Word::SideDark, Word::SwitchFirstStep]),
    }
}

/// What a switch decides.
pub fn switch_name(words: &Words, switch: Switch, rules: RuleSet) -> String {
    words.fill(switch_words(switch).0, &[("steps", &rules.steps(Throw::AllPainted))])
}

/// One of a switch's values, in plain words.
pub fn switch_value(words: &Words, switch: Switch, value: &str) -> String {
    let found = switch.values().iter().zip(switch_words(switch).1).find(|(known, _)| **known == value);
    found.map_or_else(|| words.list(value.split(',')), |(_, &word)| words.text(word))
}
