//! The languages that the page speaks. `docs/dev/languages.md` says how to add one.

use super::locale;

/// Each language in the three letters of Firefox on Android, and the region whose voice is likeliest to be installed.
const VOICE_TAGS: [(&str, &str, &str); 5] =
    [("en", "eng", "US"), ("de", "deu", "DE"), ("es", "spa", "ES"), ("fr", "fra", "FR"), ("ar", "ara", "SA")];
/// Apple's ordinary voices. Chrome lists the novelty voices beside them by name alone, and translates those names.
const ORDINARY_VOICES: &str =
    "Samantha Daniel Karen Anna Monica Mónica Paulina Thomas Amelie Amélie Majed Maged";
/// Parts of the identifiers of Apple's novelty and Eloquence voices, and of eSpeak's on Chrome OS and Linux.
const POOR_VOICES: &str = "synthesis eloquence eSpeak espeak";

/// A language with a catalogue in `www/lang`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its tag, which also names its catalogue.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// Whether it is written from right to left.
    pub is_right_to_left: bool,
}

impl Language {
    /// The one language that is part of the program.
    pub const ENGLISH: Self = Self { tag: "en", name: "English", is_right_to_left: false };

    /// Every language, in the order of the menu.
    pub const ALL: &[Self] = &[
        Self::ENGLISH,
        Self { tag: "de", name: "Deutsch", ..Self::ENGLISH },
        Self { tag: "es", name: "Español", ..Self::ENGLISH },
        Self { tag: "fr", name: "Français", ..Self::ENGLISH },
        Self { tag: "ar", name: "العربية", is_right_to_left: true },
    ];

    /// The ending of the key for a count, by the Unicode plural rules: `one`, `few`, `other` and so on.
    pub fn plural_form(self, count: usize) -> String {
        locale::plural_form(self.tag, count)
    }

    /// How well a voice suits this language, the higher the better, or `None` if it speaks another. `tag`, `uri` and
    /// `is_default` are what the browser says of the voice, and `player_tag` is the browser's own language.
    pub fn rate_voice(self, tag: &str, uri: &str, is_default: bool, player_tag: &str) -> Option<u8> {
        let &(_, three_letters, usual_region) = VOICE_TAGS.iter().find(|tags| tags.0 == self.tag)?;
        let primary = parts(tag).next()?;
        if !(primary.eq_ignore_ascii_case(self.tag.as_bytes()) || primary == three_letters.as_bytes()) {
            return None;
        }
        // Firefox on Android may write the region in three letters too.
        let is_from = |region: &[u8]| {
            parts(tag).nth(1).and_then(|own| own.get(..2)).is_some_and(|own| own.eq_ignore_ascii_case(region))
        };
        let is_ordinary =
            parts(uri).any(|part| parts(ORDINARY_VOICES).any(|name| name.eq_ignore_ascii_case(part)));
        let is_poor = !is_ordinary && parts(uri).any(|part| parts(POOR_VOICES).any(|mark| mark == part));
        // Safari calls every voice the default, and Android none.
        let merits_in_order = [
            !is_poor,
            is_default,
            is_ordinary,
            parts(player_tag).nth(1).is_some_and(is_from),
            is_from(usual_region.as_bytes()),
        ];
        Some(merits_in_order.into_iter().fold(0, |rating, has_merit| 2 * rating + u8::from(has_merit)))
    }

    /// The language of a tag such as `fr-CA`, if the page speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.iter().copied().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }
}

/// The parts of a voice's tag or identifier. Android joins them with `_`.
fn parts(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes().split(|byte| b"-_. ".contains(byte))
}
