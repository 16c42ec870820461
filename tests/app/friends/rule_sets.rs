//! Rules under which dark throws first, or a player chooses between the rescue and a throw.

use senet::formats::{read_game, write_game};
use senet::rules::Square;
use senet::session::{PlayerAction, Session};

use super::*;

/// The side whose piece is drawn beside the player's name.
fn side_of_name_field(tab: &Tab) -> String {
    let body = tab.screens.dialog().unwrap().body;
    let holds_field =
        |label: &&senet::ui::Node| label.children.iter().any(|part| part.attribute("id") == Some("own-name"));
    body.descendants().into_iter().find(holds_field).unwrap().attribute("data-side").unwrap().to_owned()
}

#[test]
fn the_host_throws_first_in_a_game_and_in_its_rematch_and_the_score_follows_the_player() {
    for rules in RuleSet::PRESETS {
        let first = rules.first_side();
        let (mut relays, mut ada, mut ben) = begun_under(rules);
        assert!(ada.session().is_awaited() && ada.session().seats().viewpoint() == first);
        assert_eq!([first, first.other()].map(|side| &*ben.session().seats()[side].name), ["Ada", "Ben"]);
        play_rounds(20, &mut relays, [&mut ada, &mut ben]);
        let link = private_link(&mut relays, &mut ben);
        let mut ben = opened_elsewhere(&link, 3);
        let mut ada = ada.reload();
        play_rounds(3, &mut relays, [&mut ada, &mut ben]);
        assert!(ada.game() == ben.game() && ada.game().throw_count() > 40);

        rematch(&mut relays, [&mut ada, &mut ben]);
        assert!(relays.serve(&mut ben).session().is_awaited() && ben.session().seats().viewpoint() == first);
        for tab in [&ada, &ben] {
            let score = tab.session().score();
            assert_eq!((tab.game().rules(), score[first], score[first.other()]), (rules, 1, 0));
        }
        rematch(&mut relays, [&mut ada, &mut ben]);
        assert_eq!((ada.session().score()[first], ada.session().score()[first.other()]), (0, 2));
    }
}

#[test]
fn an_invitation_shows_the_guests_side_and_only_what_differs_from_a_named_set() {
    let mut ada = Tab::device(1);
    let mut ben = Tab::device(2);
    let invitation = invite_under(RuleSet::JEQUIER, &mut ada);
    assert!(ada.session().awaits_friend() && ada.paste(&invitation).text().contains("your own invitation"));
    assert!(ben.paste(&invitation).text().contains("After Jéquier") && !ben.text().contains("except"));
    assert_eq!(side_of_name_field(&ben), "light");
    assert!(ben.click("Join").paste(&invitation).text().contains("joined this game already"));

    ben.paste(&invite_under("classic&pieces=3&water=stay".parse().unwrap(), &mut Tab::device(3)));
    let body = ben.screens.dialog().unwrap().body;
    assert_eq!(body.descendants().iter().filter(|node| node.tag == "li").count(), 1);
    assert!(ben.text().contains("Like “Short game”, except:") && side_of_name_field(&ben) == "dark");
}

/// Plays until Ada may rescue, for the time after `earlier` times at which she did.
fn at_a_rescue(earlier: usize) -> (Relays, Tab, Tab) {
    let (mut relays, mut ada, mut ben) = begun_under(RuleSet::KENDALL_1978);
    let mut choices = 0;
    loop {
        while relays.serve(&mut ada).session().is_awaited() {
            choices += usize::from(ada.game().rescue().is_some());
            if choices > earlier {
                return (relays, ada, ben);
            }
            // A piece waits on 26 for its 1.
            let moves = ada.game().moves();
            let wanted =
                moves.iter().max_by_key(|it| (it.falls(), it.from().number() < 26, it.from().number()));
            match wanted {
                Some(legal) => ada.tap(legal.from().number()),
                None => ada.throw(),
            };
        }
        assert_eq!(relays.play_turn(&mut ben, false).session().winner(), None);
    }
}

fn holds_no_coming_throw(session: &Session) -> bool {
    session.throws().recorded.len() == session.game().throw_count()
}

