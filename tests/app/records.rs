//! Records and shared links come back as the game that they were made from.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use senet::formats::link_v1::game_link;
use senet::formats::record_v1::{self, LARGEST_RECORD};
use senet::play::TableInput;
use senet::rules::{Phase, Side, Throw};
use senet::session::Session;
use senet::text::Words;
use senet::ui::Route;

use crate::{Stored, Tab, next_game};

const RECORD_1: &str = include_str!("../fixtures/record-1.txt");
const LINK_1: &str = include_str!("../fixtures/link-1.txt");

fn read(text: &str) -> Result<Session, String> {
    let words = Words::for_table();
    record_v1::read(text, &words, next_game(7)).map_err(|error| error.describe(&words))
}

#[test]
fn version_1_of_a_record_and_of_a_link_opens_whole() {
    let session = read(RECORD_1).unwrap();
    assert_eq!(session.seats()[Side::Light].name, "Zoë \"Z\" Ames");
    assert_eq!((session.game().turns().len(), session.game().phase()), (14, Phase::Move(Throw::Three)));
    assert_eq!(record_v1::write(&session), RECORD_1);
    assert_eq!(game_link(&session), LINK_1.trim_end());
    assert_eq!(Tab::open(&format!("{}).", LINK_1.trim_end())).game(), session.game());
}

#[test]
fn every_game_reads_back_from_its_record_and_its_short_link() {
    for (seed, link) in (0..).zip([
        "opponent=human",
        "opponent=vizier&side=dark",
        "rules=kendall&opponent=scribe",
        "pieces=7&last=step&opponent=human",
        "light=3,26&dark=30&turn=dark",
    ]) {
        let mut tab = Tab::open_with(Stored::new(), link, seed);
        for turns in [0, 9, 5000] {
            let opponent = tab.session().seats().lineup();
            let session = tab.play_on(turns).throw().session();
            let written = record_v1::write(session);
            let shared = game_link(session);
            let opened = Tab::open_with(Stored::new(), &shared, 99);
            for copy in [&read(&written).unwrap(), opened.session()] {
                assert_eq!((copy.game(), copy.seats().lineup()), (session.game(), opponent), "{link}");
            }
            assert!(shared.len() < session.game().throw_count() + 80);
            assert_eq!(opened.page.route() == Some(&Route::Result), session.winner().is_some());
        }
    }
}

#[test]
fn nothing_that_is_passed_on_reveals_a_coming_throw() {
    let passed_on = |seed, link| {
        let mut tab = Tab::open_with(Stored::new(), link, seed);
        let session = tab.take_turn().take_turn().input(TableInput::Undo).session();
        (record_v1::write(session), game_link(session))
    };
    assert_eq!(passed_on(1, "throws=3,2,1,1"), passed_on(2, "throws=3,2,6"));
}

#[test]
fn a_loaded_game_gives_its_own_throws_again_after_an_undo_and_a_reload() {
    let mut tab = Tab::open("");
    let session = read(RECORD_1).unwrap();
    tab.play(session.clone());
    let mut tab = tab.input(TableInput::Undo).input(TableInput::Undo).reload();
    assert_eq!(tab.tap(26).throw().tap(15).throw().throw().game(), session.game());
}

#[test]
fn a_record_loads_the_same_however_it_was_passed_on() {
    let clean = read(RECORD_1).unwrap();
    let words: Vec<_> = RECORD_1.split_whitespace().collect();
    for text in [
        RECORD_1.replace('\n', "\r\n"),
        RECORD_1.replace('\n', "\r"),
        RECORD_1.replace('\n', "  \n\n\n"),
        RECORD_1.replace(' ', "\u{a0}"),
        RECORD_1.replace('-', "–"),
        RECORD_1.replace('-', " —\n"),
        RECORD_1.replacen('"', "“", 1).replace('"', "”"),
        words.join(" "),
        words.join("\n> "),
        format!("Hi! Here is my Senet record 2 of 3, at the end:\n\n{RECORD_1}\nLove, Z"),
        format!("\u{feff}{RECORD_1}"),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
    }
    for text in [RECORD_1.to_uppercase(), RECORD_1.to_lowercase()] {
        assert_eq!(read(&text).unwrap().game(), clean.game());
    }
}

/// The fixture with each of its throws, counted from 1, written in another way.
fn with_throws(rewrite: impl Fn(usize, &str) -> String) -> String {
    let (head, moves) = RECORD_1.split_once("Moves:\n").unwrap();
    let throws = moves.trim_end().trim_end_matches("\nEnd").split([',', '\n']);
    let moves: String = (1..).zip(throws).map(|(number, throw)| rewrite(number, throw.trim())).collect();
    format!("{head}Moves:\n{moves}\nEnd")
}

