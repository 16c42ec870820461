//! A museum's screen.

use senet::play::{self, show};
use senet::rules::{RuleSet, Side};
use senet::settings::Settings;
use senet::shell::downloads::{DownloadError, Part};
use senet::shell::message::{PageEffect, PageMessage};
use senet::text::Language;
use senet::ui::{self, Command, NodeAction, Request, Route};

use crate::Tab;

fn pass(tab: &mut Tab, seconds: f64) -> &mut Tab {
    let until = tab.now + 1000.0 * seconds;
    while let Some(due) = tab.think().page.wake_at().filter(|&due| due < until) {
        tab.now = tab.now.max(due);
        tab.send(PageMessage::Tick);
    }
    tab.now = until;
    tab
}

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn words(tag: &str) -> PageMessage {
    PageMessage::Words(language(tag), std::fs::read_to_string(format!("www/lang/{tag}.txt")).unwrap())
}

fn not_loaded(tag: &str) -> PageMessage {
    PageMessage::NotLoaded(Part::Words(language(tag)), DownloadError::Unreachable)
}

/// How often these words have been fetched since the last call.
fn fetches(tab: &mut Tab, tag: &str) -> usize {
    tab.effects.drain(..).filter(|effect| *effect == PageEffect::FetchWords(language(tag))).count()
}

#[test]
fn it_asks_and_then_forgets_names_game_language_and_settings() {
    let mut tab = Tab::open_kiosk("rules=kendall&opponent=scribe");
    tab.send(PageMessage::Touched)
        .go(Route::Settings)
        .act("Volume", "0")
        .start_between("Ada", "Ben")
        .play_on(6);
    tab.request(Request::ChooseLanguage("de".into()));
    tab.send(words("de"));
    let game = tab.go(Route::HowToPlay).send(PageMessage::Touched).game().clone();
    assert_eq!(pass(&mut tab, 60.0).page.route(), Some(&Route::HowToPlay));
    assert_eq!(pass(&mut tab, 30.0).page.route(), Some(&Route::StillThere));
    tab.send(PageMessage::Touched);
    assert_eq!((pass(&mut tab, 60.0).page.route().cloned(), tab.game()), (Some(Route::HowToPlay), &game));

    assert!(pass(&mut tab, 60.0).page.is_unattended() && tab.page.route().is_none());
    assert_eq!(tab.prompt(), "Touch to play.");
    tab.send(PageMessage::Touched);
    assert_eq!(
        (tab.game().rules(), tab.game().throw_count(), tab.settings()),
        (RuleSet::KENDALL, 0, Settings::default())
    );
    assert_eq!(Side::BOTH.map(|side| show::seat(tab.stage(), tab.words(), side).name), ["You", "Scribe"]);
    let left = format!("{:?}", tab.go(Route::NewGame).screens.view()) + &format!("{:?}", tab.page);
    assert!(!left.contains("Ada") && tab.screens.context().store.entries().len() <= 2);
}

#[test]
fn the_demonstration_is_silent_goes_on_from_game_to_game_and_keeps_none() {
    let mut tab = Tab::open_kiosk("");
    let first = pass(&mut tab, 85.0).session().id();
    assert!(tab.page.is_unattended() && tab.page.route().is_none(), "there is nobody to ask");
    assert!(pass(&mut tab, 20.0).game().throw_count() > 3);
    assert_ne!(pass(&mut tab, 900.0).session().id(), first);
    assert!(!tab.effects.iter().any(|effect| matches!(
        effect,
        PageEffect::Table(play::TableEffect::Sound(..)) | PageEffect::FetchScreens
    )));
    assert!(tab.kept().is_empty());
}

#[test]
fn no_screen_leads_out_of_the_page() {
    let mut tab = Tab::open_kiosk("light=30&dark=1&throws=1");
    tab.throw().tap(30);
    let mut due =
        vec![Route::Menu, Route::Result, Route::Games, Route::Class, Route::Plan, Route::Share(None)];
    let mut seen = Vec::new();
    while let Some(route) = due.pop() {
        for node in tab.go(route.clone()).think().screens.view().unwrap().descendants() {
            assert!(node.tag != "a", "{route:?}");
            match &node.action {
                Some(NodeAction::Click(Command::Do(ui::ScreenEffect::Request(
                    Request::Open(next) | Request::Visit(next) | Request::Replace(next),
                )))) => {
                    assert!(!next.leads_out(), "{route:?}");
                    if !seen.contains(next) {
                        due.push(next.clone());
                    }
                    seen.push(next.clone());
                }
                Some(NodeAction::Click(Command::Do(effect))) => {
                    assert!(matches!(effect, ui::ScreenEffect::Request(_)), "{route:?}")
                }
                action => assert!(!matches!(action, Some(NodeAction::File(..))), "{route:?}"),
            }
        }
    }
    assert!([Route::About, Route::SetUp, Route::Review(None)].iter().all(|route| seen.contains(route)));
}

#[test]
fn it_returns_to_its_own_language_however_its_words_came() {
    let linked = Tab::open_kiosk("lang=de");
    let mut pasted = Tab::open_kiosk("");
    pasted.paste("lang=de");
    let mut browsers = Tab::open_kiosk("");
    browsers.send(not_loaded("de")).send(PageMessage::TryAgain);
    for mut tab in [linked, pasted, browsers] {
        tab.send(words("de")).send(PageMessage::Touched).request(Request::ChooseLanguage("fr".into()));
        assert_eq!(tab.send(words("fr")).words().language().tag, "fr");
        tab.effects.clear();
        assert!(pass(&mut tab, 110.0).page.is_demonstrating());
        assert_eq!(tab.words().language().tag, "de");
        tab.send(PageMessage::Touched).go(Route::Menu);
        assert_eq!((tab.screens.context().words.language().tag, fetches(&mut tab, "de")), ("de", 0));
    }
}

#[test]
fn it_tries_a_failed_download_again_until_it_comes() {
    let mut tab = Tab::open_kiosk("");
    tab.send(not_loaded("de"));
    assert_eq!(fetches(pass(&mut tab, 14.0), "de"), 0);
    for _ in 0..10 {
        assert!(fetches(pass(&mut tab, 16.0), "de") > 0);
        tab.send(not_loaded("de"));
    }
    pass(&mut tab, 16.0).send(words("de"));
    assert_eq!((tab.page.waiting(), tab.words().language().tag), (None, "de"));
    assert!(tab.page.is_demonstrating());
}

#[test]
fn only_with_nobody_there_does_a_retry_look_for_a_newer_release() {
    for is_in_use in [false, true] {
        let mut tab = Tab::open_kiosk("opponent=scribe&side=dark&throws=2&speed=instant");
        if is_in_use {
            tab.send(PageMessage::Touched);
        }
        tab.now += 5000.0;
        assert!(tab.send(PageMessage::Tick).fail_engine().page.waiting().is_some());
        assert!(pass(&mut tab, 30.0).page.waiting().is_none() && !tab.game().turns().is_empty());
        assert_eq!(tab.effects.contains(&PageEffect::SeekUpdate), !is_in_use);
    }
}
