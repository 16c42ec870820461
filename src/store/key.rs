//! The keys of storage.

use std::fmt;

use crate::rules::RuleSet;
use crate::session::GameId;

pub const GAME_PREFIX: &str = "game/";
pub const FRIEND_PREFIX: &str = "friend/";
pub const DRAFT_PREFIX: &str = "draft/";
pub(super) const SET_PREFIX: &str = "set/";
pub(super) const RESULT_PREFIX: &str = "result/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Settings,
    /// Holds the key of the game on the table.
    Current,
    /// The sums of the games that the first release deleted: on this device, or with a higher number on another.
    Tally(u32),
    /// The result of a game that is no longer kept, by its mark.
    Result(u64),
    /// Changes whenever the archive does, so that other tabs read that again.
    Archive,
    Puzzles,
    Progress,
    Game(GameId),
    /// The player's seat in a game against a friend.
    Friend(GameId),
    /// How such a game stands on its way between the devices.
    OnlineStatus(GameId),
    /// The player's own set with these rules.
    OwnSet(RuleSet),
    /// The choices on the screen of this name.
    Draft(&'static str),
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Settings => "settings",
            Self::Current => "current",
            Self::Tally(0) => "tally",
            Self::Tally(number) => return write!(formatter, "tally/{number}"),
            Self::Result(mark) => return write!(formatter, "{RESULT_PREFIX}{mark}"),
            Self::Archive => "archive",
            Self::Puzzles => "puzzles",
            Self::Progress => "progress",
            Self::OwnSet(rules) => return write!(formatter, "{SET_PREFIX}{rules}"),
            Self::Draft(screen) => return write!(formatter, "{DRAFT_PREFIX}{screen}"),
            Self::Friend(id) => return write!(formatter, "{FRIEND_PREFIX}{id}"),
            Self::OnlineStatus(id) => return write!(formatter, "standing/{id}"),
            Self::Game(id) => return write!(formatter, "{GAME_PREFIX}{id}"),
        })
    }
}
