//! A game in a link: its setup under the usual keys, and a letter or digit for each throw under `game`.
//!
//! Version 2 is for rules that the first releases lack. It has a letter for a rescue, and a value of `rules` that they
//! refuse, since they would pass over the keys of switches that they do not know.
//!
//! It holds no seed, set throws or undone moves, so it reveals no coming throw.

use super::params::{ParamError, Params};
use super::record_v1::{self, escaped};
use super::save::number_in;
use super::{fingerprint, setup};
use crate::rules::{Game, PerSide, Phase, Position, RuleSet, Side, Switch, Throw, legal_moves};
use crate::session::{IdAndSeed, Lineup, Match, Origin, Seats, Session, Setup};
use crate::text::joined;

const VERSION: char = '1';
/// The last letter shows that the link is whole. A chat would trim a punctuation mark.
const END: char = 'Z';
const THROWS: [Throw; 5] = [Throw::One, Throw::Two, Throw::Three, Throw::Four, Throw::AllPainted];
/// Eight for each of [`THROWS`]: which of its legal moves was played, or [`NO_MOVE`].
const CODES: &[u8; 40] = b"abcdefghijklmnopqrstuvwxyz0123456789ABCD";
const NO_MOVE: usize = 7;
const RESCUE: u8 = b'R';

/// The fragment of a link to a new game under these rules.
pub fn rules_link(rules: RuleSet) -> String {
    let name = rules.to_string();
    match name.split_once('&') {
        Some((preset @ ("classic" | "kendall"), switches)) if !rules.is_original() => {
            format!("rules={preset}-2&{switches}")
        }
        _ => format!("rules={name}"),
    }
}

/// Likewise, where a person who meets the computer throws first. It would otherwise begin before they had looked.
pub fn opening_link(rules: RuleSet) -> String {
    rules_link(rules) + if rules.first_side() == Side::Dark { "&side=dark" } else { "" }
}

/// The fragment of a link to a position, for two people.
pub fn position_link(rules: RuleSet, position: Position) -> String {
    let [light, dark] = setup::squares(position);
    format!("{}&light={light}&dark={dark}&turn={}", rules_link(rules), position.turn().key())
}

/// The fragment of a link to the game so far.
pub fn game_link(session: &Session) -> String {
    let game = session.game();
    let seats = session.seats();
    let lineup = session.seats().lineup();
    let rules = game.rules();
    let is_usual = game.start() == Position::start(game.rules());
    let mut link = if is_usual { rules_link(rules) } else { position_link(rules, game.start()) };
    if lineup.is_computer {
        link += &format!("&opponent={}&side={}", lineup.level.key(), lineup.own_side.key());
    }
    for side in Side::BOTH.into_iter().filter(|&side| !seats.public_name(side).is_empty()) {
        let is_plain = |c: char| c.is_ascii_alphanumeric();
        link += &format!("&{}-name={}", side.key(), escaped(seats.public_name(side), is_plain));
    }
    link += &format!("&game={VERSION}");
    let code = |throw: Throw, choice: Option<usize>| {
        char::from(CODES[8 * number_in(&THROWS, throw) + choice.unwrap_or(NO_MOVE)])
    };
    for turn in game.turns() {
        let choice =
            legal_moves(rules, turn.before, turn.throw).iter().position(|&legal| Some(legal) == turn.played);
        link.push(turn.throw.map_or(char::from(RESCUE), |throw| code(throw, choice)));
    }
    if let Phase::Move(throw) = game.phase() {
        link.push(code(throw, None));
    }
    link.push(END);
    link
}

/// The game that a link starts, if it has any key that starts one. `usual` is who plays at the table now.
pub fn read(params: &Params, usual: Lineup, next_game: IdAndSeed) -> Result<Option<Session>, ParamError> {
    let has = |key: &str| params.get(key).is_some();
    // A position, set throws or a game show something, and the computer is not to sweep it away unasked.
    let is_example = ["light", "dark", "turn", "throws", "game"].into_iter().any(has);
    if !is_example
        && !["rules", "opponent", "side", "hints", "match"]
            .into_iter()
            .chain(Switch::ALL.map(Switch::key))
            .any(has)
    {
        return Ok(None);
    }
    let lineup = setup::read_lineup(params, if is_example && !has("side") { Lineup::HUMAN } else { usual })?;
    let setup = setup::read(params)?;
    let game = params.get("game").map(|turns| read_turns(&setup, turns)).transpose()?;
    let names = PerSide(["light-name", "dark-name"].map(|key| params.get(key).unwrap_or_default()));
    let session = Session::new(setup, Seats::new(lineup.players(), names), next_game);
    let points = params.choice("match", &["3", "5", "7"])?.map(|index| Match::POINTS[index]);
    let session = match game {
        Some(game) => session.taking_over(game, Origin::Shared),
        None => session.beginning_match(points),
    };
    // Links that begin the same game are the same link, however they are spelt.
    let link =
        fingerprint(&(setup::write(&session.setup()) + &record_v1::write(&session) + &joined(points, "")));
    Ok(Some(session.with_link(Some(link))))
}

/// The game that the value of `game` plays from this setup.
fn read_turns(setup: &Setup, value: &str) -> Result<Game, ParamError> {
    let codes = value.strip_prefix(VERSION).ok_or(if value.is_empty() {
        ParamError::GameCutOff
    } else {
        ParamError::GameVersion
    })?;
    let codes = codes.strip_suffix(END).ok_or(ParamError::GameCutOff)?;
    let mut game = Game::from_position(setup.rules, setup.start);
    for (number, turn) in (1..).zip(codes.bytes()) {
        let mut play = || {
            if turn == RESCUE {
                return game.play(game.rescue()?.from()).ok().map(drop);
            }
            let code = CODES.iter().position(|&code| code == turn)?;
            game.throw(THROWS[code / 8]).ok()?;
            if code % 8 != NO_MOVE {
                game.waiting_throw()?;
                game.play(game.moves().get(code % 8)?.from()).ok()?;
            }
            Some(())
        };
        play().ok_or(ParamError::GameDamaged(number))?;
    }
    Ok(game)
}
