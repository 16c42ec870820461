//! One seat in several browsers.

use senet::rules::Phase;

use super::*;

#[test]
fn either_player_goes_on_elsewhere_and_the_old_browser_follows() {
    for mover in [0, 1] {
        let (mut relays, ada, ben) = begun();
        let mut tabs = [ada, ben];
        let link = private_link(&mut relays, &mut tabs[mover]);
        assert!(link.len() < 450);
        play_rounds(9, &mut relays, tabs.each_mut());
        let mut new = opened_elsewhere(&link, 3);
        assert_eq!((new.delivery(), new.prompt()), (DeliveryStatus::Fetching, "One moment…"));
        assert!(!new.session().is_awaited());
        assert_eq!(relays.serve(&mut new).game(), tabs[0].game());

        std::mem::swap(&mut new, &mut tabs[mover]);
        play_rounds(3, &mut relays, tabs.each_mut());
        assert_eq!([tabs[1].game(), relays.serve(&mut new).game()], [tabs[0].game(); 2]);
        assert!(new.paste(&link).page.route().is_none() && new.kept().len() == 1);
        for public in
            [game_link(new.session()), record_v1::write(new.session()), new.go(Route::Games).exported()]
        {
            assert!(!public.contains(&link[link.len() - 40..]) && !public.contains("senet-friend"));
        }
    }
}

#[test]
fn it_is_offered_while_the_first_turn_waits_and_only_with_a_connection() {
    let mut relays = Relays::default();
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    let invitation = ada.invite("Ada");
    assert!(!relays.serve(&mut ada).status().may_share, "two browsers might each accept a guest");
    relays.serve(ben.join(&invitation, "Ben"));
    assert!(ben.take_offer().text().contains("another browser") && ben.control("Copy link").is_none());
    assert_eq!(ben.click("Show my link").close().controls().offer, None);
    relays.serve(&mut ada);
    relays.moods = [Mood::Down; 2];
    assert!(!relays.serve(ada.play_turn()).status().may_share);
}

/// Plays on until Ada has a choice of moves, and an extra throw after it.
fn until_a_choice_before_an_extra_throw(relays: &mut Relays, ada: &mut Tab, ben: &mut Tab) {
    ada.set(Toggle::ForcedPlay, false);
    loop {
        let game = relays.serve(ada).step(true).game();
        let mut moved = game.clone();
        if game.moves().len() > 1
            && moved.play(game.moves()[game.moves().len() - 1].from()).is_ok()
            && moved.position().turn() == game.position().turn()
        {
            return;
        } else if !ada.session().is_awaited() {
            relays.serve(ada);
            relays.play_turn(ben, true);
        }
    }
}

#[test]
fn an_extra_throw_is_seen_only_once_the_move_before_it_binds_every_browser() {
    let (mut relays, mut ada, mut ben) = begun();
    let link = private_link(&mut relays, &mut ada);
    until_a_choice_before_an_extra_throw(&mut relays, &mut ada, &mut ben);
    let mut spy = opened_elsewhere(&link, 3);
    relays.serve(&mut spy).throw();
    assert_eq!(spy.game(), ada.game());

    let mut cut_off = Relays { moods: [Mood::Down; 2], ..Relays::default() };
    cut_off.serve(spy.step(true)).throw();
    assert_eq!((spy.game().phase(), spy.delivery()), (Phase::Throw, DeliveryStatus::ThrowHeld));
    assert!(spy.reload().session().awaits_agreed_throw());

    assert!(!relays.pass(40.0, &mut spy).session().awaits_agreed_throw());
    ada.now += 1e6;
    assert_ne!(ada.step(false).game(), spy.game());
    assert!(ada.session().awaits_agreed_throw());
    let mut ada = ada.reload();
    ada.now += 1e6;
    assert_eq!(relays.serve(&mut ada).game().turns(), spy.game().turns(), "the later, better move gives way");
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    assert_eq!(relays.serve(&mut spy).game().turns(), ben.game().turns());
}

