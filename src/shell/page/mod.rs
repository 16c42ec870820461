//! The table's program: it routes each message, and decides which game is on the table.

mod attention;
mod downloads;
mod games;
mod kiosk;
mod online;
mod settings;
mod storage;
mod suggestion;

use super::active_tab::{ActiveTab, Lock};
use super::bridge::ToScreens;
use super::downloads::{DownloadError, Part};
use super::kiosk_state::Kiosk;
use super::link::{self, Fragment};
use super::message::{PageEffect, PageMessage};
use super::navigation::Navigation;
use super::online_state::OnlineState;
use crate::ai::{Answer, Question};
use crate::board;
use crate::board::geometry::Point;
use crate::board::layout::{Layout, LayoutOptions};
use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::formats::read_game;
use crate::formats::standing::Attention;
use crate::learn::OwnGame;
use crate::online::client::ToOnline;
use crate::play::{self, Table, TableContext, TableEvent};
use crate::rules::RuleSet;
use crate::session::{GameId, IdAndSeed, Session, Setup};
use crate::settings::Settings;
use crate::store::{self, Change, Store, own_sets, visit};
use crate::text::{Language, Word, Words};
use crate::ui::{Request, Route};

/// Where the page is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// In the player's own browser.
    Personal,
    /// As a frame in another page.
    Embedded,
    /// On a museum's screen. Its link stays in the address, and is what it returns to.
    Kiosk,
}

#[derive(Debug)]
pub struct Page {
    table: Table,
    cx: TableContext,
    venue: Venue,
    store: Store,
    navigation: Navigation,
    active_tab: ActiveTab,
    effects: Vec<PageEffect>,
    window: Point,
    /// The browser's font size, in pixels.
    font_size: f32,
    /// The settings as the store has them. The table changes those in `cx`, which are then saved.
    saved_settings: Settings,
    /// The language whose words were last asked for.
    asked_language: Language,
    /// The win screen waits here while another screen is open.
    is_result_due: bool,
    /// The finished game for which the screens have been asked what to offer next.
    suggested_after: Option<GameId>,
    /// Whether the page has opened on that game, and has yet to say what it offers.
    is_returning: bool,
    /// How many lessons come before the one that a reload returns to.
    lesson: Option<usize>,
    has_save_failed: bool,
    has_asked_to_keep: bool,
    kiosk: Option<Kiosk>,
    online: OnlineState,
    /// The games against friends that want the player, the most pressing first.
    attention: Vec<(GameId, Attention)>,
    /// The downloads that have failed, and that the player is being asked about.
    failures: Vec<(Part, DownloadError)>,
    /// These wait for the engine to be tried again.
    unanswered: Vec<Question>,
}

fn first_game(settings: Settings, next_game: IdAndSeed) -> Session {
    Session::new(Setup::new(RuleSet::CLASSIC), settings.opponent.into(), next_game)
}

impl Page {
    /// Opens the page with what is stored and with its link. Times are in milliseconds.
    pub fn start(
        venue: Venue,
        mut store: Store,
        link: Fragment,
        window: Point,
        next_game: IdAndSeed,
        words: Words,
        now: f64,
    ) -> (Self, Vec<PageEffect>) {
        let kiosk = (venue == Venue::Kiosk).then(|| Kiosk::new(link.clone(), words.clone(), now));
        let notices = visit::set_aside_unreadable(&mut store);
        let settings = store.settings();
        let mut page = Self {
            table: Table::new(
                store::games::current(&store).unwrap_or_else(|| first_game(settings, next_game)),
                OwnGame::boxed(),
            ),
            venue,
            store,
            navigation: Navigation::default(),
            active_tab: ActiveTab::default(),
            effects: Vec::new(),
            window,
            font_size: LayoutOptions::default().font_size,
            saved_settings: settings,
            asked_language: words.language(),
            is_result_due: false,
            suggested_after: None,
            is_returning: true,
            lesson: None,
            has_save_failed: false,
            has_asked_to_keep: false,
            kiosk: None,
            online: OnlineState::default(),
            attention: Vec::new(),
            failures: Vec::new(),
            unanswered: Vec::new(),
            cx: TableContext::new(
                now,
                next_game,
                words,
                Layout::new(window, LayoutOptions::default()),
                settings,
            ),
        };
        own_sets::adapt_words(&page.store, &mut page.cx.words);
        page.table.greet(&page.cx);
        page.follow_attention();
        page.follow_link(link);
        for notice in notices {
            page.notify(notice);
        }
        page.kiosk = kiosk;
        let effects = page.finish();
        (page, effects)
    }

