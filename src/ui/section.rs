//! The seven entries of the menu. Some have several pages, which stand side by side as tabs of one dialog.

use super::context::ScreenContext;
use super::route::Route;
use crate::text::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Play,
    Puzzles,
    Learn,
    MyGames,
    ThisGame,
    Teachers,
    Settings,
}

impl Section {
    /// The section that a route is a page of.
    pub fn of(route: &Route) -> Option<Self> {
        Some(match route {
            Route::NewGame => Self::Play,
            Route::Puzzles | Route::Practice(_) | Route::Daily(_) => Self::Puzzles,
            Route::HowToPlay | Route::Strategy | Route::About => Self::Learn,
            Route::Games | Route::Progress => Self::MyGames,
            Route::Review(_) | Route::Share(_) | Route::SetUp => Self::ThisGame,
            Route::Class | Route::Plan | Route::Print | Route::Thrower => Self::Teachers,
            Route::Settings => Self::Settings,
            _ => return None,
        })
    }

    pub fn title(self) -> Word {
        match self {
            Self::Play => Word::MenuPlay,
            Self::Puzzles => Word::MenuPuzzles,
            Self::Learn => Word::MenuLearn,
            Self::MyGames => Word::MenuGames,
            Self::ThisGame => Word::MenuThisGame,
            Self::Teachers => Word::MenuTeachers,
            Self::Settings => Word::MenuSettings,
        }
    }

    /// The pages that are on offer here, each with the word on its tab. They are about the same game as `shown`.
    pub fn pages(self, shown: &Route, cx: &ScreenContext) -> Vec<(Word, Route)> {
        let game = if let Route::Review(id) | Route::Share(id) = *shown { id } else { None };
        let mut pages = match self {
            Self::Play => vec![(self.title(), Route::NewGame)],
            Self::Puzzles => vec![(self.title(), Route::Puzzles)],
            Self::Learn => vec![
                (Word::TabRules, Route::HowToPlay),
                (Word::TabStrategy, Route::Strategy),
                (Word::TabHistory, Route::About),
            ],
            Self::MyGames => vec![(Word::TabGames, Route::Games), (Word::TabProgress, Route::Progress)],
            Self::ThisGame => vec![
                (Word::TabReview, Route::Review(game)),
                (Word::TabShare, Route::Share(game)),
                (Word::TabSetUp, Route::SetUp),
            ],
            Self::Teachers => vec![
                (Word::TabClass, Route::Class),
                (Word::TabPlan, Route::Plan),
                (Word::TabPrint, Route::Print),
                (Word::TabSticks, Route::Thrower),
            ],
            Self::Settings => vec![(self.title(), Route::Settings)],
        };
        // The editor begins from the game on the table.
        let is_on_table = game.is_none_or(|id| id == cx.own_game.id());
        pages.retain(|(_, page)| {
            page.key() == shown.key() || (is_offered(page, cx) && (is_on_table || *page != Route::SetUp))
        });
        pages
    }
}

/// A frame in another page leaves out what needs a whole window.
fn is_offered(route: &Route, cx: &ScreenContext) -> bool {
    let fits_frame = matches!(
        route,
        Route::NewGame | Route::HowToPlay | Route::About | Route::Games | Route::Review(_) | Route::Settings
    );
    cx.can_open(route)
        && (fits_frame || !cx.environment.is_embedded)
        && (*route != Route::SetUp || cx.allows_hints(&cx.own_game))
}
