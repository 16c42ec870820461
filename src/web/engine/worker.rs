//! The worker's side: it fetches a network when it is first needed, and answers one question at a time.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use js_sys::futures::{JsFuture, spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Response};

use crate::ai::network::LARGEST_WEIGHTS;
use crate::ai::{Evaluator, Heuristic, Network};
use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::rules::{Position, RuleSet};
use crate::web::bridge;

/// Questions sent before the worker's program has loaded would be lost.
pub const READY: &str = "ready";

/// [`Network::evaluate`], as the worker's program has compiled it.
pub type Evaluate = fn(&Network, Position) -> f32;

thread_local! {
    static NETWORKS: RefCell<Vec<Rc<Network>>> = RefCell::default();
}

struct Compiled(Rc<Network>, Evaluate);

impl Evaluator for Compiled {
    fn win_chance(&self, position: Position) -> f32 {
        self.1(&self.0, position)
    }
}

/// Answers the page's questions from now on.
pub fn serve(evaluate: Evaluate) {
    console_error_panic_hook::set_once();
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        spawn_local(async move { seat(&reply(event.data(), evaluate).await.unwrap_or_else(JsValue::from)) });
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    seat(&READY.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn seat(message: &JsValue) {
    // Posting fails only for a value that cannot be cloned.
    let _ = scope().post_message(message);
}

async fn reply(message: JsValue, evaluate: Evaluate) -> Result<JsValue, String> {
    let question = bridge::unpack::<PlainQuestion>(&message).and_then(|question| question.read());
    let question = question.ok_or("the question is malformed")?;
    let answer = match Network::preset_for(question.rules) {
        Some(preset) => question.answer(&Compiled(network(preset).await?, evaluate)),
        None => question.answer(&Heuristic),
    };
    Ok(bridge::pack(&PlainAnswer::new(&answer)))
}

async fn network(preset: RuleSet) -> Result<Rc<Network>, String> {
    if let Some(known) = NETWORKS.with_borrow(|known| known.iter().find(|it| it.rules() == preset).cloned()) {
        return Ok(known);
    }
    let file = format!("weights/{preset}.bin");
    let bytes = fetch(&file).await.ok_or_else(|| format!("{file} did not load"))?;
    let network = Rc::new(Network::read(&bytes).map_err(|problem| format!("{file} {problem}"))?);
    if network.rules() != preset {
        return Err(format!("{file} belongs to other rules"));
    }
    NETWORKS.with_borrow_mut(|known| known.push(network.clone()));
    Ok(network)
}

async fn fetch(address: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(scope().fetch_with_str(address)).await.ok()?.unchecked_into();
    let body = JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()?;
    // One byte too many is enough for the reader to refuse it.
    Some(Uint8Array::new(&body).subarray(0, LARGEST_WEIGHTS as u32 + 1).to_vec())
}
