//! The one list of the computer's opponents. New game, the class's link, links, records and results all read it.

use super::word::Word;
use super::words::Words;
use crate::ai::Level;

pub struct Opponent {
    /// How it plays. Its key is its name in links, records and saves, and that of its portrait.
    pub level: Level,
    pub name: Word,
    /// Its strength, in a word or two.
    pub about: Word,
}

/// Weakest first.
pub const OPPONENTS: [Opponent; 5] = [
    Opponent { level: Level::Cat, name: Word::LevelCat, about: Word::LevelAboutCat },
    Opponent { level: Level::Apprentice, name: Word::LevelApprentice, about: Word::LevelAboutApprentice },
    Opponent { level: Level::Scribe, name: Word::LevelScribe, about: Word::LevelAboutScribe },
    Opponent { level: Level::Vizier, name: Word::LevelVizier, about: Word::LevelAboutVizier },
    Opponent { level: Level::Pharaoh, name: Word::LevelPharaoh, about: Word::LevelAboutPharaoh },
];

pub fn opponent_name(words: &Words, level: Level) -> String {
    OPPONENTS.iter().find(|it| it.level == level).map(|it| words.text(it.name)).unwrap_or_default()
}
