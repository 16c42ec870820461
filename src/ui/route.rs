//! The name of each screen.

use serde::{Deserialize, Serialize};

use super::online_task::OnlineError;
use crate::formats::{ParamError, Params, excerpt};
use crate::session::GameId;

/// A screen, with all that it takes to open it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Route {
    Menu,
    NewGame,
    HowToPlay,
    /// The win screen.
    Result,
    Games,
    /// The review of a kept game, or else of the player's game on the table.
    Review(Option<GameId>),
    /// The links and the record of a kept game, or else of the player's game on the table.
    Share(Option<GameId>),
    /// The position editor.
    SetUp,
    Puzzles,
    /// The set to print.
    Print,
    /// The sticks to throw, and the experiment with them.
    Thrower,
    Class,
    /// The lesson plan.
    Plan,
    About,
    Settings,
    /// The question to a museum's visitor who seems to have left.
    StillThere,
    /// The invitation, the reactions and the rest of the game against a friend that is on the table.
    Friend,
    /// The invitation in this code.
    Join(String),
    /// The friend's turn in this code, while it is taken in.
    Turn(String),
    OnlineError(OnlineError),
    /// What the coach says of the last move.
    Coach,
    Strategy,
    Progress,
    /// The puzzles of the set with this key.
    Practice(String),
    /// The seat in this code of a private link.
    Seat(String),
    /// The private link to the player's seat in a game.
    PrivateLink(GameId),
    /// "I have my own set".
    OwnSet,
    /// The three puzzles of this date as a link has it, or today's if it is empty.
    Daily(String),
    /// What the player can print once they have come to the journey's end.
    Certificate,
}

/// The screens that a link can open, in the order of [`LINK_KEYS`]. The last four keys come with a value.
const LINKED: [Route; LINK_KEYS.len() - 4] = {
    use Route::*;
    [
        Games,
        Review(None),
        Share(None),
        SetUp,
        Puzzles,
        Print,
        Thrower,
        Class,
        Thrower,
        Plan,
        About,
        Strategy,
        Progress,
        OwnSet,
    ]
};
const LINK_KEYS: &[&str] = &[
    "games",
    "review",
    "share",
    "set-up",
    "puzzles",
    "print",
    "thrower",
    "class",
    "experiment",
    "plan",
    "about",
    "strategy",
    "progress",
    "own-set",
    "join",
    "turn",
    "seat",
    "daily",
];

impl Route {
    /// The screen that a link's `open` names.
    pub fn from_link(params: &Params) -> Result<Option<Self>, ParamError> {
        let code = || params.get("code").unwrap_or_default().to_owned();
        let daily = Self::Daily(excerpt(params.get("day").unwrap_or_default()));
        let mut routes =
            LINKED.into_iter().chain([Self::Join(code()), Self::Turn(code()), Self::Seat(code()), daily]);
        Ok(params.choice("open", LINK_KEYS)?.and_then(|index| routes.nth(index)))
    }

    /// The code of a friend's link or a private one, if the screen has come from that.
    pub fn code(&self) -> Option<&str> {
        if let Self::Join(code) | Self::Turn(code) | Self::Seat(code) = self { Some(code) } else { None }
    }

    /// The fragment of that link.
    pub fn fragment(&self) -> Option<String> {
        self.code().map(|code| format!("open={}&code={code}", self.key()))
    }

    /// Whether the screen copies, saves, opens or prints anything, and so leads out of the page.
    pub fn leads_out(&self) -> bool {
        matches!(self, Self::Games | Self::Share(_) | Self::Print | Self::Class | Self::Plan)
    }

    /// Whether the screen is about one player over many visits.
    pub fn is_personal(&self) -> bool {
        matches!(self, Self::Progress | Self::Daily(_) | Self::Certificate)
    }

    /// The screen's name in a link, and on the buttons that open it.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::NewGame => "new-game",
            Self::OwnSet => "own-set",
            Self::HowToPlay => "rules",
            Self::Result => "win",
            Self::Games => "games",
            Self::Review(_) => "review",
            Self::Share(_) => "share",
            Self::SetUp => "set-up",
            Self::Coach => "coach",
            Self::Strategy => "strategy",
            Self::Progress => "progress",
            Self::Practice(_) => "practice",
            Self::Daily(_) => "daily",
            Self::Certificate => "certificate",
            Self::Puzzles => "puzzles",
            Self::Print => "print",
            Self::Thrower => "thrower",
            Self::Class => "class",
            Self::Plan => "plan",
            Self::About => "about",
            Self::StillThere => "still-there",
            Self::Settings => "settings",
            Self::Friend => "friend",
            Self::Join(_) => "join",
            Self::Turn(_) => "turn",
            Self::Seat(_) => "seat",
            Self::PrivateLink(_) => "private-link",
            Self::OnlineError(_) => "setback",
        }
    }
}
