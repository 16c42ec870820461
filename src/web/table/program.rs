//! Runs the [`Page`]: carries out its effects, and shows and paints its state.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

use js_sys::Function;

use super::elements::Elements;
use super::promises::Promises;
use super::values;
use crate::ai::Family;
use crate::play::{self, show};
use crate::rules::RuleSet;
use crate::shell::Lock;
use crate::shell::downloads::{DownloadError, Part};
use crate::shell::message::{PageEffect, PageMessage};
use crate::shell::page::{Page, Venue};
use crate::store::{Key, Store};
use crate::text::{Language, Words};
use crate::ui::Request;
use crate::web::paint::Painter;
use crate::web::platform::audio::Audio;
use crate::web::platform::engine::Engine;
use crate::web::platform::history::BrowserHistory;
use crate::web::platform::locks::Locks;
use crate::web::platform::speech::{self, Speech};
use crate::web::platform::storage::Storage;
use crate::web::platform::{loader, notifications, outside, persistence};
use crate::web::runtime::{Program, Runtime};
use crate::web::{bridge, dom};

pub struct TableProgram {
    runtime: Runtime<PageMessage>,
    page: RefCell<Page>,
    elements: RefCell<Elements>,
    painter: RefCell<Painter>,
    /// Effects that wait until the elements are up to date, as a move of the focus must.
    pending: RefCell<Vec<PageEffect>>,
    locks: Locks,
    speech: Speech,
    on_spoken: OnceCell<Function>,
    pub storage: &'static Storage,
    pub history: BrowserHistory,
    pub audio: Audio,
    pub engine: Engine,
    pub invitations: Promises,
    pub explanations: Promises,
    /// Whether the last input came from a keyboard or a screen reader, not from a pointer.
    pub keyboard_in_use: Cell<bool>,
    rules_in_play: Cell<RuleSet>,
}

