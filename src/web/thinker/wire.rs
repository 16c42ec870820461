//! What passes between the page and the worker.
//!
//! The worker first sends [`READY`]. From then on it answers each question with numbers, or with a text
//! that says why it cannot.

use js_sys::Float32Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::ai::{Answer, Choice, Effort, Question, Ranking};
use crate::rules::{Position, Side, legal_moves};

/// Questions sent before the worker's program has loaded would be lost.
pub const READY: &str = "ready";

#[derive(Serialize, Deserialize)]
struct PlainQuestion {
    rules: String,
    light: Vec<u8>,
    dark: Vec<u8>,
    turn: u8,
    throw: Option<u8>,
    effort: u8,
}

pub fn write_question(Question { rules, position, throw, effort }: Question) -> JsValue {
    let [light, dark] = Side::BOTH.map(|side| position.pieces(side).numbers());
    let (turn, throw) = (position.turn() as u8, throw.map(|throw| rules.steps(throw)));
    let plain = PlainQuestion { rules: rules.to_string(), light, dark, turn, throw, effort: effort as u8 };
    serde_wasm_bindgen::to_value(&plain).unwrap_or_default()
}

pub fn read_question(message: JsValue) -> Option<Question> {
    let plain: PlainQuestion = serde_wasm_bindgen::from_value(message).ok()?;
    let rules = plain.rules.parse().ok()?;
    Some(Question {
        rules,
        position: Position::new(rules, &plain.light, &plain.dark, *Side::BOTH.get(usize::from(plain.turn))?)
            .ok()?,
        throw: plain.throw.and_then(|steps| rules.throw_of(steps)),
        effort: *[Effort::Glance, Effort::Brief, Effort::Deep].get(usize::from(plain.effort))?,
    })
}

/// Light's chance, and then each move's square and chance.
pub fn write_answer(answer: &Answer) -> JsValue {
    let moves = answer.ranking.iter().flat_map(|choice| [choice.played.from().number().into(), choice.win]);
    let numbers: Vec<f32> = [answer.light_chance].into_iter().chain(moves).collect();
    Float32Array::from(&numbers[..]).into()
}

/// The answer, if it has a legal move in each place of the ranking.
pub fn read_answer(question: Question, message: &JsValue) -> Option<Answer> {
    let numbers = message.dyn_ref::<Float32Array>()?;
    let moves =
        question.throw.map(|throw| legal_moves(question.rules, question.position, throw)).unwrap_or_default();
    let mut ranking = Ranking::new();
    for place in (1..).step_by(2).take(moves.len()) {
        let played =
            *moves.iter().find(|legal| f32::from(legal.from().number()) == numbers.get_index(place))?;
        ranking.push(Choice { played, win: numbers.get_index(place + 1) });
    }
    Some(Answer { light_chance: numbers.get_index(0), ranking })
}
