//! Play that offers no choice, which the table takes over by default.

use senet::play::TableInput;
use senet::rules::{Landing, Phase, Side, Throw};
use senet::settings::Toggle;
use senet::shell::message::PageMessage;
use senet::ui::Route;

use crate::{Stored, Tab};

const ENDING: &str = "opponent=cat&light=28,29,30&dark=1,2,3";

/// With no guides there are no notes, each of which would pause the game once.
fn open(link: &str, seed: u64) -> Tab {
    Tab::open_with(Stored::new(), &format!("guides=off&{link}"), seed)
}

#[test]
fn it_plays_the_same_game_sooner_and_never_takes_a_choice() {
    for seed in 1..=5 {
        let mut by_hand = open("opponent=cat&forced=off", seed);
        by_hand.play_on(5000);
        let mut quick = open("opponent=cat", seed);
        quick.throw();
        while let Phase::Throw | Phase::Move(_) = quick.game().phase() {
            let moves = quick.game().moves();
            assert_ne!(moves.len(), 1, "an only move waits for no tap");
            match moves.last() {
                Some(legal) => quick.tap(legal.from().number()),
                None => quick.throw(),
            };
        }
        assert_eq!(quick.game(), by_hand.game());
        assert!(quick.now < 0.8 * by_hand.now, "{} and {} ms", quick.now, by_hand.now);
    }
}

#[test]
fn it_waits_for_a_first_tap_also_after_a_reload() {
    let mut tab = open(ENDING, 1);
    assert_eq!(tab.settle().game().throw_count(), 0);
    let mut reloaded = tab.input(TableInput::Throw).reload();
    assert!(tab.settle().session().winner().is_some());
    assert!(reloaded.settle().game().turns().len() <= 2 && reloaded.session().turn() == Side::Light);
}

#[test]
fn set_throws_and_real_sticks_are_left_to_the_player() {
    let mut tab = open("light=28&dark=1&throws=3", 1);
    assert_eq!(tab.throw().prompt(), "Light, move the marked piece.");

    let mut tab = open("opponent=human&light=28,29&dark=1", 1);
    tab.set(Toggle::RealSticks, true).input(TableInput::Enter(Throw::One)).settle();
    assert_eq!((tab.prompt(), tab.game().throw_count()), ("Light, throw again and tap the count.", 1));
    assert_eq!(tab.controls().hand_over, None);
}

#[test]
fn the_throws_can_be_taken_back_and_handed_over_again() {
    let mut tab = open(ENDING, 1);
    assert_eq!(tab.input(TableInput::Throw).controls().hand_over.as_deref(), Some("Let me throw"));
    assert!(tab.input(TableInput::HandOver).settle().prompt().contains("Throw"));
    assert_eq!(tab.controls().hand_over.as_deref(), Some("Throw for me"));
    assert_eq!(tab.input(TableInput::HandOver).prompt(), "Throwing for you…");
    assert!(tab.settle().session().winner().is_some());
}

#[test]
fn it_waits_after_an_undo_for_a_note_and_out_of_sight() {
    let mut tab = open(ENDING, 1);
    tab.input(TableInput::Throw).send(PageMessage::Visible(false));
    assert_eq!(tab.settle().game().throw_count(), 1);
    assert_eq!(tab.send(PageMessage::Visible(true)).go(Route::Menu).settle().game().throw_count(), 1);
    let undone = tab.close().settle().close().input(TableInput::Undo).game().clone();
    assert_eq!(tab.settle().game(), &undone);
    assert_eq!(tab.prompt(), "Move the marked piece.");

    let mut tab = Tab::open_with(Stored::new(), ENDING, 1);
    assert!(tab.throw().controls().note.is_some() && !tab.is_busy() && tab.session().winner().is_none());
}

#[test]
fn a_forced_fall_is_shown_for_longer_before_it_is_played() {
    let mut waits = [0.0; 2];
    for seed in 1..20 {
        let mut tab = Tab::open_with(Stored::new(), "opponent=human&light=26&dark=1", seed);
        tab.set(Toggle::Guides, false).input(TableInput::Throw).now += 9999.0;
        tab.send(PageMessage::Tick).set(Toggle::Guides, true);
        assert_eq!((tab.prompt(), tab.frame().scene.paths.len()), ("Only one piece can move.", 1));
        let falls = matches!(tab.game().moves()[0].landing(), Landing::Water(_));
        waits[usize::from(falls)] = tab.stage().wake_at().unwrap() - tab.now;
    }
    assert!(waits[0] > 350.0 && waits[1] > 1.5 * waits[0], "{waits:?}");
}

#[test]
fn always_throw_for_me_stops_at_each_choice() {
    let mut tab = open("opponent=human", 1);
    tab.set(Toggle::AutoThrow, true);
    for _ in 0..5 {
        let moves = tab.settle().game().moves();
        assert!(moves.len() > 1);
        tab.tap(moves[0].from().number());
    }
}