fn offers_both(tab: &Tab) -> bool {
    tab.controls().can_throw
        && matches!(*tab.stage().offered_moves(), [only] if only.is_rescue())
        && !tab.is_busy()
}

#[test]
fn the_throw_is_nowhere_until_it_is_chosen_and_the_rescue_reaches_the_friend() {
    let (mut relays, mut ada, mut ben) = at_a_rescue(0);
    let mut elsewhere = opened_elsewhere(&private_link(&mut relays, &mut ada), 3);
    let mut imported = Tab::device(4);
    imported.go(Route::Games).act("Import", &ada.go(Route::Games).exported()).click("Resume");
    assert!(holds_no_coming_throw(imported.throw().session()) && imported.game() == ada.close().game());
    for tab in [&ada, &ada.reload(), relays.serve(&mut elsewhere)] {
        let save = read_game(&tab.stored[&format!("game/{}", tab.session().id())]).unwrap();
        assert!(offers_both(tab) && holds_no_coming_throw(tab.session()) && holds_no_coming_throw(&save));
    }
    relays.serve(ada.tap(27));
    assert_eq!(ada.game().turns().last().unwrap().throw, None);
    assert_eq!(
        [relays.serve(&mut ben).game(), relays.serve(&mut elsewhere).game(), ada.reload().game()],
        [ada.game(); 3]
    );
    assert!(ben.event().contains("Ada rescued a piece") && ben.session().is_awaited());
}

#[test]
fn after_the_throw_neither_a_reload_nor_another_tab_can_rescue() {
    for earlier in 0..3 {
        let (mut relays, mut ada, mut ben) = at_a_rescue(earlier);
        let mut stale = ada.session().clone();
        stale.apply(stale.turn(), PlayerAction::Move(Square::WATER)).unwrap();
        let throws = ada.game().throw_count();
        let thrown = ada.throw().game().clone();
        assert_eq!(thrown.throw_count(), throws + 1);
        let mut ada = ada.reload();
        ada.request(Request::OnlineTask(OnlineTask::Play(stale.id(), write_game(&stale))));
        assert_eq!(ada.reload().game(), &thrown);
        assert_eq!(relays.play_turn(&mut ada, true).game(), relays.serve(&mut ben).game());
    }
}

#[test]
fn in_several_browsers_the_throw_is_seen_only_once_its_choice_binds_them_all() {
    let (mut relays, mut ada, mut ben) = at_a_rescue(0);
    let mut spy = opened_elsewhere(&private_link(&mut relays, &mut ada), 3);
    let before = relays.serve(&mut spy).game().clone();
    let mut cut_off = Relays { moods: [Mood::Down; 2], ..Relays::default() };
    assert_eq!(cut_off.serve(spy.throw()).delivery(), DeliveryStatus::ThrowHeld);
    assert_eq!(spy.prompt(), "One moment…");
    for tab in [&mut spy.reload(), &mut spy] {
        assert!(tab.tap(27).throw().game() == &before && holds_no_coming_throw(tab.session()));
    }

    assert_eq!(relays.pass(40.0, &mut spy).game().throw_count(), before.throw_count() + 1);
    ada.now += 1e6;
    assert_eq!(cut_off.serve(ada.tap(27)).delivery(), DeliveryStatus::RescueHeld);
    assert!(ada.go(Route::Friend).control("Copy link").is_none(), "nor can the rescue go round the relays");
    assert_eq!(relays.pass(40.0, ada.close()).game(), spy.game());
    relays.play_turn(&mut ada, true);
    assert_eq!([relays.serve(&mut ben).game(), relays.serve(&mut spy).game()], [ada.game(); 2]);
}

#[test]
fn a_choice_of_the_throw_that_no_relay_has_gives_way_to_a_rescue() {
    let (mut relays, mut ada, mut ben) = at_a_rescue(0);
    let mut other = opened_elsewhere(&private_link(&mut relays, &mut ada), 3);
    Relays { moods: [Mood::Down; 2], ..Relays::default() }.serve(relays.serve(&mut other).throw());
    relays.serve(ada.tap(27));
    assert_eq!([relays.pass(40.0, &mut other).game(), relays.serve(&mut ben).game()], [ada.game(); 2]);
}
