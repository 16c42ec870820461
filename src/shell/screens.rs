//! The screens' program: it keeps a screen for each open route, and passes each message to the one on show.

use super::archiving::Archiving;
use super::bridge::{OpenRoute, ToScreens};
use super::open_screen::OpenScreen;
use crate::board;
use crate::formats::read_game;
use crate::learn::next_thing;
use crate::rules::RuleSet;
use crate::session::{Lineup, Session, Setup};
use crate::store::archive::ArchiveState;
use crate::store::progress::ProgressCache;
use crate::store::{Archive, Store, own_sets};
use crate::text::{Language, Word, Words};
use crate::ui::{
    BODY_ID, Command, Dialog, Environment, Node, Request, ScreenContext, ScreenEffect, Section, TITLE_ID,
};

/// Something that happened.
#[derive(Clone, Debug)]
pub enum ScreenMessage {
    /// Time has passed, or the environment has changed.
    Tick,
    FromTable(ToScreens),
    /// The player used a node.
    Command(Command),
    /// The player did something on the screen's board.
    Board(board::BoardInput),
    /// An effect has come to an end, of which this word tells the player.
    Outcome(Word),
    /// The answer to a [`ScreenEffect::CheckKeeping`].
    StorageKept(bool),
    /// The answer to a [`ScreenEffect::ReadArchive`]: each key with its text, or `None` if reading failed.
    ArchiveRead(Option<Vec<(String, String)>>),
    /// Whether a [`ScreenEffect::WriteArchive`] has worked.
    ArchiveWritten(bool),
}

pub struct Screens {
    cx: ScreenContext,
    /// The last is on show.
    open: Vec<OpenScreen>,
    archiving: Archiving,
    /// Whether the table has sent its store.
    has_store: bool,
    /// Whether the table has asked what to offer, which waits for the archive.
    owes_suggestion: bool,
    /// The note that the warning of a failed save has taken the place of. It comes back if room is made.
    covered_note: String,
}

impl Screens {
    /// Nothing is open yet. The table sends its words, its store and its games before the first route.
    pub fn new(environment: Environment) -> Self {
        let own_game =
            Session::new(Setup::new(RuleSet::CLASSIC), Lineup::GENTLE.into(), environment.next_game);
        let words = Words::for_table().with_screens();
        let store = Store::default();
        let on_table = own_game.clone();
        let cx = ScreenContext {
            words,
            environment,
            store,
            archive: Archive::default(),
            progress_cache: ProgressCache::default(),
            own_game,
            on_table,
            is_storage_kept: false,
            relay_health: Vec::new(),
            unfolded: Vec::new(),
            can_go_back: false,
            set_to_play: None,
            effects: Vec::new(),
            note: String::new(),
        };
        Self {
            cx,
            open: Vec::new(),
            archiving: Archiving::default(),
            has_store: false,
            owes_suggestion: false,
            covered_note: String::new(),
        }
    }

    /// Takes in one message, with the environment as it is now.
    pub fn update(&mut self, message: ScreenMessage, environment: Environment) -> Vec<ScreenEffect> {
        let cx = &mut self.cx;
        cx.environment = environment;
        if let Some(top) = self.open.last_mut()
            && let Some((opening, scroll)) = cx.environment.scroll
            && top.route.0 == opening
        {
            top.scroll = scroll;
            top.save_draft(cx);
            cx.send_changes();
        }
        match (message, self.open.last_mut()) {
            (ScreenMessage::FromTable(news), _) => self.hear(news),
            (ScreenMessage::StorageKept(is_kept), _) => cx.is_storage_kept = is_kept,
            (ScreenMessage::ArchiveRead(entries), _) => self.archiving.hear_contents(entries, cx),
            (ScreenMessage::ArchiveWritten(is_written), _) => {
                self.archiving.hear_written(is_written, cx);
                if cx.store.unsaved().is_empty() && cx.note == cx.words.text(Word::StudyCannotSave) {
                    cx.note = std::mem::take(&mut self.covered_note);
                }
            }
            (ScreenMessage::Outcome(word) | ScreenMessage::Command(Command::Refuse(word)), _) => {
                cx.note = cx.words.text(word)
            }
            (ScreenMessage::Command(Command::Do(effect)), _) => {
                cx.note.clear();
                cx.effects.push(effect);
            }
            (ScreenMessage::Command(Command::Fold(id)), _) => {
                match cx.unfolded.iter().position(|open| *open == id) {
                    Some(index) => drop(cx.unfolded.remove(index)),
                    None => cx.unfolded.push(id),
                }
            }
            (ScreenMessage::Command(Command::Input(input)), Some(OpenScreen { screen, .. })) => {
                cx.note.clear();
                screen.update(&*input, cx);
            }
            (ScreenMessage::Board(input), Some(OpenScreen { screen, .. })) => screen.touch_board(input, cx),
            (ScreenMessage::Tick | ScreenMessage::Command(_) | ScreenMessage::Board(_), _) => {}
        }
        own_sets::adapt_words(&self.cx.store, &mut self.cx.words);
        if let Some(top) = self.open.last_mut() {
            top.refresh(&mut self.cx);
        }
        if self.has_store {
            self.archiving.go_on(&mut self.cx);
        }
        if self.cx.archive.state() != ArchiveState::Unread && std::mem::take(&mut self.owes_suggestion) {
            self.cx.request(Request::Suggest(self.cx.own_game.id(), next_thing::suggestion(&self.cx)));
        }
        self.cx.send_changes();
        std::mem::take(&mut self.cx.effects)
    }

