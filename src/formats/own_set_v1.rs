//! `senet-set 1`: the rules of a set that the player owns, under a name. A link can hold one too.

use super::link_v1::opening_link;
use super::params::{ParamError, Params};
use super::record_v1::escaped;
use super::save::{END, body};
use super::settings::{face_key, read_face};
use super::setup::{RULE_KEYS, read_rules, write_rules};
use crate::rules::{Face, RuleSet};
use crate::session::tidy_line;

/// The most characters in a set's name.
pub const LONGEST_SET_NAME: usize = 24;
const HEADER: &str = "senet-set 1\n";
const NAME_KEY: &str = "set-name";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnSet {
    /// It is empty until the player has given one.
    pub name: String,
    pub rules: RuleSet,
    pub counted_face: Face,
}

impl OwnSet {
    pub fn new(typed_name: &str, rules: RuleSet, counted_face: Face) -> Self {
        Self { name: tidy_line(typed_name, LONGEST_SET_NAME), rules, counted_face }
    }

    /// The set that the keys describe, if they name one.
    pub fn from_params(params: &Params) -> Result<Option<Self>, ParamError> {
        let Some(name) = params.get(NAME_KEY) else { return Ok(None) };
        let set = Self::new(name, read_rules(params)?, read_face(params)?.unwrap_or_default());
        Ok((!set.name.is_empty()).then_some(set))
    }

    /// The fragment of a link that starts a game with it.
    pub fn link(&self) -> String {
        let mut link = opening_link(self.rules);
        if !self.name.is_empty() {
            link += &format!("&{NAME_KEY}={}", escaped(&self.name, |c: char| c.is_ascii_alphanumeric()));
        }
        link + "&count=" + face_key(self.counted_face)
    }
}

pub fn read(text: &str) -> Option<OwnSet> {
    OwnSet::from_params(&body(text, HEADER, &[NAME_KEY, RULE_KEYS, "count"])?).ok()?
}

pub fn write(set: &OwnSet) -> String {
    let face = face_key(set.counted_face);
    format!("{HEADER}{NAME_KEY}={}\n{}count={face}\n{END}", set.name, write_rules(set.rules))
}
