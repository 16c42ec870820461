//! `senet-game 2`: a saved game with its id, its seats and where it came from.
//!
//! Version 3 is the same for rules that the first releases lack: it has more switches, a move with no throw for a rescue,
//! and `asked=throw` while a throw in its place waits to be agreed with a friend. A game of a match has that version too.

use super::params::Params;
use super::save::{END, body, list, optional};
use super::setup;
use crate::ai::Level;
use crate::rules::{Action, Game, PerSide, RuleSet, Side, Square};
use crate::session::{
    GameId, Help, History, Match, Origin, Player, SavedSession, Seats, Seed, Session, ThrowSource,
};
use crate::text::joined;

const HEADERS: [&str; 2] = ["senet-game 2\n", "senet-game 3\n"];
const KEYS: &[&str] = &[
    "id from link displaced match earlier-wins resigned help asked light-seat dark-seat",
    setup::KEYS,
    PLAY_KEYS,
];
/// The keys that [`read_play`] reads, besides those of the setup.
pub(super) const PLAY_KEYS: &str = "seed light-name dark-name sticks stand-in recorded played undone";
const ORIGINS: [Origin; 5] =
    [Origin::PlayedHere, Origin::Retry, Origin::Shared, Origin::Loaded, Origin::Unknown];

pub(super) fn fits_version_2(session: &Session) -> bool {
    session.rules().is_original() && session.match_points().is_none()
}

pub fn write(session: &Session) -> String {
    let SavedSession { id, origin, seats, link, displaced, part_of, earlier_wins, resigned, help, .. } =
        session.saved();
    let [light, dark] = Side::BOTH.map(|side| player_key(seats[side].player));
    let header = HEADERS[usize::from(!fits_version_2(session))];
    let from = origin_key(*origin);
    let setup = setup::write(&session.setup());
    let seed = session.throws().seed.0;
    let play = write_play(session);
    let link = joined(link, "");
    let displaced = joined(displaced, "");
    let part_of = joined(part_of.map(|it| format!("match={it}\n")), "");
    let wins = joined(earlier_wins.0, ",");
    let resigned = joined(resigned.map(|side| format!("resigned={}\n", side.key())), "");
    let counts = joined([help.had_hint.into(), help.had_undo.into(), help.coachings], ",");
    let help = if *help == Help::default() { String::new() } else { format!("help={counts}\n") };
    let asked = if session.throws().is_asked_for { "asked=throw\n" } else { "" };
    format!(
        "{header}id={id}\nfrom={from}\nlink={link}\ndisplaced={displaced}\n{part_of}earlier-wins={wins}\n{resigned}{help}{asked}{setup}seed={seed}\nlight-seat={light}\ndark-seat={dark}\n{play}{END}"
    )
}

pub fn read(text: &str) -> Option<Session> {
    let params = lines(text)?;
    let origin = ORIGINS.into_iter().find(|&it| params.get("from") == Some(origin_key(it)))?;
    let players = PerSide([player(params.get("light-seat")?)?, player(params.get("dark-seat")?)?]);
    let link = optional(&params, "link", |it| it.parse().ok())?;
    let displaced = optional(&params, "displaced", GameId::parse)?;
    let wins = list(params.get("earlier-wins")?, |count| count.parse().ok())?.try_into().ok()?;
    let resigned = optional(&params, "resigned", Side::from_key)?;
    let [hint, undo, coachings]: [u8; 3] =
        params.get("help").map_or(Some([0; 3]), |_| params.numbers("help").ok()?.try_into().ok())?;
    let help = Help { had_hint: hint > 0, had_undo: undo > 0, coachings };
    let played = read_play(&params, GameId::parse(params.get("id")?)?, origin, players)?;
    Some(Session::from(SavedSession {
        link,
        displaced,
        part_of: optional(&params, "match", Match::parse)?,
        earlier_wins: PerSide(wins),
        resigned,
        help,
        ..played.into_saved()
    }))
}

