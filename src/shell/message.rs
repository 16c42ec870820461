//! What goes into the table's program, and what comes out.

use super::active_tab::Lock;
use super::bridge::ToScreens;
use super::downloads::{DownloadError, Part};
use super::link::Fragment;
use crate::ai::{Answer, Question};
use crate::board::geometry::Point;
use crate::online::client::ToOnline;
use crate::play;
use crate::session::{GameId, Session};
use crate::store::Change;
use crate::text::Language;
use crate::ui::{Advice, Query, Request, Route};

/// Something that happened.
#[derive(Debug)]
pub enum PageMessage {
    /// Time has passed.
    Tick,
    /// The window has this size.
    Resized(Point),
    /// The browser's font has this size, in pixels.
    FontSize(f32),
    /// The page came into view or left it.
    Visible(bool),
    /// The system asks for less motion, or no longer does.
    ReducedMotion(bool),
    /// The player did something at the table.
    Table(play::TableInput),
    /// Somebody touched a museum's screen, anywhere, or pressed a key.
    Touched,
    /// The player asked for a screen.
    Open(Route),
    /// The player closed the screens.
    Close,
    /// A reload or the Forward button has come to where these screens were open.
    Reopen(Vec<Route>),
    /// The player takes up the lessons where they were left.
    LearnOn,
    /// This game is to go on the table.
    Play(Box<Session>),
    /// A link was opened.
    Link(Fragment),
    /// A script wants a move explained.
    Explain(Query),
    /// A part that was asked for has not come.
    NotLoaded(Part, DownloadError),
    /// The player asks for what has not come, or the device is back on a network.
    TryAgain,
    /// The player has closed the dialog that waits for a download.
    StopWaiting,
    /// The screens or the online client ask for something.
    Request(Request),
    /// The engine has answered.
    Answered(Question, Answer),
    /// The engine has not loaded, or has failed at this question.
    Unanswered(Question, DownloadError),
    /// The catalogue of a [`PageEffect::FetchWords`] has come.
    Words(Language, String),
    /// The device's own voices speak these languages.
    Voices(Vec<Language>),
    /// The voice has read all that it was given.
    Spoken,
    /// Another tab has changed storage.
    StoredElsewhere(Change),
    /// Storage refused the change to this key.
    SaveFailed(String),
    /// The lock of a [`PageEffect::Lock`] has come to this tab, or has been taken from it.
    Locked(bool),
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum PageEffect {
    Table(play::TableEffect),
    /// Change storage, and send [`PageMessage::SaveFailed`] if that fails.
    Store(Change),
    /// There is now something to lose, so ask the browser to keep storage.
    AskToKeep,
    /// The link in the address may be for a later release. If the server has one, open the link in that.
    SeekUpdate,
    /// Take the fragment off the address, so that a reload does not use the link again.
    ForgetLink,
    /// Put this fragment back on the address.
    KeepLink(String),
    /// Fetch a language's catalogue, and send [`PageMessage::Words`].
    FetchWords(Language),
    /// Fetch the screens' program, which then sends [`Request::Ready`].
    FetchScreens,
    Tell(ToScreens),
    /// Fetch the online program, which then sends [`Request::OnlineReady`].
    FetchOnline,
    TellOnline(ToOnline),
    /// Give the script that asked for an invitation its code, or tell it that there is none.
    Invited(Option<String>),
    /// Give the script that asked for an explanation this one.
    Explained(Advice),
    /// These screens are now open, and Back is to close the last.
    Remember(Vec<Route>),
    /// A reload is to come back to the lesson that follows so many, or to none.
    RememberLesson(Option<usize>),
    Lock(Lock),
    /// Show this number on the installed app's icon, or nothing for 0.
    Badge(u32),
    /// Show a notification about a game, in place of any earlier one about it.
    Notify(GameId, String),
}
