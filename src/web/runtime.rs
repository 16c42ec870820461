//! The loop that each program runs: messages update the state, and then the elements follow it.

use std::cell::{Cell, OnceCell, RefCell};

use js_sys::Function;

use super::platform::{crash, outside};
use super::{bridge, dom};

/// A program lives as long as the page.
pub trait Program: Sized + 'static {
    type Message;
    /// What the timer sends.
    const TICK: Self::Message;

    fn runtime(&self) -> &Runtime<Self::Message>;

    /// Takes in one message. Times are in milliseconds.
    fn update(&'static self, message: Self::Message, now: f64);

    /// Brings the elements up to date, once no message waits.
    fn show(&'static self);

    /// Does what has to wait until the program can take a message again.
    fn after_work(&'static self) {}

    /// Paints a frame, and returns whether another is to follow.
    fn paint(&'static self, now: f64) -> bool;

    /// When the program needs a tick. A timer sends it, because frames stop in a hidden tab.
    fn wake_at(&self) -> Option<f64> {
        None
    }

    fn send(&'static self, message: Self::Message) {
        let runtime = self.runtime();
        runtime.queue(message);
        if !runtime.is_working.get() && !runtime.has_crashed.get() {
            crash::guard(&|| work(self, outside::now()));
            self.request_frame();
        }
    }

    /// Shows and paints the state that the program has at this time, and from then on follows the messages.
    fn run(&'static self, now: f64) {
        // Whatever a crash has left half done must not be played on, or saved.
        bridge::on_crash(|| self.runtime().has_crashed.set(true));
        crash::guard(&|| work(self, now));
        paint(self, now);
    }

    /// Sets the timer after [`wake_at`](Self::wake_at) has changed with no message.
    fn reschedule(&'static self) {
        set_timer(self, outside::now());
    }

    fn request_frame(&'static self) {
        let runtime = self.runtime();
        if !runtime.is_frame_requested.get() {
            let callback = runtime.on_frame.get_or_init(|| {
                dom::callback(Box::new(|| {
                    runtime.is_frame_requested.set(false);
                    paint(self, outside::now());
                }))
            });
            runtime.is_frame_requested.set(dom::window().request_animation_frame(callback).is_ok());
        }
    }
}

pub struct Runtime<Message> {
    /// Moving the focus fires events at once; their messages wait here for their turn.
    inbox: RefCell<Vec<Message>>,
    is_working: Cell<bool>,
    has_crashed: Cell<bool>,
    is_frame_requested: Cell<bool>,
    /// The timer's handle, and the time that it is set for.
    timer: Cell<Option<(i32, f64)>>,
    on_frame: OnceCell<Function>,
    on_timer: OnceCell<Function>,
}

impl<Message> Default for Runtime<Message> {
    fn default() -> Self {
        Self {
            inbox: RefCell::default(),
            is_working: Cell::new(false),
            has_crashed: Cell::new(false),
            is_frame_requested: Cell::new(false),
            timer: Cell::new(None),
            on_frame: OnceCell::new(),
            on_timer: OnceCell::new(),
        }
    }
}

impl<Message> Runtime<Message> {
    /// Leaves a message for the work that is under way, or that comes next.
    pub fn queue(&self, message: Message) {
        self.inbox.borrow_mut().push(message);
    }
}

fn work(program: &'static impl Program, now: f64) {
    let runtime = program.runtime();
    let has_messages = || !runtime.inbox.borrow().is_empty();
    runtime.is_working.set(true);
    loop {
        while has_messages() {
            for message in runtime.inbox.take() {
                program.update(message, now);
            }
        }
        program.show();
        if !has_messages() {
            break;
        }
    }
    runtime.is_working.set(false);
    set_timer(program, now);
    program.after_work();
}

fn paint(program: &'static impl Program, now: f64) {
    if !program.runtime().has_crashed.get() {
        crash::guard(&|| {
            if program.paint(now) {
                program.request_frame();
            }
        });
    }
}

fn set_timer<P: Program>(program: &'static P, now: f64) {
    let runtime = program.runtime();
    let due = program.wake_at();
    if runtime.timer.get().map(|(_, set_for)| set_for) == due {
        return;
    }
    if let Some((handle, _)) = runtime.timer.take() {
        dom::window().clear_timeout_with_handle(handle);
    }
    let Some(due) = due else { return };
    let callback = runtime.on_timer.get_or_init(|| {
        dom::callback(Box::new(|| {
            runtime.timer.set(None);
            program.send(P::TICK);
        }))
    });
    runtime.timer.set(Some((dom::after((due - now).ceil() as i32, callback), due)));
}
