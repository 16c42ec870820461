//! Games against a friend, through the table, the screens and the online client of each device.

mod attention;
mod delivery;
mod devices;
mod endings;
mod invitations;
mod limits;
mod matches;
mod private_links;
mod rule_sets;

use senet::formats::link_v1::game_link;
use senet::formats::record_v1;
use senet::formats::standing::DeliveryStatus;
use senet::online::client::OnlineMessage;
use senet::play::{TableInput, show};
use senet::rules::{RuleSet, Side};
use senet::settings::Toggle;
use senet::shell::downloads::{DownloadError, Part, Waiting};
use senet::shell::message::{PageEffect, PageMessage};
use senet::ui::{OnlineError, OnlineTask, Request, Route};

use crate::Tab;
use crate::support::relays::{Mood, Relays};

/// Ada has invited Ben, he has joined, and she is about to throw.
fn begun() -> (Relays, Tab, Tab) {
    let mut relays = Relays::default();
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    relays.serve(ben.join(&ada.invite("Ada"), "Ben"));
    relays.serve(&mut ada);
    (relays, ada, ben)
}

fn invite_under(rules: RuleSet, host: &mut Tab) -> String {
    let task = OnlineTask::Invite {
        rules: rules.to_string(),
        points: None,
        name: "Ada".to_owned(),
        is_for_script: false,
    };
    host.go(Route::NewGame).request(Request::OnlineTask(task)).copied_link()
}

/// As [`begun`], with no step that the table takes by itself.
fn begun_under(rules: RuleSet) -> (Relays, Tab, Tab) {
    let mut relays = Relays::default();
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    let invitation = invite_under(rules, ada.set(Toggle::ForcedPlay, false));
    relays.serve(ben.set(Toggle::ForcedPlay, false).join(&invitation, "Ben"));
    relays.serve(&mut ada);
    (relays, ada, ben)
}

fn play_rounds(rounds: usize, relays: &mut Relays, mut tabs: [&mut Tab; 2]) {
    for _ in 0..rounds {
        for tab in &mut tabs {
            relays.play_turn(tab, true);
        }
    }
    relays.serve(tabs[0]);
}

const DAY: f64 = 86_400_000.0;

fn back_after(days: f64, tab: &Tab) -> Tab {
    let mut later = tab.reload();
    later.now += days * DAY;
    later.commands.clear();
    for message in [OnlineMessage::Tick, OnlineMessage::Woken] {
        later.send_to_online(message);
    }
    later
}

/// One player resigns, and both begin a rematch.
fn rematch(relays: &mut Relays, [resigner, other]: [&mut Tab; 2]) {
    relays.serve(resigner.go(Route::Friend).click("Resign").click("Yes, resign").settle().click("Rematch"));
    relays.serve(other).click("Rematch");
    for _ in 0..2 {
        relays.serve(other);
        relays.serve(resigner);
    }
}

fn private_link(relays: &mut Relays, tab: &mut Tab) -> String {
    relays.serve(tab.go(Route::Friend).click("Your private link").click("Show my link")).copy_link()
}

fn opened_elsewhere(link: &str, number: u64) -> Tab {
    let mut tab = Tab::device(number);
    tab.set(Toggle::ForcedPlay, false);
    assert!(!contacts(tab.paste(link)), "the new browser has yet to agree");
    tab.click("Continue");
    tab
}

fn title(tab: &Tab) -> String {
    tab.page.title().split(" · A game").next().unwrap().to_owned()
}

fn contacts(tab: &Tab) -> bool {
    tab.effects.contains(&PageEffect::FetchOnline)
}