#[test]
fn a_record_opens_as_people_type_it() {
    let clean = read(RECORD_1).unwrap();
    let mut texts = vec![
        RECORD_1.replace("D3\nEnd", "D3.\nEnd."),
        RECORD_1.replace('\n', ".\n"),
        RECORD_1.replace('\n', "; "),
        RECORD_1.replace(" dark ", ", dark ").replace(" turn", ", turn"),
        RECORD_1.replace("-off", " off"),
        RECORD_1.replace("9-12", "9x12"),
        RECORD_1.replace("9-12", "9-1\n2"),
        with_throws(|_, throw| format!("{}\n", throw.replace('L', "Light ").replace('D', "Dark "))),
        with_throws(|_, throw| format!("{}\n", throw.replacen(' ', ": ", 1))),
        RECORD_1.replace("9-12", "from 9 to 12"),
    ];
    for fall in ["26-15", "26 to 15", "26-27-15", "26 → 27 → 15", "26-Water"] {
        texts.push(RECORD_1.replace("26-27", fall));
    }
    for numbering in
        ["", "N. ", "N.", "N) ", "(N) ", "#N ", "N ", "N\t", "N: ", "N... ", "Turn N: ", "- ", "• "]
    {
        for separator in [" ", "\n", ", ", "; ", ". ", ".\n", " / ", "، "] {
            for dash in ["-", " to ", " - "] {
                texts.push(with_throws(|number, throw| {
                    numbering.replace('N', &number.to_string()) + &throw.replace('-', dash) + separator
                }));
            }
        }
    }
    for text in texts {
        assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_turns_number_is_never_taken_for_a_throw_or_a_square() {
    let typed = |moves: &str| {
        let head = "Senet record 1 Rules: classic Light: person Dark: person";
        read(&format!("{head} Start: light 1,20 dark 5,9 turn light Moves:\n{moves}\nEnd"))
    };
    let clean = typed("L1 1-2, L2 2-4, D2 5-7").unwrap();
    for moves in ["1. L1 1-2 2. L2 2-4 3. D2 5-7", "1 L1 1-2\n1 L2 2-4\n2 D2 5-7."] {
        assert_eq!(typed(moves).as_ref(), Ok(&clean), "{moves}");
    }
    for moves in [
        "L1 1-25. L2 2-4",
        "L1 20-2 1. L2 1-3",
        "L1 2. L2 2-4",
        "L 1. L2 1-3",
        "L1 1-2-4 L2 2-4",
        "L1 1-2, 2.",
        "L1 1-2, 6, L2 2-4",
        "L1 1-2, 2 2-4",
    ] {
        assert!(typed(moves).is_err_and(|fault| fault.starts_with("Line 2: ")), "{moves}");
    }
}

#[test]
fn a_fall_is_written_with_the_square_that_the_piece_really_reaches() {
    let typed = |dark: u8, played: &str| {
        let head = "Senet record 1 Rules: classic Light: person Dark: person";
        read(&format!("{head} Start: light 26 dark {dark} turn light Moves: {played} End"))
    };
    assert_eq!(typed(15, "L1 26-14").unwrap(), typed(15, "L1 26-27").unwrap());
    for (dark, played, square) in [(15, "L1 26-15", 14), (3, "L1 26-14", 15), (3, "L2 26-15", 28)] {
        let fault = typed(dark, played).unwrap_err();
        assert!(fault.ends_with(&format!("That piece goes to {square} with this throw.")), "{fault}");
    }
}

#[test]
fn a_file_that_is_not_utf_8_is_refused_and_its_names_are_not_misread() {
    for (clean, line_of_name) in [(RECORD_1, 3), (include_str!("../fixtures/backup-2.txt"), 18)] {
        let windows_1252: Vec<u8> = clean.chars().map(|c| c as u8).collect();
        let unmarked_utf_16 = clean.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (bytes, line) in [(windows_1252, line_of_name), (unmarked_utf_16, 1)] {
            let mut tab = Tab::open("");
            let text = tab.go(Route::Games).act("Import", &String::from_utf8_lossy(&bytes)).text();
            assert!(text.starts_with(&format!("Line {line}: This text is not UTF-8")), "{text}");
            assert!(tab.kept().is_empty());
        }
    }
}

#[test]
fn a_name_needs_no_quotes() {
    let typed = |names: &str| {
        let text =
            format!("Senet record 1\nRules: classic\n{names}Start: light 1 dark 2 turn light\nMoves:\nEnd");
        read(&text).map(|session| session.seats().names().0.join("|"))
    };
    for names in ["Light: person Ada Lee\r\nDark: person Zoë\n", "Light: person Ada Lee Dark: person Zoë "]
    {
        assert_eq!(typed(names).as_deref(), Ok("Ada Lee|Zoë"));
    }
    assert!(
        typed("Light: person\nPage 2\nDark: person\n")
            .unwrap_err()
            .starts_with("Line 4: Something like “Dark:”")
    );
}

#[test]
fn open_a_record_takes_any_of_our_own_links() {
    let mut sender = Tab::open("rules=kendall&light=1,3,5&dark=2,14");
    let mut fields = |route| {
        let view = sender.close().play_on(60).go(route).screens.view().unwrap();
        let values = view.descendants().into_iter().filter(|node| node.tag == "textarea");
        values
            .filter_map(|node| node.attribute("value"))
            .filter(|it| it.contains('#'))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let mut links = [fields(Route::Class), fields(Route::Share(None))].concat();
    links.extend(
        ["https://example.org/#light=1,3&dark=2,14&turn=dark", "https://example.org/#open=puzzles"]
            .map(str::to_owned),
    );
    assert!(links.len() >= 5 && links[1].starts_with("<iframe"));
    for link in links {
        let fragment =
            link.split(['#', '"']).find(|part| part.contains(['&']) || part.starts_with("open=")).unwrap();
        let expected = Tab::open_with(Stored::new(), fragment, 1);
        let mut forms = vec![format!("Look at #5: {link}.\nLove, Z"), format!("{link}\nsee you")];
        forms.extend(
            (25..60)
                .map(|at| {
                    link.as_bytes().chunks(at).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n> ")
                })
                .filter(|_| !link.starts_with('<')),
        );
        for form in forms {
            let mut tab = Tab::open_with(Stored::new(), "", 1);
            tab.go(Route::Games).act("Paste", &form).click("Open it");
            assert_eq!(
                (tab.game(), tab.session().seats(), tab.page.route()),
                (expected.game(), expected.session().seats(), expected.page.route()),
                "{form}"
            );
        }
    }
    let text = Tab::open("")
        .go(Route::Games)
        .act("Paste", "https://example.org/#rules=chess")
        .click("Open it")
        .text();
    assert!(text.starts_with("The link was not used. “rules” cannot be “chess”."), "{text}");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (good, bad, message) in [
        ("Senet record", "Chess game", "That is not a record"),
        ("record 1", "record 3", "Line 1: This record is of version 3"),
        ("classic", "chess", "Line 2: Something like “Rules: classic” should stand here"),
        ("pieces=3", "pieces=9", "Line 2: Something like “pieces=3” should stand here, not “pieces=9”."),
        ("Dark: person", "Dark: computer god", "Line 4: Something like “computer scribe”"),
        ("dark 12,", "dark 9,", "Line 5: Two pieces stand on square 9."),
        ("9,24,26", "1 3", "Line 5: Something like “light 1,3,5 dark 2,4,6”"),
        ("L3 9-12", "L5 9-14", "Line 7: These sticks cannot throw a 5."),
        ("L3 9-12", "D3 9-12", "Line 7: It is Light’s turn here."),
        ("L3 9-12", "L3 pass", "Line 7: Light can move with this 3, and so cannot pass."),
        ("L3 9-12", "L3", "Line 7: Something like “L3 9-12”"),
        ("L3 9-12", "L3 24-27", "Line 7: Light cannot play the 3 like that from 24. Too far!"),
        ("L3 17-20", "L3 17-21", "Line 8: Light cannot play the 3 like that from 17. That piece goes to 20"),
        (
            "L3 17-20",
            "L3 16-19",
            "Line 8: Light cannot play the 3 like that from 16. Light has no piece on 16.",
        ),
    ] {
        let found = read(&RECORD_1.replace(good, bad)).unwrap_err();
        assert!(found.starts_with(message), "{bad}: {found}");
    }
    let won =
        "Senet record 1 Rules: classic Light: person Dark: person Start: light 30 dark 1 turn light Moves:";
    assert_eq!(
        read(&format!("{won} L1 30-off\nL2 End")).unwrap_err(),
        "Line 2: The game is over before this throw."
    );
    assert!(read(&" ".repeat(LARGEST_RECORD + 1)).unwrap_err().contains("over 1 MB"));
}

#[test]
fn a_record_or_a_link_that_is_cut_off_anywhere_is_refused() {
    for end in (14..RECORD_1.trim_end().len()).filter(|&end| RECORD_1.is_char_boundary(end)) {
        let cut = &RECORD_1[..end];
        let found = read(&RECORD_1[..end]).unwrap_err();
        assert!(
            found.starts_with(&format!("Line {}: The record is cut off", cut.trim_end().lines().count())),
            "{cut}: {found}"
        );
    }
    let mut tab = Tab::open("");
    for (link, cause) in
        [("game=1qa", "is cut off"), ("game=2aZ", "later version"), ("game=1qnZ", "damaged at throw 2")]
    {
        assert!(tab.paste(link).event().contains(cause), "{}", tab.event());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_name_reads_back(name in "[ %\"“>\u{a0}\u{feff}2aé-]{0,18}|\\PC{0,18}") {
        let mut tab = Tab::open("");
        tab.start_between(&name, "");
        let session = tab.session();
        prop_assert_eq!(read(&record_v1::write(session)).map(|copy| copy.seats().clone()), Ok(session.seats().clone()));
    }

    #[test]
    fn a_spoilt_record_is_refused_or_is_a_legal_game(place in 0..RECORD_1.len(), length in 0..6usize, noise: Vec<u8>) {
        let mut bytes = RECORD_1.as_bytes().to_vec();
        bytes.splice(place..bytes.len().min(place + length), noise.into_iter().take(length));
        if let Ok(session) = read(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(read(&record_v1::write(&session)), Ok(session));
        }
    }
}
