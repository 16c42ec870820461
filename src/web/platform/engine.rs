//! The engine: workers that answer the page's questions, so that no search holds up a frame.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::loader;
use crate::ai::{Answer, Family, Question};
use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::shell::downloads::DownloadError;
use crate::web::{bridge, dom};

/// Milliseconds for one answer, after which a worker counts as failed. Its download has no such limit.
const LONGEST_ANSWER: i32 = 12_000;

pub type Reply = Box<dyn FnOnce(Result<Answer, DownloadError>)>;

/// The page's side. A worker starts with the first question that needs it, and again with the first after a failure.
#[derive(Default)]
pub struct Engine {
    /// Each has the network of this family.
    workers: RefCell<Vec<(Family, Worker)>>,
    /// The first of these is being answered, or waits for its worker.
    waiting: RefCell<Vec<(Question, Reply)>>,
    timer: Cell<i32>,
}

impl Engine {
    pub fn ask(&'static self, question: Question, reply: Reply) {
        self.waiting.borrow_mut().push((question, reply));
        if self.waiting.borrow().len() == 1 {
            self.ask_next();
        }
    }

    fn next_question(&self) -> Option<Question> {
        self.waiting.borrow().first().map(|job| job.0)
    }

    fn ask_next(&'static self) {
        let Some(question) = self.next_question() else { return };
        let network = Family::of(question.rules);
        let workers = self.workers.borrow();
        let Some((_, worker)) = workers.iter().find(|worker| worker.0 == network) else {
            return self.start_worker(network);
        };
        self.timer
            .set(dom::after(LONGEST_ANSWER, &dom::callback(Box::new(|| self.fail(DownloadError::Other)))));
        // Posting fails only for a value that cannot be cloned.
        let _ = worker.post_message(&bridge::pack(&PlainQuestion::new(question)));
    }

    fn start_worker(&'static self, network: Family) {
        loader::keep_network(network.key());
        let part = format!("engine/{}", network.key());
        loader::load(
            &part,
            Box::new(move |outcome| match outcome {
                Ok(worker) => self.adopt(network, worker.unchecked_into()),
                Err(error) => self.fail(error),
            }),
        );
    }

    fn adopt(&'static self, network: Family, worker: Worker) {
        dom::on(&worker, "message", |event| self.hear(event.unchecked_ref()));
        dom::on(&worker, "error", |_| self.fail(DownloadError::Other));
        self.workers.borrow_mut().push((network, worker));
        self.ask_next();
    }

    fn hear(&'static self, event: &MessageEvent) {
        let read = |question| bridge::unpack::<PlainAnswer>(&event.data())?.read(question);
        let Some(answer) = self.next_question().and_then(read) else {
            return self.fail(DownloadError::Other);
        };
        dom::window().clear_timeout_with_handle(self.timer.get());
        let (_, reply) = self.waiting.borrow_mut().remove(0);
        self.ask_next();
        reply(Ok(answer));
    }

    /// Fails the questions for the worker that is in use. Those for another go on.
    fn fail(&'static self, error: DownloadError) {
        dom::window().clear_timeout_with_handle(self.timer.get());
        let Some(network) = self.next_question().map(|question| Family::of(question.rules)) else {
            return;
        };
        for (_, worker) in self.workers.borrow_mut().extract_if(.., |worker| worker.0 == network) {
            worker.terminate();
        }
        let is_affected = |job: &(Question, Reply)| Family::of(job.0.rules) == network;
        let (failed, others) = self.waiting.take().into_iter().partition(is_affected);
        self.waiting.replace(others);
        self.ask_next();
        for (_, reply) in failed {
            reply(Err(error));
        }
    }
}
