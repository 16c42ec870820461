//! One seat in several tabs, or on several devices.

use super::*;

#[test]
fn a_reload_at_any_step_meets_the_same_throws() {
    let (mut relays, mut ada, mut ben) = begun();
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    for _ in 0..10 {
        let whole = ada.reload().play_turn().game().clone();
        while ada.session().is_awaited() {
            match ada.game().moves().last() {
                Some(legal) => ada.tap(legal.from().number()),
                None => ada.throw(),
            };
            ada = Tab::open_with(ada.stored.clone(), "", 1);
        }
        assert_eq!(ada.game(), &whole);
        play_rounds(0, &mut relays, [&mut ada, &mut ben]);
        relays.serve(&mut ben).play_turn();
        relays.serve(&mut ben);
        relays.serve(&mut ada);
    }
}

#[test]
fn a_second_tab_cannot_play_a_turn_that_has_been_played() {
    let (mut relays, mut ada, mut ben) = begun();
    until_a_choice(&mut relays, &mut ada, &mut ben);
    let other_way = ada.reload().play_turn_with(false).stored.clone();
    let played = relays.serve(ada.play_turn()).game().clone();
    let key = format!("game/{}", ada.session().id());
    ada.send(PageMessage::StoredElsewhere(senet::store::Change::Put(
        key.clone(),
        Some(other_way[&key].clone()),
    )));
    assert!(relays.serve(&mut ada).game() == &played && ada.reload().game() == &played);
    assert_eq!(relays.serve(&mut ben).game(), &played);
}

#[test]
fn a_tab_that_does_not_lead_keeps_off_the_relays_and_follows_storage() {
    let (mut relays, mut ada, _) = begun();
    let mut other = ada.reload();
    relays.serve(&mut other).send_to_online(OnlineMessage::Active(false));
    assert!(
        other.commands.iter().all(|order| order.1 == senet::online::relay::SocketCommand::Close)
            && other.commands.len() == 2
    );
    other.commands.clear();
    relays.serve(ada.play_turn());
    assert!(other.follow(&ada).settle().game() == ada.game() && other.delivery() == DeliveryStatus::Sent);
    assert!(other.commands.is_empty());
    assert!(!other.send_to_online(OnlineMessage::Touched).commands.is_empty(), "until it is touched");
}

fn moved_to_a_new_device(old: &mut Tab) -> Tab {
    let backup = old.go(Route::Games).downloaded_by("Move to another device");
    old.close();
    let wrapped: Vec<_> =
        backup.lines().flat_map(|line| line.as_bytes().chunks(72)).map(String::from_utf8_lossy).collect();
    let mut new = Tab::device(3);
    assert!(
        new.go(Route::Games).act("Import", &wrapped.join("\r\n")).text().starts_with("1 game was imported")
    );
    assert!(new.act("Import", &backup).text().contains("here already"));
    assert!(new.click("Resume").commands.is_empty(), "the new device has yet to agree");
    new.go(Route::Friend).click("Connect");
    new
}

#[test]
fn a_moved_game_carries_the_seat_and_the_old_device_follows() {
    let (mut relays, mut ada, mut ben) = begun();
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    let mut new = moved_to_a_new_device(&mut ada);
    play_rounds(5, &mut relays, [&mut new, &mut ben]);
    assert_eq!(relays.serve(&mut ada).game(), ben.game());
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    assert_eq!(relays.serve(&mut new).game(), ben.game());

    let backup = ada.go(Route::Games).downloaded_by("Move to another device");
    assert!(ben.go(Route::Games).act("Import", &backup).text().contains("plays its other side"));

    let seat = &ada.stored[&format!("friend/{}", ada.session().id())];
    let digits = seat.split("seat=").nth(1).unwrap();
    for public in [game_link(ada.session()), record_v1::write(ada.session())] {
        assert!(public.len() < 600 && !public.contains(&digits[..8]), "{public}");
    }
}

#[test]
fn an_export_holds_no_keys_and_a_moved_game_brings_them_later() {
    let (mut relays, mut ada, mut ben) = begun();
    play_rounds(2, &mut relays, [&mut ada, &mut ben]);
    let export = ada.go(Route::Games).exported();
    let seat = ada.downloaded_by("Move to another device");
    assert!(!export.contains("senet-friend") && seat.contains("senet-friend"));

    let mut new = Tab::device(3);
    assert!(new.go(Route::Games).act("Import", &export).control("Move to another device").is_none());
    assert_eq!(new.click("Resume").controls().tag.unwrap(), "Play this game where you began it.");
    new.go(Route::Games).act("Import", &seat).go(Route::Friend).click("Connect");
    play_rounds(2, &mut relays, [&mut new, &mut ben]);
    assert!(new.game() == ben.game() && new.kept().len() == 1);
}

#[test]
fn where_two_devices_play_one_turn_the_friends_answer_settles_it() {
    let (mut relays, mut ada, mut ben) = begun();
    until_a_choice(&mut relays, &mut ada, &mut ben);
    let mut new = moved_to_a_new_device(&mut ada);
    relays.serve(&mut new);
    relays.serve(ada.play_turn());
    relays.serve(&mut ben).play_turn();
    new.now += 1e6;
    assert_ne!(new.play_turn_with(false).game(), ada.game());
    relays.serve(&mut new);
    relays.serve(&mut ben);
    assert_eq!(
        [relays.serve(&mut new).game().clone(), relays.serve(&mut ada).game().clone()],
        [ben.game().clone(), ben.game().clone()]
    );
    play_rounds(2, &mut relays, [&mut new, &mut ben]);
    assert_eq!(new.game(), ben.game());
}
