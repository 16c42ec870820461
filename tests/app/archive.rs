//! Thousands of games: the older ones move to the archive, and none is lost on the way.

use senet::formats::backup::{self, Backup};
use senet::formats::write_game;
use senet::session::{GameId, SavedSession, Seed, Session};
use senet::shell::message::{PageEffect, PageMessage};
use senet::shell::screens::ScreenMessage;
use senet::store::archive::RECENT_GAMES;
use senet::store::{Change, Key};
use senet::ui::{NodeAction, Request, Route, ScreenEffect};

use crate::{Stored, Tab};

/// So many games with seeds of their own, oldest first. The oldest is unfinished.
fn games(count: u64) -> Vec<Session> {
    let mut tab = Tab::open_with(Stored::new(), "opponent=scribe&pieces=3&speed=instant", 1);
    let unfinished = tab.play_on(3).session().clone();
    let finished = tab.play_on(5000).session().clone();
    let game = |number| {
        let mut saved: SavedSession = if number == 1 { &unfinished } else { &finished }.saved().clone();
        saved.id = GameId { started: number, number: 1 };
        saved.throws.seed = Seed(number);
        Session::from(saved)
    };
    (1..=count).map(game).collect()
}

/// A tab whose store holds these games, as an earlier release left them.
fn with_stored(games: &[Session]) -> Tab {
    let stored = games.iter().map(|game| (Key::Game(game.id()).to_string(), write_game(game)));
    Tab::open_with(stored.collect(), "", 9000)
}

fn in_store(tab: &Tab) -> usize {
    tab.stored.keys().filter(|key| key.starts_with("game/")).count()
}

fn oldest_first(tab: &Tab) -> Vec<Session> {
    let mut kept = tab.kept();
    kept.sort_by_key(Session::id);
    kept
}

/// The tab with its list of all games, and the oldest unfolded.
fn at_oldest(tab: &mut Tab) -> &mut Tab {
    if tab.go(Route::Games).control("Show older games").is_some() {
        tab.click("Show older games");
    }
    let view = tab.screens.view().unwrap();
    let last = view.descendants().into_iter().rfind(|node| node.attribute("class") == Some("head"));
    if let Some(folded) = last.filter(|head| head.attribute("aria-expanded") == Some("false"))
        && let Some(NodeAction::Click(unfold)) = folded.action.clone()
    {
        tab.send_to_screens(ScreenMessage::Command(unfold));
    }
    tab
}

#[test]
fn old_games_move_to_the_archive_with_the_same_list_totals_and_export() {
    let games = games(200);
    let mut without = with_stored(&games);
    without.database = None;
    let mut tab = with_stored(&games);
    assert_eq!(tab.go(Route::Games).text(), without.go(Route::Games).text());
    assert!(tab.text().contains("Show older games (194)"));
    assert_eq!([in_store(&tab), in_store(&without)], [RECENT_GAMES, 200]);
    assert_eq!((oldest_first(&tab), tab.totals()), (games, without.totals()));
    assert_eq!(tab.reload().go(Route::Games).exported(), without.exported());
}

#[test]
fn a_game_stays_in_the_store_until_the_database_has_it() {
    let games = games(60);
    let mut tab = with_stored(&games);
    tab.is_database_slow = true;
    tab.go(Route::Games).run_database();
    assert_eq!(in_store(&tab), 60);
    tab.is_full = true;
    tab.run_database().run_database().run_database();
    assert_eq!((in_store(&tab), oldest_first(&tab)), (60, games));
}

#[test]
fn five_thousand_games_are_imported_once_and_exported_again() {
    let games = games(5000);
    let file = backup::write(Backup { games: games.clone(), ..Backup::default() });
    let mut tab = Tab::open_with(Stored::new(), "", 9000);
    assert!(tab.go(Route::Games).act("Import", &file).text().starts_with("5000 games were imported."));
    assert_eq!(in_store(&tab), RECENT_GAMES);

    let mut later = tab.reload();
    let exported = later.go(Route::Games).exported();
    assert!(later.act("Import", &exported).text().starts_with("0 games were imported. 5000 were here"));
    assert!(oldest_first(&later) == games);
}

