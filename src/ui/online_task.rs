//! What a player can ask of the online client, which carries games against a friend, and how that can fail.

use serde::{Deserialize, Serialize};

use crate::formats::code::CodeError;
use crate::session::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnlineTask {
    /// Begin a game under the rules of this name. A script is given the invitation, and a person is shown it.
    Invite {
        rules: String,
        /// Those of a match, if it is to be one.
        points: Option<u16>,
        name: String,
        is_for_script: bool,
    },
    /// Accept the invitation in this code.
    Join {
        code: String,
        name: String,
    },
    /// Take up the seat in this private link's code. `keyless` is its game, if an export has brought that already.
    Restore {
        code: String,
        keyless: Option<GameId>,
    },
    /// Take in the turns in this code.
    Open(String),
    /// Take over the player's throws and moves from this save of the game on the table.
    Play(GameId, String),
    In(GameId, FriendAction),
    /// Find out which of the relays work.
    CheckRelays,
}

/// What has come of sending a relay a turn, and asking for it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RelayHealth {
    Checking,
    Works,
    Unreachable,
    Refuses,
    WrongClock,
}

/// What a player wants in a game against a friend, besides throwing and moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FriendAction {
    /// Send the reaction at this place in the list.
    React(u8),
    Resign,
    /// Resign, and delete the game once that has been sent.
    Leave,
    /// Make the private link.
    Share,
    Rematch,
    /// Use the relays that the site now lists, for every game.
    Agree,
}

/// Why a link from a friend has done nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnlineError {
    TooLong,
    Damaged,
    /// A later release wrote it.
    Version,
    /// Its game is not on this device.
    UnknownGame,
    /// The host is playing with somebody else.
    Taken,
    /// It is not from the friend in this game.
    Stranger,
    /// It does not go on from the game by the rules.
    Unfair,
    /// A teacher's link has turned play with a friend off.
    TurnedOff,
}

impl From<CodeError> for OnlineError {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::TooLong => Self::TooLong,
            CodeError::Damaged => Self::Damaged,
            CodeError::Version => Self::Version,
        }
    }
}
