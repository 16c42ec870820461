//! A part that does not come: the player is told why, can try again, and loses nothing.

use senet::play::TableInput;
use senet::rules::Side;
use senet::shell::bridge::encode;
use senet::shell::downloads::{DownloadError, Part, Waiting};
use senet::shell::message::{PageEffect, PageMessage};
use senet::text::Language;
use senet::ui::{OnlineError, Route};

use crate::Tab;

fn told(tab: &Tab) -> String {
    tab.page.waiting().map(|waiting| waiting.text(tab.words())).unwrap_or_default()
}

fn with_no_screens(link: &str) -> Tab {
    let mut tab = Tab::open(link);
    tab.is_cut_off = true;
    tab
}

#[test]
fn a_screen_that_fails_names_the_cause_each_time_and_opens_after_another_try() {
    let mut tab = with_no_screens("");
    assert_eq!(tab.go(Route::Puzzles).page.waiting(), Some(Waiting::Loading));
    for (error, cause) in [
        (DownloadError::Unreachable, "Check your connection."),
        (DownloadError::Stalled, "The download has stopped."),
        (DownloadError::Refused, "The site answered with an error."),
        (DownloadError::Damaged, "The file arrived damaged."),
    ] {
        assert_eq!(tab.send(PageMessage::TryAgain).page.waiting(), Some(Waiting::Loading));
        tab.send(PageMessage::NotLoaded(Part::Screens, error));
        assert_eq!(told(&tab), format!("This part could not be loaded. {cause}"));
    }
    tab.is_cut_off = false;
    tab.send(PageMessage::TryAgain);
    assert!(tab.page.waiting().is_none() && tab.text().contains("Find the best move."));
}

#[test]
fn a_screen_that_was_given_up_is_asked_for_again() {
    let mut tab = with_no_screens("");
    tab.go(Route::Menu).send(PageMessage::NotLoaded(Part::Screens, DownloadError::Stalled));
    assert!(!tab.send(PageMessage::StopWaiting).page.is_covered());
    tab.is_cut_off = false;
    assert!(tab.go(Route::Menu).control("Play").is_some());
}

#[test]
fn a_failure_that_nobody_waits_for_any_more_is_not_told() {
    let mut tab = with_no_screens("");
    tab.go(Route::Menu).send(PageMessage::StopWaiting);
    assert_eq!(tab.send(PageMessage::NotLoaded(Part::Screens, DownloadError::Stalled)).page.waiting(), None);
}

#[test]
fn a_hint_whose_reason_does_not_come_waits_for_another_try_or_goes_without() {
    for (answer, reason) in
        [(PageMessage::TryAgain, "It keeps your piece out of the Water."), (PageMessage::StopWaiting, "")]
    {
        let mut tab = with_no_screens("light=20,26&dark=3&throws=1");
        tab.throw().input(TableInput::Hint).think();
        tab.send(PageMessage::NotLoaded(Part::Screens, DownloadError::Unreachable));
        assert!(told(&tab).starts_with("This part could not be loaded."));
        tab.is_cut_off = false;
        assert_eq!(tab.send(answer).event(), "Move the starred piece, on 20.");
        assert_eq!(tab.prompt(), reason);
    }
}

#[test]
fn the_computer_keeps_its_turn_until_its_engine_has_been_tried_again() {
    let mut tab = Tab::open("opponent=pharaoh&side=dark&throws=3,3");
    tab.wait();
    tab.fail_engine().wait();
    assert_eq!(told(&tab), "The computer player could not be loaded. The download has stopped.");
    assert_eq!(tab.session().turn(), Side::Light);
    tab.send(PageMessage::TryAgain).settle();
    assert!(tab.session().turn() == Side::Dark && !tab.stage().has_fallback() && !tab.page.is_covered());
}

#[test]
fn without_the_engine_there_is_no_hint_and_no_chance_and_each_wish_for_a_hint_tries_again() {
    let mut tab = Tab::open("light=17,26&dark=23,25&throws=2");
    tab.set(senet::settings::Toggle::ChanceBar, true).input(TableInput::Throw).wait();
    for _ in 0..2 {
        tab.input(TableInput::Hint).fail_engine();
        assert!(told(&tab).starts_with("The computer player could not be loaded."));
        tab.send(PageMessage::StopWaiting).wait();
        assert!(!tab.event().contains("starred") && !tab.event().contains("simpler"), "{}", tab.event());
        assert_eq!((tab.stage().chance(), tab.is_busy(), tab.unanswered.len()), (None, false, 0));
    }
    assert!(
        tab.input(TableInput::Hint).think().event().contains("starred") && tab.stage().chance().is_some()
    );
}

#[test]
fn a_language_that_fails_is_tried_again_on_request() {
    let german = Language::from_tag("de").unwrap();
    let mut tab = Tab::open("lang=de");
    tab.send(PageMessage::Words(german, "button.throw = Werfen".to_owned()));
    assert_eq!(told(&tab), "That language could not be loaded. The file arrived damaged.");
    assert_eq!(
        tab.send(PageMessage::TryAgain)
            .effects
            .iter()
            .filter(|it| **it == PageEffect::FetchWords(german))
            .count(),
        2
    );
    tab.send(PageMessage::Words(german, include_str!("../../www/lang/de.txt").to_owned()));
    assert_eq!((tab.words().language(), tab.page.waiting()), (german, None));
}

#[test]
fn a_link_that_a_later_release_may_understand_looks_for_one() {
    let seeks = |link| Tab::open(link).effects.contains(&PageEffect::SeekUpdate);
    for link in ["rules=mehen", "speed=glacial", "open=journey", "open=join&code=X", "open=turn&code=X"] {
        assert!(seeks(link), "{link}");
    }
    assert!(!seeks("rules=kendall&open=puzzles"));
}

/// The browser's history holds the open screens, and a reload may bring a later release.
#[test]
fn a_screen_keeps_its_number_in_the_history() {
    use Route::*;
    let text = String::new;
    #[rustfmt::skip]
    let released = [
        Menu, NewGame, HowToPlay, Result, Games, Review(None), Share(None), SetUp,
        Puzzles, Print, Thrower, Class, Plan, About, Settings, StillThere, Friend, Join(text()),
        Turn(text()), OnlineError(self::OnlineError::Taken), Coach, Strategy, Progress, Practice(text()),
    ];
    for (number, route) in released.iter().enumerate() {
        assert_eq!(usize::from(encode(route)[0]), number, "{route:?}");
    }
}
