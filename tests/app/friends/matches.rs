//! Matches against a friend, and the offer of a friend's turn.

use senet::formats::invitation_v1::Invitation;
use senet::rules::RuleSet;
use senet::ui::Route;

use super::{begun, play_rounds};
use crate::Tab;
use crate::matches::difference;
use crate::support::relays::Relays;

fn own_score(tab: &Tab) -> [u16; 2] {
    let own = tab.session().seats().viewpoint();
    [own, own.other()].map(|side| tab.session().score()[side])
}

#[test]
fn both_devices_keep_one_score_take_turns_to_begin_and_see_one_summary() {
    let mut relays = Relays::default();
    let [mut ada, mut ben] = [1, 2].map(Tab::device);
    ada.go(Route::NewGame).click("Online").click("Short game").act("Match", "First to 3").click("Invite");
    assert!(ben.paste(&ada.copied_link()).text().contains("Short game · First to 3"));
    relays.serve(ben.click("Join"));
    for round in 0..2 {
        let mut wins = [0, 0];
        let first = ada.session().seats().viewpoint();
        for side in [first, first.other()].into_iter().cycle() {
            assert_eq!((ada.session().seats().viewpoint(), own_score(&ada)), (side, wins));
            assert_eq!(ada.session().is_rematch(), round > 0 || wins != [0, 0]);
            play_rounds(200, &mut relays, [&mut ada, &mut ben]);
            wins[usize::from(ada.session().winner() != Some(side))] += 1;
            assert_eq!([own_score(&ada), own_score(&ben)], [wins, [wins[1], wins[0]]]);
            let is_decided = wins.contains(&3);
            if is_decided {
                let counted = format!("Games: {}.", wins[0] + wins[1]);
                assert!(
                    [&mut ada, &mut ben]
                        .into_iter()
                        .all(|tab| tab.think_for(usize::MAX).text().contains(&counted))
                );
                assert_eq!(difference(&ada, true), difference(&ben, true));
            }
            if round == 0 && wins[0] + wins[1] == 1 {
                assert_eq!(ada.reload().controls().offer.as_deref(), Some("Next game"));
                assert_ne!(ada.reload().paste("online=off").controls().offer.as_deref(), Some("Next game"));
            }
            let label = if is_decided { "Rematch" } else { "Next game" };
            relays.serve(ada.click(label));
            assert_eq!(relays.serve(&mut ben).text().contains("is ready for the next game"), !is_decided);
            ben.click(label);
            for _ in 0..2 {
                relays.serve(&mut ben);
                relays.serve(&mut ada);
            }
            if is_decided {
                break;
            }
        }
    }
}

#[test]
fn an_invitation_to_a_match_opens_and_its_terms_are_no_name_of_rules() {
    let invitation = Invitation::read(include_str!("../../fixtures/invitation-2.txt")).unwrap();
    assert_eq!((invitation.rules(), invitation.part_of().unwrap().points), (RuleSet::CLASSIC, 5));
    assert!(invitation.terms.parse::<RuleSet>().is_err());
}

#[test]
fn after_another_game_the_table_offers_a_friends_waiting_turn_first() {
    let (_, mut ada, _) = begun();
    let waiting = ada.session().id();
    ada.paste("light=30&dark=1&throws=1").throw().tap(30).close();
    let mut later = ada.reload();
    assert_eq!(later.prompt(), "It is your turn against Ben.");
    assert_eq!(later.take_offer().session().id(), waiting);
}
