//! How well a game was played, in words.

use super::word::Word;
use super::words::Words;
use crate::insight::{SCALE, Skill};

/// What follows "like", for each of [`SCALE`].
const LIKENESSES: [Word; SCALE.len()] =
    [Word::SkillCat, Word::SkillApprentice, Word::SkillScribe, Word::SkillVizier, Word::SkillPharaoh];

pub fn likeness(words: &Words, skill: Skill) -> Option<String> {
    SCALE.iter().zip(LIKENESSES).find(|(it, _)| Some(**it) == skill.level()).map(|(_, word)| words.text(word))
}
