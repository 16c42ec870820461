//! `senet-puzzles 1`: the puzzles that have been solved.

use super::save::{END, body, list};
use super::setup::squares;
use crate::rules::{Position, RuleSet, Throw};
use crate::text::joined;

const HEADER: &str = "senet-puzzles 1\n";
const KEYS: &[&str] = &["solved"];

/// The puzzles that have been solved, each by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolvedPuzzles(pub(crate) Vec<String>);

/// A puzzle is named by its position and its throw, so that progress outlasts a change to the set.
pub fn name(position: Position, throw: Throw) -> String {
    let [light, dark] = squares(position);
    format!("{light}/{dark}/{}/{}", position.turn().key(), RuleSet::CLASSIC.steps(throw))
}

pub fn read(text: &str) -> Option<SolvedPuzzles> {
    let params = body(text, HEADER, KEYS)?;
    let names = params.get("solved")?.split(' ').filter(|name| !name.is_empty());
    names.map(|name| is_name(name).then(|| name.to_owned())).collect::<Option<_>>().map(SolvedPuzzles)
}

pub(super) fn is_name(name: &str) -> bool {
    let is_squares = |text| list(text, |square| square.parse::<u8>().ok()).is_some();
    matches!(name.split('/').collect::<Vec<_>>()[..], [light, dark, "light" | "dark", throw]
        if is_squares(light) && is_squares(dark) && throw.len() == 1 && is_squares(throw))
}

pub fn write(solved: &SolvedPuzzles) -> String {
    format!("{HEADER}solved={}\n{END}", joined(&solved.0, " "))
}