#[test]
fn two_browsers_that_move_at_the_same_moment_come_to_one_game() {
    let (mut relays, mut ada, mut ben) = begun();
    let link = private_link(&mut relays, &mut ada);
    until_a_choice_before_an_extra_throw(&mut relays, &mut ada, &mut ben);
    let mut other = opened_elsewhere(&link, 3);
    relays.serve(&mut other).throw();
    other.now = ada.now;
    assert_ne!(ada.step(true).game(), other.step(false).game());
    for _ in 0..3 {
        relays.pass(5.0, &mut ada);
        relays.pass(5.0, &mut other);
    }
    assert_eq!(ada.game(), other.game());
    play_rounds(2, &mut relays, [&mut other, &mut ben]);
    assert_eq!(relays.serve(&mut ada).game(), ben.game());
}

#[test]
fn an_export_holds_no_keys_and_the_private_link_brings_them_to_the_same_game() {
    let (mut relays, mut ada, mut ben) = begun();
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    let link = private_link(&mut relays, &mut ada);
    let export = ada.go(Route::Games).exported();
    let mut new = Tab::device(3);
    new.go(Route::Games).act("Import", &export).click("Resume");
    assert_eq!(new.controls().tag.unwrap(), "Short game\nTo play here, open your private link.");
    assert_eq!(new.paste(&link).click("Continue").game(), ada.game());
    play_rounds(2, &mut relays, [&mut new, &mut ben]);
    assert!(new.game() == ben.game() && new.kept().len() == 1);
}

#[test]
fn a_seat_from_an_old_export_cannot_look_ahead() {
    let mut ada = Tab::device(7);
    ada.go(Route::Games).act("Import", include_str!("../../fixtures/friend-1.txt")).click("Resume");
    let seat = senet::formats::friend::read(&ada.stored[&format!("friend/{}", ada.session().id())]).unwrap();
    assert!(senet::online::seat::OnlineSeat::read(&seat).unwrap().protocol.guards.is_shared);
}

#[test]
fn the_fixtures_of_a_shared_seat_open_whole() {
    use senet::formats::{friend, seat_link_v1::SeatLink, standing};
    let save = include_str!("../../fixtures/friend-2.txt");
    let read = friend::read(save).unwrap();
    let seat = senet::online::seat::OnlineSeat::read(&read).unwrap();
    assert!(friend::write(&seat.save(read.id)) == save && !seat.protocol.shared_steps().is_empty());

    let save = include_str!("../../fixtures/standing-2.txt");
    let status = standing::read(save).unwrap();
    assert!(standing::write(&status) == save && status.attention == standing::Attention::Turn);

    let link = include_str!("../../fixtures/private-link-1.txt").trim();
    assert_eq!(SeatLink::read(link.rsplit('=').next().unwrap()).ok(), seat.protocol.seat_link());
    assert!(Tab::device(3).paste(link).text().contains("Continue your game with Ben"));
}

#[test]
fn a_seat_that_cannot_fetch_its_game_is_not_taken_for_a_new_one() {
    let (mut relays, mut ada, _) = begun();
    let mut new = opened_elsewhere(&private_link(&mut relays, &mut ada), 3);
    relays.moods = [Mood::Down; 2];
    assert!(relays.pass(60.0, &mut new).take_offer().text().contains("being fetched"));
    assert!(new.control("Check the connection").is_some());
    assert!(new.go(Route::Games).click("Delete").control("Resign and delete").is_none());
}

#[test]
fn a_rematch_is_reached_by_the_old_link_and_offers_its_own() {
    let (mut relays, mut ada, mut ben) = begun();
    let link = private_link(&mut relays, &mut ada);
    rematch(&mut relays, [&mut ada, &mut ben]);
    assert!(relays.serve(&mut ada).take_offer().text().contains("a private link of its own"));
    play_rounds(2, &mut relays, [&mut ben, ada.close()]);
    let mut new = opened_elsewhere(&link, 3);
    assert!(relays.pass(5.0, &mut new).session().is_rematch() && new.game() == ben.game());
}
