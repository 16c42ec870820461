//! The catalogue of one language, and the filling in of its sentences.

use std::cell::RefCell;
use std::fmt::{Display, Write};

use super::language::Language;
use super::locale;
use super::word::{KEY_SUMS, SCREENS_ENGLISH, TABLE_ENGLISH, Word};
use crate::rules::{Face, RuleSet};

/// Values for a sentence's `{placeholders}`.
pub type Blanks<'a> = &'a [(&'a str, &'a dyn Display)];

/// A key and its text.
type Entry = (&'static str, &'static str);

/// How the side that a sentence is about stands to the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// Two people share the device, and each goes by name.
    Neutral,
    You,
    Opponent,
}

/// A word in a voice. Where the catalogue has no text for that voice, the neutral one serves.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(pub Word, pub Voice);

impl From<Word> for Phrase {
    fn from(word: Word) -> Self {
        Self(word, Voice::Neutral)
    }
}

/// The sentences of one language.
#[derive(Clone, Debug)]
pub struct Words {
    language: Language,
    /// The catalogue of that language, unless it is English.
    translation: &'static str,
    /// The translation's, and then the English ones, whose places [`Word`] numbers.
    entries: Vec<Entry>,
    first_english: usize,
    /// Where painted sides are counted, a word's form with the ending `.painted` takes its place.
    pub counted_face: Face,
    /// What the player calls the sets that they have kept.
    pub set_names: Vec<(RuleSet, String)>,
}

impl Words {
    /// The English words that the table needs.
    pub fn for_table() -> Self {
        Self::new(Language::ENGLISH, "")
    }

    /// The words of another language, or `None` if the text that was fetched lacks any of them or is cut short.
    pub(crate) fn from_catalogue(language: Language, catalogue: String) -> Option<Self> {
        let keys = entries_of(&catalogue).filter(|(_, text)| !text.is_empty()).map(|(key, _)| key);
        let key_sum = keys.flat_map(str::bytes).map(u32::from).fold(0, u32::wrapping_add);
        let is_whole = KEY_SUMS.contains(&(language.tag, key_sum)) && catalogue.ends_with('\n');
        is_whole.then(|| Self::new(language, kept(catalogue)))
    }

    /// Adds the English words of the screens.
    pub fn with_screens(self) -> Self {
        Self::new(self.language, self.translation).with(SCREENS_ENGLISH)
    }

    fn new(language: Language, translation: &'static str) -> Self {
        let empty = Self {
            language,
            translation,
            entries: Vec::new(),
            first_english: 0,
            counted_face: Face::Blank,
            set_names: Vec::new(),
        };
        let translated = empty.with(translation);
        Self { first_english: translated.entries.len(), ..translated }.with(TABLE_ENGLISH)
    }

    fn with(mut self, catalogue: &'static str) -> Self {
        self.entries.extend(entries_of(catalogue));
        self
    }