impl TableProgram {
    /// Shows the board.
    pub fn start(storage: &'static Storage, store: Store, words: Words) -> &'static Self {
        let now = outside::now();
        let link = outside::link();
        let window = outside::window_size();
        let next_game = outside::next_game();
        let is_kiosk = outside::is_kiosk();
        // Both ask for styles. Before the elements change, that costs no second pass over them.
        let font_size = outside::font_size();
        let painter = Painter::new();
        let (venue, store) = match (is_kiosk, outside::is_embedded()) {
            (true, _) => (Venue::Kiosk, Store::default()),
            (false, true) => (Venue::Embedded, store),
            (false, false) => (Venue::Personal, store),
        };
        let (page, effects) = Page::start(venue, store, link, window, next_game, words, now);
        let program: &'static Self = Box::leak(Box::new(Self {
            runtime: Runtime::default(),
            page: RefCell::new(page),
            elements: RefCell::new(Elements::new()),
            painter: RefCell::new(painter),
            pending: RefCell::default(),
            locks: Locks::default(),
            speech: Speech::default(),
            on_spoken: OnceCell::new(),
            storage,
            history: BrowserHistory::default(),
            audio: Audio::default(),
            engine: Engine::default(),
            invitations: Promises::default(),
            explanations: Promises::default(),
            keyboard_in_use: Cell::new(false),
            rules_in_play: Cell::new(RuleSet::CLASSIC),
        }));
        program.accept(effects);
        program.runtime.queue(PageMessage::FontSize(font_size));
        program.runtime.queue(PageMessage::Visible(!dom::document().hidden()));
        program.runtime.queue(PageMessage::ReducedMotion(dom::media_matches(dom::REDUCED_MOTION)));
        if let Some(lesson) = BrowserHistory::lesson_before_reload().filter(|_| !is_kiosk) {
            program.runtime.queue(PageMessage::Request(Request::Learn(lesson)));
        }
        let routes = program.history.resume();
        if !routes.is_empty() && !is_kiosk {
            program.runtime.queue(PageMessage::Reopen(routes));
        }
        program.run(now);
        program
    }

    pub fn page(&self) -> Ref<'_, Page> {
        self.page.borrow()
    }

    /// Paints everything anew.
    pub fn renew_paint(&'static self) {
        *self.painter.borrow_mut() = Painter::new();
        self.request_frame();
    }

    /// Saves at once, so that nothing is lost if showing it goes wrong.
    fn accept(&'static self, effects: Vec<PageEffect>) {
        for effect in effects {
            match effect {
                PageEffect::Store(_) | PageEffect::AskToKeep if outside::is_kiosk() => {}
                PageEffect::Store(change) if self.storage.change(&change) => {}
                PageEffect::Store(refused) => {
                    self.runtime.queue(PageMessage::SaveFailed(refused.key().to_owned()))
                }
                later => self.pending.borrow_mut().push(later),
            }
        }
    }

    /// A program tells the table itself when it has started. If it does not come, the promises that wait for it fail.
    fn load_program(&'static self, name: &str, part: Part, promises: &'static Promises) {
        let on_outcome = move |outcome: Result<_, DownloadError>| {
            let Err(error) = outcome else { return };
            let cause = values::not_loaded(part, error);
            while promises.settle(Err(&cause)) {}
            self.send(PageMessage::NotLoaded(part, error));
        };
        loader::load(name, Box::new(on_outcome));
    }

    fn carry_out(&'static self, effect: PageEffect) {
        match effect {
            PageEffect::Table(play::TableEffect::Ask(question)) => self.engine.ask(
                question,
                Box::new(move |outcome| {
                    self.send(match outcome {
                        Ok(answer) => PageMessage::Answered(question, answer),
                        Err(error) => PageMessage::Unanswered(question, error),
                    })
                }),
            ),
            PageEffect::Table(play::TableEffect::Sound(sound, delay)) => {
                self.audio.play(sound, delay, self.page().context().settings.volume)
            }
            PageEffect::Table(play::TableEffect::FindVoices) => {
                let spoken =
                    || Language::ALL.iter().copied().filter(|&it| speech::voice_for(it).is_some()).collect();
                speech::on_voices_change(move || self.send(PageMessage::Voices(spoken())));
                self.send(PageMessage::Voices(spoken()));
            }
            PageEffect::Table(play::TableEffect::Speak(text)) => {
                let on_end =
                    self.on_spoken.get_or_init(|| dom::callback(Box::new(|| self.send(PageMessage::Spoken))));
                self.speech.say(&text, self.page().context().words.language(), on_end);
            }
            PageEffect::Table(play::TableEffect::Focus(control)) => self.elements.borrow().focus(control),
            PageEffect::Table(play::TableEffect::Follow(control)) => {
                if self.keyboard_in_use.get() && Elements::focus_is_in_play() {
                    self.elements.borrow().focus(control);
                }
            }
            PageEffect::AskToKeep => persistence::ask_silently(),
            PageEffect::SeekUpdate => loader::seek_update(),
            PageEffect::KeepLink(fragment) => outside::set_link(Some(&fragment)),
            PageEffect::ForgetLink => self.history.forget_link(),
            PageEffect::FetchWords(language) => loader::load_words(language, move |outcome| {
                self.send(match outcome {
                    Ok(catalogue) => PageMessage::Words(language, catalogue),
                    Err(error) => PageMessage::NotLoaded(Part::Words(language), error),
                });
            }),
            PageEffect::FetchScreens => self.load_program("screens", Part::Screens, &self.explanations),
            PageEffect::FetchOnline if outside::is_embedded() || outside::is_kiosk() => {
                self.send(PageMessage::NotLoaded(Part::Online, DownloadError::Other));
            }
            PageEffect::FetchOnline => self.load_program("online", Part::Online, &self.invitations),
            PageEffect::TellOnline(news) => bridge::tell_online(&news),
            PageEffect::Invited(code) => _ = self.invitations.settle(values::invitation(code)),
            PageEffect::Explained(advice) => _ = self.explanations.settle(Ok(values::explanation(advice))),
            PageEffect::Tell(news) => bridge::tell_screens(&news),
            PageEffect::Remember(routes) => self.history.remember(routes),
            PageEffect::RememberLesson(lesson) => self.history.remember_lesson(lesson),
            PageEffect::Lock(Lock::Release) => self.locks.release(),
            PageEffect::Lock(lock @ (Lock::Take(game) | Lock::Wait(game))) => self.locks.ask(
                self.storage.full_key(&Key::Game(game).to_string()),
                lock == Lock::Take(game),
                Rc::new(|is_held| self.send(PageMessage::Locked(is_held))),
            ),
            PageEffect::Badge(count) => notifications::set_badge(count),
            PageEffect::Notify(game, sentence) => notifications::show(&game.to_string(), &sentence),
            PageEffect::Store(_) => {}
        }
    }
}

impl Program for TableProgram {
    type Message = PageMessage;
    const TICK: PageMessage = PageMessage::Tick;

    fn runtime(&self) -> &Runtime<PageMessage> {
        &self.runtime
    }

    fn update(&'static self, message: PageMessage, now: f64) {
        let effects = self.page.borrow_mut().update(message, now, outside::next_game());
        self.accept(effects);
    }

    fn show(&'static self) {
        self.elements.borrow_mut().show(&self.page());
        // A game between two people asks nothing of the engine until its review, which may be offline.
        let rules = self.page().table().own_game().rules();
        if self.rules_in_play.replace(rules) != rules {
            loader::keep_network(Family::of(rules).key());
        }
        for effect in self.pending.take() {
            self.carry_out(effect);
        }
    }

    fn paint(&'static self, now: f64) -> bool {
        let page = self.page();
        let stage = page.table().stage();
        let layout = &page.context().layout;
        self.painter.borrow_mut().paint(
            layout,
            stage.session().rules(),
            show::frame(stage, page.context(), now),
        );
        stage.is_animating()
    }

    fn wake_at(&self) -> Option<f64> {
        self.page().wake_at()
    }
}
