//! The list of a game's moves, its verdict, and trying each mistake again.

use std::collections::BTreeSet;

use senet::formats::link_v1::game_link;
use senet::insight::Grade;
use senet::rules::Side;
use senet::shell::message::PageMessage;
use senet::store::{Change, Key};
use senet::ui::{Node, Request, Route};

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

fn nodes(tab: &Tab, is_wanted: impl Fn(&Node) -> bool) -> Vec<Node> {
    tab.screens.view().unwrap().descendants().into_iter().filter(|node| is_wanted(node)).cloned().collect()
}

/// What a screen reader says of each row on the list's page.
fn rows(tab: &Tab) -> Vec<String> {
    let radios = nodes(tab, |node| node.attribute("type") == Some("radio"));
    radios.iter().map(|radio| radio.attribute("aria-label").unwrap().to_owned()).collect()
}

/// The same for every page.
fn all_rows(tab: &mut Tab) -> Vec<String> {
    while tab.control("Show earlier").is_some() {
        tab.click("Show earlier");
    }
    let mut all = rows(tab);
    while tab.control("Show more").is_some() {
        all.extend(rows(tab.click("Show more")));
    }
    all
}

fn grade(row: &str) -> Option<usize> {
    [" Small slip.", " Mistake.", " Big mistake."].iter().position(|grade| row.ends_with(grade))
}

fn throw_number(row: &str) -> usize {
    after(row, "Throw ").split(' ').next().unwrap().parse().unwrap()
}

/// What is said of the move on the board, with its figures.
fn said(tab: &Tab) -> String {
    let parts = nodes(tab, |node| matches!(node.attribute("class"), Some("said" | "doing")));
    let texts = parts.iter().flat_map(Node::descendants).filter(|node| !node.text.is_empty());
    texts.map(|node| format!("|{}", node.text)).collect()
}

#[test]
fn every_throw_is_listed_and_each_mistake_is_marked_and_a_tap_away() {
    let mut tab = reviewed();
    let mut all = all_rows(&mut tab);
    assert_eq!(all.pop().unwrap(), "The end");
    assert!(all.iter().map(|row| throw_number(row)).eq(1..=tab.game().turns().len()));

    let marked: BTreeSet<_> =
        all.iter().filter(|row| row.contains("You threw") && grade(row).is_some()).collect();
    let mistakes = all_rows(tab.click("My mistakes"));
    assert!(mistakes.len() > 5 && mistakes.iter().map(|row| grade(row)).rev().is_sorted());
    assert_eq!(BTreeSet::from_iter(&mistakes), marked);
    for row in rows(tab.click("My mistakes")) {
        let shown = said(tab.click(&row));
        assert_eq!(throw_number(&shown), throw_number(&row));
        assert!(
            shown.contains(["|Small slip|", "|Mistake|", "|Big mistake|"][grade(&row).unwrap()]),
            "{shown}"
        );
    }
}

#[test]
fn in_mid_game_the_moves_are_listed_and_nothing_is_judged_until_the_player_asks() {
    let mut tab = Tab::open("opponent=human");
    assert!(
        tab.go(Route::Review(None)).text().starts_with("|Nobody has moved yet.") && rows(&tab).is_empty()
    );

    tab.close().play_on(40).go(Route::Review(None));
    assert!(tab.unanswered.is_empty());
    assert_eq!(all_rows(&mut tab).len(), tab.game().turns().len() + 1);
    assert!(said(tab.act("Place in the game", "0").click("Throw 3 of")).starts_with("|Throw 3 of"));
    assert!(!tab.text().contains("best move") && !tab.text().contains('%'));
    assert!(said(tab.click("Mistakes").think_for(usize::MAX)).contains("costliest move"));

    tab.paste("hints=off").play_on(9).go(Route::Review(None));
    assert!(tab.unanswered.is_empty() && rows(&tab).len() > 9);
    assert!(tab.text().starts_with("|Hints are off") && tab.control("Mistakes").is_none());
}

#[test]
fn the_answer_is_hidden_until_it_is_found_or_asked_for_and_a_try_makes_no_game() {
    let mut tab = reviewed();
    let kept = tab.kept();
    let hidden = said(&tab);
    let shown = said(tab.reload().go(Route::Review(None)).think_for(usize::MAX).click("Show the answer"));
    let best = after(&shown, "The best move is ");
    assert!(!hidden.contains(best) && hidden.contains("Can you find the best move?"), "{hidden}");
    assert!(!shown.contains("Try it again"));
    let task = said(tab.click("Try it again"));
    let old = after(&task, "Find a better move than ");
    assert!(!task.contains(best));
    let [old_square, best_square] = [old, best].map(|name| {
        let cell = &nodes(&tab, |node| node.attribute("data-cell") == name.split(' ').next())[0];
        cell.attribute("aria-label").unwrap().to_owned()
    });
    let missed = said(tab.click(&old_square));
    assert!(missed.contains(&format!("{old} is what was played.")) && !missed.contains(best));
    assert!(said(tab.click(&best_square)).contains(&format!("{best} is better than {old}.")));
    assert!(said(tab.click("Try the next one")).contains("Find a better move than"));
    assert_eq!(tab.kept(), kept);
}

#[test]
fn without_the_engine_no_game_is_judged_and_the_screen_says_why_and_tries_again() {
    let played = reviewed();
    let verdict = after(&played.text(), "|").to_owned();
    for route in [Route::Result, Route::Review(None)] {
        let mut tab = played.reload();
        let text = tab.close().go(route.clone()).fail_engine().send(PageMessage::StopWaiting).text();
        assert!(text.contains("could not be loaded"), "{text}");
        assert!(!text.contains(&verdict) && !text.contains("Mistake") && !text.contains('%'), "{text}");
        assert_eq!(rows(&tab).is_empty(), route == Route::Result);
        assert!(tab.click("Try again").think_for(usize::MAX).text().contains(&verdict));
    }
}