    /// The language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The catalogue that was fetched; empty for English.
    pub fn translation(&self) -> &'static str {
        self.translation
    }

    /// Every key and its text.
    pub fn entries(&self) -> &[(&'static str, &'static str)] {
        &self.entries
    }

    /// The text of a word with no placeholders.
    pub(crate) fn text(&self, word: Word) -> String {
        self.fill(word, &[])
    }

    /// The text of a word, with its placeholders filled in.
    pub(crate) fn fill(&self, phrase: impl Into<Phrase>, blanks: Blanks) -> String {
        self.fill_key(&self.key(phrase.into()), blanks)
    }

    /// The form of a sentence that suits `count`, which fills its `{count}`.
    pub(crate) fn plural(&self, phrase: impl Into<Phrase>, count: usize, blanks: Blanks) -> String {
        self.plural_key(&self.key(phrase.into()), count, blanks)
    }

    /// The items as a sentence lists them: "1, 3, and 5".
    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        locale::list(self.language.tag, &items)
    }

    fn key(&self, Phrase(word, voice): Phrase) -> String {
        let entry = self.entries.get(self.first_english + word as usize);
        debug_assert!(entry.is_some(), "{word:?} is a word of the screens, and the table cannot say it");
        let first_key = entry.map_or("", |entry| entry.0);
        let mut key = joined(first_key.split('.').take(2), ".");
        if self.counted_face == Face::Painted {
            key = self.with_ending(&key, "painted");
        }
        match voice {
            Voice::Neutral => key,
            Voice::You => self.with_ending(&key, "you"),
            Voice::Opponent => self.with_ending(&key, "opponent"),
        }
    }

    /// The key with this ending if the catalogue has such a form of it, and else the key itself.
    pub(crate) fn with_ending(&self, key: &str, ending: &str) -> String {
        let form = format!("{key}.{ending}");
        let is_known = self.starting_like(key).any(|entry| entry.0.starts_with(&form));
        if is_known { form } else { key.to_owned() }
    }

    /// Comparing two bytes rules out most keys at a fraction of the cost of comparing strings.
    fn starting_like(&self, key: &str) -> impl Iterator<Item = &Entry> {
        let start = key.as_bytes().first_chunk::<2>().copied();
        self.entries.iter().filter(move |entry| entry.0.as_bytes().first_chunk().copied() == start)
    }

    /// As [`fill`](Self::fill), for a key that `index.html` holds. What is filled in is never searched for
    /// placeholders itself.
    pub(crate) fn fill_key(&self, key: &str, blanks: Blanks) -> String {
        let found = self.starting_like(key).find(|entry| entry.0 == key);
        debug_assert!(found.is_some(), "the catalogue has no {key}");
        let mut rest = found.map_or(key, |entry| entry.1);
        let mut sentence = String::new();
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((name, after)) = opened.split_once('}')
        {
            sentence.push_str(before);
            let blank = blanks.iter().find(|blank| blank.0 == name);
            debug_assert!(blank.is_some(), "{key} is given no {name}");
            if let Some((_, value)) = blank {
                let value = value.to_string();
                // Writing that runs the other way, or a sign, would pull the sentence around it out of order.
                let is_foreign = |c| {
                    is_right_to_left(c) != self.language.is_right_to_left && !matches!(c, '0'..='9' | ' ')
                };
                sentence +=
                    &if value.contains(is_foreign) { format!("\u{2068}{value}\u{2069}") } else { value };
            }
            rest = after;
        }
        sentence + rest
    }

    pub(crate) fn plural_key(&self, key: &str, count: usize, blanks: Blanks) -> String {
        let mut all = blanks.to_vec();
        all.push(("count", &count));
        let form = self.with_ending(key, &self.language.plural_form(count));
        self.fill_key(&if form == key { format!("{key}.other") } else { form }, &all)
    }
}

/// Keeps a catalogue for as long as the page lives, and only once, however often visitors change the language.
fn kept(catalogue: String) -> &'static str {
    thread_local! {
        static CATALOGUES: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    }
    CATALOGUES.with_borrow_mut(|catalogues| {
        catalogues.iter().copied().find(|&known| known == catalogue).unwrap_or_else(|| {
            let catalogue: &str = catalogue.leak();
            catalogues.push(catalogue);
            catalogue
        })
    })
}

fn entries_of(catalogue: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = catalogue.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, text)| (key.trim_ascii(), text.trim_ascii()))
}

/// Whether a character is Hebrew, Arabic or of a script beside them.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}')
}

/// Adds a whole sentence to a paragraph.
pub fn append(paragraph: &mut String, sentence: &str) {
    if !paragraph.is_empty() && !sentence.is_empty() {
        paragraph.push(' ');
    }
    paragraph.push_str(sentence);
}

/// The items with a separator between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let before = if index == 0 { "" } else { separator };
        // Writing to a string cannot fail.
        let _ = write!(text, "{before}{item}");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_catalogue_that_comes_again_takes_no_more_memory() {
        let german = Language::from_tag("de").unwrap();
        let open =
            || Words::from_catalogue(german, include_str!("../../www/lang/de.txt").to_owned()).unwrap();
        assert!(std::ptr::eq(open().translation(), open().translation()));
    }

    #[test]
    fn a_catalogue_that_lacks_a_word_or_is_cut_short_is_refused() {
        let german = ("de", include_str!("../../www/lang/de.txt"));
        let arabic = ("ar", include_str!("../../www/lang/ar.txt"));
        for (tag, whole) in [german, arabic] {
            let language = Language::from_tag(tag).unwrap();
            let opens = |text: &str| Words::from_catalogue(language, text.to_owned()).is_some();
            assert!(opens(whole) && opens(&whole.replace('\n', "\r\n")), "{}", language.tag);

            for (key, text) in entries_of(whole).step_by(20) {
                let line = format!("\n{key} = {text}\n");
                for instead in ["\n".to_owned(), format!("\n{key} =\n"), format!("\n{key}x = {text}\n")] {
                    assert!(!opens(&whole.replace(&line, &instead)), "{}: {instead:?}", language.tag);
                }
                assert!(!opens(&whole[..=whole.find(&line).unwrap()]), "{}: cut at {key}", language.tag);
            }
            assert!(!opens(whole.trim_end()) && !opens("<h1>Log in</h1>\n") && !opens(""));
        }
    }
}
