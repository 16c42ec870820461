//! Invitations, and the links and codes that carry a game.

use super::*;

#[test]
fn nothing_is_contacted_before_a_person_has_read_who_carries_the_game() {
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    let form = ada.go(Route::NewGame).click("Online").text();
    assert!(
        ["one.example · two.example", "internet address", "grown-up"].iter().all(|it| form.contains(it))
            && !contacts(&ada)
    );
    let invitation = ada.invite("<b>Ada</b>");
    assert_eq!((ada.prompt(), title(&ada)), ("Waiting for your friend to join.", "Senet".to_owned()));
    let card = ben.paste(&invitation).text();
    assert!(
        ["<b>Ada</b> invites you", "Short game", "one.example", "grown-up"]
            .iter()
            .all(|it| card.contains(it)),
        "{card}"
    );
    assert!(!contacts(&ben) && ben.kept().is_empty());
    assert!(contacts(ben.click("Join")) && !ben.commands.is_empty());
}

#[test]
fn a_third_person_and_the_host_are_told_what_the_invitation_is() {
    let mut relays = Relays::default();
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    let mut eve = Tab::device(3);
    let invitation = ada.invite("Ada");
    assert!(ada.paste(&invitation).text().contains("your own invitation"));
    relays.serve(ben.join(&invitation, "Ben"));
    relays.serve(ada.close());
    assert!(ben.paste(&invitation).text().contains("joined this game already"));
    let link = eve.join(&invitation, "Eve").copied_link();
    assert!(relays.serve(&mut eve).text().contains("choose Your private link"));
    assert!(eve.kept().is_empty() && eve.stored.keys().all(|key| !key.starts_with("friend/")));
    let before = relays.serve(&mut ada).stored.clone();
    assert_eq!(ada.paste(&link).page.route(), Some(&Route::OnlineError(OnlineError::Stranger)));
    assert_eq!(ada.stored, before);
    assert!(Tab::device(4).paste(&link).text().contains("not in this browser"));
}

#[test]
fn a_link_opens_as_people_pass_it_on_or_names_what_is_wrong() {
    let mut ada = Tab::device(1);
    let link = ada.invite("Ada");
    let wrapped: Vec<_> = link.as_bytes().chunks(60).map(String::from_utf8_lossy).collect();
    for form in [
        link.to_uppercase(),
        link.replace('&', "&amp;"),
        format!("{link})."),
        format!("{link}?fbclid=x1"),
        wrapped.join("%0A"),
    ] {
        assert!(Tab::device(2).paste(&form).text().contains("Ada invites you"), "{form}");
    }
    let mail =
        format!("Come and play!\n> https://example.org/invitation.html#{}\nLove, Ada", wrapped.join("\n> "));
    assert!(
        Tab::device(2)
            .go(Route::Games)
            .act("Paste a record", &mail)
            .click("Open it")
            .text()
            .contains("Ada invites you")
    );
    for length in 15..link.len() {
        assert!(Tab::device(2).paste(&link[..length]).text().contains("cut off"), "{length}");
    }
    assert!(
        Tab::device(2).paste(&format!("open=turn&code={}", "a".repeat(10_001))).text().contains("too long")
    );
}

#[test]
fn version_1_of_a_seat_an_invitation_and_a_turn_opens_whole() {
    let fixture = |name: &str| std::fs::read_to_string(format!("tests/fixtures/{name}-1.txt")).unwrap();
    assert!(Tab::device(7).paste(fixture("invitation").trim()).text().contains("Ada invites you"));
    let mut ada = Tab::device(7);
    let throws = ada.go(Route::Games).act("Import", &fixture("friend")).click("Resume").game().throw_count();
    assert!(
        ada.paste(fixture("turn").trim()).settle().game().throw_count() > throws
            && ada.session().is_awaited()
    );
    let mut relays = Relays::default();
    assert_eq!(
        relays.play_turn(ada.go(Route::Friend).click("Connect"), true).delivery(),
        DeliveryStatus::Sent
    );
    let status = senet::formats::standing::read(&fixture("standing")).unwrap();
    assert_eq!((status.delivery, status.code.is_empty()), (DeliveryStatus::Sent, false));
}

#[test]
fn the_readers_take_any_change_to_any_byte() {
    use crate::support::friend_readers::{code, relay, seat, turn};
    for (reader, step) in [(code as fn(&[u8]), 13), (turn, 3), (relay, 29), (seat, 17)] {
        for place in (0..700).step_by(step) {
            reader(&[vec![0; place], vec![1 << (place % 8)]].concat());
        }
    }
}

/// Ben has pressed Join, and the online client has yet to come.
fn joining() -> (Tab, String) {
    let invitation = Tab::device(1).invite("Ada");
    let mut ben = Tab::device(2);
    ben.go(Route::Menu).close().is_cut_off = true;
    ben.join(&invitation, "Ben").is_cut_off = false;
    (ben, invitation)
}

#[test]
fn an_invitation_outlasts_a_failed_download_and_joins_only_while_it_is_wanted() {
    for (answer, joins) in [(PageMessage::TryAgain, true), (PageMessage::StopWaiting, false)] {
        let (mut ben, _) = joining();
        ben.send(PageMessage::NotLoaded(Part::Online, DownloadError::Stalled));
        ben.send(answer).send(PageMessage::TryAgain);
        assert_eq!(ben.session().seats().has_remote(), joins);
        assert!(joins || ben.click("Join").session().seats().has_remote(), "the button works again");
    }
}

#[test]
fn leaving_the_screen_takes_back_a_join_or_an_invitation_that_is_still_loading() {
    let (mut ben, _) = joining();
    assert_eq!(ben.click("Not now").page.waiting(), None);
    let mut ada = Tab::device(1);
    ada.go(Route::Menu).is_cut_off = true;
    ada.go(Route::NewGame).click("Online").click("Invite").close().is_cut_off = false;
    for tab in [&mut ben, &mut ada] {
        tab.send(PageMessage::NotLoaded(Part::Online, DownloadError::Stalled)).send(PageMessage::TryAgain);
        assert!(tab.online.is_some() && !tab.session().seats().has_remote());
    }
}

#[test]
fn an_invitation_whose_screen_cannot_be_fetched_stays_in_the_address() {
    let (_, invitation) = joining();
    let mut ben = Tab::device(2).reload_cut_off();
    ben.paste(&invitation).send(PageMessage::NotLoaded(Part::Screens, DownloadError::Stalled));
    assert_eq!(ben.send(PageMessage::StopWaiting).effects.last(), Some(&PageEffect::KeepLink(invitation)));
}