#[test]
fn the_costliest_move_is_one_press_away() {
    let mut tab = reviewed();
    let opening = said(&tab);
    assert!(opening.contains("This was your costliest move."));
    let mut later = tab.act("Place in the game", "0").reload();
    assert!(said(later.go(Route::Review(None)).think_for(usize::MAX)).starts_with("|Throw 1 of"));
    assert_eq!(said(later.click("My mistakes")), opening);
    assert_eq!(throw_number(&rows(&later)[0]), throw_number(&opening));
}

#[test]
fn a_retry_calls_the_moves_before_it_yours_only_if_they_were() {
    let retried = |tab: &mut Tab| {
        tab.close().go(Route::Review(None)).act("Place in the game", "60").click("Play from here");
        all_rows(tab.play_on(5000).close().go(Route::Review(None)).think_for(usize::MAX))
    };
    let mut own = reviewed();
    let mut other = Tab::open_with(Stored::new(), &game_link(own.session()), 2);
    assert!(retried(&mut own)[0].contains("You threw a "));
    let shared = other.session().id();
    let list = retried(&mut other);
    assert!(list[..60].iter().all(|row| !row.contains("You") && grade(row).is_none()), "{list:?}");
    other.request(Request::Store(vec![Change::Put(Key::Game(shared).to_string(), None)]));
    let mut later = other.reload();
    assert!(all_rows(later.go(Route::Review(None)))[0].contains("Light threw a "));
    for tab in [&mut other, later.think_for(usize::MAX)] {
        let mistakes = rows(tab.click("My mistakes"));
        assert!(!mistakes.is_empty());
        assert!(mistakes.iter().all(|row| throw_number(row) > 60 && row.contains("You threw a ")));
    }
}

/// The luck and the mistakes of a side, as the table of them has it.
fn figures(tab: &Tab, side: Side) -> [i32; 2] {
    let is_its_row =
        |node: &Node| node.tag == "tr" && node.children[0].attribute("data-side") == Some(side.key());
    let row = &nodes(tab, is_its_row)[0];
    [1, 2].map(|column| row.children[column].children[0].text.replace('−', "-").parse().unwrap())
}

#[test]
fn a_game_has_one_verdict_which_its_figures_and_its_marks_bear_out() {
    let links =
        ["opponent=cat", "opponent=scribe&side=dark", "opponent=pharaoh", "opponent=human&rules=kendall"];
    let mut kinds = BTreeSet::new();
    for (seed, link) in (0..120).zip(links.iter().cycle()) {
        let pieces = if seed % 5 == 0 { 5 } else { 3 };
        let mut tab = Tab::open_with(Stored::new(), &format!("{link}&pieces={pieces}"), seed);
        let won = tab.play_on(5000).think_for(usize::MAX).text();
        let verdict = nodes(&tab, |node| node.attribute("id") == Some("win-verdict"))[0].text.clone();
        let review = tab.click("Review").think_for(usize::MAX).text();
        let is_journeys_end = verdict.starts_with("Pharaoh says");
        let verdict = if is_journeys_end { review.split('|').nth(1).unwrap().to_owned() } else { verdict };
        assert!(review.starts_with(&format!("|{verdict}|")), "{verdict} {review}");
        assert!(!won.contains("played like") && !review.contains("played like"));

        let winner = tab.game().position().winner().unwrap();
        let [own, theirs] = [winner, winner.other()].map(|side| figures(&tab, side));
        let [luck, moves] = [0, 1].map(|column| own[column] - theirs[column]);
        let list = all_rows(&mut tab);
        let [own_marks, their_marks] = [winner, winner.other()].map(|side| {
            let turns = tab.game().turns().iter().zip(&list);
            turns.filter(|(turn, row)| turn.before.turn() == side && grade(row) > Some(0)).count()
        });
        let has_moved_better = moves > 0 && own_marks < their_marks;
        let has_moved_worse = moves < 0 && own_marks > their_marks;
        let claims = [
            ("won with better moves", has_moved_better && moves >= luck),
            ("and the luck too", has_moved_better && luck > 0),
            ("won on ", moves >= luck && moves > 0),
            ("sticks were on", luck > 0 && luck > moves),
            ("had the luck", has_moved_worse && luck > 0),
            ("made up for", has_moved_worse && luck > 0),
        ];
        let (kind, holds) = claims.into_iter().find(|claim| verdict.contains(claim.0)).expect(&verdict);
        assert!(holds, "{seed}: {verdict} luck {luck}, moves {moves}, marks {own_marks} and {their_marks}");
        kinds.insert(kind);
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}

#[test]
fn a_loss_that_the_network_of_the_rules_cannot_be_sure_of_is_no_mistake() {
    let grades = ["classic", "jequier", "kendall1978", "classic&pieces=7", "kendall&pieces=7"]
        .map(|name| Grade::of(name.parse().unwrap(), 0.008));
    assert_eq!(grades, [Some(Grade::Slip), Some(Grade::Slip), Some(Grade::Slip), Some(Grade::Slip), None]);
    let grades = ["classic&walls=off", "jequier&walls=off&pieces=3", "jequier&walls=off"]
        .map(|name| Grade::of(name.parse().unwrap(), 0.03));
    assert_eq!(grades, [Grade::Mistake, Grade::Mistake, Grade::Slip].map(Some));
}
