//! `window.senet`, as `docs/links-and-api.md` describes it.

use js_sys::{Array, Error, Function, JsString, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::program::TableProgram;
use super::values;
use crate::ai::{self, Effort, Question};
use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::formats::record_v1::{self, LARGEST_RECORD, RecordError};
use crate::rules::{Move, MoveList, Phase, PieceCount, Position, RuleSet, Side, Throw, legal_moves};
use crate::session::Player;
use crate::shell::downloads::{DownloadError, Part};
use crate::shell::message::PageMessage;
use crate::shell::page::Page;
use crate::text::Words;
use crate::ui::{OnlineTask, Query, Request};
use crate::web::dom::{self, object};
use crate::web::platform::outside;
use crate::web::runtime::Program;

// A proxy or a getter can throw, which must not unwind through the program.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
}

/// A position, and its throw unless the rescue is asked about.
type Moment = (RuleSet, Position, Option<Throw>);
type ApiResult = Result<JsValue, JsValue>;
/// `Closure::wrap` would also take a function that borrows from the stack, and let it dangle.
type Method = Box<dyn Fn(JsValue, JsValue, JsValue, JsValue) -> ApiResult + 'static>;

pub fn install(program: &'static TableProgram) {
    let method = |function: Method| Closure::wrap(function).into_js_value();
    let api = object(&[
        ("state", method(Box::new(move |_, _, _, _| Ok(state(&program.page()))))),
        (
            "legalMoves",
            method(Box::new(move |rules, position, throw, _| moves_for(&rules, &position, &throw))),
        ),
        (
            "analyse",
            method(Box::new(move |rules, position, throw, _| {
                Ok(analyse(program, read_throw(&rules, &position, &throw)?))
            })),
        ),
        (
            "record",
            method(Box::new(
                move |_, _, _, _| Ok(record_v1::write(program.page().table().own_game()).into()),
            )),
        ),
        ("invite", method(Box::new(move |options, _, _, _| invite(program, &options)))),
        (
            "explain",
            method(Box::new(move |rules, position, throw, from| {
                explain(program, read_throw(&rules, &position, &throw)?, &from)
            })),
        ),
        ("load", method(Box::new(move |text, _, _, _| load(program, &text)))),
    ]);
    let _ = Reflect::set(dom::window(), &"senet".into(), &api);
}

fn state(page: &Page) -> JsValue {
    let stage = page.table().stage();
    let game = stage.session().game();
    let (phase, throw, winner) = match stage.session().phase() {
        Phase::Throw => ("throw", None, None),
        Phase::Move(throw) => ("move", Some(game.rules().steps(throw)), None),
        Phase::Over(winner) => ("over", None, Some(winner.key())),
    };
    let [light, dark] = Side::BOTH.map(|side| match stage.session().seats()[side].player {
        Player::Person => "person",
        Player::Computer(_) => "computer",
        Player::Remote => "remote",
    });
    let position = game.position();
    object(&[
        ("rules", game.rules().to_string().into()),
        ("position", pieces(position, Some(position.turn()))),
        ("phase", phase.into()),
        ("throw", throw.map_or(JsValue::NULL, JsValue::from)),
        ("moves", plain_moves(position, &if winner.is_none() { game.moves() } else { MoveList::new() })),
        ("winner", winner.map_or(JsValue::NULL, JsValue::from)),
        ("busy", stage.is_busy(page.context()).into()),
        ("seats", object(&[("light", light.into()), ("dark", dark.into())])),
    ])
}

fn moves_for(rules: &JsValue, position: &JsValue, throw: &JsValue) -> ApiResult {
    let (rules, position, throw) = read_throw(rules, position, throw)?;
    Ok(plain_moves(position, &legal_moves(rules, position, throw)))
}

fn analyse(program: &'static TableProgram, (rules, position, throw): Moment) -> JsValue {
    let question = Question { rules, position, throw, effort: Effort::Deep };
    let plain = |(played, win): (Option<Move>, f32)| {
        let from = played.map_or(JsValue::NULL, |played| played.from().number().into());
        object(&[("from", from), ("win", win.into())])
    };
    let mut ask = |resolve: Function, reject: Function| {
        program.engine.ask(
            question,
            Box::new(move |answer| {
                // Settling a promise does not throw.
                let _ = match answer {
                    Ok(answer) => resolve
                        .call1(&JsValue::NULL, &array(&mut question.options(&answer).into_iter().map(plain))),
                    Err(cause) => {
                        reject.call1(&JsValue::NULL, &error(&values::not_loaded(Part::Engine, cause)))
                    }
                };
            }),
        );
    };
    Promise::new(&mut ask).into()
}

fn invite(program: &'static TableProgram, options: &JsValue) -> ApiResult {
    if !options.is_object() && !options.is_undefined() {
        return Err(error("invite takes an object with rules and name"));
    }
    let field = |name: &str| Reflect::get(options, &name.into()).ok().filter(|it| !it.is_null_or_undefined());
    let rules = field("rules").map_or(Ok(RuleSet::CLASSIC), |rules| read_rules(&rules))?.to_string();
    let name = field("name").map_or(Some(String::new()), |name| short_text(&name));
    let name = name.ok_or_else(|| error("name must be a string of at most 200 characters"))?;
    let promise = Promise::new(&mut |resolve, reject| program.invitations.add(resolve, reject));
    program.send(PageMessage::Request(if outside::is_embedded() || outside::is_kiosk() {
        Request::Invited(None)
    } else {
        Request::OnlineTask(OnlineTask::Invite { rules, points: None, name, is_for_script: true })
    }));
    Ok(promise.into())
}

