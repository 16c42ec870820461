//! Outside a browser only tests read the words. Numbers are as in English, and lists have only commas. Plurals
//! follow the Unicode rules, except that this library takes every Arabic count over 100 as `other`.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

pub fn plural_form(tag: &'static str, count: usize) -> String {
    let language: LanguageIdentifier = tag.parse().unwrap_or_default();
    let category =
        PluralRules::create(language, PluralRuleType::CARDINAL).and_then(|rules| rules.select(count));
    format!("{:?}", category.unwrap_or(PluralCategory::OTHER)).to_lowercase()
}

pub fn percent(_tag: &'static str, tenths: u32) -> String {
    format!("{:.1}%", f64::from(tenths) / 10.0)
}

pub fn list(_tag: &'static str, items: &[String]) -> String {
    items.join(", ")
}
