//! Nothing that a player has is lost, counted twice or listed twice.

use senet::ai::Level;
use senet::play::TableInput;
use senet::session::Origin;
use senet::settings::Toggle;
use senet::shell::message::PageEffect;
use senet::ui::Route;

use crate::{Stored, Tab};

const SHORT: &str = "opponent=scribe&pieces=3&speed=instant";

fn finished(seed: u64) -> Tab {
    let mut tab = Tab::open_with(Stored::new(), SHORT, seed);
    tab.play_on(5000).close();
    tab
}

fn totals(tab: &Tab) -> ([[u32; 2]; 5], [[u32; 5]; 4]) {
    let totals = tab.totals();
    (Level::ALL.map(|level| totals.against(level)), totals.throws)
}

fn games_counted(tab: &Tab) -> u32 {
    totals(tab).0.as_flattened().iter().sum()
}

fn delete_newest(tab: &mut Tab) -> &mut Tab {
    tab.go(Route::Games).click("Delete").click("Delete for good")
}

fn imported(files: &[&String]) -> Tab {
    let mut tab = Tab::open_with(Stored::new(), "", 77);
    for file in files {
        tab.go(Route::Games).act("Import", file);
    }
    tab
}

#[test]
fn results_merge_as_a_set_in_any_order_and_any_number_of_times() {
    let mut tabs = [1, 2, 3].map(finished);
    let with_game = tabs[0].go(Route::Games).exported();
    let [a, b, c] = tabs.each_mut().map(|tab| delete_newest(tab).exported());
    assert_eq!(games_counted(tabs[0].act("Import", &b)), 2);
    let both = tabs[0].exported();
    let expected = totals(&imported(&[&a, &b, &c]));
    for files in
        [&[&c, &b, &a][..], &[&both, &c, &a, &both], &[&with_game, &c, &both], &[&b, &a, &c, &with_game, &b]]
    {
        let tab = imported(files);
        assert_eq!((games_counted(&tab), totals(&tab)), (3, expected));
    }
}

#[test]
fn the_first_releases_tallies_add_up_unless_they_share_a_game() {
    let file = |losses: u32, games: &str| {
        format!(
            "senet-backup 1\nsenet-tally 1\ncounts=0,{losses}{}\ncounted={games}\nend\nsenet-backup end",
            ",0".repeat(26)
        )
    };
    let [one, other, later, all] = [file(1, "11"), file(1, "22"), file(2, "33,11"), file(4, "44,33,22,11")];
    for (files, losses) in [
        (&[&one, &other, &one][..], 2),
        (&[&one, &other, &later], 3),
        (&[&later, &other, &one], 3),
        (&[&one, &other, &all], 4),
        (&[&all, &other, &later], 4),
    ] {
        let mut tab = imported(files);
        assert_eq!((games_counted(&tab), games_counted(&imported(&[&tab.exported()]))), (losses, losses));
    }
}

#[test]
fn an_import_into_full_storage_says_so_and_is_saved_once_there_is_room() {
    let file = [1, 2, 3, 4, 5].map(|seed| finished(seed).go(Route::Games).exported()).concat();
    let full = || {
        let mut tab = Tab::open_with(Stored::new(), "", 9);
        tab.is_full = true;
        assert!(tab.go(Route::Games).act("Import", &file).text().starts_with("Keep this page open"));
        assert!(tab.act("Import", &file).text().starts_with("Keep this page open"));
        tab.is_full = false;
        tab
    };
    let mut tab = full();
    assert!(tab.close().go(Route::Games).act("Import", &file).text().starts_with("5 games were imported.|"));
    assert_eq!(tab.kept().len(), 5);
    assert_eq!(full().close().take_turn().kept().len(), 6, "any later save takes the refused ones along");
}

#[test]
fn a_setting_from_one_tab_outlasts_a_throw_in_another() {
    let mut first = Tab::open("");
    let mut second = first.reload();
    // The throw brings a first note, which is stored with the settings.
    second.follow(first.set(Toggle::ForcedPlay, true)).throw();
    assert!(
        second.controls().note.is_some()
            && first.follow(&second).reload().settings().is_on(Toggle::ForcedPlay)
    );
}

#[test]
fn a_game_that_is_deleted_in_one_tab_leaves_the_table_of_another() {
    let mut first = Tab::open("");
    let id = first.take_turn().session().id();
    let mut second = first.reload();
    second.now += 500.0;
    assert!(
        second.follow(delete_newest(&mut first)).event().starts_with("That game was deleted in another tab.")
    );
    assert!(second.take_turn().kept().iter().map(|kept| kept.id()).eq([second.session().id()]));
    assert_ne!(second.session().id(), id);
}

#[test]
fn an_import_that_is_ahead_of_the_game_on_the_table_is_not_played_over() {
    let mut here = Tab::open("");
    let mut there = here.take_turn().reload();
    let file = there.play_on(9).go(Route::Games).exported();
    assert_eq!(here.go(Route::Games).act("Import", &file).close().game(), there.game());
}

