//! The languages that the page speaks. `docs/dev/languages.md` says how to add one.

use super::locale;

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

    /// The language of a tag such as `fr-CA`, if the page speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.iter().copied().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }
}
