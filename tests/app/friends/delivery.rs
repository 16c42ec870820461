//! How turns get across: by links, by relays that fail, and after weeks away.

use super::*;

#[test]
fn a_game_and_its_rematch_go_by_links_alone_and_an_old_link_changes_nothing() {
    let mut relays = Relays { moods: [Mood::Down; 2], ..Relays::default() };
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    for tab in [&mut ada, &mut ben] {
        tab.set(senet::settings::Toggle::ForcedPlay, false);
    }
    relays.serve(ben.join(&ada.invite("Ada"), "Ben"));
    assert_eq!(
        (ben.delivery(), ben.controls().offer.as_deref()),
        (DeliveryStatus::Unsent, Some("Send your turn"))
    );
    let mut links = vec![ben.copied_link()];
    let mut tabs = [&mut ada, &mut ben];
    while tabs[0].paste(links.last().unwrap()).settle().session().winner().is_none() {
        assert_eq!(relays.serve(tabs[0]).controls().offer, None, "nothing has to be sent yet");
        links.push(tabs[0].play_turn().close().copied_link());
        tabs.swap(0, 1);
    }
    for tab in &mut tabs {
        let before = tab.close().stored.clone();
        for link in &links {
            assert!(tab.paste(link).stored == before && tab.page.route().is_none());
        }
    }
    for first in [0, 1] {
        let [mut ada, mut ben] = [&ada, &ben].map(Tab::reload);
        let mut tabs = [&mut ada, &mut ben];
        tabs.swap(0, first);
        let asking = tabs[0].go(Route::Result).click("Rematch").copied_link();
        let mut link = tabs[1].paste(&asking).take_offer().copied_link();
        for _ in 0..6 {
            if tabs[0].paste(&link).session().is_awaited() {
                tabs[0].play_turn();
            }
            link = tabs[0].copied_link();
            tabs.swap(0, 1);
        }
        assert!(tabs[0].paste(&link).game().clone() == *tabs[1].game() && tabs[0].game().throw_count() >= 5);
        assert!(tabs[0].session().is_rematch());
    }
}

#[test]
fn the_table_tells_the_truth_about_the_last_turn() {
    let busy = Mood::Refusing("rate-limited: slow down");
    for (moods, at_once, later) in [
        ([Mood::Working, Mood::Down], DeliveryStatus::Sent, DeliveryStatus::Sent),
        ([Mood::Silent, Mood::Working], DeliveryStatus::Sent, DeliveryStatus::Sent),
        ([Mood::Down, Mood::Down], DeliveryStatus::Unsent, DeliveryStatus::Unsent),
        ([Mood::Silent, Mood::Down], DeliveryStatus::Sending, DeliveryStatus::Unsent),
        ([busy, Mood::Down], DeliveryStatus::Sending, DeliveryStatus::Sending),
        ([Mood::Refusing("blocked: pay first"), Mood::Down], DeliveryStatus::Unsent, DeliveryStatus::Unsent),
        (
            [Mood::Refusing("invalid: created_at too late"), Mood::Down],
            DeliveryStatus::WrongClock,
            DeliveryStatus::WrongClock,
        ),
    ] {
        let (mut relays, mut ada, mut ben) = begun();
        relays.moods = moods;
        assert_eq!(ada.play_turn().delivery(), DeliveryStatus::Sending);
        assert_eq!(relays.serve(&mut ada).delivery(), at_once);
        let before = relays.published;
        for _ in 0..30 {
            assert_eq!(relays.pass(10.0, &mut ada).delivery(), later);
        }
        assert!(relays.published - before < 20, "it backs off");
        assert_eq!(ada.controls().offer.is_some(), later.is_trouble());
        relays.moods = Default::default();
        assert_eq!(relays.pass(40.0, &mut ada).delivery(), DeliveryStatus::Sent);
        assert_eq!(relays.serve(&mut ben).game(), ada.game());
    }
}

#[test]
fn a_wiped_relay_is_given_the_turn_again_and_a_full_one_is_not() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.serve(ada.play_turn());
    let before = relays.published;
    relays.pass(300.0, &mut ada.reload());
    assert_eq!(relays.published, before);
    relays.events = Default::default();
    relays.pass(130.0, &mut ada);
    assert_eq!(relays.serve(&mut ben).game(), ada.game());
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

#[test]
fn an_ending_and_a_wish_for_a_rematch_outlast_a_wiped_relay_and_weeks_away() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.serve(ada.go(Route::Friend).click("Resign").click("Yes, resign").settle());
    ada.close().paste("opponent=cat");
    relays.events = Default::default();
    relays.serve(&mut back_after(20.0, &ada));
    assert_eq!(relays.serve(&mut ben).session().winner(), Some(Side::Dark));

    relays.serve(ben.click("Rematch"));
    relays.events = Default::default();
    let mut ben = back_after(50.0, &ben);
    relays.serve(&mut ben);
    let mut ada = back_after(50.0, &ada);
    let ended = ada.kept().into_iter().find(|it| it.seats().has_remote()).unwrap();
    relays.serve(ada.play(ended)).take_offer();
    relays.serve(&mut ada);
    assert!(relays.serve(&mut ben).session().is_rematch());
}