#[test]
fn a_whole_game_then_a_rematch_with_the_roles_changed_and_the_score_kept() {
    let (mut relays, mut ada, mut ben) = begun();
    assert_eq!((ada.event(), ada.prompt()), ("Ben has joined.", "Your turn. Throw the sticks."));
    assert_eq!((title(&ada), title(&ben)), ("Your turn · Senet".to_owned(), "Senet".to_owned()));
    assert_eq!((ada.controls().can_hint, ada.controls().can_undo), (None, false));
    play_rounds(200, &mut relays, [&mut ada, &mut ben]);
    assert_eq!((ada.game(), ada.page.route()), (ben.game(), Some(&Route::Result)));
    let winner = ada.session().winner().unwrap();
    let turns = senet::session::length::turn_ends(ada.game()).len();
    assert_eq!(
        relays.published,
        2 * (turns + 2),
        "one event a turn for each relay, and one from each to begin"
    );

    relays.serve(ada.click("Rematch"));
    assert!(
        ada.text().contains("You have asked Ben")
            && relays.serve(&mut ben).text().contains("Ada would like a rematch")
    );
    ben.click("Rematch");
    play_rounds(0, &mut relays, [&mut ben, &mut ada]);
    relays.serve(&mut ada);
    assert!(relays.serve(&mut ben).session().is_awaited() && ben.session().seats().is_here(Side::Light));
    play_rounds(3, &mut relays, [&mut ben, &mut ada]);
    assert!(ada.game() == ben.game() && ada.game().throw_count() >= 6 && ada.kept().len() == 2);
    assert!(
        [&ada, &ben]
            .iter()
            .all(|tab| tab.session().score()[winner.other()] == 1 && tab.session().score()[winner] == 0)
    );
}

/// Plays on until Ada's turn ends differently by her choice of moves.
fn until_a_choice(relays: &mut Relays, ada: &mut Tab, ben: &mut Tab) {
    while ada.reload().play_turn().game() == ada.reload().play_turn_with(false).game() {
        play_rounds(1, relays, [ada, ben]);
    }
}

#[test]
fn resigning_ends_the_game_on_both_devices_even_in_the_middle_of_a_turn() {
    let (mut relays, mut ada, mut ben) = begun();
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    assert!(
        ada.go(Route::Review(None)).text().contains("once the game is over")
            && ada.control("Play from here").is_none()
    );
    ada.close().throw().go(Route::Friend).click("Resign").click("Yes, resign").settle();
    assert!(relays.serve(&mut ada).text().contains("Ben wins!|You have resigned."));
    assert!(relays.serve(&mut ben).text().contains("You win!|Ada has resigned.") && ada.game() == ben.game());
    assert!(!ben.click("Review").think().text().contains("once the game is over"));
}

#[test]
fn only_the_online_client_stores_the_game_and_a_step_waits_for_it() {
    let (mut relays, ada, mut ben) = begun();
    let mut ada = ada.reload_cut_off();
    assert_eq!(ada.input(TableInput::Throw).page.waiting(), Some(Waiting::Loading));
    ada.send(PageMessage::NotLoaded(Part::Online, DownloadError::Unreachable));
    assert_eq!((ada.game().throw_count(), ada.reload().game().throw_count()), (1, 0));
    ada.is_cut_off = false;
    assert_eq!(ada.send(PageMessage::TryAgain).reload().game(), ada.game());
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    assert!(ada.game() == ben.game() && ben.game().throw_count() >= 4);
}

#[test]
fn a_reaction_is_drawn_and_said_until_the_player_acts() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.serve(ben.go(Route::Friend).click("Hello!"));
    let portrait = |tab: &Tab| show::seat(tab.stage(), tab.words(), Side::Dark).portrait;
    assert_eq!((portrait(relays.serve(&mut ada)), portrait(&ben)), ("hello", "hello"));
    assert!(ada.event().contains("Ben says: Hello!"));
    assert_eq!(portrait(ada.input(TableInput::Throw)), "");
}

#[test]
fn a_teachers_link_and_a_kiosk_hide_it_and_stop_what_is_running() {
    let (mut relays, mut ada, _) = begun();
    let invitation = Tab::device(5).invite("Eve");
    relays.serve(ada.paste("online=off")).play_turn();
    assert_eq!((ada.commands.len(), ada.delivery()), (0, DeliveryStatus::Paused));
    for tab in [&mut ada, &mut Tab::open_kiosk("")] {
        assert!(tab.go(Route::NewGame).control("Online").is_none());
        assert!(tab.paste(&invitation).text().contains("turned off here"));
    }
    assert_eq!(relays.serve(ada.close().paste("online=on")).delivery(), DeliveryStatus::Sent);
    assert!(
        ada.go(Route::Class)
            .click("Online play")
            .control("The link")
            .unwrap()
            .attribute("value")
            .unwrap()
            .contains("&online=off&")
    );
}
