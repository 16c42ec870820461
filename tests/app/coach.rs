//! The coach, who offers to take a costly move back.

use senet::play::TableInput;
use senet::shell::message::PageMessage;
use senet::ui::Route;

use crate::Tab;

/// Each throw of 1 lets the piece on 26 fall into the Water.
const TEMPTING: &str = "light=20,26&dark=3&throws=1,1,1,1";

fn coached(link: &str) -> Tab {
    let mut tab = Tab::open(link);
    tab.change_settings(|settings| settings.has_coach = true);
    tab
}

fn speaks(tab: &Tab) -> bool {
    tab.page.route() == Some(&Route::Coach)
}

#[test]
fn it_is_silent_unless_it_is_on_and_hints_are_allowed_and_the_move_was_costly() {
    assert!(!speaks(Tab::open(TEMPTING).throw().tap(26)));
    assert!(!speaks(coached(&format!("hints=off&{TEMPTING}")).throw().tap(26)));
    assert!(!speaks(coached(TEMPTING).throw().tap(20)));
    assert!(Tab::open("hints=off").go(Route::Settings).control("A coach").is_none());
}

#[test]
fn it_is_silent_of_a_loss_that_is_no_mistake_under_the_rules() {
    // The move gives away about 3 points, of which the network of these rules is sure only with three pieces each.
    for (pieces, is_mistake) in [(3, true), (5, false)] {
        let link = format!("happiness=pass&pieces={pieces}&light=8,11&dark=12,17&throws=2&opponent=human");
        assert_eq!(speaks(coached(&link).throw().tap(11)), is_mistake, "{pieces}");
    }
}

#[test]
fn it_says_why_and_takes_the_move_back() {
    let mut tab = coached(TEMPTING);
    let text = tab.throw().tap(26).think().text();
    assert!(text.contains("Try 20 to 21 instead.") && text.contains("out of the Water"), "{text}");
    assert_eq!(tab.click("Take it back").settle().pieces()[0], [20, 26]);
    assert!(!speaks(tab.tap(26)), "a move that is played again is meant");
    assert_eq!(tab.reload().session().saved().help.coachings, 1);
}

#[test]
fn the_computer_waits_for_it_and_goes_on_afterwards() {
    let mut tab = coached("opponent=scribe");
    while !(speaks(tab.take_turn()) && tab.session().computer_to_play().is_some()) {
        if tab.close().settle().game().position().winner().is_some() {
            assert!(tab.rematch().kept().len() < 20, "it never speaks at a turn's end");
        }
    }
    let turns = tab.game().turns().len();
    assert!(tab.think().click("Play on").settle().game().turns().len() > turns);
}

#[test]
fn it_speaks_at_most_three_times_in_a_game_even_across_reloads() {
    let mut tab = coached("pieces=5");
    let mut spoken = 0;
    while tab.settle().game().position().winner().is_none() {
        if speaks(tab.take_turn()) {
            tab = tab.close().reload();
            spoken += 1;
        }
    }
    assert_eq!(spoken, 3);
}

#[test]
fn a_hint_or_an_undo_marks_the_game_and_a_rematch_is_unmarked() {
    let help = |tab: &mut Tab| tab.settle().reload().session().saved().help;
    let mut tab = Tab::open(TEMPTING);
    assert_eq!(help(tab.throw()), Default::default());
    assert!(help(tab.input(TableInput::Hint)).had_hint && help(tab.tap(20).input(TableInput::Undo)).had_undo);
    assert_eq!(help(tab.rematch()), Default::default());
}

#[test]
fn without_the_engine_it_names_no_move_says_why_and_tries_again() {
    let mut tab = coached(TEMPTING).throw().tap(26).reload();
    let text = tab.go(Route::Coach).fail_engine().send(PageMessage::StopWaiting).text();
    assert!(text.contains("could not be loaded") && !text.contains("The best move"), "{text}");
    assert!(tab.click("Try again").think().text().contains("Try 20 to 21 instead."));
}

#[test]
fn it_speaks_of_a_rescue_where_only_a_4_is_in_time() {
    let mut tab = coached("rules=kendall1978&light=27&dark=26&turn=light");
    let text = tab.settle().tap(27).think().text();
    assert!(speaks(&tab) && text.contains("Throwing for a 4 is better."), "{text}");
    assert!(tab.click("Take it back").settle().game().rescue().is_some());
    assert!(!speaks(coached("rules=kendall1978&light=3,27&dark=8,9&turn=light").settle().tap(27)));
}
