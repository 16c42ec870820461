//! Deleting, resigning and rematches.

use senet::ui::FriendAction;

use super::*;

fn seats(tab: &Tab) -> usize {
    tab.stored.keys().filter(|key| key.starts_with("friend/") || key.starts_with("standing/")).count()
}

#[test]
fn deleting_a_live_game_resigns_it_and_waits_until_that_is_sent() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.moods = [Mood::Down; 2];
    assert!(ada.go(Route::Games).click("Delete").text().contains("Ben is still playing"));
    assert!(ada.control("Delete for good").is_none());
    relays.serve(ada.click("Resign and delete"));
    assert!(ada.click("Delete").text().contains("Ben may never hear of it") && seats(&ada) == 2);

    relays.moods = Default::default();
    let mut ada = ada.reload();
    assert!(relays.serve(&mut ada).kept().is_empty() && seats(&ada) == 0);
    assert!(relays.serve(&mut ben).text().contains("Ada has resigned"));
}

#[test]
fn an_invitation_that_nobody_has_joined_is_deleted_at_once() {
    let mut ada = Tab::device(1);
    ada.invite("Ada");
    assert!(ada.go(Route::Games).click("Delete").text().contains("nobody will answer"));
    assert_eq!(seats(ada.click("Delete for good")), 0);
}

#[test]
fn a_resignation_that_could_not_be_sent_keeps_its_link() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.moods = [Mood::Down; 2];
    relays.serve(ada.go(Route::Friend).click("Resign").click("Yes, resign")).paste("opponent=cat");
    let mut ada = ada.reload();
    assert!(relays.serve(&mut ada).page.has_waiting_game());
    let link = ada.go(Route::Games).click("Your game with Ben is not").click("Send your turn").copy_link();
    assert!(ben.paste(&link).settle().text().contains("Ada has resigned"));
}

#[test]
fn an_old_invitation_or_turn_leads_to_the_latest_rematch() {
    let mut relays = Relays::default();
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    let invitation = ada.invite("Ada");
    let turn = relays.serve(ben.join(&invitation, "Ben")).copied_link();
    relays.serve(&mut ada);
    rematch(&mut relays, [&mut ada, &mut ben]);
    rematch(&mut relays, [&mut ben, &mut ada]);
    for tab in [&mut ada, &mut ben] {
        let latest = tab.session().id();
        assert_eq!(tab.session().score().0, [1, 1]);
        assert_eq!(
            tab.paste("opponent=cat").paste(&invitation).click("Go to the game").session().id(),
            latest
        );
    }
    let latest = ada.session().id();
    assert_eq!(ada.paste("opponent=cat").paste(&turn).session().id(), latest);
}

#[test]
fn an_abandoned_rematch_offers_no_expired_turn() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.serve(ada.go(Route::Friend).click("Resign").click("Yes, resign").settle().click("Rematch"));
    relays.serve(&mut ben).click("Rematch");
    relays.serve(&mut ben);
    relays.events = Default::default();
    let mut ben = back_after(40.0, &ben);
    assert_eq!(relays.serve(&mut ben).delivery(), DeliveryStatus::Sent);
    let today = ben.next_game().id.started / 1000;
    assert!(relays.events.iter().flatten().all(|event| event["created_at"].as_u64().unwrap() + 60 > today));
    let before = relays.published;
    relays.pass(600.0, &mut ben);
    assert_eq!(relays.published, before, "a relay that has it is not sent it again");
    assert!(relays.serve(&mut back_after(40.0, &ada)).session().is_rematch());
}

#[test]
fn deleting_around_a_rematch_warns_or_resigns() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.serve(ada.go(Route::Friend).click("Resign").click("Yes, resign").settle().click("Rematch"));
    assert!(ada.go(Route::Games).click("Delete").text().contains("If Ben accepts your rematch"));
    ben.now += 1000.0;
    relays.serve(&mut ben).click("Rematch");
    let rematch = ben.session().id();
    relays.serve(&mut ben).request(Request::OnlineTask(OnlineTask::In(rematch, FriendAction::Leave)));
    assert_eq!(relays.serve(&mut ben).kept().len(), 2);
    relays.pass(5.0, ada.close());
    assert_eq!(relays.pass(5.0, &mut ben).kept().len(), 1);
    assert!(relays.serve(&mut ada).session().is_rematch() && ada.text().contains("Ben has resigned"));
}
