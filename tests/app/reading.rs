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
