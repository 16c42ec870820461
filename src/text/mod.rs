//! Everything that a player reads or hears: the languages, their words, and the game told in sentences.

pub mod explanation;
mod language;
mod locale;
mod narrator;
pub mod opponents;
pub mod reactions;
pub mod rule_sets;
pub mod skill;
pub mod terms;
mod word;
mod words;

pub use language::Language;
pub use narrator::Narrator;
pub use word::Word;
pub use words::{Blanks, Phrase, Voice, Words, append, joined};