    /// When the page next needs a tick.
    pub fn wake_at(&self) -> Option<f64> {
        self.table
            .stage()
            .wake_at()
            .into_iter()
            .chain(self.kiosk.as_ref().and_then(Kiosk::due))
            .reduce(f64::min)
    }

    /// Takes in one message.
    pub fn update(&mut self, message: PageMessage, now: f64, next_game: IdAndSeed) -> Vec<PageEffect> {
        self.cx.now = now;
        self.cx.next_game = next_game;
        match message {
            PageMessage::Tick => self.table.tick(&mut self.cx),
            PageMessage::Resized(window) => self.window = window,
            PageMessage::FontSize(pixels) => self.font_size = pixels,
            PageMessage::Visible(is_visible) => self.cx.is_visible = is_visible,
            PageMessage::ReducedMotion(is_reduced) => self.cx.reduced_motion = is_reduced,
            PageMessage::Table(_) if self.is_covered() => {}
            PageMessage::Table(play::TableInput::Offer) if self.table.offers_export(&self.cx) => {
                self.navigation.open(Route::Games);
            }
            PageMessage::Table(input) => {
                if !matches!(input, play::TableInput::Board(board::BoardInput::PointAt(_))) {
                    self.lock(ActiveTab::claim);
                }
                self.table.update(input, &mut self.cx);
            }
            PageMessage::Locked(is_held) => self.active_tab.follow_lock(is_held),
            PageMessage::Open(route) => self.navigation.open(route),
            PageMessage::Close => self.navigation.close(),
            // The game may have gone on since.
            PageMessage::Reopen(routes)
                if routes.contains(&Route::Result) && self.table.own_game().to_play().is_some() => {}
            PageMessage::Reopen(routes) => self.navigation.reopen(routes),
            PageMessage::LearnOn => self.learn(self.cx.settings.lessons_done),
            PageMessage::Play(session) => self.play(*session),
            PageMessage::Link(link) => {
                if let Some(kiosk) = &mut self.kiosk {
                    kiosk.link = link.clone();
                }
                self.follow_link(link);
            }
            PageMessage::Explain(query) => self.navigation.queries.push(query),
            PageMessage::NotLoaded(part, error) => self.note_not_loaded(part, error),
            PageMessage::TryAgain => self.try_again(),
            PageMessage::StopWaiting => self.stop_waiting(),
            PageMessage::Touched => self.note_touch(),
            PageMessage::Request(request) => self.grant(request),
            PageMessage::Answered(question, answer) => self.hear_engine(question, Some(&answer)),
            PageMessage::Unanswered(question, error) => self.note_unanswered(question, error),
            PageMessage::Words(language, catalogue) => self.take_in_words(language, catalogue),
            PageMessage::Voices(languages) => self.cx.voices = languages,
            PageMessage::Spoken => self.table.hear_silence(),
            PageMessage::StoredElsewhere(change) => self.follow_other_tab(change),
            PageMessage::SaveFailed(key) => self.note_failed_save(key),
        }
        self.finish()
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn context(&self) -> &TableContext {
        &self.cx
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The screen on show.
    pub fn route(&self) -> Option<&Route> {
        self.navigation.top()
    }

    /// Whether a screen or the wait for a download lies over the table.
    pub fn is_covered(&self) -> bool {
        self.route().is_some() || self.waiting().is_some()
    }

    /// With no answer, the table and the screens do without the engine.
    fn hear_engine(&mut self, question: Question, answer: Option<&Answer>) {
        self.table.hear(question, answer, &mut self.cx);
        self.tell(ToScreens::Answered(PlainQuestion::new(question), answer.map(PlainAnswer::new)));
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Ready => self.navigation.set_ready(),
            Request::Open(route) => self.navigation.open(route),
            Request::Visit(route) => self.navigation.visit(route),
            Request::Replace(route) => {
                self.navigation.back();
                self.navigation.visit(route);
            }
            Request::Back => self.navigation.back(),
            Request::Close => self.navigation.close(),
            Request::Store(changes) => changes.into_iter().for_each(|change| self.store_as_asked(change)),
            Request::Play { save, remark } => {
                let Some(session) = read_game(&save) else { return };
                self.play(session);
                self.offer_result();
                if !remark.is_empty() {
                    self.table.remark(&remark, &self.cx);
                }
            }
            Request::Rematch => self.play(self.table.own_game().rematch(self.cx.next_game)),
            Request::Challenge { level, remark } => self.challenge(&level, &remark),
            Request::Suggest(after, suggestion) => self.take_suggestion(after, suggestion),
            Request::Resume(id) => self.resume(id),
            Request::OnlineTask(task) => self.send_online_task(task),
            Request::OnlineReady => self.start_online(),
            Request::RelaysChecked(verdicts) => self.tell(ToScreens::RelaysChecked(verdicts)),
            Request::Invited(code) => self.effects.push(PageEffect::Invited(code)),
            Request::Advice(advice) if advice.is_for_script => {
                self.effects.push(PageEffect::Explained(advice))
            }
            Request::Advice(advice) => self.table.give_hint(Some(advice), &mut self.cx),
            Request::Undo => {
                self.navigation.close();
                self.table.update(play::TableInput::Undo, &mut self.cx);
            }
            Request::Learn(done) => self.learn(done),
            Request::ChooseLanguage(tag) => self.choose_language(Language::from_tag(&tag)),
            Request::FollowLink(fragment) => self.follow_link(link::fragment(&fragment)),
            Request::Ask(question) => self.cx.effects.extend(question.read().map(play::TableEffect::Ask)),
            Request::Sound(sound, delay) => self.cx.effects.push(play::TableEffect::Sound(sound, delay)),
        }
    }

    fn notify(&mut self, notice: Word) {
        self.table.notify(&self.cx.words.text(notice), &self.cx);
    }

    fn tell(&mut self, news: ToScreens) {
        if self.navigation.wants_news() {
            self.effects.push(PageEffect::Tell(news));
        }
    }

    /// Tells the other programs of changes to the store.
    fn tell_of(&mut self, changes: Vec<Change>) {
        if self.is_online_ready() {
            for change in &changes {
                self.effects.push(PageEffect::TellOnline(ToOnline::Stored(change.clone())));
            }
        }
        if !changes.is_empty() {
            own_sets::adapt_words(&self.store, &mut self.cx.words);
            self.tell(ToScreens::Stored(changes));
            self.follow_attention();
            self.suggested_after = None;
        }
    }

    fn lock(&mut self, change: impl FnOnce(&mut ActiveTab) -> Option<Lock>) {
        self.effects.extend(change(&mut self.active_tab).map(PageEffect::Lock));
    }

    /// What follows every message. Returns the effects, with the saves first.
    fn finish(&mut self) -> Vec<PageEffect> {
        self.table.coach(&mut self.cx);
        for news in std::mem::take(&mut self.cx.news) {
            match news {
                TableEvent::Changed => {
                    self.save_own_game();
                    self.navigation.are_games_stale = true;
                }
                TableEvent::Branched(finished) => store::games::save(&mut self.store, &finished),
                TableEvent::Finished => self.is_result_due = true,
                TableEvent::Request(request) => self.grant(request),
                TableEvent::Start(session) => self.play(*session),
            }
        }
        if self.kiosk.is_some() {
            self.run_kiosk();
        }
        self.drop_unwanted_tasks();
        self.follow_online_status();
        self.apply_settings();
        self.forget_outdated_failures();
        self.remember_lesson();
        if self.route().is_none() && std::mem::take(&mut self.is_result_due) {
            self.navigation.open(Route::Result);
        }
        self.cx.is_watched = self.cx.is_visible && !self.is_covered();
        let watched = self.cx.is_watched.then(|| self.table.own_game().id());
        self.lock(|active_tab| active_tab.watch(watched));
        self.cx.is_active_tab = self.active_tab.is_here();
        self.table.plan(&mut self.cx);
        self.navigation.queries.extend(self.table.take_query());

        let mut effects = Vec::new();
        self.store.retry_unsaved();
        let changes = self.store.take_changes();
        for change in &changes {
            effects.push(PageEffect::Store(change.clone()));
            self.ask_to_keep(change);
        }
        self.tell_of(changes);
        self.cx.has_unsaved = !self.store.unsaved().is_empty();
        self.follow_suggestion();
        self.navigation.catch_up(&self.table, &self.store, &self.cx.words, &mut self.effects);
        effects.append(&mut self.effects);
        effects.extend(self.cx.effects.drain(..).map(PageEffect::Table));
        effects
    }
}
