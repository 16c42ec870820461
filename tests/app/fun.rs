//! The way from the lessons to a first game.

use senet::ai::Level;
use senet::rules::{RuleSet, Side};
use senet::shell::message::PageMessage;
use senet::text::rule_sets::SHORT_GAME;

use crate::{Stored, Tab};

#[test]
fn the_lessons_lead_into_a_short_game_against_the_cat_unless_a_link_has_set_one() {
    for (link, rules, opponent) in
        [("", SHORT_GAME, Some(Level::Cat)), ("rules=classic&opponent=human", RuleSet::CLASSIC, None)]
    {
        let mut tab = Tab::open_with(Stored::new(), link, 1);
        assert_ne!(tab.game().rules(), SHORT_GAME);
        finish_lessons(&mut tab);
        for tab in [&tab, &tab.reload()] {
            assert_eq!(
                (tab.game().rules(), tab.session().seats().level(Side::Dark), tab.game().throw_count()),
                (rules, opponent, 0)
            );
        }
    }
}

fn finish_lessons(tab: &mut Tab) {
    tab.send(PageMessage::LearnOn);
    for number in 1..=9 {
        let piece = tab.throw().stage().offered_moves()[0].from().number();
        assert_eq!(tab.tap(piece).controls().offer.is_some(), number < 9, "Skip, after lesson {number}");
        tab.throw();
    }
}

#[test]
fn a_stray_throw_before_the_lessons_does_not_cost_the_game_against_the_cat() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    finish_lessons(tab.throw());
    assert_eq!(tab.session().seats().level(Side::Dark), Some(Level::Cat));
}

#[test]
fn switching_to_two_players_and_back_keeps_the_opponent() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    finish_lessons(&mut tab);
    assert_eq!(tab.take_offer().session().seats().level(Side::Dark), None);
    assert_eq!(tab.take_offer().session().seats().level(Side::Dark), Some(Level::Cat));
}
