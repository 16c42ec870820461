//! How turns get across: by links, by relays that fail, and after weeks away.

use super::*;

#[test]
fn a_game_and_its_rematch_go_by_links_alone_and_an_old_link_changes_nothing() {
    let mut relays = Relays { moods: [Mood::Down; 2], ..Relays::default() };
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    for tab in [&mut ada, &mut ben] {
        tab.set(Toggle::ForcedPlay, false);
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
        ([Mood::Refusing("error: disk full"), Mood::Down], DeliveryStatus::Unsent, DeliveryStatus::Unsent),
        ([Mood::Forgetting, Mood::Down], DeliveryStatus::Unsent, DeliveryStatus::Unsent),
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
        for _ in 0..15 {
            assert_eq!(relays.pass(20.0, &mut ada).delivery(), later);
        }
        assert!(relays.published - before < 20, "it backs off");
        assert_eq!(ada.controls().offer.as_deref() == Some("Send your turn"), later.is_trouble());
        relays.moods = Default::default();
        assert_eq!(relays.pass(160.0, &mut ada).delivery(), DeliveryStatus::Sent);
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

#[test]
fn a_relay_that_has_refused_for_good_is_not_asked_again() {
    let reasons = [
        "blocked: no",
        "pow: 28 bits",
        "restricted: subscription expired",
        "auth-required: log in",
        "mute: no",
        "invalid: kind",
    ];
    for reason in reasons {
        let (mut relays, mut ada, _) = begun();
        relays.moods = [Mood::Refusing(reason); 2];
        let before = relays.published;
        relays.pass(600.0, ada.play_turn()).send_to_online(OnlineMessage::Woken);
        assert_eq!(
            (relays.serve(&mut ada).delivery(), relays.published - before),
            (DeliveryStatus::Unsent, 2)
        );
        relays.serve(ada.go(Route::Friend).click("Hello!"));
        assert_eq!(relays.published - before, if reason.starts_with("invalid") { 4 } else { 2 }, "{reason}");
    }
    for (reason, tries_again) in [("auth-required: log in", false), ("error: restarting", true)] {
        let mut relays = Relays { moods: [Mood::Closing(reason); 2], ..Relays::default() };
        let mut ada = Tab::device(1);
        ada.invite("Ada");
        assert_eq!(relays.pass(600.0, &mut ada).delivery(), DeliveryStatus::Unreachable);
        assert_eq!(relays.opened > 2, tries_again);
    }
}

#[test]
fn each_handshake_is_given_longer_than_the_last() {
    let mut ada = Tab::device(1);
    ada.invite("Ada");
    let mut waits = Vec::new();
    let mut opened_at = 0.0;
    while waits.len() < 5 {
        for (_, command) in ada.commands.drain(..).filter(|command| command.0 == 0) {
            if command == senet::online::relay::SocketCommand::Open {
                opened_at = ada.now;
            } else {
                waits.push(((ada.now - opened_at) / 1000.0).round());
            }
        }
        ada.now = ada.online.as_ref().unwrap().wake_at().unwrap();
        ada.send_to_online(OnlineMessage::Tick);
    }
    assert_eq!(waits, [15.0, 30.0, 60.0, 120.0, 120.0]);
}

#[test]
fn the_check_says_which_relays_keep_a_turn_and_then_lets_them_go() {
    let mut ada = Tab::device(1);
    ada.go(Route::NewGame).click("Online");
    for (mood, verdict) in [
        (Mood::Down, "No answer"),
        (Mood::Silent, "No answer"),
        (Mood::Forgetting, "Does not keep moves"),
        (Mood::Refusing("blocked: no"), "Does not keep moves"),
        (Mood::Refusing("invalid: created_at too late"), "Says that your clock is wrong"),
        (Mood::Working, "Works"),
    ] {
        let mut relays = Relays { moods: [Mood::Working, mood], ..Relays::default() };
        let text = relays.pass(20.0, ada.click("Check the connection")).text();
        assert!(text.contains(&format!("one.example |Works|two.example |{verdict}")), "{text}");
        assert!(ada.online.as_ref().unwrap().wake_at().is_none() && ada.kept().is_empty());
    }
}
