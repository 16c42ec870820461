//! Telling the player of games that wait for them.

use senet::ui::ScreenEffect;

use super::*;

fn badge(tab: &Tab) -> Option<u32> {
    tab.effects
        .iter()
        .rev()
        .find_map(|effect| if let PageEffect::Badge(count) = effect { Some(*count) } else { None })
}

fn notifications(tab: &Tab) -> Vec<&str> {
    tab.effects
        .iter()
        .filter_map(
            |effect| if let PageEffect::Notify(_, sentence) = effect { Some(&sentence[..]) } else { None },
        )
        .collect()
}

#[test]
fn a_turn_off_the_table_shows_on_the_menu_the_title_and_the_icon_and_is_one_tap_away() {
    let (mut relays, mut ada, mut ben) = begun();
    let with_ben = ada.session().id();
    assert!(!ada.page.has_waiting_game(), "it is on the table");
    relays.play_turn(&mut ada, true);
    let mut eve = Tab::device(3);
    relays.serve(eve.join(&ada.invite("Ada"), "Eve"));
    relays.play_turn(&mut ada, true).paste("opponent=cat");
    assert_eq!((ada.page.has_waiting_game(), title(&ada), badge(&ada)), (false, "Senet".to_owned(), Some(0)));

    relays.play_turn(&mut ben, true);
    relays.play_turn(&mut eve, true);
    relays.serve(&mut ada);
    for tab in [&ada, &ada.reload_cut_off()] {
        assert_eq!(
            (tab.page.has_waiting_game(), title(tab), badge(tab)),
            (true, "Your turn · Senet".to_owned(), Some(2))
        );
    }
    assert!(ada.go(Route::Menu).text().contains("A game is waiting for you"));
    assert!(ada.go(Route::Games).text().starts_with("|It is your turn against"));
    assert_eq!((ada.click("It is your turn against Ben").session().id(), ada.page.route()), (with_ben, None));
}

#[test]
fn a_resignation_and_a_rematch_reach_a_game_that_has_left_the_table() {
    let (mut relays, mut ada, mut ben) = begun();
    relays.play_turn(&mut ada, true).paste("opponent=cat");
    relays.serve(ben.go(Route::Friend).click("Resign").click("Yes, resign"));
    assert_eq!(title(relays.serve(&mut ada)), "News from a friend · Senet");
    assert!(ada.go(Route::Games).click("Ben has resigned").text().contains("You win!"));
    assert!(!ada.paste("opponent=cat").page.has_waiting_game(), "it has been seen");

    let mut ada = back_after(3.0, &ada);
    relays.serve(ben.click("Rematch"));
    assert!(relays.serve(&mut ada).page.has_waiting_game());
    ada.go(Route::Games).click("Ben would like a rematch").click("Rematch");
    relays.serve(&mut ada);
    assert!(relays.serve(&mut ben).session().is_rematch() && ada.session().is_rematch());
}

#[test]
fn a_notification_comes_only_if_asked_for_and_out_of_sight() {
    for (is_asked_for, is_visible) in [(false, false), (true, true), (true, false)] {
        let (mut relays, mut ada, mut ben) = begun();
        relays.play_turn(&mut ada, true);
        if is_asked_for {
            assert!(
                ada.go(Route::Friend).click("Notify me").screen_effects.contains(&ScreenEffect::AskToNotify)
            );
        }
        let mut ada = ada.reload();
        ada.send(PageMessage::Visible(is_visible));
        relays.play_turn(&mut ben, true);
        let expected = (is_asked_for && !is_visible).then_some("It is your turn against Ben.");
        assert_eq!(notifications(relays.serve(&mut ada)), expected.as_slice());
    }
}
