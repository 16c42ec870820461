//! The worker's side: it answers one question at a time, with the network that the page has given it.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::ai::network::LARGEST_WEIGHTS;
use crate::ai::{Answer, Evaluator, Family, Network};
use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::rules::Position;
use crate::web::bridge;

/// [`Network::evaluate`], as the worker's program has compiled it.
pub type Evaluate = fn(&Network, Position) -> f32;

struct Compiled(Network, Evaluate);

impl Evaluator for Compiled {
    fn win_chance(&self, position: Position) -> f32 {
        self.1(&self.0, position)
    }
}

/// Tells the page that the worker is ready, or what is wrong with its weights, and answers questions from then on.
pub fn serve(evaluate: Evaluate) {
    console_error_panic_hook::set_once();
    let mut network = match Network::read(&weights().unwrap_or_default()) {
        Ok(network) => Compiled(network, evaluate),
        Err(problem) => return post(&format!("the weights file {problem}").into()),
    };
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let answer = answer(&event.data(), &mut network);
        post(&answer.map_or(JsValue::NULL, |answer| bridge::pack(&PlainAnswer::new(&answer))));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&"ready".into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// What `www/worker.js` has left for the program.
fn weights() -> Option<Vec<u8>> {
    let bytes: Uint8Array = Reflect::get(&scope(), &"weights".into()).ok()?.dyn_into().ok()?;
    // One byte too many is enough for the reader to refuse it.
    Some(bytes.subarray(0, LARGEST_WEIGHTS as u32 + 1).to_vec())
}

fn post(message: &JsValue) {
    // Posting fails only for a value that cannot be cloned.
    let _ = scope().post_message(message);
}

/// There is none for a question that needs another network.
fn answer(message: &JsValue, network: &mut Compiled) -> Option<Answer> {
    let question = bridge::unpack::<PlainQuestion>(message)?.read()?;
    network.0.follow(question.rules);
    (Family::of(question.rules) == network.0.family()).then(|| question.answer(network))
}