/// The throws and moves in a save, unchecked, and whether a throw is asked for instead of the rescue. They are all that
/// the online client needs of it.
pub fn read_played(text: &str, rules: RuleSet) -> Option<(Vec<Action>, bool)> {
    let params = lines(text)?;
    Some((read_actions(rules, params.get("played")?)?, params.get("asked").is_some()))
}

fn lines(text: &str) -> Option<Params> {
    HEADERS.into_iter().find_map(|header| body(text, header, KEYS))
}

fn origin_key(origin: Origin) -> &'static str {
    match origin {
        Origin::PlayedHere => "here",
        Origin::Retry => "retry",
        Origin::Shared => "shared",
        Origin::Loaded => "script",
        Origin::Unknown => "unknown",
    }
}

fn player_key(player: Player) -> &'static str {
    match player {
        Player::Person => "person",
        Player::Remote => "remote",
        Player::Computer(level) => level.key(),
    }
}

fn player(key: &str) -> Option<Player> {
    match key {
        "person" => Some(Player::Person),
        "remote" => Some(Player::Remote),
        _ => Level::from_key(key).map(Player::Computer),
    }
}

/// The lines for the names and for what has been played, which are the same in version 1.
fn write_play(session: &Session) -> String {
    let rules = session.rules();
    let SavedSession { seats, throws, history, had_fallback, .. } = session.saved();
    let [light, dark] = seats.names().0;
    let sticks = if throws.has_real_sticks { "real" } else { "virtual" };
    let fallback = if *had_fallback { "stand-in=yes\n" } else { "" };
    let played = write_actions(rules, &history.game().actions());
    let undone = write_actions(rules, history.undone());
    let recorded = setup::write_throws(rules, &throws.recorded);
    format!(
        "light-name={light}\ndark-name={dark}\nsticks={sticks}\n{fallback}\
         recorded={recorded}\nplayed={played}\nundone={undone}\n"
    )
}

/// Reads the keys that both versions have, and takes the rest as given.
pub(super) fn read_play(
    params: &Params,
    id: GameId,
    origin: Origin,
    players: PerSide<Player>,
) -> Option<Session> {
    let setup = setup::read(params).ok()?;
    let rules = setup.rules;
    let start = Game::from_position(setup.rules, setup.start);
    let played = read_actions(rules, params.get("played")?)?;
    let undone = read_actions(rules, params.get("undone")?)?;
    let throws = ThrowSource {
        seed: Seed(params.get("seed")?.parse().ok()?),
        set: setup.set_throws,
        recorded: setup::read_throws(params, "recorded", rules, usize::MAX).ok()?,
        is_asked_for: params.choice("asked", &["throw"]).ok()?.is_some(),
        has_real_sticks: params.choice("sticks", &["virtual", "real"]).ok()? == Some(1),
    };
    Some(Session::from(SavedSession {
        id,
        origin,
        seats: Seats::new(players, PerSide([params.get("light-name")?, params.get("dark-name")?])),
        throws,
        history: History::replay(start, &played, undone)?,
        has_hints: setup.has_hints,
        had_fallback: params.choice("stand-in", &["yes"]).ok()?.is_some(),
        link: None,
        displaced: None,
        part_of: None,
        earlier_wins: PerSide::default(),
        resigned: None,
        help: Help::default(),
    }))
}

/// Throws and moves as a save holds them.
pub fn write_actions(rules: RuleSet, actions: &[Action]) -> String {
    let write = |action: &Action| match *action {
        Action::Throw(throw) => format!("t{}", rules.steps(throw)),
        Action::Move(from) => format!("m{from}"),
    };
    joined(actions.iter().map(write), " ")
}

fn read_actions(rules: RuleSet, text: &str) -> Option<Vec<Action>> {
    let read = |word: &str| match word.split_at_checked(1)? {
        ("t", steps) => rules.throw_of(steps.parse().ok()?).map(Action::Throw),
        ("m", from) => Square::new(from.parse().ok()?).map(Action::Move),
        _ => None,
    };
    text.split(' ').filter(|word| !word.is_empty()).map(read).collect()
}
