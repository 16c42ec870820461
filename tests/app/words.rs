//! The catalogue holds no word that nothing uses. The compiler checks the other direction.

use std::collections::BTreeSet;

use senet::learn::how_to_play::sections;
use senet::rules::{RuleSet, Switch};
use senet::text::Words;

use crate::{Tab, sources};

const PAGE: &str = include_str!("../../index.html");

#[test]
fn every_word_of_the_catalogue_is_used() {
    let code: String = sources("src").into_iter().map(|source| source.1).collect();
    let used: Vec<String> = code
        .split("Word::")
        .map(|rest| rest.chars().take_while(char::is_ascii_alphanumeric).collect::<String>().to_lowercase())
        .collect();
    for (key, _) in Words::for_table().with_screens().entries() {
        let word = key.split('.').take(2).collect::<Vec<_>>().join(".");
        assert!(
            used.contains(&word.replace(['.', '-'], "")) || PAGE.contains(&format!("\"{word}\"")),
            "{key}"
        );
    }
}

#[test]
fn text_in_the_page_itself_is_the_catalogues() {
    let words = Words::for_table();
    let mut checked = 0;
    for (tag, text) in
        PAGE.split('<').filter_map(|part| part.split_once('>')).filter(|part| !part.1.trim().is_empty())
    {
        let key =
            tag.split("data-word=\"").nth(1).unwrap_or_else(|| panic!("{text} has no key")).split('"').next();
        assert!(words.entries().contains(&(key.unwrap(), text)), "{text}");
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn names_are_plain_short_and_never_alike() {
    let mut tab = Tab::open("");
    let mut prompt = |light: &str, dark: &str| tab.start_between(light, dark).prompt().to_owned();
    assert_eq!(prompt("{name}", ""), "{name}, throw the sticks.");
    assert_eq!(prompt(" A\n\u{202e}b ", ""), "Ab, throw the sticks.");
    assert_eq!(prompt(&"é".repeat(99), ""), "é".repeat(16) + ", throw the sticks.");
    assert_eq!(prompt("Dark", " "), "Dark (light), throw the sticks.");
}

#[test]
fn the_rules_sheet_follows_every_switch_that_changes_play() {
    let words = Words::for_table().with_screens();
    // The first paragraph only names the rules.
    let body =
        |rules| sections(&words, rules).into_iter().flat_map(|it| it.paragraphs).skip(1).collect::<Vec<_>>();
    for switch in Switch::ALL {
        let sheets = switch.values().iter().map(|value| body(switch.set(RuleSet::CLASSIC, value).unwrap()));
        assert_eq!(sheets.collect::<BTreeSet<_>>().len(), switch.values().len(), "{switch:?}");
    }
    for rules in RuleSet::PRESETS {
        assert!(sections(&words, rules).iter().all(|section| section.picture.is_some()), "{rules}");
    }
}
