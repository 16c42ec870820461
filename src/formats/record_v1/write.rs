//! From a game to the text of its record.

use super::scanner;
use crate::formats::setup::squares;
use crate::rules::{Phase, Side, Throw, Turn};
use crate::session::Session;
use crate::text::joined;

const TURNS_IN_LINE: usize = 6;

/// The game so far, as text.
pub fn write(session: &Session) -> String {
    let game = session.game();
    let seats = session.seats();
    let [light, dark] = Side::BOTH.map(|side| match (seats.level(side), seats.public_name(side)) {
        (Some(level), _) => format!("computer {}", level.key()),
        (None, "") => "person".to_owned(),
        (None, name) => format!("person \"{}\"", escaped(name, scanner::is_literal)),
    });
    let [lights, darks] = squares(game.start());
    let rules = game.rules();
    let turn = game.start().turn().key();
    let version = if rules.is_original() { 1 } else { 2 };
    let letter = |side: Side| if side == Side::Light { "L" } else { "D" };
    let thrown = |side: Side, throw: Throw| format!("{}{}", letter(side), rules.steps(throw));
    let played = |turn: &Turn| {
        let Some(throw) = turn.throw else { return format!("{} rescue", letter(turn.before.turn())) };
        let thrown = thrown(turn.before.turn(), throw);
        match turn.played.map(|played| (played.from(), played.target())) {
            None => format!("{thrown} pass"),
            Some((from, None)) => format!("{thrown} {from}-off"),
            Some((from, Some(to))) => format!("{thrown} {from}-{to}"),
        }
    };
    let mut text = format!(
        "Senet record {version}\nRules: {rules}\nLight: {light}\nDark: {dark}\n\
         Start: light {lights} dark {darks} turn {turn}\nMoves:\n"
    );
    let mut turns: Vec<String> = game.turns().iter().map(played).collect();
    if let Phase::Move(throw) = game.phase() {
        turns.push(thrown(game.position().turn(), throw));
    }
    for line in turns.chunks(TURNS_IN_LINE) {
        text = text + &joined(line, ", ") + "\n";
    }
    text + "End\n"
}

/// The text with every character that is not plain written as in a link: `%22`.
pub fn escaped(text: &str, is_plain: fn(char) -> bool) -> String {
    let mut written = String::new();
    for c in text.chars() {
        if is_plain(c) {
            written.push(c);
            continue;
        }
        for byte in c.encode_utf8(&mut [0; 4]).bytes() {
            written.push('%');
            written.extend(
                [byte >> 4, byte & 15].map(|digit| char::from(b"0123456789ABCDEF"[usize::from(digit)])),
            );
        }
    }
    written
}
