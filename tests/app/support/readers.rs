//! What must hold whatever bytes a link, a record, a save or a weights file is made of.

use senet::ai::{Effort, Network, Question};
use senet::app::contest::{Contest, Origin};
use senet::app::fields::Fields;
use senet::app::link::Link;
use senet::app::opponent::Opponent;
use senet::app::saves::{read_game, read_settings, read_tally, write_game, write_settings, write_tally};
use senet::app::study::Progress;
use senet::app::table::Input;
use senet::app::words::Words;
use senet::app::{Games, Message, Screen, record, sheet};
use senet::rules::{Position, Throw};

use super::tab::{Stored, Tab};
use super::visit::Visit;

const ORIGIN: Origin = Origin { seed: 7, time: 7 };

/// A link is used or refused with a reason, and a refused one changes nothing.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut tab = Tab::open("throws=2");
    let before = tab.take_turn().stored.clone();
    tab.paste(&text);
    match Link::read(&Fields::split(&text, '&'), Opponent::HUMAN, ORIGIN) {
        Ok(_) => plays_on(&mut tab),
        Err(error) => {
            assert!(tab.event().contains(&error.describe(tab.app.words())));
            assert_eq!(tab.stored, before);
        }
    }
}

/// A record, in any encoding, is a game that can be played on or a fault with a reason.
pub fn record(bytes: &[u8]) {
    let words = Words::english();
    match record::read(&record::decode(bytes), &words, ORIGIN) {
        Ok(contest) => plays_on(Tab::open("").send(Message::Games(Games::Play(contest.into())))),
        Err(error) => assert!(!error.describe(&words).is_empty()),
    }
}

/// The text is tried under every key of storage, and as a backup.
pub fn save(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    if let Some(settings) = read_settings(&text) {
        assert_eq!(read_settings(&write_settings(settings)), Some(settings));
    }
    if let Some(tally) = read_tally(&text) {
        assert_eq!(read_tally(&write_tally(tally.clone())), Some(tally));
    }
    if let Some(progress) = Progress::read(&text) {
        assert_eq!(Progress::read(&progress.write()), Some(progress));
    }
    let stored: Stored = ["settings", "current", "tally", "puzzles", "game/1-1"]
        .map(|key| (key.to_owned(), text.clone()))
        .into();
    let mut tab = Tab::open_with(stored, "", 5);
    if let Some(contest) = read_game(&text) {
        plays_on(tab.send(Message::Games(Games::Play(contest.into()))));
    }
    assert_eq!(tab.stored["game/1-1"], text, "what cannot be read is left alone");

    let mut visit = Visit::open(&mut tab, Screen::Games);
    if text.contains("senet-backup") {
        let once = visit.act("Import", &text).exported();
        assert_eq!(visit.act("Import", &text).exported(), once, "a second import adds nothing");
    }
    assert!(!visit.text().is_empty());
}

/// Bytes that pass for a network give chances. Their checksum is mended, or no change would get past it.
pub fn weights(bytes: &[u8]) {
    let sum =
        bytes.iter().fold(0x811c_9dc5u32, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    for file in [bytes, &[bytes, &sum.to_le_bytes()].concat()] {
        let Ok(network) = Network::read(file) else { continue };
        let (rules, throw) = (network.rules(), Some(Throw::Three));
        let question = Question { rules, position: Position::start(rules), throw, effort: Effort::Glance };
        let answer = question.answer(&network);
        assert!(answer.ranking.iter().all(|choice| (0.0..=1.0).contains(&choice.win)), "{answer:?}");
    }
}

/// The game on the table can be drawn, played, undone, reviewed, and passed on in every form.
fn plays_on(tab: &mut Tab) {
    survives_writing(tab.app.table().own_contest());
    assert!(!sheet::sections(tab.app.words(), tab.game().rules()).is_empty());
    if let Some(dialog) = tab.app.dialog() {
        tab.send(Message::Closed(dialog));
    }
    tab.frame();
    tab.input(Input::Redo).play_on(2).input(Input::Hint).input(Input::Undo).settle().frame();
    survives_writing(tab.app.table().own_contest());
    assert_eq!(tab.reload().game(), tab.game());
    assert!(!Visit::open(tab, Screen::Review).think(3).text().is_empty());
}

fn survives_writing(contest: &Contest) {
    assert_eq!(read_game(&write_game(contest)).as_ref(), Some(contest));
    let text = record::write(contest);
    let read = record::read(&text, &Words::english(), ORIGIN).unwrap();
    assert_eq!((read.game(), record::write(&read)), (contest.game(), text));
    let link = Link::read(&Fields::split(&record::game_link(contest), '&'), Opponent::HUMAN, ORIGIN);
    assert_eq!(link.unwrap().contest.unwrap().game(), contest.game());
}
