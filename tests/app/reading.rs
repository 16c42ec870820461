//! Reading aloud.

use senet::play::{self, TableInput};
use senet::shell::message::{PageEffect, PageMessage};
use senet::text::Language;
use senet::ui::Route;

use crate::Tab;

/// What has been given to the voice since the last call.
fn heard(tab: &mut Tab) -> Vec<String> {
    let text = |effect| {
        if let PageEffect::Table(play::TableEffect::Speak(text)) = effect { Some(text) } else { None }
    };
    tab.effects.drain(..).filter_map(text).collect()
}

fn voices(tag: &str) -> PageMessage {
    PageMessage::Voices(vec![Language::from_tag(tag).unwrap()])
}

#[test]
fn the_first_lesson_offers_it_only_with_a_voice_for_the_language_and_it_is_remembered() {
    let mut tab = Tab::open("");
    let find = PageEffect::Table(play::TableEffect::FindVoices);
    assert!(!tab.effects.contains(&find) && tab.send(PageMessage::LearnOn).effects.contains(&find));
    assert_eq!(tab.send(voices("de")).controls().reads_aloud, None);
    assert_eq!(tab.send(voices("en")).controls().reads_aloud, Some(false));
    assert!(heard(&mut tab).is_empty());
    assert_eq!(
        heard(tab.input(TableInput::ReadAloud)),
        ["Senet is a race. The sticks say how far to go. Throw the sticks."]
    );
    assert!(tab.reload().effects.contains(&find));
    assert_eq!(heard(tab.input(TableInput::ReadAloud)), [""]);
    assert!(heard(tab.throw()).is_empty());
}

#[test]
fn events_and_each_note_are_read_once_and_the_computer_waits_for_the_voice() {
    let mut tab = Tab::open("opponent=cat&throws=2,3");
    tab.go(Route::Settings).click("Read aloud").close().send(voices("en")).effects.clear();
    assert_eq!(
        heard(tab.throw()),
        ["You threw a 2. Count the blank sides of the sticks. Move the marked piece."]
    );
    tab.input(crate::choose(senet::board::Spot::Square(crate::square(9)))).now += 2000.0;
    assert_eq!(heard(tab.send(PageMessage::Tick)), ["You moved from 9 to 11."]);
    assert!(tab.stage().wake_at().unwrap() > tab.now + 5000.0);
    assert!(tab.send(PageMessage::Spoken).stage().wake_at().unwrap() < tab.now + 1000.0);
    let began = tab.now;
    assert!(
        tab.settle().game().throw_count() > 1 && tab.now < began + 15_000.0,
        "a silent voice is waited for once"
    );
    assert_eq!(heard(tab.go(Route::Menu)).last().unwrap(), "");
}

#[test]
fn a_hidden_tab_says_nothing_even_at_the_win() {
    let mut tab = Tab::open("light=30&dark=1&throws=1");
    tab.send(voices("en"))
        .input(TableInput::ReadAloud)
        .throw()
        .send(PageMessage::Visible(false))
        .effects
        .clear();
    assert!(heard(tab.tap(30)).is_empty());
}

/// The identifier of the voice that is chosen among these, each a tag and an identifier.
fn chosen<'a>(language: &str, voices: &[(&str, &'a str)], default: &str, player: &str) -> Option<&'a str> {
    let language = Language::from_tag(language).unwrap();
    let rated = voices.iter().rev().filter_map(|&(tag, uri)| {
        Some((language.rate_voice(tag, uri, default == "all" || default == uri, player)?, uri))
    });
    rated.max_by_key(|(rating, _)| *rating).map(|(_, uri)| uri)
}

#[test]
fn apples_ordinary_voices_come_before_its_novelties() {
    let safari = [
        ("en-US", "com.apple.speech.synthesis.voice.Albert"),
        ("en-GB", "com.apple.voice.compact.en-GB.Daniel"),
        ("en-US", "com.apple.voice.compact.en-US.Samantha"),
        ("en-US", "com.apple.speech.synthesis.voice.Zarvox"),
        ("de-DE", "com.apple.eloquence.de-DE.Eddy"),
        ("de-DE", "com.apple.voice.compact.de-DE.Helena"),
        ("de-DE", "com.apple.eloquence.de-DE.Shelley"),
        ("fr-FR", "com.apple.speech.synthesis.voice.thomas"),
        ("fr-FR", "com.apple.eloquence.fr-FR.Jacques"),
    ];
    for (language, player, best) in [("en", "de", 2), ("en", "en-GB", 1), ("de", "de", 5), ("fr", "fr", 7)] {
        assert_eq!(chosen(language, &safari, "all", player), Some(safari[best].1));
    }
    let chrome = [
        ("en-US", "Mauvaises nouvelles"),
        ("en-US", "Ava (Premium)"),
        ("en-US", "Samantha"),
        ("es-ES", "Eddy (espagnol (Espagne))"),
        ("es-ES", "Mónica"),
    ];
    assert_eq!(["en", "es"].map(|it| chosen(it, &chrome, "", "fr")), [Some("Samantha"), Some("Mónica")]);
    assert_eq!(
        chosen("en", &chrome, "Ava (Premium)", "fr"),
        Some("Ava (Premium)"),
        "the player's own choice"
    );
}

#[test]
fn espeak_is_the_last_resort() {
    let android = "Android Speech Recognition and Synthesis from Google de-de-x-deb-local";
    let chrome_os = [("de", "eSpeak German"), ("de-DE", android), ("ar", "eSpeak Arabic")];
    assert_eq!(chosen("de", &chrome_os, "eSpeak German", "de"), Some(android));
    assert_eq!(chosen("ar", &chrome_os, "", "de"), Some("eSpeak Arabic"));
}

#[test]
fn a_voices_tag_is_read_as_each_platform_spells_it() {
    let spoken = |tag| {
        let speaks = |language: &&Language| language.rate_voice(tag, "", false, "").is_some();
        Language::ALL.iter().filter(speaks).map(|language| language.tag).collect::<Vec<_>>()
    };
    let in_three_letters = ["eng-US-f000", "deu-DEU-f00", "spa-ESP", "fra-FRA-default", "ara"];
    assert_eq!(
        in_three_letters.map(spoken).concat(),
        Language::ALL.iter().map(|it| it.tag).collect::<Vec<_>>()
    );
    assert_eq!(
        ["en_us", "DE-de", "es-419", "fr", "ar-001"].map(spoken).concat(),
        ["en", "de", "es", "fr", "ar"]
    );
    assert!(["est-EST", "fry-NL", "arn-CL", ""].map(spoken).concat().is_empty());

    let android = [("es_US", "Spanish United States"), ("es_ES", "Spanish Spain")];
    assert_eq!(chosen("es", &android, "", "de-AT"), Some("Spanish Spain"));
    assert_eq!(chosen("es", &android, "", "en-US"), Some("Spanish United States"));
}
