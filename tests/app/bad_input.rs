//! The fuzzers' checks on the fixtures and on what the fuzzers have found, and each reader's size limit.

use senet::ai::network::{LARGEST_WEIGHTS, WeightsError};
use senet::ai::{Family, Network};
use senet::formats::link_v1::game_link;
use senet::formats::record_v1::{self, LARGEST_RECORD};
use senet::formats::{LARGEST_SAVE, LONGEST_LINK, read_game, write_game};
use senet::ui::Route;

use crate::support::readers;
use crate::{Stored, Tab};

#[test]
fn the_fixtures_pass_the_fuzzers_checks() {
    for (_, text) in crate::sources("tests/fixtures") {
        for check in [readers::link, readers::record, readers::save] {
            check(text.as_bytes());
        }
    }
    assert_ne!(readers::weights(include_bytes!("../../www/weights/classic.bin")), 0);
}

#[test]
fn weights_that_overflow_still_give_chances() {
    for step in [1e30, f32::MAX] {
        let layers = Network::shape(Family::Classic).map(|(rows, columns)| {
            let weight = |index| if index % 3 == 0 { -step } else { step };
            (0..rows * columns).map(weight).collect::<Vec<f32>>()
        });
        for scaled in 0..layers.len() {
            let mut layers = layers.each_ref().map(|weights| (&weights[..], step));
            let ones = vec![1.0; layers[0].0.len()];
            for layer in &mut layers[..scaled] {
                *layer = (&ones[..layer.0.len()], 1.0);
            }
            assert_ne!(readers::weights(&Network::write(Family::Classic, layers)), 0, "the file was refused");
        }
    }
}

#[test]
fn each_reader_stops_at_its_limit() {
    let mut tab = Tab::open("throws=2");
    let link = |length: usize| format!("pieces=3&x={}", "x".repeat(length - "pieces=3&x=".len()));
    assert!(tab.paste(&link(LONGEST_LINK + 1)).event().contains("over 256 KB"));
    assert_eq!(tab.paste(&link(LONGEST_LINK)).game().rules().pieces.get(), 3);

    let save = write_game(tab.session());
    let padded = |length: usize| save.replace("seed=", &("\n".repeat(length - save.len()) + "seed="));
    assert!(read_game(&padded(LARGEST_SAVE)).is_some());
    assert!(read_game(&padded(LARGEST_SAVE + 1)).is_none());

    let visit = tab.go(Route::Games);
    let backup = visit.exported() + &" ".repeat(32 << 20);
    assert!(visit.act("Paste", &backup).click("Open it").text().contains("over 32 MB"));

    assert_eq!(Network::read(&vec![0; LARGEST_WEIGHTS]), Err(WeightsError::NotWeights));
    assert_eq!(Network::read(&vec![0; LARGEST_WEIGHTS + 1]), Err(WeightsError::TooLarge));
}

#[test]
fn the_game_of_the_largest_record_can_be_saved_and_shared() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    let stuck =
        "Senet record 1 Rules:classic Light:person Dark:person Start:light 25 dark 24 turn light Moves:";
    let text = format!("{stuck}{}End", "L4pass".repeat((LARGEST_RECORD - stuck.len() - 3) / 6));
    let session = record_v1::read(&text, tab.words(), tab.next_game()).unwrap();
    tab.play(session.clone());
    assert_eq!(tab.reload().game(), session.game());
    assert_eq!(Tab::open(&game_link(&session)).game(), session.game());
}

#[test]
fn an_import_keeps_two_games_that_would_share_a_key() {
    let saves = [1, 1_000_001]
        .map(|seed| include_str!("../fixtures/game-1.txt").replace("seed=42", &format!("seed={seed}")));
    let mut tab = Tab::open_with(Stored::new(), "", 9);
    tab.go(Route::Games).act("Import", &format!("senet-backup 1\n{}senet-backup end", saves.concat()));
    assert_eq!(tab.kept().len(), 2);
}