    pub fn context(&self) -> &ScreenContext {
        &self.cx
    }

    /// What the screen on show has to show, if one is open.
    pub fn dialog(&self) -> Option<Dialog> {
        Some(self.open.last()?.screen.view(&self.cx))
    }

    pub fn can_go_back(&self) -> bool {
        self.cx.can_go_back
    }

    /// The whole `dialog` element, if a screen is open.
    pub fn view(&self) -> Option<Node> {
        Some(self.dialog()?.framed(&self.cx, self.open.last()?.route.0, self.can_go_back()))
    }

    /// Whether every frame differs.
    pub fn is_animating(&self) -> bool {
        self.open.last().is_some_and(|top| top.screen.is_animating())
    }

    /// When a tick is due, while a screen is open: at the clock's next minute, since a day or a teacher's ban may
    /// have ended by then. One long timer would miss a device's sleep, or a change of its clock or time zone.
    pub fn wake_at(&self) -> Option<f64> {
        const MINUTE: u64 = 60_000;
        let environment = &self.cx.environment;
        let wait = MINUTE - environment.time() % MINUTE;
        (!self.open.is_empty()).then_some(environment.now + wait as f64)
    }

    fn hear(&mut self, news: ToScreens) {
        let cx = &mut self.cx;
        match news {
            ToScreens::Words(tag, catalogue) => {
                let words =
                    Language::from_tag(&tag).and_then(|language| Words::from_catalogue(language, catalogue));
                cx.words = words.unwrap_or_else(Words::for_table).with_screens();
            }
            ToScreens::Store(entries, unsaved) => {
                self.has_store = true;
                cx.store = Store::new(entries);
                for key in unsaved {
                    cx.store.mark_unsaved(key);
                }
            }
            ToScreens::Stored(changes) => changes.iter().for_each(|change| cx.store.follow(change)),
            ToScreens::SaveFailed(key) => {
                cx.store.mark_unsaved(key);
                let warning = cx.words.text(Word::StudyCannotSave);
                if cx.note != warning {
                    self.covered_note = std::mem::replace(&mut cx.note, warning);
                }
            }
            ToScreens::Games { own, on_table } => {
                if let Some(own) = read_game(&own)
                    && let Some(on_table) = read_game(&on_table)
                {
                    cx.own_game = own;
                    cx.on_table = on_table;
                }
            }
            ToScreens::Explain(query) => cx.request(Request::Advice(query.advice(&cx.words))),
            ToScreens::Suggest => self.owes_suggestion = true,
            ToScreens::RelaysChecked(verdicts) => cx.relay_health = verdicts,
            ToScreens::Routes(routes) => {
                cx.relay_health.clear();
                self.follow(routes);
            }
            ToScreens::Answered(question, answer) => {
                let Some(question) = question.read() else { return };
                let answer = answer.and_then(|answer| answer.read(question));
                for open in &mut self.open {
                    open.screen.hear(question, answer.as_ref(), cx);
                }
            }
        }
    }

    /// Closes and opens screens until they are those of the routes.
    fn follow(&mut self, routes: Vec<OpenRoute>) {
        let staying = self.open.iter().zip(&routes).take_while(|(open, route)| open.route == **route).count();
        let section = |open: Option<&OpenRoute>| open.and_then(|open| Section::of(&open.1));
        let shown = section(self.open.last().map(|open| &open.route));
        let is_other_tab =
            routes.len() == self.open.len() && shown.is_some() && shown == section(routes.last());
        self.open.truncate(staying);
        self.cx.note.clear();
        self.cx.unfolded.clear();
        self.cx.can_go_back = routes.len() > 1;
        if !is_other_tab {
            self.cx.focus(TITLE_ID);
        }
        for route in routes.into_iter().skip(staying) {
            self.open.push(OpenScreen::new(route, &mut self.cx));
        }
        if let Some(top) = self.open.last() {
            self.cx.effects.push(ScreenEffect::Scroll(BODY_ID, top.scroll));
        }
    }
}