#[test]
fn a_result_outlasts_an_undo_and_playing_on_differently_is_a_retry() {
    let mut tab = finished(1);
    let ended = tab.session().clone();
    let expected = totals(&tab);
    tab.input(TableInput::Undo).input(TableInput::Undo);
    assert_eq!((totals(&tab), tab.kept()), (expected, vec![ended.clone()]));
    assert!(tab.go(Route::NewGame).control("Keep playing").is_none());
    assert_eq!(totals(delete_newest(&mut tab.close().reload())), expected);
    assert_eq!(
        tab.reload().play_on(5000).kept(),
        std::slice::from_ref(&ended),
        "the same moves are the same game"
    );

    let other = tab.game().moves()[0].from().number();
    tab.input(crate::choose(senet::board::Spot::Square(crate::square(other)))).wait();
    assert!(tab.settle().event().starts_with("You are trying it another way."), "{}", tab.event());
    let kept = tab.play_on(5000).kept();
    assert_eq!((kept.len(), kept[0].saved().origin, &kept[1]), (2, Origin::Retry, &ended));
    assert_eq!(totals(&tab).0, expected.0);
}

#[test]
fn no_game_makes_room_for_another_or_is_left_out_of_an_import() {
    const MANY: usize = 250;
    let mut tab = Tab::open("");
    let unfinished = tab.take_turn().session().clone();
    for _ in 1..MANY {
        tab.paste("opponent=human&light=30&dark=29").play_on(99);
    }
    assert_eq!((tab.kept().len(), tab.kept().last()), (MANY, Some(&unfinished)));

    let many = tab.go(Route::Games).exported();
    let mut other = imported(&[&many, &finished(1).go(Route::Games).exported()]);
    assert_eq!(other.kept().len(), MANY + 1);
    other.act("Open a file", include_str!("../fixtures/whole-game.txt"));
    assert!(other.kept().len() == MANY + 2 && other.kept().contains(&unfinished));
}

#[test]
fn the_browser_is_asked_to_keep_storage_once_there_is_something_to_lose() {
    let asked = |tab: &Tab| tab.effects.iter().filter(|effect| **effect == PageEffect::AskToKeep).count();
    let mut tab = Tab::open("speed=fast");
    assert_eq!(asked(tab.start_between("A", "B").go(Route::Games).close()), 0);
    assert_eq!(asked(tab.play_on(3)), 1);
    assert_eq!(asked(&imported(&[&tab.go(Route::Games).exported()])), 1);
}

#[test]
fn the_import_button_keeps_its_place_when_the_browser_promises_to_keep_the_games() {
    let mut tab = Tab::open("");
    tab.go(Route::Games);
    let [before, after] = [false, true].map(|is_kept| {
        tab.send_to_screens(senet::shell::screens::ScreenMessage::StorageKept(is_kept));
        let view = tab.screens.view().unwrap();
        view.descendants().iter().position(|node| node.text == "Import").unwrap()
    });
    assert_eq!(before, after);
}

#[test]
fn my_games_names_any_rules_but_the_classic_ones() {
    for (link, name) in
        [("rules=kendall", "Modern Kendall"), ("pieces=3", "Short game"), ("pieces=7", "House rules")]
    {
        assert!(Tab::open(link).take_turn().go(Route::Games).text().contains(name), "{link}");
    }
    assert!(!Tab::open("").take_turn().go(Route::Games).text().contains("Classic"));
}

#[test]
fn a_deleted_game_does_not_seem_to_come_back() {
    let mut tab = Tab::open("");
    tab.change_settings(|settings| settings.opponent.own_side = senet::rules::Side::Dark);
    delete_newest(tab.paste("opponent=scribe&side=dark").play_on(3)).close().settle();
    assert!(tab.kept().is_empty() && tab.reload().settle().kept().is_empty());

    // A link to an earlier moment of a game is hidden behind it.
    let mut tab = Tab::open("");
    let earlier = senet::formats::link_v1::game_link(tab.play_on(2).session());
    tab.play_on(2).paste(&earlier);
    assert_eq!(tab.kept().len(), 2);
    assert!(delete_newest(&mut tab).kept().is_empty());
}

#[test]
fn playing_on_in_a_shared_game_is_not_credited_to_its_sender() {
    let mut ada = Tab::open_with(Stored::new(), SHORT, 1);
    let link = senet::formats::link_v1::game_link(&ada.play_on(4).session().signed("Ada"));
    let mut ben = Tab::open_with(Stored::new(), &link, 2);
    assert!(ben.go(Route::Games).text().contains("Ada and Scribe"));
    let listed = ben.close().play_on(5000).go(Route::Games).text();
    assert!(
        listed.contains("You and Scribe") && listed.contains("Retry") && !listed.contains("Ada"),
        "{listed}"
    );
    assert_eq!(games_counted(&ben), 0);
}

#[test]
fn a_corrected_entry_of_real_sticks_leaves_no_win_behind() {
    let mut tab = Tab::open("light=30&dark=1");
    tab.set(Toggle::RealSticks, true)
        .input(TableInput::Enter(senet::rules::Throw::One))
        .settle()
        .tap(30)
        .close();
    assert!(tab.session().winner().is_some());
    tab.input(TableInput::Undo)
        .input(TableInput::Undo)
        .input(TableInput::Enter(senet::rules::Throw::Two))
        .settle();
    assert_eq!(tab.kept(), [tab.session().clone()]);
    assert_eq!((tab.session().winner(), tab.session().saved().origin), (None, Origin::PlayedHere));
}

#[test]
fn the_last_finished_game_is_unfolded_while_the_next_is_on_the_table() {
    let mut tab = Tab::open("opponent=human&light=30&dark=1&throws=1");
    let finished = tab.throw().tap(30).session().id();
    tab.now += 60_000.0;
    tab.paste("opponent=cat").take_turn().go(Route::Games).click("Review");
    assert_eq!(tab.page.route(), Some(&Route::Review(Some(finished))));
}
