//! Runs the [`Page`]: carries out its effects, and shows and paints its state.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

use js_sys::Function;

use super::elements::Elements;
use super::promises::Promises;
use super::values;
use crate::play::{self, show};
use crate::shell::Lock;
use crate::shell::message::{Effect, Message};
use crate::shell::page::Page;
use crate::store::{Key, Store};
use crate::text::{Language, Words};
use crate::web::paint::Painter;
use crate::web::platform::audio::Audio;
use crate::web::platform::history::History;
use crate::web::platform::locks::Locks;
use crate::web::platform::speech::{self, Speech};
use crate::web::platform::storage::Storage;
use crate::web::platform::thinker::Thinker;
use crate::web::platform::{outside, persistence};
use crate::web::runtime::{Program, Runtime};
use crate::web::{bridge, dom};

pub struct TableProgram {
    runtime: Runtime<Message>,
    page: RefCell<Page>,
    elements: RefCell<Elements>,
    painter: RefCell<Painter>,
    /// Effects that wait until the elements are up to date, as a move of the focus must.
    pending: RefCell<Vec<Effect>>,
    locks: Locks,
    speech: Speech,
    on_spoken: OnceCell<Function>,
    pub storage: &'static Storage,
    pub history: History,
    pub audio: Audio,
    pub thinker: Thinker,
    pub invitations: Promises,
    pub explanations: Promises,
    /// Whether the last input came from a keyboard or a screen reader, not from a pointer.
    pub keyboard_in_use: Cell<bool>,
}

impl TableProgram {
    /// Shows the board.
    pub fn start(storage: &'static Storage, store: Store, words: Words) -> &'static Self {
        let now = outside::now();
        let (link, window, fresh, is_kiosk) =
            (outside::link(), outside::window_size(), outside::fresh(), outside::is_kiosk());
        // Both ask for styles. Before the elements change, that costs no second pass over them.
        let (font_size, painter) = (outside::font_size(), Painter::new());
        let (page, effects) = match is_kiosk {
            true => Page::start_kiosk(link, window, fresh, words, now),
            false => Page::start(store, link, window, fresh, words, now),
        };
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
            history: History::default(),
            audio: Audio::default(),
            thinker: Thinker::default(),
            invitations: Promises::default(),
            explanations: Promises::default(),
            keyboard_in_use: Cell::new(false),
        }));
        program.accept(effects);
        program.runtime.queue(Message::FontSize(font_size));
        program.runtime.queue(Message::Visible(!dom::document().hidden()));
        program.runtime.queue(Message::ReducedMotion(dom::media_matches(dom::REDUCED_MOTION)));
        let routes = program.history.resume();
        if !routes.is_empty() && !is_kiosk {
            program.runtime.queue(Message::Reopen(routes));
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
    fn accept(&'static self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(_) | Effect::AskToKeep if outside::is_kiosk() => {}
                Effect::Store(change) if self.storage.change(&change) => {}
                Effect::Store(refused) => self.runtime.queue(Message::SaveFailed(refused.key().to_owned())),
                later => self.pending.borrow_mut().push(later),
            }
        }
    }

    fn carry_out(&'static self, effect: Effect) {
        match effect {
            Effect::Table(play::Effect::Ask(question)) => self
                .thinker
                .ask(question, Box::new(move |answer| self.send(Message::Answered(question, answer.ok())))),
            Effect::Table(play::Effect::Sound(cue, delay)) => self.audio.play(cue, delay),
            Effect::Table(play::Effect::FindVoices) => {
                let spoken =
                    || Language::ALL.iter().copied().filter(|&it| speech::voice_for(it).is_some()).collect();
                speech::on_voices_change(move || self.send(Message::Voices(spoken())));
                self.send(Message::Voices(spoken()));
            }
            Effect::Table(play::Effect::Speak(text)) => {
                let on_end =
                    self.on_spoken.get_or_init(|| dom::callback(Box::new(|| self.send(Message::Spoken))));
                self.speech.say(&text, self.page().context().words.language(), on_end);
            }
            Effect::Table(play::Effect::Focus(control)) => self.elements.borrow().focus(control),
            Effect::Table(play::Effect::Follow(control)) => {
                if self.keyboard_in_use.get() && Elements::focus_is_in_play() {
                    self.elements.borrow().focus(control);
                }
            }
            Effect::AskToKeep => persistence::ask_silently(),
            Effect::SeekUpdate => bridge::seek_update(),
            Effect::ForgetLink => self.history.forget_link(),
            Effect::FetchWords(language) => bridge::fetch_words(language),
            Effect::FetchScreens => bridge::fetch_screens(),
            Effect::FetchCourier if outside::is_embedded() || outside::is_kiosk() => {}
            Effect::FetchCourier => bridge::fetch_courier(),
            Effect::TellCourier(news) => bridge::tell_courier(&news),
            Effect::Invited(code) => _ = self.invitations.settle(values::invitation(code)),
            Effect::Explained(advice) => _ = self.explanations.settle(Ok(values::explanation(advice))),
            Effect::Tell(news) => bridge::tell_screens(&news),
            Effect::Remember(routes) => self.history.remember(routes),
            Effect::Lock(Lock::Release) => self.locks.release(),
            Effect::Lock(lock @ (Lock::Take(game) | Lock::Wait(game))) => self.locks.ask(
                self.storage.full_key(&Key::Game(game).to_string()),
                lock == Lock::Take(game),
                Rc::new(|is_held| self.send(Message::Locked(is_held))),
            ),
            Effect::Store(_) => {}
        }
    }
}

impl Program for TableProgram {
    type Message = Message;
    const TICK: Message = Message::Tick;

    fn runtime(&self) -> &Runtime<Message> {
        &self.runtime
    }

    fn update(&'static self, message: Message, now: f64) {
        let effects = self.page.borrow_mut().update(message, now, outside::fresh());
        self.accept(effects);
    }

    fn show(&'static self) {
        self.elements.borrow_mut().show(&self.page());
        self.pending.take().into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn paint(&'static self, now: f64) -> bool {
        let page = self.page();
        let (stage, layout) = (page.table().stage(), &page.context().layout);
        self.painter.borrow_mut().paint(layout, stage.session().rules(), show::frame(stage, layout, now));
        stage.is_animating()
    }

    fn wake_at(&self) -> Option<f64> {
        self.page().wake_at()
    }
}
