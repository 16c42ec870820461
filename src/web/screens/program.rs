//! Runs the [`Screens`]: carries out their effects, and keeps the dialog's elements in step with their nodes.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::Once;

use js_sys::futures::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::environment::environment;
use super::mount::Mounted;
use crate::board::{self, Gesture};
use crate::shell::bridge::ToScreens;
use crate::shell::screens::{ScreenMessage, Screens};
use crate::text::Word;
use crate::ui::{Node, NodeAction, Request, ScreenEffect, TITLE_ID, VOICE_ID};
use crate::web::paint::Art;
use crate::web::platform::{database, files, notifications, outside, persistence, speech};
use crate::web::runtime::{Program, Runtime};
use crate::web::{bridge, dom};

pub struct ScreensProgram {
    runtime: Runtime<ScreenMessage>,
    screens: RefCell<Screens>,
    dialog: RefCell<Option<Mounted>>,
    art: RefCell<Art>,
    /// Effects that wait until the elements are up to date.
    pending: RefCell<Vec<ScreenEffect>>,
    /// The table answers a request at once, and may then move the focus. So requests wait until this program can
    /// hear that it has to close its dialog.
    outbox: RefCell<VecDeque<Request>>,
    /// When the elements have to catch up with the screens.
    due: Cell<Due>,
    /// When to note how far the screen has been scrolled.
    scroll_settles_at: Cell<Option<f64>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Never,
    NextFrame,
    Now,
}

impl ScreensProgram {
    pub fn start() -> &'static Self {
        let now = outside::now();
        let program: &'static Self = Box::leak(Box::new(Self {
            runtime: Runtime::default(),
            screens: RefCell::new(Screens::new(environment(now))),
            dialog: RefCell::default(),
            art: RefCell::new(Art::for_pictures()),
            pending: RefCell::default(),
            outbox: RefCell::default(),
            due: Cell::new(Due::Never),
            scroll_settles_at: Cell::new(None),
        }));
        // A hidden tab's timers may have stood still.
        dom::on(dom::document(), "visibilitychange", |_| program.send(ScreenMessage::Tick));
        program.run(now);
        program
    }

    /// What using an element of the dialog does.
    pub fn action_of(&self, element: &Element) -> Option<NodeAction> {
        self.dialog.borrow().as_ref()?.action_of(element)
    }

    /// Has the place noted a few times a second while the screen scrolls, and not at every frame.
    pub fn follow_scroll(&'static self) {
        const SETTLING: f64 = 150.0;
        if self.scroll_settles_at.get().is_none() {
            self.scroll_settles_at.set(Some(outside::now() + SETTLING));
            self.reschedule();
        }
    }

    /// Paints every picture anew.
    pub fn renew_paint(&self) {
        let art = Art::for_pictures();
        if let Some(dialog) = self.dialog.borrow_mut().as_mut() {
            dialog.repaint(&art);
        }
        self.art.replace(art);
    }

    /// A dialog with another id is a new element, so that the browser moves the focus into it and back.
    fn mount(&self, view: Option<Node>) {
        let mut shown = self.dialog.take();
        let art = self.art.borrow();
        let id = view.as_ref().and_then(|view| view.attribute("id"));
        if let Some(closed) = shown.take_if(|shown| Some(shown.element.id().as_str()) != id) {
            closed.element.unchecked_ref::<HtmlDialogElement>().close();
            closed.element.remove();
        }
        let mounted = view.map(|view| match shown {
            Some(shown) => shown.update(view, &art),
            None => {
                let opened = Mounted::new(view, &art);
                let _ = dom::by_id("screens").append_child(&opened.element);
                // Opening fails only for a dialog that is open already.
                let _ = opened.element.unchecked_ref::<HtmlDialogElement>().show_modal();
                opened
            }
        });
        self.dialog.replace(mounted);
    }

    fn carry_out(&'static self, effect: ScreenEffect) {
        let tell = move |outcome| self.send(ScreenMessage::Outcome(outcome));
        match effect {
            ScreenEffect::Request(request) => self.outbox.borrow_mut().push_back(request),
            ScreenEffect::ReadArchive => {
                spawn_local(async { self.send(ScreenMessage::ArchiveRead(database::read().await.ok())) })
            }
            ScreenEffect::WriteArchive(changes) => spawn_local(async {
                self.send(ScreenMessage::ArchiveWritten(database::write(changes).await.is_ok()))
            }),
            ScreenEffect::Print => _ = dom::window().print(),
            ScreenEffect::CheckKeeping(asks) => spawn_local(async move {
                let is_granted = persistence::is_granted(asks).await;
                self.send(ScreenMessage::StorageKept(is_granted));
                if asks && !is_granted {
                    tell(Word::GamesNotGranted);
                }
            }),
            ScreenEffect::AskToNotify => spawn_local(async move {
                if notifications::ask().await {
                    self.send(ScreenMessage::Tick)
                } else {
                    tell(Word::InviteNotifyRefused)
                }
            }),
            ScreenEffect::WatchVoices => {
                static ONCE: Once = Once::new();
                ONCE.call_once(|| speech::on_voices_change(|| self.send(ScreenMessage::Tick)));
            }
            ScreenEffect::Copy(text) => files::copy(text, tell),
            ScreenEffect::Share(link) => files::share("url", link, tell),
            ScreenEffect::ShareText(text) => files::share("text", text, tell),
            ScreenEffect::Download(name, text) => files::download(name, &text),
            ScreenEffect::Announce(text) => announce(&text),
            ScreenEffect::Focus(id) => {
                if let Some(element) = dom::find(&id) {
                    dom::focus(&element);
                }
            }
            ScreenEffect::Scroll(id, pixels) => {
                if let Some(element) = dom::find(id) {
                    element.set_scroll_top(pixels.min(1 << 24) as i32);
                }
            }
        }
    }
}

