//! One seat in several tabs.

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
