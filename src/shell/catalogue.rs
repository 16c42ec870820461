//! The screen of each route.

use super::menu::Menu;
use super::preferences::Preferences;
use crate::classroom::kiosk::StillThere;
use crate::classroom::{About, ClassLink, Plan, Print, Thrower};
use crate::learn::how_to_play::HowToPlay;
use crate::learn::{Certificate, CoachScreen, ProgressScreen, PuzzleSet, Puzzles, Strategy};
use crate::library::{MyGames, Share};
use crate::online::screens::{
    ContinueSeat, FriendScreen, Join, OnlineErrorScreen, PrivateLink, TurnLinkScreen,
};
use crate::play::screens::{NewGame, OwnSetScreen};
use crate::review::{Editor, GameResult, GameReview};
use crate::session::{GameId, Session};
use crate::store::kept;
use crate::ui::{AnyScreen, OnlineError, Route, Screen, ScreenContext};

/// A screen for a game that is no longer kept gives way to My games, and one that may not open to the menu.
pub fn open(route: &Route, cx: &mut ScreenContext) -> Box<dyn AnyScreen> {
    let open =
        |route: &Route, cx: &mut ScreenContext| cx.can_open(route).then(|| try_open(route, cx)).flatten();
    open(route, cx).or_else(|| open(&Route::Games, cx)).unwrap_or_else(|| Box::new(Menu))
}

fn try_open(route: &Route, cx: &mut ScreenContext) -> Option<Box<dyn AnyScreen>> {
    Some(match route {
        Route::Menu => Box::new(Menu),
        Route::Settings => Box::new(Preferences::new(cx)),
        Route::NewGame => Box::new(NewGame::new(cx)),
        Route::OwnSet => Box::new(OwnSetScreen::default()),
        Route::HowToPlay => Box::new(HowToPlay),
        Route::Result => Box::new(GameResult::new(cx)),
        Route::Games => Box::new(MyGames::new(cx)),
        Route::Review(id) => Box::new(GameReview::new(game(*id, cx)?, cx)),
        Route::Share(id) => Box::new(Share::new(game(*id, cx)?, cx)),
        Route::SetUp => Box::new(Editor::new(cx)),
        Route::Puzzles => Box::new(Puzzles::open(None, cx)),
        Route::Practice(key) => Box::new(Puzzles::open(PuzzleSet::from_key(key), cx)),
        Route::Daily(date) => Box::new(Puzzles::of_date(date, cx)),
        Route::Certificate => Box::new(Certificate::new(cx)),
        Route::Coach => Box::new(CoachScreen::new(cx)?),
        Route::Strategy => Box::new(Strategy),
        Route::Progress => Box::new(ProgressScreen::new(cx)),
        Route::Print => Box::new(Print::new(cx.own_game.rules())),
        Route::Thrower => Box::new(Thrower::new(cx)),
        Route::Class => Box::new(ClassLink::new(cx)),
        Route::Plan => Box::new(Plan),
        Route::StillThere => Box::new(StillThere),
        Route::Friend => Box::new(FriendScreen::new(cx)?),
        Route::Join(code) => or_error(Join::new(code, cx)),
        Route::Turn(code) => or_error(TurnLinkScreen::new(code, cx)),
        Route::Seat(code) => or_error(ContinueSeat::new(code, cx)),
        Route::PrivateLink(id) => Box::new(PrivateLink::new(*id)),
        Route::OnlineError(error) => Box::new(OnlineErrorScreen(*error)),
        Route::About => Box::new(About),
    })
}

fn or_error(screen: Result<impl Screen, OnlineError>) -> Box<dyn AnyScreen> {
    match screen {
        Ok(screen) => Box::new(screen),
        Err(error) => Box::new(OnlineErrorScreen(error)),
    }
}

/// The player's own game is not in the store until it has begun.
fn game(id: Option<GameId>, cx: &ScreenContext) -> Option<Session> {
    let is_own = id.is_none_or(|id| id == cx.own_game.id());
    let kept = id.and_then(|id| kept::get(&cx.store, &cx.archive, id));
    kept.map(Session::at_its_end).or_else(|| is_own.then(|| cx.own_game.clone()))
}
