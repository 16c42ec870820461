//! Whose game it is.

use senet::formats::link_v1::game_link;
use senet::session::Origin;
use senet::shell::screens::ScreenMessage;
use senet::store::games;
use senet::text::Word;
use senet::ui::{Route, ScreenEffect};

use crate::{Stored, Tab};

fn copied(tab: &mut Tab, button: &str) -> String {
    match tab.click(button).screen_effects.pop() {
        Some(ScreenEffect::Copy(text)) => text,
        other => panic!("{other:?}"),
    }
}

fn listed(tab: &Tab) -> Vec<(Origin, usize)> {
    games::listed(&tab.store()).iter().map(|game| (game.saved().origin, game.game().throw_count())).collect()
}

#[test]
fn a_shared_game_against_the_computer_is_the_senders_under_their_name() {
    let mut sender = Tab::open("opponent=scribe&light=30&dark=1&throws=1&light-name=Stale");
    assert_eq!(sender.throw().tap(30).prompt(), "You win!");
    for (name, shown) in [("", "Light"), ("Ada", "Ada")] {
        sender.go(Route::Share(None)).act("Your name", name);
        for button in ["Copy link", "Copy the moves"] {
            let text = copied(&mut sender, button);
            let mut friend = Tab::open_with(Stored::new(), "", 2);
            friend.go(Route::Games).act("Paste", &text).click("Open it");
            assert!(
                friend.text().starts_with(&format!("|{shown} wins!"))
                    && friend.text().contains("|Shared game|")
            );
            let mut friend = friend.reload();
            assert!(
                friend
                    .go(Route::Games)
                    .text()
                    .starts_with(&format!("|{shown} and Scribe |Shared game|{shown} won"))
            );
            assert!(
                !friend.go(Route::Review(None)).think_for(9).text().contains("You "),
                "{}",
                friend.text()
            );
            assert_eq!(friend.totals(), Default::default());
            assert_eq!(copied(friend.go(Route::Share(None)), button), text, "it is passed on as it came");
            assert_eq!(friend.rematch().prompt(), "Your turn. Throw the sticks.");
            assert_eq!(friend.take_offer().prompt(), "Light, throw the sticks.");
        }
    }
}

#[test]
fn what_the_clipboard_refuses_is_shown_to_be_copied_by_hand() {
    let mut tab = Tab::open("opponent=human");
    tab.play_on(4);
    for (route, button) in [
        (Route::Share(None), "Copy link"),
        (Route::Share(None), "Copy a link to just this position"),
        (Route::Share(None), "Copy the moves"),
        (Route::SetUp, "Copy link"),
    ] {
        let unfolded_texts = |tab: &Tab| -> Vec<String> {
            let view = tab.screens.view().unwrap();
            let folds = view.descendants().into_iter().filter(|node| node.attribute("open").is_some());
            let fields = folds.flat_map(|fold| fold.descendants()).filter(|node| node.tag == "textarea");
            fields.map(|field| field.attribute("value").unwrap().to_owned()).collect()
        };
        let text = copied(tab.close().go(route), button);
        assert!(unfolded_texts(&tab).is_empty());
        assert_eq!(unfolded_texts(tab.send_to_screens(ScreenMessage::Outcome(Word::ShareNotCopied))), [text]);
    }
}

#[test]
fn a_shared_game_can_be_played_on_and_the_computer_is_not_told_to_throw() {
    let mut tab = Tab::open("opponent=scribe&side=light&light-name=Ada&game=1iZ");
    assert_eq!(
        (tab.event(), tab.prompt()),
        ("Somebody shared this game with you. Ada moved from 9 to 11.", "It is Scribe’s turn.")
    );
    assert!(tab.settle().prompt().starts_with("Ada, throw") && tab.controls().can_undo);
}

#[test]
fn no_game_is_listed_twice() {
    let mut own = Tab::open("opponent=scribe&forced=off");
    let early = game_link(&own.play_on(3).session().signed("Ada"));
    let late = game_link(&own.play_on(3).session().signed("Ada"));
    let whole = listed(&own);
    assert!(own.paste(&late).prompt().contains("hrow") && own.session().seats().viewer().is_some());
    assert_eq!(listed(own.paste(&early)), whole);
    assert_eq!(own.rematch().kept().len(), 1);

    let mut friend = Tab::open_with(Stored::new(), &early, 2);
    let shared = [(Origin::Shared, whole[0].1)];
    assert_eq!(listed(friend.paste(&late).paste(&late).paste(&early)), shared);
    let file = Tab::open_with(Stored::new(), &late, 3).go(Route::Games).exported();
    assert_eq!(listed(friend.go(Route::Games).act("Import", &file)), shared);
    assert_eq!(listed(friend.paste(&late).play_on(2).paste(&late)).len(), 1);
}

#[test]
fn a_retry_is_marked_and_begun_twice_is_one() {
    let mut tab = Tab::open("opponent=vizier&pieces=3");
    let id = tab.play_on(5000).session().id();
    for _ in 0..2 {
        tab.go(Route::Review(Some(id))).think_for(usize::MAX).click("Play from here");
    }
    assert!(listed(&tab).iter().map(|game| game.0).eq([Origin::Retry, Origin::PlayedHere]));
    assert_eq!(tab.go(Route::Games).text().matches("|Retry|").count(), 1);
}

#[test]
fn a_shared_game_under_new_rules_leads_through_the_page_that_opens_the_newest_release() {
    for (rules, is_new) in [("kendall&pieces=3", false), ("classic&water=start", true), ("jequier", true)] {
        let mut tab = Tab::open(&format!("rules={rules}&opponent=human"));
        let link = copied(tab.play_on(5).go(Route::Share(None)), "Copy link");
        assert_eq!(link.contains("/invitation.html#rules="), is_new, "{link}");
        assert_eq!(Tab::open("").go(Route::Games).act("Paste", &link).click("Open it").game(), tab.game());
    }
}
