//! Saves come back whole, and what cannot be read is never lost.

use senet::ai::Level;
use senet::formats::standing::{self, DeliveryStatus, Rematch};
use senet::formats::{
    draft_v1, friend, progress_v1, puzzles_v1, read_game, record_v1, result_v1, settings, tally_v1,
    write_game,
};
use senet::insight::{SCALE, Theme};
use senet::online::log;
use senet::online::seat::OnlineSeat;
use senet::play::TableInput;
use senet::rules::{Phase, RuleSet, Side, Throw};
use senet::session::{Lineup, Origin, Player};
use senet::settings::{Speed, Toggle};
use senet::store::puzzles;
use senet::text::reactions::REACTIONS;
use senet::ui::Route;
use serde::Deserialize;

use crate::{Stored, Tab};

const GAME_1: &str = include_str!("../fixtures/game-1.txt");
const GAME_2: &str = include_str!("../fixtures/game-2.txt");
const SETTINGS_3: &str = include_str!("../fixtures/settings-3.txt");
const SETTINGS_2: &str = include_str!("../fixtures/settings-2.txt");
const SETTINGS_1: &str = include_str!("../fixtures/settings-1.txt");

/// All that a release's build left in a browser, and what the same build showed of it.
#[derive(Deserialize)]
struct Released {
    storage: Stored,
    games: Vec<ReleasedGame>,
    /// Each opponent's name, wins and losses, with tabs between.
    results: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReleasedGame {
    key: String,
    record: String,
    coming_throws: String,
}

fn releases() -> [Released; 2] {
    [include_str!("../fixtures/storage-1.json"), include_str!("../fixtures/storage-2.json")]
        .map(|json| serde_json::from_str(json).unwrap())
}

#[test]
fn each_game_of_each_release_has_the_same_moves_and_the_same_coming_throws() {
    for Released { mut storage, games, .. } in releases() {
        assert!(games.iter().filter(|game| !game.coming_throws.is_empty()).count() >= 3);
        for ReleasedGame { key, record, coming_throws } in games {
            storage.insert("current".to_owned(), key.clone());
            let mut tab = Tab::open_with(storage.clone(), "", 1);
            assert_eq!(record_v1::write(tab.session()), record);
            let played = tab.game().throw_count();
            let game = tab.play_on(coming_throws.len() + 1).game();
            let thrown = game
                .turns()
                .iter()
                .skip(played)
                .map(|turn| game.rules().steps(turn.throw.unwrap()).to_string());
            assert_eq!(thrown.take(coming_throws.len()).collect::<String>(), coming_throws, "{key}");
            assert!(!tab.stored.keys().any(|key| key.starts_with("unreadable")));
        }
    }
}

#[test]
fn each_release_keeps_its_results_here_and_through_an_export() {
    for released in releases() {
        let mut tab = Tab::open_with(released.storage, "", 1);
        let mut elsewhere = Tab::open("");
        elsewhere.go(Route::Games).act("Import", &tab.go(Route::Games).exported());
        for tab in [tab, elsewhere] {
            assert_eq!(tab.kept().len(), released.games.len());
            let totals = tab.totals();
            for row in &released.results {
                let (name, counts) = row.split_once('\t').unwrap();
                let [won, lost] = totals.against(Level::from_key(&name.to_lowercase()).unwrap());
                assert_eq!(format!("{won}\t{lost}"), counts, "{name}");
            }
        }
    }
}

fn as_version_1(status: &str) -> String {
    status.replace("senet-standing 2", "senet-standing 1").replace("attention=0\nmay-share=0\nprivate=\n", "")
}

#[test]
fn every_save_of_the_second_release_is_written_again_byte_for_byte() {
    let [_, Released { mut storage, .. }] = releases();
    storage.remove("current");
    let mut kinds = std::collections::BTreeSet::new();
    for (key, save) in &storage {
        let kind = key.split('/').next().unwrap();
        let written = match kind {
            "draft" => draft_v1::read(save).map(|draft| draft_v1::write(&draft)),
            // Version 2 adds to the seat's bytes and to the status's lines.
            "friend" => Some(save.clone()).filter(|save| {
                let read = friend::read(save).unwrap();
                let written = OnlineSeat::read(&read).unwrap().save(read.id);
                written.seat.starts_with(&read.seat)
                    && friend::FriendSave { seat: read.seat.clone(), ..written } == read
            }),
            "game" => read_game(save).map(|session| write_game(&session)),
            "progress" => progress_v1::read(save).map(|progress| progress_v1::write(&progress)),
            "puzzles" => puzzles_v1::read(save).map(|solved| puzzles_v1::write(&solved)),
            "result" => result_v1::read(save).map(|outcome| result_v1::write(&outcome)),
            "settings" => Some(save.clone()).filter(|save| is_migrated_whole(save)),
            "standing" => standing::read(save).map(|status| as_version_1(&standing::write(&status))),
            _ => None,
        };
        assert_eq!(written.as_ref(), Some(save), "{key}");
        kinds.insert(kind);
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn a_link_goes_on_with_the_game_that_it_began_in_the_second_release() {
    let [_, released] = releases();
    let tab = Tab::open_with(released.storage, "rules=kendall&opponent=vizier&side=dark&resume=on", 1);
    assert_eq!(record_v1::write(tab.session()), released.games[1].record);
}

#[test]
fn version_1_of_each_format_opens_whole() {
    let stored =
        [("game/1798156800000-42", GAME_1), ("current", "game/1798156800000-42"), ("settings", SETTINGS_1)];
    let mut tab = Tab::open_with(stored.map(|(key, text)| (key.into(), text.into())).into(), "", 1);
    assert_eq!(tab.pieces(), [vec![1, 3, 8], vec![2, 4, 6]]);
    assert_eq!((tab.game().phase(), tab.prompt()), (Phase::Move(Throw::Two), "Zoë, move the marked piece."));
    assert_eq!(tab.input(TableInput::Redo).pieces(), [vec![1, 3, 6], vec![2, 4, 8]]);
    assert_eq!(tab.throw().event(), "Player = 1 threw a 3.");
    let settings = tab.settings();
    assert_eq!(
        (settings.speed, Toggle::ALL.map(|toggle| settings.is_on(toggle))),
        (Speed::Fast, [false, true, true, false, false])
    );
    assert_eq!(settings.opponent, Lineup { is_computer: false, level: Level::Vizier, own_side: Side::Dark });
    assert!(is_migrated_whole(SETTINGS_1));
}

/// Whether each line of older settings is in the newer save, or in the line that has taken its place.
fn is_migrated_whole(old: &str) -> bool {
    let new = settings::write(settings::read(old).unwrap());
    old.lines().skip(1).all(|line| {
        let line = match line {
            "sound=off" => "volume=0",
            "sound=on" => "volume=10",
            "auto-move=on" | "auto-move=off" => "forced-play=on",
            _ => line,
        };
        new.lines().any(|kept| kept == line)
    })
}

#[test]
fn version_3_of_the_settings_opens_whole() {
    assert_eq!(settings::write(settings::read(SETTINGS_3).unwrap()), SETTINGS_3);
    assert_eq!(settings::read(&SETTINGS_3.replace("volume=4", "volume=11")), None);
}

#[test]
fn version_2_of_a_game_and_of_the_settings_opens_whole() {
    assert!(is_migrated_whole(SETTINGS_2));
    let session = read_game(GAME_2).unwrap();
    assert_eq!(
        (session.id().to_string(), session.saved().origin),
        ("1798156800000-3141592653".into(), Origin::Retry)
    );
    assert_eq!(
        Side::BOTH.map(|side| session.seats()[side].player),
        [Player::Person, Player::Computer(Level::Scribe)]
    );
    assert_eq!((session.game().phase(), session.can_redo()), (Phase::Move(Throw::Two), true));
    assert_eq!(write_game(&session), GAME_2);
}

#[test]
fn the_numbers_in_saves_keep_their_meaning() {
    let throws = [Throw::One, Throw::Two, Throw::Three, Throw::Four, Throw::AllPainted];
    let tally = tally_v1::read(include_str!("../fixtures/tally-1.txt")).unwrap();
    let levels = [Level::Cat, Level::Apprentice, Level::Scribe, Level::Vizier, Level::Pharaoh];
    assert_eq!(levels.map(|level| tally.against(level)), [[0, 0], [3, 1], [2, 2], [0, 0], [1, 4]]);
    assert_eq!(throws.map(|throw| tally.throws[0][throw as usize]), [1, 2, 3, 4, 5]);
    let result = result_v1::read(include_str!("../fixtures/result-1.txt")).unwrap();
    assert_eq!(throws.map(|throw| result.throws[0][throw as usize]), [20, 31, 19, 5, 4]);

    let save = "senet-progress 1\nrated=1,2,0,3,10,11,12,13,14,20,21,22,23,24,25\nmistakes=\nfirst-try=\nmissed=\ndays=\nend\n";
    let progress = progress_v1::read(save).unwrap();
    let game = progress.rated[0];
    let expected = |level| game.skill.expected[SCALE.iter().position(|&it| it == level).unwrap()];
    assert_eq!(levels.map(expected), [10, 11, 12, 13, 14]);
    let themes =
        [Theme::Water, Theme::Happiness, Theme::TwentyFive, Theme::Swaps, Theme::Walls, Theme::SpareMoves];
    assert_eq!(themes.map(|theme| game.mistakes[theme as usize]), [20, 21, 22, 23, 24, 25]);
    assert_eq!(progress_v1::write(&progress), save);

    let status = |delivery, rematch| {
        let save = include_str!("../fixtures/standing-1.txt")
            .replace("delivery=2", &format!("delivery={delivery}"))
            .replace("rematch=0", &format!("rematch={rematch}"));
        let status = standing::read(&save).unwrap();
        assert_eq!(as_version_1(&standing::write(&status)), save);
        (status.delivery, status.rematch)
    };
    assert_eq!(status(4, 1), (DeliveryStatus::WrongClock, Rematch::Player));
    assert_eq!(status(8, 2), (DeliveryStatus::TooLong, Rematch::Friend));
}

#[test]
fn what_is_sent_to_a_friend_keeps_its_meaning() {
    let reactions = REACTIONS.map(|(key, _)| key);
    assert_eq!(reactions[..4], ["hello", "bravo", "oops", "thanks"]);

    let bytes = [4 * 32 + 9, 15, 3 * 32 + 16, 2 * 32 + 20, 32 + 10];
    let game = log::read(RuleSet::CLASSIC, &bytes).unwrap();
    let throws: Vec<_> = game.throws().collect();
    assert_eq!(throws, [Throw::AllPainted, Throw::One, Throw::Four, Throw::Three, Throw::Two]);
    assert_eq!(log::write(&game), bytes);
}

#[test]
fn a_game_of_version_1_keeps_its_key_and_its_coming_throws_when_it_is_saved_anew() {
    let old = read_game(GAME_1).unwrap();
    let new = read_game(&write_game(&old)).unwrap();
    assert_eq!((&new, new.id().to_string(), new.throws().seed.0), (&old, "1798156800000-42".into(), 42));
}

#[test]
fn what_is_set_aside_never_replaces_an_earlier_copy() {
    let mut stored = Stored::new();
    for damage in ["first", "second", "third"] {
        stored.extend(["settings", "current", "puzzles"].map(|key| (key.to_owned(), damage.to_owned())));
        let mut store = Tab::open_with(stored, "", 1).store();
        puzzles::add(&mut store, vec!["1/2/light/1".to_owned()]);
        stored = store.entries().iter().cloned().collect();
    }
    assert_eq!(
        ["first", "second", "third"].map(|damage| stored.values().filter(|&text| text == damage).count()),
        [3; 3]
    );
}

#[test]
fn every_action_is_saved_before_it_is_shown() {
    let mut tab = Tab::open("");
    tab.set(Toggle::ForcedPlay, false);
    while tab.game().position().winner().is_none() {
        tab.input(TableInput::Throw);
        assert!(tab.stage().is_animating());
        assert_eq!(tab.reload().session(), tab.session());
        if let Some(&legal) = tab.settle().game().moves().first() {
            tab.tap(legal.from().number());
            assert_eq!(tab.reload().game(), tab.game());
        }
    }
}

#[test]
fn a_reload_does_not_change_the_coming_throws() {
    let mut tab = Tab::open("");
    let mut reloaded = tab.take_turn().reload();
    for _ in 0..30 {
        assert_eq!(reloaded.take_turn().game(), tab.take_turn().game());
    }
}

#[test]
fn a_cut_off_altered_or_later_save_is_not_read() {
    for save in [GAME_1, GAME_2] {
        for end in (0..save.len()).filter(|&end| save.is_char_boundary(end)) {
            assert_eq!(read_game(&save[..end]), None, "cut at {end}");
        }
    }
    for (good, bad) in [("game 2", "game 4"), ("scribe", "god"), ("retry", "nowhere"), ("-314", "-99314")] {
        assert_eq!(read_game(&GAME_2.replace(good, bad)), None, "{bad}");
    }
    for (good, bad) in
        [("game 1", "game 2"), ("m5", "m4"), ("m6", "m1"), ("t3", "t5"), ("t3", "é"), ("=42", "=x")]
    {
        assert_eq!(read_game(&GAME_1.replace(good, bad)), None, "{bad}");
    }
}

#[test]
fn no_reader_skips_a_line_or_an_item_that_it_does_not_understand() {
    type Reader = fn(&str) -> bool;
    let readers: [(&str, Reader); 8] = [
        (SETTINGS_3, |text| settings::read(text).is_some()),
        (SETTINGS_2, |text| settings::read(text).is_some()),
        (include_str!("../fixtures/result-1.txt"), |text| result_v1::read(text).is_some()),
        (GAME_1, |text| read_game(text).is_some()),
        (GAME_2, |text| read_game(text).is_some()),
        (SETTINGS_1, |text| settings::read(text).is_some()),
        (include_str!("../fixtures/tally-1.txt"), |text| tally_v1::read(text).is_some()),
        (include_str!("../fixtures/puzzles-1.txt"), |text| puzzles_v1::read(text).is_some()),
    ];
    for (save, is_read) in readers {
        assert!(is_read(save));
        for line in save.lines().skip(1).filter(|&line| line != "end") {
            let mut spoilt = ["t2 m9", "colour=red", line].map(|extra| format!("{line}\n{extra}")).to_vec();
            if !line.contains("-name=") {
                spoilt.push(format!("{line},x"));
            }
            for lines in spoilt {
                assert!(!is_read(&save.replace(&format!("\n{line}\n"), &format!("\n{lines}\n"))), "{lines}");
            }
        }
    }
}

#[test]
fn whatever_cannot_be_read_is_kept_and_reported_once() {
    let mut tab = Tab::open("speed=fast");
    tab.take_turn();
    for key in tab.stored.keys() {
        let mut stored = Stored::clone(&tab.stored);
        stored.insert(key.clone(), "damaged".into());
        let mut later = Tab::open_with(stored, "", 2);
        assert!(later.event().contains("could not be read"), "{key}");
        assert!(!later.reload().event().contains("could not be read"), "{key}");
        later.take_turn().change_settings(|settings| settings.speed = Speed::Slow);
        later.start_between("", "");
        assert!(later.stored.values().any(|text| text == "damaged"), "{key}");
    }
}

#[test]
fn a_failed_save_is_reported_once_after_the_toss() {
    let mut tab = Tab::open("throws=3,2");
    tab.is_full = true;
    tab.throw();
    assert_eq!(tab.event(), "Keep this page open: the browser can’t save your game. Light threw a 3.");
    assert!(!tab.tap(9).event().contains("cannot save"));
}

#[test]
fn the_table_says_that_a_game_is_not_saved_for_as_long_as_it_is_so_and_offers_the_export() {
    let mut tab = Tab::open("");
    tab.is_full = true;
    assert_eq!(tab.play_on(3).controls().tag.unwrap(), "Not saved");
    assert!(tab.take_offer().exported().contains("played="));
    tab.is_full = false;
    assert_eq!(tab.close().take_turn().controls().tag, None);
    assert_eq!(tab.reload().game(), tab.game());
}

#[test]
fn an_invitation_that_is_not_saved_does_not_say_that_the_page_can_be_closed() {
    for is_full in [false, true] {
        let mut tab = Tab::device(1);
        tab.is_full = is_full;
        tab.invite("Ada");
        let text = tab.go(senet::ui::Route::Friend).text();
        assert_eq!(
            (text.contains("You can close the page"), text.contains("Keep this page open")),
            (!is_full, is_full)
        );
    }
}

#[test]
fn a_new_game_keeps_the_old_one_and_a_rematch_keeps_players_and_rules() {
    let mut tab = Tab::open("");
    tab.take_turn().start_between("A", "B").take_turn();
    tab.rematch();
    assert_eq!((tab.prompt(), tab.game().throw_count(), tab.kept().len()), ("A, throw the sticks.", 0, 2));

    let mut tab = Tab::open("rules=kendall&light=30&dark=1&turn=dark");
    let game = tab.rematch().game();
    assert_eq!((game.rules().preset_name(), game.position().pieces(Side::Light).len()), (Some("kendall"), 5));
}
