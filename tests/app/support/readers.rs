//! What must hold whatever bytes a link, a record, a save or a weights file is made of.

use senet::ai::{Choice, Effort, Network, Question};
use senet::formats::link_v1::game_link;
use senet::formats::{progress_v1, puzzles_v1, read_game, record_v1, settings, tally_v1, write_game};
use senet::play::TableInput;
use senet::rules::{Position, Throw};
use senet::session::{Lineup, Session};
use senet::shell::link::{Link, fragment};
use senet::text::Words;
use senet::ui::Route;

use super::tab::{Stored, Tab, next_game};

/// A link is used or refused with a reason, and a refused one changes nothing.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut tab = Tab::open("throws=2");
    let before = tab.take_turn().stored.clone();
    tab.paste(&text);
    match fragment(&text).and_then(|params| Link::read(&params, Lineup::HUMAN, next_game(7))) {
        Ok(_) => plays_on(&mut tab),
        Err(error) => {
            assert!(tab.event().contains(&error.describe(tab.words())));
            assert_eq!(tab.stored, before);
        }
    }
}

/// A record is a game that can be played on or a fault with a reason.
pub fn record(bytes: &[u8]) {
    let words = Words::for_table();
    match record_v1::read(&String::from_utf8_lossy(bytes), &words, next_game(7)) {
        Ok(session) => plays_on(Tab::open("").play(session)),
        Err(error) => assert!(!error.describe(&words).is_empty()),
    }
}

/// The text is tried under every key of storage, and as a backup.
pub fn save(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    if let Some(settings) = settings::read(&text) {
        assert_eq!(settings::read(&settings::write(settings)), Some(settings));
    }
    if let Some(tally) = tally_v1::read(&text) {
        assert_eq!(tally_v1::read(&tally_v1::write(tally.clone())), Some(tally));
    }
    if let Some(progress) = puzzles_v1::read(&text) {
        assert_eq!(puzzles_v1::read(&puzzles_v1::write(&progress)), Some(progress));
    }
    if let Some(progress) = progress_v1::read(&text) {
        assert_eq!(progress_v1::read(&progress_v1::write(&progress)), Some(progress));
        for route in [Route::Progress, Route::Practice("own".to_owned()), Route::NewGame, Route::Puzzles] {
            assert!(
                !Tab::open_with([("progress".to_owned(), text.clone())].into(), "", 5)
                    .go(route)
                    .text()
                    .is_empty()
            );
        }
    }
    let stored: Stored = ["settings", "current", "tally", "puzzles", "progress", "game/1-1"]
        .map(|key| (key.to_owned(), text.clone()))
        .into();
    let mut tab = Tab::open_with(stored, "", 5);
    if let Some(session) = read_game(&text) {
        plays_on(tab.play(session));
    }
    assert_eq!(tab.stored["game/1-1"], text, "what cannot be read is left alone");

    for route in [Route::SetUp, Route::Class, Route::Thrower, Route::Print, Route::Puzzles] {
        let stored = [(format!("draft/{}", route.key()), text.clone())].into();
        assert!(!Tab::open_with(stored, "", 5).go(route).think().text().is_empty());
    }

    let visit = tab.go(Route::Games);
    if text.contains("senet-backup") {
        let once = visit.act("Import", &text).exported();
        assert_eq!(visit.act("Import", &text).exported(), once, "a second import adds nothing");
    }
    assert!(!visit.text().is_empty());
}

/// Bytes that pass for a network give chances. Their checksum is mended, or no change would get past it.
/// Returns how many networks were read.
pub fn weights(bytes: &[u8]) -> usize {
    let sum =
        bytes.iter().fold(0x811c_9dc5u32, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let networks = [bytes, &[bytes, &sum.to_le_bytes()].concat()].map(Network::read);
    for network in networks.iter().flatten() {
        let rules = network.family().example();
        let throw = Some(Throw::Three);
        let question = Question { rules, position: Position::start(rules), throw, effort: Effort::Glance };
        let answer = question.answer(network);
        let is_chance = |choice: &Choice| (0.0..=1.0).contains(&choice.win);
        assert!(!answer.ranking.is_empty() && answer.ranking.iter().all(is_chance), "{answer:?}");
    }
    networks.iter().flatten().count()
}

/// The game on the table can be drawn, played, undone, reviewed, and passed on in every form.
fn plays_on(tab: &mut Tab) {
    survives_writing(tab.page.table().own_game());
    assert!(!tab.go(Route::HowToPlay).text().is_empty());
    tab.close();
    tab.frame();
    tab.input(TableInput::Redo).play_on(2).input(TableInput::Hint).input(TableInput::Undo).settle().frame();
    survives_writing(tab.page.table().own_game());
    assert_eq!(tab.reload().game(), tab.game());
    assert!(!tab.go(Route::Review(None)).think_for(3).text().is_empty());
}

fn survives_writing(session: &Session) {
    assert_eq!(read_game(&write_game(session)).as_ref(), Some(session));
    let text = record_v1::write(session);
    let read = record_v1::read(&text, &Words::for_table(), next_game(7)).unwrap();
    assert_eq!((read.game(), record_v1::write(&read)), (session.game(), text));
    let link = Link::read(&fragment(&game_link(session)).unwrap(), Lineup::HUMAN, next_game(7));
    assert_eq!(link.unwrap().game.unwrap().game(), session.game());
}