fn explain(program: &'static TableProgram, (rules, position, throw): Moment, from: &JsValue) -> ApiResult {
    let throw = throw.ok_or_else(|| error("explain needs a throw"))?;
    let is_legal =
        |&from: &u8| legal_moves(rules, position, throw).iter().any(|legal| legal.from().number() == from);
    let from = small_number(from)
        .filter(is_legal)
        .ok_or_else(|| error("from must be the square of a legal move"))?;
    let question = Question { rules, position, throw: Some(throw), effort: Effort::Deep };
    let mut ask = |resolve: Function, reject: Function| {
        let reply = move |answer: Result<ai::Answer, DownloadError>| match answer {
            Ok(answer) => {
                program.explanations.add(resolve, reject);
                let question = PlainQuestion::new(question);
                let answer = PlainAnswer::new(&answer);
                program.send(PageMessage::Explain(Query { question, answer, from: Some(from) }));
            }
            Err(cause) => {
                drop(reject.call1(&JsValue::NULL, &error(&values::not_loaded(Part::Engine, cause))))
            }
        };
        program.engine.ask(question, Box::new(reply));
    };
    Ok(Promise::new(&mut ask).into())
}

fn load(program: &'static TableProgram, text: &JsValue) -> ApiResult {
    let text: &JsString = text.dyn_ref().ok_or_else(|| error("the record must be a string"))?;
    let words = Words::for_table();
    // Refused before it is copied; no character is less than a byte.
    let session = if text.length() as usize > LARGEST_RECORD {
        Err(RecordError::too_large(&words))
    } else {
        record_v1::read(&String::from(text), &words, outside::next_game())
    };
    let session = session.map_err(|cause| error(&cause.describe(&words)))?;
    program.send(PageMessage::Play(Box::new(session.loaded())));
    Ok(JsValue::UNDEFINED)
}

fn read_throw(rules: &JsValue, position: &JsValue, throw: &JsValue) -> Result<Moment, JsValue> {
    let rules = read_rules(rules)?;
    let position = read_position(rules, position)?;
    if throw.is_null() {
        return Ok((rules, position, None));
    }
    let throw = small_number(throw).and_then(|steps| rules.throw_of(steps)).ok_or_else(|| {
        error(&format!(
            "throw must be 1, 2, 3, 4 or {}, or null for the rescue",
            rules.steps(Throw::AllPainted)
        ))
    })?;
    Ok((rules, position, Some(throw)))
}

fn pieces(position: Position, turn: Option<Side>) -> JsValue {
    let squares = |side: Side| {
        (side.key(), array(&mut position.pieces(side).iter().map(|square| square.number().into())))
    };
    match (Side::BOTH.map(squares), turn) {
        ([light, dark], Some(turn)) => object(&[light, dark, ("turn", turn.key().into())]),
        (both, None) => object(&both),
    }
}

fn plain_moves(position: Position, moves: &[Move]) -> JsValue {
    let plain = |&legal: &Move| {
        object(&[("from", legal.from().number().into()), ("after", pieces(position.after(legal), None))])
    };
    array(&mut moves.iter().map(plain))
}

fn array(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

fn error(cause: &str) -> JsValue {
    Error::new(cause).into()
}

fn read_rules(rules: &JsValue) -> Result<RuleSet, JsValue> {
    let name = short_text(rules).ok_or_else(|| error("rules must be a name, such as \"classic\""))?;
    name.parse().map_err(|cause| error(&format!("rules: {cause}")))
}

/// Read field by field: serde's messages would name no field and add float formatting to the download.
fn read_position(rules: RuleSet, position: &JsValue) -> Result<Position, JsValue> {
    if !position.is_object() {
        return Err(error("position must be an object with light, dark and turn"));
    }
    let field = |name: &str| Reflect::get(position, &name.into()).unwrap_or_default();
    let squares = |side: Side| {
        small_numbers(&field(side.key())).ok_or_else(|| {
            error(&format!("position.{} must be an array of squares from 1 to 30", side.key()))
        })
    };
    let (light, dark): (Vec<u8>, Vec<u8>) = (squares(Side::Light)?, squares(Side::Dark)?);
    let turn = short_text(&field("turn")).and_then(|turn| Side::from_key(&turn));
    let turn = turn.ok_or_else(|| error("position.turn must be \"light\" or \"dark\""))?;
    Position::new(rules, &light, &dark, turn).map_err(|cause| error(&format!("position: {cause}")))
}

fn small_number(value: &JsValue) -> Option<u8> {
    value.as_f64().filter(|&number| f64::from(number as u8) == number).map(|number| number as u8)
}

/// One more than any rules allow is enough to refuse a list of any length.
fn small_numbers(list: &JsValue) -> Option<Vec<u8>> {
    let length = is_array(list).ok()?.then(|| Reflect::get(list, &"length".into()))?.ok()?.as_f64()?;
    let items = (0..length as u32).take(PieceCount::MOST + 1);
    items.map(|index| small_number(&Reflect::get(list, &index.into()).ok()?)).collect()
}

/// A text that is longer than any name is not even copied.
fn short_text(value: &JsValue) -> Option<String> {
    const LONGEST: u32 = 200;
    value.dyn_ref::<JsString>().filter(|text| text.length() <= LONGEST).map(String::from)
}
