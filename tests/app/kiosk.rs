//! A museum's screen.

use senet::play::{self, show};
use senet::rules::{RuleSet, Side};
use senet::settings::Settings;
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

#[test]
fn it_asks_and_then_forgets_names_game_language_and_settings() {
    let mut tab = Tab::open_kiosk("rules=kendall&opponent=scribe");
    tab.send(PageMessage::Touched).go(Route::Settings).click("Sound").start_between("Ada", "Ben").play_on(6);
    tab.request(Request::ChooseLanguage("de".into()));
    tab.send(PageMessage::Words(
        Language::from_tag("de").unwrap(),
        std::fs::read_to_string("www/lang/de.txt").unwrap(),
    ));
    let game = tab.go(Route::Moves).send(PageMessage::Touched).game().clone();
    assert_eq!(pass(&mut tab, 60.0).page.route(), Some(&Route::Moves));
    assert_eq!(pass(&mut tab, 30.0).page.route(), Some(&Route::StillThere));
    tab.send(PageMessage::Touched);
    assert_eq!((pass(&mut tab, 60.0).page.route().cloned(), tab.game()), (Some(Route::Moves), &game));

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
                    Request::Open(next) | Request::Visit(next),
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
