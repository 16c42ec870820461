//! Which screens are open, and keeping the screens' program informed while any is.

use super::bridge::{OpenRoute, ToScreens};
use super::message::PageEffect;
use crate::formats::write_game;
use crate::play::Table;
use crate::store::Store;
use crate::text::{Language, Words};
use crate::ui::{Query, Route};

#[derive(Debug, Default)]
pub struct Navigation {
    /// The last is on show, and Back returns to the one before.
    routes: Vec<OpenRoute>,
    openings: u32,
    /// Whether the screens' program has loaded.
    is_ready: bool,
    /// The number of the screen that was on show when the program was last told, or last asked for.
    told: Option<u32>,
    told_language: Option<Language>,
    /// Whether the games have changed since then.
    pub are_games_stale: bool,
    /// Whether the screens are to get the store even with none open, so that they can move old games out of it.
    pub is_store_due: bool,
    /// Whether they are to be asked what the table should offer, and whether they have been fetched for that.
    wants_suggestion: bool,
    is_fetched_for_suggestion: bool,
    /// These wait for the program, whether or not a screen is open.
    pub queries: Vec<Query>,
    /// How many of them it has been fetched for.
    fetched_for: usize,
    /// The fragment of a friend's link whose screen has been given up. It stays in the address, for a reload.
    unused_link: Option<String>,
}

impl Navigation {
    /// The screen on show.
    pub fn top(&self) -> Option<&Route> {
        self.routes.last().map(|open| &open.1)
    }

    /// Whether a screen is wanted whose program has yet to load.
    pub fn is_waiting(&self) -> bool {
        !self.is_ready && !self.routes.is_empty()
    }

    /// Whether a screen or a query waits for the program.
    pub fn needs_program(&self) -> bool {
        self.is_waiting() || (!self.is_ready && !self.queries.is_empty())
    }

    /// The program has not come. Returns whether the player misses it; a script is told by its promise.
    pub fn note_failure(&mut self) -> bool {
        self.queries.retain(|query| query.from.is_none());
        self.fetched_for = self.queries.len();
        self.needs_program()
    }

    /// The player waits for the program no longer.
    pub fn give_up(&mut self) {
        self.unused_link = self.top().and_then(Route::fragment);
        self.close();
        self.queries.retain(|query| query.from.is_some());
        self.fetched_for = self.queries.len();
    }

    pub fn open(&mut self, route: Route) {
        self.close();
        self.visit(route);
    }

    pub fn visit(&mut self, route: Route) {
        self.openings += 1;
        self.routes.push((self.openings, route));
    }

    /// Opens those of the routes that are not open already, and closes any others.
    pub fn reopen(&mut self, routes: Vec<Route>) {
        let staying = self.routes.iter().zip(&routes).take_while(|(open, route)| open.1 == **route).count();
        self.routes.truncate(staying);
        routes.into_iter().skip(staying).for_each(|route| self.visit(route));
    }

    pub fn back(&mut self) {
        self.routes.pop();
    }

    pub fn close(&mut self) {
        self.routes.clear();
    }

    /// Nothing waits for the answer, so a failed download goes untold.
    pub fn ask_for_suggestion(&mut self) {
        self.wants_suggestion = true;
        self.is_fetched_for_suggestion = false;
    }

    pub fn set_ready(&mut self) {
        self.is_ready = true;
        self.is_store_due = true;
        self.told = None;
    }

    /// Closed screens need no news, since they are told everything when they open.
    pub fn wants_news(&self) -> bool {
        self.is_ready && self.told.is_some()
    }

    /// Tells the screens whatever has changed since the last call.
    pub fn catch_up(&mut self, table: &Table, store: &Store, words: &Words, effects: &mut Vec<PageEffect>) {
        let shown = self.routes.last().map(|open| open.0);
        let before = std::mem::replace(&mut self.told, shown);
        if shown != before {
            effects.push(PageEffect::Remember(self.routes.iter().map(|open| open.1.clone()).collect()));
        }
        effects.extend(self.unused_link.take().map(PageEffect::KeepLink));
        if !self.is_ready {
            let has_new_query =
                std::mem::replace(&mut self.fetched_for, self.queries.len()) < self.queries.len();
            let has_new_wish =
                self.wants_suggestion && !std::mem::replace(&mut self.is_fetched_for_suggestion, true);
            return effects.extend(
                (has_new_query || has_new_wish || (shown.is_some() && shown != before))
                    .then_some(PageEffect::FetchScreens),
            );
        }
        self.tell_changes(before, table, store, words, effects);
    }

    /// `before` is the number of the screen that was on show when the screens were last told.
    fn tell_changes(
        &mut self,
        before: Option<u32>,
        table: &Table,
        store: &Store,
        words: &Words,
        effects: &mut Vec<PageEffect>,
    ) {
        let shown = self.told;
        let mut tell = |news| effects.push(PageEffect::Tell(news));
        let wants_suggestion = std::mem::take(&mut self.wants_suggestion);
        self.is_store_due |= wants_suggestion && shown.is_none();
        if (shown.is_some() || wants_suggestion || !self.queries.is_empty())
            && self.told_language.replace(words.language()) != Some(words.language())
        {
            tell(ToScreens::Words(words.language().tag.to_owned(), words.translation().to_owned()));
        }
        for query in std::mem::take(&mut self.queries) {
            tell(ToScreens::Explain(query));
        }
        let tells_all = std::mem::take(&mut self.is_store_due) || (shown.is_some() && before.is_none());
        if tells_all {
            tell(ToScreens::Store(store.entries().to_vec(), store.unsaved().to_vec()));
        }
        if (shown.is_some() && std::mem::take(&mut self.are_games_stale)) || tells_all {
            let own = write_game(table.own_game());
            tell(ToScreens::Games { own, on_table: write_game(table.stage().session()) });
        }
        if shown != before {
            tell(ToScreens::Routes(self.routes.clone()));
        }
        if wants_suggestion {
            tell(ToScreens::Suggest);
        }
    }
}
