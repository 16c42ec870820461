//! What follows a win, and the way from the lessons to a first game.

use senet::ai::Level;
use senet::play::{TableInput, show};
use senet::rules::{RuleSet, Side};
use senet::shell::message::PageMessage;
use senet::text::rule_sets::SHORT_GAME;
use senet::ui::Route;

use crate::{Stored, Tab};

fn scores(tab: &Tab) -> [String; 2] {
    Side::BOTH.map(|side| show::seat(tab.stage(), tab.words(), side).score)
}

#[test]
fn rematches_keep_a_running_score_through_a_reload_and_a_new_game_drops_it() {
    let mut tab = Tab::open("light=30&dark=1&throws=1&light-name=Ada");
    assert_eq!(scores(tab.throw().tap(30)), ["", ""]);
    assert_eq!(scores(&tab.click("Rematch").reload()), ["1", "0"]);
    assert_eq!(tab.controls().offer, None);
    let winner = tab.play_on(5000).game().position().winner().unwrap();
    let [light, dark] = if winner == Side::Light { ["2", "0"] } else { ["1", "1"] };
    assert!(tab.text().contains(&format!("Score: Ada {light}, Dark {dark}.")), "{}", tab.text());
    assert_eq!(scores(&tab), [light, dark]);
    assert_eq!(scores(tab.close().input(TableInput::Undo)), ["1", "0"]);
    assert_eq!(scores(tab.start_between("Ada", "")), ["", ""]);
}

#[test]
fn beating_an_opponent_offers_the_next_and_nothing_else_does() {
    let mut tab = Tab::open("opponent=cat&side=dark&pieces=3&light=1&dark=30&turn=dark&throws=1");
    tab.throw().tap(30).click("Next opponent: Apprentice");
    let lineup = tab.session().seats().lineup();
    let rules = tab.game().rules();
    assert_eq!((lineup.level, lineup.own_side, rules.pieces.get()), (Level::Apprentice, Side::Dark, 3));
    assert_eq!(tab.reload().settings().opponent, lineup);
    for link in [
        "opponent=pharaoh&light=30&dark=1",
        "opponent=cat&side=dark&light=30&dark=1",
        "opponent=human&light=30&dark=1",
    ] {
        let mut tab = Tab::open_with(Stored::new(), &format!("{link}&throws=1"), 1);
        assert!(
            tab.play_on(1).control("Rematch").is_some() && tab.control("Next opponent").is_none(),
            "{link}"
        );
    }
}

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

#[test]
fn a_deleted_game_leaves_no_score_on_the_table() {
    let mut tab = Tab::open("light=30&dark=1&throws=1");
    tab.throw().tap(30).go(Route::Games).click("Delete").click("Delete for good");
    assert_eq!(scores(&tab), ["", ""]);
}

#[test]
fn a_won_retry_is_marked_and_offers_no_next_opponent() {
    let mut tab = Tab::open("opponent=vizier&light=30&dark=1&throws=1");
    assert!(tab.throw().tap(30).go(Route::Result).text().contains("Next opponent"));
    let retry = tab.session().retry(1, tab.next_game());
    let text = tab.play(retry).tap(30).go(Route::Result).text();
    assert!(
        text.contains("You win!") && text.contains("|Retry|") && !text.contains("Next opponent"),
        "{text}"
    );
}
