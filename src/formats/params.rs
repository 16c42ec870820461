//! Keys and values, as links and saves hold them.

use crate::rules::{PositionError, Side};
use crate::text::{Word, Words, joined};

/// The most bytes in a link's fragment. The game of the largest record fits.
pub const LONGEST_LINK: usize = 256 << 10;

/// Keys with their values. Where a key is repeated, the last value counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(pub Vec<(String, String)>);

/// What is wrong with a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParamError {
    /// The link is longer than any that is read.
    TooLong,
    /// The link was encoded twice, or not as UTF-8.
    Garbled,
    /// The value is none of the choices.
    Choice {
        /// The key.
        key: &'static str,
        /// What it holds.
        value: String,
        /// What it may hold.
        choices: &'static [&'static str],
    },
    /// The value is not a list of numbers.
    Numbers {
        /// The key.
        key: &'static str,
        /// What it holds.
        value: String,
    },
    /// The switches together make games that can run to thousands of throws.
    EndlessRules,
    /// The rules have no throw of so many steps.
    Throw(u8),
    /// More throws are set than this.
    TooManyThrows(usize),
    /// The value is not a language tag.
    Language(String),
    /// The pieces are not a position.
    Position(PositionError),
    /// The game would be over before it began.
    NoPieces(Side),
    /// The game is written in a version that is not known.
    GameVersion,
    /// The game lacks its end.
    GameCutOff,
    /// The throw of the game with this number, counting from 1, is not legal.
    GameDamaged(usize),
}

impl Params {
    /// Splits text such as `a=1&b=2` at a separator. Parts with no `=` are passed over.
    pub fn split(text: &str, separator: char) -> Self {
        let pairs = text.split(separator).filter_map(|part| part.split_once('='));
        Self(pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect())
    }

    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    /// Gives a key a value, or takes the key away.
    pub fn put(&mut self, key: &str, value: Option<&str>) {
        self.0.retain(|pair| pair.0 != key);
        if let Some(value) = value {
            self.0.push((key.to_owned(), value.to_owned()));
        }
    }

    /// The place of a key's value among the choices, if the key is there.
    pub fn choice(
        &self,
        key: &'static str,
        choices: &'static [&'static str],
    ) -> Result<Option<usize>, ParamError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let found = choices.iter().position(|choice| choice.eq_ignore_ascii_case(value.trim_ascii()));
        found.map(Some).ok_or_else(|| ParamError::Choice { key, value: excerpt(value), choices })
    }

    /// The side that a key names; light if it is absent.
    pub(crate) fn side(&self, key: &'static str) -> Result<Side, ParamError> {
        Ok([Side::Light, Side::Dark][self.choice(key, &["light", "dark"])?.unwrap_or(0)])
    }

    /// The comma-separated numbers of a key; none if it is absent or empty.
    pub fn numbers(&self, key: &'static str) -> Result<Vec<u8>, ParamError> {
        let value = self.get(key).unwrap_or_default();
        let items = value.split(',').filter(|_| !value.is_empty());
        let numbers: Result<_, _> = items.map(|item| item.trim_ascii().parse()).collect();
        numbers.map_err(|_| ParamError::Numbers { key, value: excerpt(value) })
    }
}

impl ParamError {
    /// A sentence that names the cause.
    pub fn describe(&self, words: &Words) -> String {
        let no_pieces = |side: Side| words.fill(Word::LinkNoPieces, &[("key", &side.key())]);
        match self {
            Self::Choice { key, value, choices } => words.fill(
                Word::LinkChoice,
                &[("key", key), ("value", value), ("choices", &joined(*choices, ", "))],
            ),
            Self::Numbers { key, value } => words.fill(Word::LinkNumbers, &[("key", key), ("value", value)]),
            Self::Throw(steps) => words.fill(Word::LinkThrow, &[("steps", steps)]),
            Self::TooManyThrows(most) => words.fill(Word::LinkTooManyThrows, &[("most", most)]),
            Self::Language(value) => words.fill(Word::LinkLanguage, &[("value", value)]),
            Self::EndlessRules => words.text(Word::LinkEndless),
            Self::TooLong => words.text(Word::LinkTooLong),
            Self::Garbled => words.text(Word::LinkGarbled),
            Self::GameVersion => words.text(Word::LinkGameVersion),
            Self::GameCutOff => words.text(Word::LinkGameCutOff),
            Self::GameDamaged(number) => words.fill(Word::LinkGameDamaged, &[("number", number)]),
            Self::NoPieces(side) => no_pieces(*side),
            Self::Position(PositionError::Empty) => no_pieces(Side::Light),
            Self::Position(PositionError::InTheWater) => words.text(Word::LinkWater),
            Self::Position(PositionError::NoSuchSquare(square)) => {
                words.fill(Word::LinkNoSquare, &[("square", square)])
            }
            Self::Position(PositionError::SharedSquare(square)) => {
                words.fill(Word::LinkSharedSquare, &[("square", square)])
            }
            Self::Position(PositionError::TooManyPieces { side, most }) => {
                words.fill(Word::LinkTooManyPieces, &[("key", &side.key()), ("most", most)])
            }
        }
    }
}

/// As much of a bad value as a message has room for.
pub fn excerpt(value: &str) -> String {
    const ROOM: usize = 20;
    value.chars().take(ROOM).chain(value.chars().nth(ROOM).map(|_| '…')).collect()
}