#[test]
fn an_export_waits_for_the_archive() {
    let mut tab = with_stored(&games(60));
    let whole = tab.go(Route::Games).exported();
    let mut later = tab.reload();
    later.is_database_slow = true;
    let is_download = |effect: &&_| matches!(effect, ScreenEffect::Download(..));
    assert_eq!(later.go(Route::Games).click("Export all").screen_effects.iter().find(is_download), None);
    let download = later.run_database().screen_effects.iter().find(is_download);
    assert_eq!(download, Some(&ScreenEffect::Download("senet-games.txt", whole)));
}

#[test]
fn a_failure_of_the_database_is_told() {
    let mut tab = with_stored(&games(54));
    at_oldest(&mut tab).is_full = true;
    let before = tab.archive().outcomes().count();
    assert!(tab.click("Delete").click("Delete for good").text().starts_with("This browser could not save"));
    assert_eq!(tab.archive().outcomes().count(), before);

    let mut later = tab.reload();
    later.database = None;
    assert!(later.go(Route::Games).text().contains("Your older games could not be read"));
}

#[test]
fn an_archived_game_is_played_on_and_counted_once_and_can_be_deleted() {
    let games = games(54);
    let mut tab = with_stored(&games);
    at_oldest(&mut tab).click("Resume");
    assert_eq!(tab.session(), &games[0]);
    let ended = tab.play_on(5000).session().clone();
    let expected = with_stored(&[&[ended], &games[1..]].concat()).totals();
    assert_eq!((tab.kept().len(), tab.totals()), (54, expected.clone()));

    at_oldest(&mut tab).click("Delete").click("Delete for good");
    assert_eq!((oldest_first(&tab.reload()), tab.totals()), (games[1..].to_vec(), expected));
}

#[test]
fn a_reload_returns_to_the_review_of_an_archived_game() {
    let games = games(54);
    let mut tab = with_stored(&games);
    let mut later = tab.go(Route::Games).reload();
    later.is_database_slow = true;
    later.send(PageMessage::Reopen(vec![Route::Review(Some(games[1].id()))])).run_database();
    assert!(later.control("Place in the game").is_some(), "{}", later.text());
}

#[test]
fn a_game_that_another_tab_archives_stays_on_the_table() {
    let games = games(54);
    let mut playing = with_stored(&games);
    playing.request(Request::Resume(games[0].id()));
    let mut other = playing.reload();
    other.paste("opponent=human").go(Route::Menu);
    assert_eq!(other.store().get(Key::Game(games[0].id())), None);
    for effect in &other.effects {
        if let PageEffect::Store(change @ Change::Put(..)) = effect {
            playing.send(PageMessage::StoredElsewhere(change.clone()));
        }
    }
    assert_eq!(playing.session(), &games[0]);
    assert!(!playing.event().contains("deleted"));
}

#[test]
fn a_full_store_makes_room_by_archiving() {
    let games = games(10);
    let mut tab = with_stored(&games);
    tab.go(Route::Menu).close().paste("opponent=human").take_turn();
    tab.send(PageMessage::SaveFailed(Key::Game(tab.session().id()).to_string()));
    assert_eq!((in_store(&tab), tab.kept().len()), (1, 11));
    assert!(tab.page.store().unsaved().is_empty());
}

#[test]
fn the_first_archive_opens() {
    let mut tab = Tab::open_with(Stored::new(), "", 9000);
    tab.database = serde_json::from_str(include_str!("../fixtures/archive-1.json")).unwrap();
    let listed = tab.go(Route::Games).text();
    assert!(listed.contains("You and Scribe") && listed.contains("Unfinished"), "{listed}");
    let kept = tab.kept();
    assert_eq!((kept.len(), tab.totals()), (2, with_stored(&kept).totals()));
}
