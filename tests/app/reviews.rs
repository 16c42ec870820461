//! Going through the mistakes of a game, and trying each again.

use senet::formats::link_v1::game_link;
use senet::shell::message::PageMessage;
use senet::store::{Change, Key};
use senet::ui::{Request, Route};

use crate::{Stored, Tab};

fn reviewed() -> Tab {
    let mut tab = Tab::open_with(Stored::new(), "opponent=scribe", 1);
    tab.play_on(5000).close().go(Route::Review(None)).think_for(usize::MAX);
    tab
}

fn after<'a>(text: &'a str, phrase: &str) -> &'a str {
    text.split_once(phrase)
        .unwrap_or_else(|| panic!("no {phrase} in {text}"))
        .1
        .split(['.', '|'])
        .next()
        .unwrap()
}

#[test]
fn next_goes_through_every_mistake_and_each_is_graded_and_ranked() {
    let mut tab = reviewed();
    let total: usize = after(after(&tab.text(), "|Mistake "), " of ").parse().unwrap();
    assert!(total > 5);
    tab.click("To the start");
    for number in if tab.text().contains("|Mistake 1 of") { 2 } else { 1 }..=total {
        let text = tab.click("Next mistake").text();
        assert!(text.contains(&format!("|Mistake {number} of {total}|")) && text.contains(" (played)|"));
        assert!(["|Small slip|", "|Mistake|", "|Big mistake|"].iter().any(|grade| text.contains(grade)));
    }
    assert!(tab.click("Previous mistake").text().contains(&format!("|Mistake {} of", total - 1)));
}

#[test]
fn the_answer_is_hidden_until_it_is_found_or_asked_for_and_a_try_makes_no_game() {
    let mut tab = reviewed();
    let kept = tab.kept();
    let text = tab.click("To the start").click("Next mistake").text();
    let shown = tab.reload().go(Route::Review(None)).think_for(usize::MAX).click("Show the answer").text();
    let best = after(&shown, "The best move is ");
    assert!(!text.contains(best) && text.contains("The best move wins "), "{text}");
    assert!(!shown.contains("Try it again"));
    let task = tab.click("Try it again").text();
    let old = after(&task, "Find a better move than ");
    assert!(!task.contains(best));
    let square = |name: &str| format!("Square {}.", name.split(' ').next().unwrap());
    let missed = tab.click(&square(old)).text();
    assert!(missed.contains(&format!("{old} is the move that was played.")) && !missed.contains(best));
    let judged = tab.click(&square(best)).text();
    assert!(
        judged.contains(&format!("{best} is better than {old}, by"))
            && judged.contains("It is the best move.")
    );
    assert!(tab.click("Try the next mistake").text().contains("Find a better move than"));
    assert_eq!(tab.kept(), kept);
}

#[test]
fn without_the_engine_no_game_is_graded_and_the_screen_says_why_and_tries_again() {
    let played = reviewed();
    for route in [Route::Result, Route::Review(None)] {
        let mut tab = played.reload();
        let text = tab.close().go(route).fail_engine().send(PageMessage::StopWaiting).text();
        assert!(text.contains("could not be loaded"), "{text}");
        assert!(!text.contains("played like") && !text.contains("Mistake") && !text.contains('%'), "{text}");
        assert!(tab.click("Try again").think_for(usize::MAX).text().contains("You played like"));
    }
}

#[test]
fn the_costliest_move_is_one_press_away() {
    let mut tab = reviewed();
    let opening = tab.text();
    assert!(opening.contains("this one cost the most"));
    let mut later = tab.click("To the start").reload();
    assert!(!later.go(Route::Review(None)).think_for(usize::MAX).text().contains("this one cost the most"));
    assert_eq!(later.click("Costliest move").text(), opening);
}

#[test]
fn a_retry_calls_the_moves_before_it_yours_only_if_they_were() {
    let retried = |tab: &mut Tab| {
        tab.close().go(Route::Review(None)).act("Place in the game", "100").click("Play from here");
        tab.play_on(5000).close().go(Route::Review(None)).think_for(usize::MAX).click("To the start").text()
    };
    let mut own = reviewed();
    let mut other = Tab::open_with(Stored::new(), &game_link(own.session()), 2);
    assert!(retried(&mut own).contains("You threw a "));
    let shared = other.session().id();
    let start = retried(&mut other);
    assert!(start.contains("Light threw a ") && !start.contains("You threw"), "{start}");
    let list = other.reload().go(Route::Review(None)).text();
    assert!(list.find("Light moved").unwrap() < list.find("You moved").unwrap(), "{list}");
    other.request(Request::Store(vec![Change::Put(Key::Game(shared).to_string(), None)]));
    let mut later = other.reload();
    assert!(later.go(Route::Review(None)).click("To the start").text().contains("Light threw a "));
    for tab in [&mut other, later.think_for(usize::MAX)] {
        let mistake = tab.click("Next mistake").text();
        let throw: usize = after(&mistake, "|Throw ").split(' ').next().unwrap().parse().unwrap();
        assert!(throw > 100 && mistake.contains("You threw a "), "{mistake}");
    }
}
