//! The engine: a worker that answers the page's questions, so that no search holds up a frame.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use crate::ai::{Answer, Question};
use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::web::engine::worker::READY;
use crate::web::{bridge, dom};

/// Milliseconds of silence, loading included, after which the worker counts as failed.
const PATIENCE: i32 = 12_000;

/// Takes the answer, or the cause of a failure.
pub type Reply = Box<dyn FnOnce(Result<Answer, &str>)>;

/// The page's side. The worker starts with the first question, and again with the first after a failure.
#[derive(Default)]
pub struct Engine {
    worker: RefCell<Option<Worker>>,
    is_ready: Cell<bool>,
    /// Once the worker is ready, it has the first of these.
    waiting: RefCell<Vec<(Question, Reply)>>,
    timer: Cell<i32>,
}

impl Engine {
    pub fn ask(&'static self, question: Question, reply: Reply) {
        self.waiting.borrow_mut().push((question, reply));
        if self.waiting.borrow().len() == 1 {
            self.go_on();
        }
    }

    fn go_on(&'static self) {
        dom::window().clear_timeout_with_handle(self.timer.get());
        let Some(question) = self.waiting.borrow().first().map(|job| job.0) else { return };
        self.timer
            .set(dom::after(PATIENCE, &dom::callback(Box::new(|| self.fail("the worker does not answer")))));
        let worker = self.worker.take().or_else(|| self.start());
        let Some(worker) = worker else { return self.fail("the worker cannot start") };
        if self.is_ready.get() {
            // Posting fails only for a value that cannot be cloned.
            let _ = worker.post_message(&bridge::pack(&PlainQuestion::new(question)));
        }
        self.worker.replace(Some(worker));
    }

    fn start(&'static self) -> Option<Worker> {
        let folder = dom::root().get_attribute("data-folder").unwrap_or_default();
        let worker = Worker::new(&(folder + "worker.js")).ok()?;
        dom::on(&worker, "message", |event| self.hear(event.unchecked_ref()));
        dom::on(&worker, "error", |event| {
            // The player is told, so it is no uncaught error.
            event.prevent_default();
            self.fail("the worker did not load");
        });
        Some(worker)
    }

    fn hear(&'static self, event: &MessageEvent) {
        let (message, question) = (event.data(), self.waiting.borrow().first().map(|job| job.0));
        if let Some(answer) =
            question.and_then(|question| bridge::unpack::<PlainAnswer>(&message)?.read(question))
        {
            let (_, reply) = self.waiting.borrow_mut().remove(0);
            self.go_on();
            return reply(Ok(answer));
        }
        match message.as_string() {
            Some(greeting) if greeting == READY => {
                self.is_ready.set(true);
                self.go_on();
            }
            Some(cause) => self.fail(&cause),
            None => self.fail("the worker's answer is malformed"),
        }
    }

    fn fail(&self, cause: &str) {
        dom::window().clear_timeout_with_handle(self.timer.get());
        self.is_ready.set(false);
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
        for (_, reply) in self.waiting.take() {
            reply(Err(cause));
        }
    }
}
