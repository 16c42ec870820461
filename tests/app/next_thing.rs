//! What the table offers after a game.

use senet::ai::Level;
use senet::play::TableInput;
use senet::shell::downloads::{DownloadError, Part};
use senet::shell::message::PageMessage;
use senet::ui::Route;

use crate::journey::ended;
use crate::{Stored, Tab};

fn offer(tab: &Tab) -> String {
    tab.controls().offer.unwrap_or_default()
}

#[test]
fn after_a_win_a_return_visit_offers_the_next_opponent_in_one_tap() {
    let mut tab = ended(&Stored::new(), "opponent=apprentice", true).reload();
    assert_eq!((tab.event(), tab.prompt()), ("Welcome back.", "Your boat has come to Hermopolis."));
    assert_eq!((offer(&tab), tab.page.route()), ("Play the Scribe".to_owned(), None));
    assert_eq!(tab.take_offer().session().seats().lineup().level, Level::Scribe);
    assert!(!tab.controls().is_offer_first && tab.kept().len() == 1);
}

#[test]
fn otherwise_it_offers_the_days_puzzles_then_a_mistake_then_the_journey() {
    let mut tab = ended(&Stored::new(), "opponent=pharaoh", false);
    assert_eq!(offer(tab.close()), "Today’s puzzles");
    tab.take_offer();
    for next in ["Next", "Next", "See"] {
        tab.click("Show the answer").click(next);
    }
    assert_eq!(offer(tab.close()), "My mistakes");
    assert_eq!(offer(tab.take_offer().solve().close()), "Play the Cat");
    tab.send(PageMessage::Visible(false)).today += 1;
    assert_eq!(offer(tab.send(PageMessage::Visible(true))), "Today’s puzzles");
}

#[test]
fn an_unfinished_game_and_one_that_is_taken_back_have_no_such_offer() {
    let mut tab = ended(&Stored::new(), "opponent=cat", true);
    assert!(tab.close().controls().is_offer_first);
    assert_eq!(offer(tab.input(TableInput::Undo)), "");
    assert_eq!(offer(&tab.reload()), "");
}

#[test]
fn without_the_screens_nothing_is_offered_and_nothing_is_in_the_way() {
    let mut tab = ended(&Stored::new(), "opponent=cat", true).reload_cut_off();
    tab.send(PageMessage::NotLoaded(Part::Screens, DownloadError::Stalled));
    assert!(!tab.page.is_covered() && offer(&tab).is_empty());
    tab.is_cut_off = false;
    assert_eq!(offer(tab.go(Route::Menu).close()), "Play the Apprentice");
}
