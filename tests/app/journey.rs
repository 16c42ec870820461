//! The way up the Nile.

use senet::ai::Level;
use senet::formats::progress_v1::RatedGame;
use senet::formats::result_v1::Outcome;
use senet::insight::Skill;
use senet::rules::Side;
use senet::shell::page::Venue;
use senet::store::journey::Feat;
use senet::ui::Route;

use crate::{Stored, Tab};

/// A short game with the link's keys, at its end, that the player has won or lost.
pub fn ended(stored: &Stored, link: &str, is_won: bool) -> Tab {
    let play = |seed| {
        let mut tab = Tab::open_with(stored.clone(), &format!("pieces=3&{link}"), seed);
        tab.play_on(5000).think_for(usize::MAX);
        tab
    };
    let first = 100 * stored.len() as u64;
    let mut games = (first..first + 100).map(play);
    games.find(|tab| (tab.session().winner() == tab.session().seats().viewer()) == is_won).unwrap()
}

fn next(tab: &mut Tab) -> Option<Level> {
    tab.go(Route::NewGame).screens.context().journey().next()
}

#[test]
fn a_win_moves_the_player_on_and_the_next_opponent_opens_with_its_idea() {
    let mut tab = ended(&Stored::new(), "opponent=cat&side=dark", true);
    assert!(tab.text().contains("Cat says: Purr."));
    let lineup = tab.click("Next opponent: Apprentice").settle().session().seats().lineup();
    assert_eq!(
        (lineup.level, lineup.own_side, tab.game().rules().pieces.get()),
        (Level::Apprentice, Side::Dark, 3)
    );
    assert!(tab.event().starts_with("Apprentice says: Three stones make a wall."), "{}", tab.event());
    assert_eq!(tab.reload().settings().opponent, lineup);
    let text = tab.go(Route::NewGame).text();
    assert!(text.contains("|Just learning (passed)|") && text.contains("|Gentle (you are here)|"), "{text}");
    assert!(tab.click("Three stones").text().starts_with("|Build a wall: 1 of 3"));
    assert!(ended(&tab.stored, "opponent=cat", true).control("Next opponent").is_none());
}

#[test]
fn no_idea_is_taught_under_rules_that_it_may_not_hold_for() {
    let mut tab = ended(&Stored::new(), "opponent=cat&walls=off", true);
    assert!(!tab.click("Next opponent").event().contains("wall"));
    assert!(tab.go(Route::NewGame).control("Three stones").is_none());
}

#[test]
fn a_lost_game_counts_if_it_was_played_as_well_as_the_opponent_and_with_no_help() {
    let expected = [4000, 2600, 1750, 870, 0];
    for (level, lost, had_help, passes) in [
        (Level::Cat, 3900, false, false),
        (Level::Cat, 3200, false, true),
        (Level::Scribe, 1800, false, false),
        (Level::Scribe, 1750, false, true),
        (Level::Scribe, 0, true, false),
        (Level::Pharaoh, 400, false, true),
    ] {
        let outcome = Outcome { opponent: Some(level), has_won: Some(false), ..Outcome::default() };
        let rated =
            RatedGame { mark: 0, started: 0, had_help, skill: Skill { lost, expected }, mistakes: [0; 6] };
        assert_eq!(Feat::of(&outcome, Some(&rated)), passes.then_some(Feat::PlayedWell), "{level:?} {lost}");
    }
}

#[test]
fn a_set_position_or_a_retry_moves_nobody_on() {
    let mut tab = Tab::open("opponent=vizier&light=30&dark=1&throws=1");
    assert!(tab.throw().tap(30).control("Next opponent").is_none());
    let won = ended(&Stored::new(), "opponent=vizier", true);
    let retry = won.session().retry(won.game().turns().len() - 1, tab.next_game());
    let text = tab.play(retry).play_on(1).go(Route::Result).text();
    assert!(
        text.contains("You win!") && text.contains("|Retry|") && !text.contains("Next opponent"),
        "{text}"
    );
    assert_eq!(next(&mut tab), Some(Level::Cat));
}

#[test]
fn wins_count_after_a_deletion_an_export_and_from_the_first_releases_tally() {
    let mut tab = ended(&Stored::new(), "opponent=scribe", true);
    tab.go(Route::Games).click("Delete").click("Delete for good");
    let export = tab.exported();
    assert_eq!(next(&mut tab), Some(Level::Vizier));
    assert_eq!(next(Tab::open("").go(Route::Games).act("Import", &export)), Some(Level::Vizier));

    let tally = include_str!("../fixtures/tally-1.txt");
    let mut old = Tab::open_with([("tally".to_owned(), tally.to_owned())].into(), "", 1);
    let beaten = Level::ALL.iter().rposition(|&level| old.totals().against(level)[0] > 0).unwrap();
    assert_eq!(next(&mut old), Level::ALL.get(beaten + 1).copied());
}

#[test]
fn beating_the_pharaoh_ends_it_with_a_certificate_that_stays() {
    assert!(Tab::open("").go(Route::Certificate).text().contains("Beat the Pharaoh, and"));
    let mut tab = ended(&Stored::new(), "opponent=pharaoh", true);
    assert!(tab.text().contains("You have beaten the Pharaoh!"));
    tab.click("Your certificate").act("Your name", "<Nefer>");
    let text = tab.reload().go(Route::NewGame).click("Your certificate").text();
    assert!(text.contains("|<Nefer>|has sailed up the Nile to Thebes, and has beaten"), "{text}");
}

#[test]
fn a_frame_and_a_kiosk_show_no_journey_skill_daily_match_or_offer() {
    for venue in [Venue::Embedded, Venue::Kiosk] {
        let mut tab = Tab::open_in(venue, Stored::new(), "opponent=cat&light=30&dark=1&throws=1&match=3", 1);
        let mut seen = tab.play_on(1).think_for(usize::MAX).text();
        assert_eq!((tab.session().match_points(), tab.close().controls().offer), (None, None));
        for route in
            [Route::NewGame, Route::Puzzles, Route::Daily(String::new()), Route::Progress, Route::Certificate]
        {
            seen += &tab.go(route).text();
        }
        for word in ["Next opponent", "kill", "Bubastis", "Match", "daily", "Warm-up", "certificate"] {
            assert!(!seen.contains(word), "{venue:?} shows {word}: {seen}");
        }
        assert!(tab.go(Route::NewGame).control("Pharaoh").is_some());
    }
}