impl Program for ScreensProgram {
    type Message = ScreenMessage;
    const TICK: ScreenMessage = ScreenMessage::Tick;

    fn runtime(&self) -> &Runtime<ScreenMessage> {
        &self.runtime
    }

    fn update(&'static self, message: ScreenMessage, now: f64) {
        let due = match message {
            // These come far faster than frames.
            ScreenMessage::FromTable(ToScreens::Answered(..))
            | ScreenMessage::Board(board::BoardInput::Pointer(Gesture::Drag(_))) => Due::NextFrame,
            _ => Due::Now,
        };
        self.due.set(self.due.get().max(due));
        self.scroll_settles_at.set(None);
        // Emptied first, so that the same answer to another try is heard again.
        if matches!(message, ScreenMessage::Command(_)) {
            announce("");
        }
        let mut effects = self.screens.borrow_mut().update(message, environment(now));
        // These act on the page, which must be up to date first.
        if effects.iter().any(|effect| matches!(effect, ScreenEffect::Scroll(..) | ScreenEffect::Focus(_))) {
            self.due.set(Due::Now);
        }
        self.pending.borrow_mut().append(&mut effects);
    }

    fn show(&'static self) {
        if self.due.get() == Due::Now {
            let view = self.screens.borrow().view();
            let is_animating = self.screens.borrow().is_animating();
            self.due.set(if is_animating { Due::NextFrame } else { Due::Never });
            self.mount(view);
            copy_paper();
            // The focus falls out of the dialog when its element is taken away.
            if dom::document().active_element().is_none_or(|element| element.matches("body") == Ok(true))
                && let Some(title) = dom::find(TITLE_ID)
            {
                dom::focus(&title);
            }
        }
        for effect in self.pending.take() {
            self.carry_out(effect);
        }
    }

    fn wake_at(&self) -> Option<f64> {
        self.scroll_settles_at.get().or(self.screens.borrow().wake_at())
    }

    fn after_work(&'static self) {
        let next = || self.outbox.borrow_mut().pop_front();
        while let Some(request) = next() {
            bridge::ask_table(&request);
        }
    }

    fn paint(&'static self, _now: f64) -> bool {
        if self.due.get() == Due::NextFrame {
            self.send(ScreenMessage::Tick);
        }
        false
    }
}

fn announce(text: &str) {
    if let Some(voice) = &dom::find(VOICE_ID) {
        dom::set_text(voice, text);
    }
}

/// Browsers print a dialog badly, so the page holds a copy of what is to be printed.
fn copy_paper() {
    let printed = dom::emptied("print");
    for paper in dom::all("#screens .paper") {
        let _ = paper.clone_node_with_deep(true).and_then(|copy| printed.append_child(&copy));
    }
}
