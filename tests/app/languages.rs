//! Every language has every word, and is chosen as the player would expect.

use senet::shell::link::{fragment, opening_language};
use senet::shell::message::{PageEffect, PageMessage};
use senet::text::{Language, Words};
use senet::ui::Request;
use std::collections::{BTreeMap, BTreeSet};

use crate::Tab;

fn catalogue(language: Language) -> String {
    std::fs::read_to_string(format!("www/lang/{}.txt", language.tag)).unwrap()
}

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|part| part.split('}').next().unwrap()).collect()
}

#[test]
fn every_catalogue_has_every_key_plural_form_and_placeholder() {
    let english = Words::for_table().with_screens();
    for &language in &Language::ALL[1..] {
        let mut wanted = BTreeMap::new();
        for &(key, text) in english.entries().iter().filter(|entry| !entry.0.ends_with(".one")) {
            match key.strip_suffix(".other") {
                Some(stem) => wanted
                    .extend((0..200).map(|count| (format!("{stem}.{}", language.plural_form(count)), text))),
                None => drop(wanted.insert(key.to_owned(), text)),
            }
        }
        let text = catalogue(language);
        for (key, text) in
            text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
        {
            let mut blanks = placeholders(
                wanted.remove(key).unwrap_or_else(|| panic!("{}: {key} is not wanted", language.tag)),
            );
            // "One" and "two" can be said without a figure.
            if [".zero", ".one", ".two"].iter().any(|form| key.ends_with(form)) && !text.contains("{count}") {
                blanks.remove("count");
            }
            assert_eq!(placeholders(text), blanks, "{}: {key}", language.tag);
        }
        assert!(wanted.is_empty(), "{} lacks {:?}", language.tag, wanted.keys());
    }
}

#[test]
fn in_arabic_a_figure_and_its_sign_run_from_left_to_right() {
    let arabic = catalogue(language("ar"));
    for line in arabic.lines().filter(|line| !line.starts_with('#')) {
        // These marks open and close a stretch that runs from left to right.
        let outside: String = line.split(['\u{2066}', '\u{2069}']).step_by(2).collect();
        assert!(!outside.contains(['%', '−']) && !outside.contains("+{"), "{line}");
    }
}

#[test]
fn plurals_follow_each_language() {
    let forms = |tag| [0, 1, 2, 3, 11, 100, 102].map(|count| language(tag).plural_form(count));
    assert_eq!(forms("ar"), ["zero", "one", "two", "few", "many", "other", "other"]);
    assert_eq!(forms("fr")[..3], ["one", "one", "other"]);
    assert_eq!(forms("de")[..3], ["other", "one", "other"]);
}

#[test]
fn the_link_comes_before_the_choice_and_the_choice_before_the_browser() {
    let browser = ["nl-BE", "FR-be", "en"].map(str::to_owned);
    let wanted = |tab: &Tab, link| opening_language(&tab.store(), &fragment(link), &browser).tag;
    let mut tab = Tab::open("");
    assert_eq!(
        ["", "lang=ar-EG", "lang=ja", "lang=de&rules=chess"].map(|link| wanted(&tab, link)),
        ["fr", "ar", "fr", "fr"]
    );
    tab.request(Request::ChooseLanguage(language("es").tag.into()));
    assert_eq!(["", "lang=en"].map(|link| wanted(&tab, link)), ["es", "en"]);
}

#[test]
fn a_name_keeps_its_own_order_in_a_sentence_of_either_direction() {
    let prompt = |tag, name| {
        let mut tab = Tab::open(&format!("lang={tag}&light-name={name}"));
        tab.send(PageMessage::Words(language(tag), catalogue(language(tag)))).prompt().to_owned()
    };
    assert!(prompt("ar", "%231").contains("\u{2068}#1\u{2069}"));
    assert!(prompt("ar", "Иван").contains("\u{2068}Иван\u{2069}"));
    assert!(prompt("de", "علي+%231").starts_with("\u{2068}علي \u{200e}#1\u{2069}"));
    assert!(prompt("de", "Team+%231").starts_with("Team #1,"));
}

#[test]
fn a_language_is_fetched_once_and_a_failure_leaves_the_old_one() {
    let mut tab = Tab::open("");
    let [german, french] = ["de", "fr"].map(language);
    tab.request(Request::ChooseLanguage(french.tag.into()))
        .request(Request::ChooseLanguage(german.tag.into()))
        .throw();
    let fetched: Vec<_> =
        tab.effects.iter().filter(|effect| matches!(effect, PageEffect::FetchWords(_))).collect();
    assert_eq!(fetched, [&PageEffect::FetchWords(french), &PageEffect::FetchWords(german)]);
    tab.send(PageMessage::Words(german, catalogue(german)))
        .send(PageMessage::Words(french, catalogue(french)));
    assert!(tab.prompt().contains("Hell"), "{}", tab.prompt());

    tab.request(Request::ChooseLanguage(french.tag.into()))
        .send(PageMessage::Words(french, "<h1>Not found</h1>".to_owned()));
    assert!(
        tab.page
            .waiting()
            .unwrap()
            .text(tab.words())
            .starts_with("Diese Sprache konnte nicht geladen werden.")
    );
    assert_eq!(tab.reload().settings().language, Some(french), "a failure does not undo the choice");
    assert_eq!(
        tab.request(Request::ChooseLanguage(french.tag.into())).effects.last(),
        Some(&PageEffect::FetchWords(french))
    );
    assert!(tab.paste("lang=en").prompt().starts_with("Light"));
}
