//! The catalogue holds every word, and no word that nothing uses.

use std::collections::BTreeSet;

use senet::app::opponent::Opponent;
use senet::app::words::Words;
use senet::app::{Games, Message, sheet};
use senet::rules::{PerSide, RuleSet, Switch};

use crate::{Tab, sources};

const PAGE: &str = include_str!("../../index.html");

#[test]
fn the_keys_in_use_are_exactly_the_keys_of_the_catalogue() {
    let words = Words::english().for_study();
    let stem = |key: &'static str| key.match_indices('.').nth(1).map_or(key, |(end, _)| &key[..end]);
    let known: BTreeSet<_> = words.entries().iter().map(|entry| stem(entry.0)).collect();
    let is_key = |text: &&str| {
        let section = text.split_once('.').map(|(section, _)| format!("{section}."));
        !text.contains(' ')
            && !text.starts_with("page.js")
            && section.is_some_and(|section| known.iter().any(|key| key.starts_with(&section)))
    };
    let code: Vec<_> = sources("src").into_iter().map(|source| source.1).chain([PAGE.to_owned()]).collect();
    let used: BTreeSet<_> = code.iter().flat_map(|text| text.split('"')).filter(is_key).collect();
    assert_eq!(used.symmetric_difference(&known).collect::<Vec<_>>(), Vec::<&&str>::new());
}

#[test]
fn text_in_the_page_itself_is_the_catalogues() {
    let words = Words::english();
    let mut checked = 0;
    for (tag, text) in
        PAGE.split('<').filter_map(|part| part.split_once('>')).filter(|part| !part.1.trim().is_empty())
    {
        let key =
            tag.split("data-word=\"").nth(1).unwrap_or_else(|| panic!("{text} has no key")).split('"').next();
        assert_eq!(words.get(key.unwrap()), text);
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn names_are_plain_short_and_never_alike() {
    let mut tab = Tab::open("");
    let mut prompt = |light: &str, dark: &str| {
        tab.send(Message::Games(Games::New(
            senet::rules::RuleSet::CLASSIC,
            Opponent::HUMAN,
            PerSide([light.into(), dark.into()]),
            tab.origin(),
        )))
        .prompt()
        .to_owned()
    };
    assert_eq!(prompt("{name}", ""), "{name}, throw the sticks.");
    assert_eq!(prompt(" A\n\u{202e}b ", ""), "Ab, throw the sticks.");
    assert_eq!(prompt(&"é".repeat(99), ""), "é".repeat(16) + ", throw the sticks.");
    assert_eq!(prompt("Dark", " "), "Dark (light), throw the sticks.");
}

#[test]
fn the_rules_sheet_follows_every_switch_that_changes_play() {
    let words = Words::english();
    let body = |rules| sheet::sections(&words, rules).split_off(1);
    for switch in Switch::ALL.into_iter().filter(|&switch| switch != Switch::Pieces) {
        for value in &switch.values()[1..] {
            assert_ne!(
                body(switch.set(RuleSet::CLASSIC, value).unwrap()),
                body(RuleSet::CLASSIC),
                "{switch:?}"
            );
        }
    }
    assert_eq!(body(RuleSet::KENDALL).iter().filter(|section| section.picture.is_some()).count(), 5);
}
