//! A player's skill, in words.

use super::word::Word;
use super::words::Words;
use crate::insight::{Rating, SCALE};

/// What follows "like", for each of [`SCALE`].
const LIKENESSES: [Word; SCALE.len()] =
    [Word::SkillCat, Word::SkillApprentice, Word::SkillScribe, Word::SkillVizier, Word::SkillPharaoh];

/// The opponent whose landmark is nearest.
pub fn likeness(words: &Words, rating: Rating) -> String {
    let nearest = SCALE.into_iter().zip(LIKENESSES).find(|&(level, _)| level == rating.nearest());
    nearest.map(|(_, word)| words.text(word)).unwrap_or_default()
}

pub fn with_range(words: &Words, rating: Rating) -> String {
    let [low, high] = rating.range;
    words.fill(Word::SkillRange, &[("number", &rating.number), ("low", &low), ("high", &high)])
}

/// "up 12", "down 12" or "no change".
pub fn change(words: &Words, before: Rating, after: Rating) -> String {
    let word = match after.number.cmp(&before.number) {
        std::cmp::Ordering::Greater => Word::SkillUp,
        std::cmp::Ordering::Less => Word::SkillDown,
        std::cmp::Ordering::Equal => Word::SkillSame,
    };
    words.fill(word, &[("points", &after.number.abs_diff(before.number))])
}
