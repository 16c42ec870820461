//! An invitation to a game against a friend, which a link carries as a [code](super::code).
//!
//! Version 2 is for a match, which follows the name of the rules. The first releases refuse that as rules that they lack.

use serde::{Deserialize, Serialize};

use super::code::{self, CodeError};
use crate::rules::RuleSet;
use crate::session::{Match, Seed};

const MATCH_KEY: &str = "match=";

/// What a player commits to before a game, so that they have no say in its throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    /// The public key that signs their turns.
    pub key: [u8; 32],
    /// Link 0 of their chain of hashes.
    pub anchor: [u8; 32],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// Whoever knows this can find the game on a relay, and read it.
    pub password: [u8; 16],
    pub host: Commitment,
    /// The name of the rules, and then any match.
    pub terms: String,
    pub host_name: String,
}

impl Invitation {
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let invitation: Self = code::read(text)?;
        invitation.check().map(|()| invitation)
    }

    /// Terms that cannot be read are a later release's.
    pub(super) fn check(&self) -> Result<(), CodeError> {
        self.read_terms().map(drop).ok_or(CodeError::Version)
    }

    pub fn write_terms(rules: RuleSet, part_of: Option<Match>) -> String {
        part_of.map_or_else(|| rules.to_string(), |it| format!("{rules}&{MATCH_KEY}{it}"))
    }

    fn read_terms(&self) -> Option<(RuleSet, Option<Match>)> {
        // Searching for a string, and not a character, would add kilobytes to the online program.
        let last = self.terms.rsplit_once('&');
        match last.and_then(|(rules, last)| Some((rules, last.strip_prefix(MATCH_KEY)?))) {
            Some((rules, part_of)) => Some((rules.parse().ok()?, Some(Match::parse(part_of)?))),
            None => Some((self.terms.parse().ok()?, None)),
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.read_terms().unwrap_or_default().0
    }

    pub fn part_of(&self) -> Option<Match> {
        self.read_terms()?.1
    }

    /// The seed of the game's session on every device. It only tells the game from others, and decides no throw.
    pub fn seed(&self) -> Seed {
        Seed(self.host.key.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
    }
}
