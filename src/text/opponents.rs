//! The one list of the computer's opponents. New game, the class's link, links, records and results all read it.

use super::word::Word;
use super::words::Words;
use crate::ai::{Family, Level};
use crate::insight::Principle;
use crate::rules::RuleSet;

pub struct Opponent {
    /// How it plays. Its key is its name in links, records and saves, and that of its portrait.
    pub level: Level,
    pub name: Word,
    /// Its strength, in a word or two.
    pub about: Word,
    /// Where on the Nile it lives.
    pub town: Word,
    /// How it introduces itself.
    pub story: Word,
    /// The idea from the strategy guide that it teaches, and how it puts that.
    pub principle: Principle,
    pub lesson: Word,
    /// What it says to a player who has got past it.
    pub parting: Word,
}

/// Weakest first, and so from the Delta up the river.
pub const OPPONENTS: [Opponent; 5] = [
    Opponent {
        level: Level::Cat,
        name: Word::LevelCat,
        about: Word::LevelAboutCat,
        town: Word::TownCat,
        story: Word::StoryCat,
        principle: Principle::Guard,
        lesson: Word::TeachesCat,
        parting: Word::PartingCat,
    },
    Opponent {
        level: Level::Apprentice,
        name: Word::LevelApprentice,
        about: Word::LevelAboutApprentice,
        town: Word::TownApprentice,
        story: Word::StoryApprentice,
        principle: Principle::Wall,
        lesson: Word::TeachesApprentice,
        parting: Word::PartingApprentice,
    },
    Opponent {
        level: Level::Scribe,
        name: Word::LevelScribe,
        about: Word::LevelAboutScribe,
        town: Word::TownScribe,
        story: Word::StoryScribe,
        principle: Principle::Avoid25,
        lesson: Word::TeachesScribe,
        parting: Word::PartingScribe,
    },
    Opponent {
        level: Level::Vizier,
        name: Word::LevelVizier,
        about: Word::LevelAboutVizier,
        town: Word::TownVizier,
        story: Word::StoryVizier,
        principle: Principle::Wait,
        lesson: Word::TeachesVizier,
        parting: Word::PartingVizier,
    },
    Opponent {
        level: Level::Pharaoh,
        name: Word::LevelPharaoh,
        about: Word::LevelAboutPharaoh,
        town: Word::TownPharaoh,
        story: Word::StoryPharaoh,
        principle: Principle::SpareMove,
        lesson: Word::TeachesPharaoh,
        parting: Word::PartingPharaoh,
    },
];

pub fn opponent(level: Level) -> &'static Opponent {
    OPPONENTS.iter().find(|it| it.level == level).unwrap_or(&OPPONENTS[0])
}

/// Its idea, under the rules for which the strategy guide holds.
pub fn lesson(words: &Words, level: Level, rules: RuleSet) -> Option<String> {
    (Family::of(rules) == Family::Classic).then(|| words.text(opponent(level).lesson))
}

/// Something that it says, after its name.
pub fn quote(words: &Words, level: Level, said: &str) -> String {
    words.fill(Word::JourneySays, &[("name", &opponent_name(words, level)), ("words", &said)])
}

pub fn opponent_name(words: &Words, level: Level) -> String {
    words.text(opponent(level).name)
}
