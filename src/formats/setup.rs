//! The keys for how a game begins and who plays it, which links and saves share.

use super::params::{ParamError, Params, excerpt};
use crate::ai::Level;
use crate::rules::{Position, RuleSet, Side, Switch, Throw};
use crate::session::{Lineup, Setup};
use crate::text::joined;
use crate::text::opponents::OPPONENTS;

/// The keys that [`read`] reads.
pub(super) const KEYS: &str = "rules pieces painted stuck unplayable safe leave last walls happiness water swapped clear first light dark turn throws hints";
/// Those of them that [`read_rules`] reads.
pub(super) const RULE_KEYS: &str =
    "rules pieces painted stuck unplayable safe leave last walls happiness water swapped clear first";
/// The keys of a lineup in a save.
pub(super) const LINEUP_KEYS: &str = "opponent level side";
const MOST_SET_THROWS: usize = 2000;
/// The value of `opponent` for a second person.
pub const HUMAN: &str = "human";

/// The values of `opponent`: each of [`OPPONENTS`], and then [`HUMAN`].
const OPPONENT_KEYS: &[&str] = &{
    let mut keys = [HUMAN; OPPONENTS.len() + 1];
    let mut index = 0;
    while index < OPPONENTS.len() {
        keys[index] = OPPONENTS[index].level.key();
        index += 1;
    }
    keys
};

/// The setup that the keys describe. What they leave out is as in a classic game.
pub fn read(params: &Params) -> Result<Setup, ParamError> {
    let rules = read_rules(params)?;
    let turn = if params.get("turn").is_some() { params.side("turn")? } else { rules.first_side() };
    let start = if params.get("light").or(params.get("dark")).is_some() {
        Position::new(rules, &params.numbers("light")?, &params.numbers("dark")?, turn)
            .map_err(ParamError::Position)?
    } else {
        Position::start(rules).with_turn(turn)
    };
    if let Some(side) = start.winner() {
        return Err(ParamError::NoPieces(side));
    }
    let set_throws = read_throws(params, "throws", rules, MOST_SET_THROWS)?;
    Ok(Setup { rules, start, set_throws, has_hints: params.choice("hints", &["on", "off"])? != Some(1) })
}

pub(super) fn read_rules(params: &Params) -> Result<RuleSet, ParamError> {
    let preset = match params.get("rules").map(|name| name.trim_ascii().to_ascii_lowercase()).as_deref() {
        // Links of version 2 spell them so.
        Some("classic-2") => 0,
        Some("kendall-2") => 1,
        _ => params.choice("rules", &RuleSet::PRESET_NAMES)?.unwrap_or(0),
    };
    let mut rules = RuleSet::PRESETS[preset];
    for switch in Switch::ALL {
        let key = switch.key();
        let Some(value) = params.get(key) else { continue };
        let refusal = || ParamError::Choice { key, value: excerpt(value), choices: switch.examples() };
        rules = switch.set(rules, &value.trim_ascii().to_ascii_lowercase()).ok_or_else(refusal)?;
    }
    if rules.is_playable() { Ok(rules) } else { Err(ParamError::EndlessRules) }
}

pub(super) fn read_throws(
    params: &Params,
    key: &'static str,
    rules: RuleSet,
    most: usize,
) -> Result<Vec<Throw>, ParamError> {
    let steps = params.numbers(key)?;
    if steps.len() > most {
        return Err(ParamError::TooManyThrows(most));
    }
    steps.into_iter().map(|steps| rules.throw_of(steps).ok_or(ParamError::Throw(steps))).collect()
}

/// The lines of a save that [`read`] turns back into this setup.
pub(super) fn write(setup: &Setup) -> String {
    let [light, dark] = squares(setup.start);
    let turn = setup.start.turn().key();
    let rules = write_rules(setup.rules);
    let throws = write_throws(setup.rules, &setup.set_throws);
    let hints = if setup.has_hints { "on" } else { "off" };
    format!("{rules}light={light}\ndark={dark}\nturn={turn}\nthrows={throws}\nhints={hints}\n")
}

pub(super) fn write_rules(rules: RuleSet) -> String {
    format!("rules={}\n", joined(rules.to_string().split('&'), "\n"))
}

pub(super) fn write_throws(rules: RuleSet, throws: &[Throw]) -> String {
    joined(throws.iter().map(|&throw| rules.steps(throw)), ",")
}

/// Light's squares and dark's, each with commas between.
pub fn squares(position: Position) -> [String; 2] {
    Side::BOTH.map(|side| position.pieces(side).to_string())
}

/// What the keys `opponent` and `side` make of the usual lineup.
pub fn read_lineup(params: &Params, mut usual: Lineup) -> Result<Lineup, ParamError> {
    if let Some(index) = params.choice("opponent", OPPONENT_KEYS)? {
        let chosen = Level::from_key(OPPONENT_KEYS[index]);
        usual.is_computer = chosen.is_some();
        usual.level = chosen.unwrap_or(usual.level);
    }
    Ok(Lineup { own_side: params.side("side")?, ..usual })
}

/// The lineup that [`write_lineup`] wrote. What the lines lack is as in the usual one.
pub(super) fn read_saved_lineup(params: &Params, usual: Lineup) -> Result<Lineup, ParamError> {
    let remembered = params.choice("level", &OPPONENT_KEYS[..OPPONENTS.len()])?;
    read_lineup(
        params,
        Lineup { level: remembered.map_or(usual.level, |index| OPPONENTS[index].level), ..usual },
    )
}

pub(super) fn write_lineup(lineup: Lineup) -> String {
    let level = lineup.level.key();
    let side = lineup.own_side.key();
    format!("opponent={}\nlevel={level}\nside={side}\n", if lineup.is_computer { level } else { HUMAN })
}
