//! The menu, New game, the move list, the rules and the win screen.

use senet::ai::Level;
use senet::rules::Side;
use senet::session::Lineup;
use senet::settings::{Speed, Toggle};
use senet::shell::message::PageEffect;
use senet::text::Language;
use senet::text::opponents::{OPPONENTS, opponent_name};
use senet::text::rule_sets::{NAMED_RULES, rules_name};
use senet::ui::{Node, Route};

use crate::{Stored, Tab};

fn is_chosen(tab: &Tab, label: &str) -> bool {
    tab.control(label).unwrap().attribute("checked") == Some("true")
}

#[test]
fn the_menu_changes_each_setting_at_once_and_for_good() {
    let mut tab = Tab::open("");
    tab.go(Route::Settings).click("Fast").act("Volume", "4");
    for label in ["Guides", "Always throw", "Play on when", "I throw real", "Show the chance"] {
        let was_on = is_chosen(&tab, label);
        assert_ne!(is_chosen(tab.click(label), label), was_on, "{label}");
    }
    for settings in [tab.settings(), tab.reload().settings()] {
        assert_eq!((settings.speed, settings.volume), (Speed::Fast, 4));
        assert!(
            Toggle::ALL
                .into_iter()
                .all(|toggle| settings.is_on(toggle) != senet::settings::Settings::default().is_on(toggle))
        );
    }
    let german = Language::from_tag("de").unwrap();
    assert!(tab.act("Language", "Deutsch").effects.contains(&PageEffect::FetchWords(german)));
}

#[test]
fn every_link_of_the_menu_opens_its_screen() {
    let mut tab = Tab::open("");
    let menu = tab.take_turn().go(Route::Menu).screens.view().unwrap();
    let links: Vec<_> =
        menu.descendants().into_iter().filter(|node| node.attribute("data-open").is_some()).collect();
    assert_eq!(links.len(), 7);
    for link in links {
        assert_eq!(
            tab.go(Route::Menu).click(&link.children[1].text).page.route().map(Route::key),
            link.attribute("data-open")
        );
        assert!(tab.click("Close").screens.view().is_none() && tab.page.route().is_none());
    }
    assert_eq!(
        tab.go(Route::Menu).click("Learn").click("Tutorial").controls().tag.as_deref(),
        Some("Lesson 1 of 9")
    );
}

#[test]
fn with_hints_off_the_menu_offers_nothing_that_gives_them() {
    let mut tab = Tab::open("hints=off");
    assert!(tab.go(Route::Review(None)).control("Set up").is_none());
    assert!(tab.go(Route::Settings).control("Show the chance").is_none());
}

#[test]
fn new_game_offers_every_opponent_and_named_rule_set_and_remembers_the_last() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    for (opponent, named) in OPPONENTS.iter().zip(NAMED_RULES.iter().cycle()) {
        let level = opponent_name(&tab.screens.context().words, opponent.level);
        let rules = rules_name(&tab.screens.context().words, named.rules);
        tab.go(Route::NewGame).click(&level).click("Dark, ").click(&rules).click("Start");
        let lineup = Lineup { is_computer: true, level: opponent.level, own_side: Side::Dark };
        assert_eq!(
            (tab.session().seats().lineup(), tab.game().rules(), tab.page.route()),
            (lineup, named.rules, None)
        );
        let mut later = tab.reload();
        later.go(Route::NewGame);
        let dark = if named.rules.first_side() == Side::Dark { "Dark, first" } else { "Dark, second" };
        assert!([&level, &rules, dark].iter().all(|label| is_chosen(&later, label)));
    }
    assert_eq!(tab.start_between("", "").settings().opponent.level, Level::Pharaoh);
}

#[test]
fn new_game_changes_nothing_until_start_and_asks_only_in_the_middle_of_a_game() {
    let mut tab = Tab::open("");
    assert!(tab.go(Route::NewGame).control("Keep playing").is_none());
    let stored = tab.close().take_turn().stored.clone();
    tab.go(Route::NewGame).click("Computer").click("Short game").click("Keep playing");
    assert_eq!((&tab.stored, tab.page.route()), (&stored, None));
    assert!(is_chosen(tab.go(Route::NewGame), "Same device"));
}

#[test]
fn what_is_chosen_on_a_screen_outlasts_closing_and_a_reload() {
    let mut tab = Tab::open("opponent=scribe");
    for _ in 0..8 {
        tab.rematch().play_on(2);
    }
    for (route, clicks) in [
        (Route::SetUp, &["Clear", "Square 20.", "Dark", "Square 9.", "Modern Kendall", "5"][..]),
        (Route::Class, &["Classic", "Hints"]),
        (Route::Thrower, &["5"]),
        (Route::Print, &["Short game", "Empty"]),
        (Route::Thrower, &["100 throws"]),
        (Route::Practice("easy".to_owned()), &["Next puzzle"]),
        (Route::Games, &["Show older"]),
        (Route::Review(None), &["Throw 1 of", "One throw forward"]),
    ] {
        let shown = |tab: &mut Tab| {
            let body = tab.think_for(999).screens.dialog().unwrap().body;
            let said = |node: &Node| {
                format!(
                    "{} {:?}",
                    node.text,
                    ["aria-label", "aria-pressed", "value"].map(|name| node.attribute(name))
                )
            };
            body.descendants().into_iter().map(said).collect::<Vec<_>>()
        };
        let first = shown(tab.go(route.clone()));
        for label in clicks {
            tab.click(label);
        }
        let left = shown(&mut tab);
        assert!(left != first && shown(tab.close().go(route.clone())) == left, "{route:?}");
        assert!(shown(tab.reload().go(route.clone())) == left, "{route:?} after a reload");
    }
    assert_eq!(
        tab.pieces(),
        tab.reload().go(Route::SetUp).click("As in my game").click("Same device").pieces()
    );
    assert_eq!(tab.paste("light=1&dark=2").go(Route::SetUp).click("Same device").pieces(), [[1], [2]]);
}

#[test]
fn version_1_of_a_draft_opens_whole() {
    let mut tab = Tab::open_with(
        [("draft/class".into(), include_str!("../fixtures/draft-1.txt").into())].into(),
        "",
        1,
    );
    let link = tab.go(Route::Class).control("The link for").unwrap();
    assert!(link.attribute("value").unwrap().ends_with(
        "#rules=kendall&pieces=3&opponent=scribe&lang=es&hints=off&online=on&forced=off&resume=on"
    ));
}

#[test]
fn the_rules_are_those_of_the_table() {
    let mut tab = Tab::open("rules=kendall&throws=2");
    assert!(tab.go(Route::HowToPlay).text().contains("Four painted sides count 5."));
}

#[test]
fn the_win_screen_leads_to_the_board_the_review_and_a_rematch() {
    let mut tab = Tab::open("light=30&dark=1&throws=1&light-name=Ada");
    assert!(tab.throw().tap(30).text().starts_with("|Ada wins!|The game took 1 throw."));
    assert_eq!(tab.click("See the board").page.route(), None);
    assert_eq!(tab.throw().click("Review").page.route(), Some(&Route::Review(None)));
    assert_eq!(tab.close().throw().click("Rematch").prompt(), "Ada, throw the sticks.");
}
