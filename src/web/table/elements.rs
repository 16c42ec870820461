//! The elements that lie over the canvas, kept in step with the page's state.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::fitting::fit;
use super::{controls, places, words};
use crate::board::SquareButton;
use crate::board::layout::Layout;
use crate::play::{Chance, Control, Controls, SeatLabel, Stage, Status, Tone, show};
use crate::rules::{Side, Square};
use crate::shell::downloads::Waiting;
use crate::shell::page::Page;
use crate::text::{Language, Narrator, Words};
use crate::web::dom;

/// What the elements were last given. Setting any of it again would cost a layout, or be said twice.
#[derive(Default)]
pub struct Elements {
    squares: Vec<(HtmlElement, SquareButton)>,
    layout: Option<Layout>,
    language: Option<Language>,
    title: String,
    has_waiting_game: bool,
    /// The status's serial, and whether all was still. Every change to the game alters one of them.
    moment: (u32, bool),
    chance: Option<Chance>,
    controls: Option<Controls>,
    seats: [SeatLabel; 2],
    turn: Option<Side>,
    waiting: Option<Waiting>,
}

impl Elements {
    pub fn new() -> Self {
        dom::by_id("loading").remove();
        let board = dom::by_id("board");
        let button = |square: Square| {
            let element = dom::append(&board, "button", "");
            dom::set(&element, "data-square", &square.to_string());
            (element, SquareButton::default())
        };
        let squares = Square::all().map(button).collect();
        dom::by_id("table").set_hidden(false);
        Self { squares, ..Self::default() }
    }

    /// Changes whatever differs from the last call.
    pub fn show(&mut self, page: &Page) {
        let cx = page.context();
        let stage = page.table().stage();
        let status = page.table().status();
        let has_new_language = self.language.replace(cx.words.language()) != Some(cx.words.language());
        if has_new_language {
            words::show(&cx.words);
            self.title.clear();
        }
        let title = page.title();
        if self.title != title {
            dom::document().set_title(&title);
            self.title = title;
        }
        let has_waiting_game = page.has_waiting_game();
        if std::mem::replace(&mut self.has_waiting_game, has_waiting_game) != has_waiting_game {
            dom::by_id("menu-dot").set_hidden(!has_waiting_game);
            dom::set(
                &dom::by_id("open-menu"),
                "aria-describedby",
                if has_waiting_game { "menu-dot" } else { "" },
            );
        }
        let waiting = page.waiting();
        if std::mem::replace(&mut self.waiting, waiting) != waiting || has_new_language {
            show_waiting(waiting, &cx.words);
        }
        let is_laid_anew = self.layout.replace(cx.layout) != Some(cx.layout);
        if is_laid_anew {
            places::place(&cx.layout);
            for (square, button) in Square::all().zip(&self.squares) {
                dom::place(&button.0, cx.layout.board.square(square));
            }
        }
        let before = std::mem::replace(&mut self.moment, (status.serial, stage.is_still()));
        if status.serial != before.0 {
            announce(status);
            self.name_squares(show::square_buttons(stage, cx));
            show_trays(stage, &cx.words);
        }
        if status.serial != before.0 || is_laid_anew {
            fit("status", &cx.layout);
        }
        if (status.serial != before.0 && cx.layout.far_edge.is_some()) || is_laid_anew {
            mirror_status(cx.layout.far_edge.is_some());
            fit("far-status", &cx.layout);
        }
        let seats = Side::BOTH.map(|side| show::seat(stage, &cx.words, side));
        if self.seats != seats || is_laid_anew {
            Side::BOTH.into_iter().zip(&seats).for_each(|(side, seat)| show_seat(side, seat));
            self.seats = seats;
            for seat in ["seat-light", "seat-dark"] {
                fit(seat, &cx.layout);
            }
        }
        let controls = show::controls(page.table(), cx);
        if self.controls.as_ref() != Some(&controls) || is_laid_anew {
            controls::show(&controls, self.controls.as_ref().filter(|_| !is_laid_anew), &cx.layout);
            self.controls = Some(controls);
        }
        if self.turn.replace(stage.active_side()) != self.turn || is_laid_anew {
            places::follow_turn(&cx.layout, stage.active_side());
        }
        if cx.layout.chance_bar.is_some() {
            let shown = std::mem::replace(&mut self.chance, stage.chance());
            if is_laid_anew || self.moment != before || self.chance != shown {
                show_chance(stage.narrator(&cx.words), self.chance);
            }
        }
    }

    pub fn focus(&self, control: Control) {
        match control {
            // The group and not its first button, so that a habitual Enter throws no 1.
            Control::Throw if self.controls.as_ref().is_some_and(|it| it.awaits_entry) => {
                dom::focus(&dom::by_id("entry"))
            }
            Control::Throw => dom::focus(&dom::by_id("throw")),
            Control::Square(square) => dom::focus(&self.squares[usize::from(square.number() - 1)].0),
        }
    }

    /// Whether the focus is on the board, on the throw button or nowhere.
    pub fn focus_is_in_play() -> bool {
        let focused = dom::document().active_element();
        focused.is_none_or(|element| {
            element.matches("body, #throw, #hint, #hand-over, #entry, #entry *, [data-square]") == Ok(true)
        })
    }

    fn name_squares(&mut self, buttons: Vec<SquareButton>) {
        for ((element, shown), button) in self.squares.iter_mut().zip(buttons) {
            if *shown != button {
                dom::set(element, "aria-label", &button.label);
                element.set_class_name(button.class);
                element.set_tab_index(if button.is_stop { 0 } else { -1 });
                *shown = button;
            }
        }
    }
}

fn show_waiting(waiting: Option<Waiting>, words: &Words) {
    let dialog: HtmlDialogElement = dom::by_id("waiting").unchecked_into();
    let Some(waiting) = waiting else { return dialog.close() };
    let has_failed = waiting != Waiting::Loading;
    dom::flag(&dialog, "data-failed", has_failed);
    dom::set_text(&dom::by_id("waiting-text"), &waiting.text(words));
    if !dialog.open() {
        // It fails only for a dialog that is not in the document.
        let _ = dialog.show_modal();
    }
    dom::focus(&dom::by_id(if has_failed { "waiting-retry" } else { "stop-waiting" }));
}

/// Replaces the status in one change, which a screen reader hears once.
fn announce(status: &Status) {
    let message = dom::create("div");
    // Screen readers drop a text that equals the one before, so every other one has another space.
    let gap = if status.serial.is_multiple_of(2) { " " } else { "\u{a0}" };
    let [first, second] = if status.tone == Tone::Advice { ["b", "span"] } else { ["span", "b"] };
    if !status.event.is_empty() {
        let event = dom::append(&message, first, &(status.event.clone() + gap));
        event.set_class_name(if status.tone == Tone::Marked { "marked" } else { "" });
    }
    dom::append(&message, second, &status.prompt);
    dom::by_id("status").replace_children_with_node_1(&message);
}

/// Repeats the status at the far edge, if there is one.
fn mirror_status(has_far_edge: bool) {
    let far = dom::emptied("far-status");
    let message = dom::by_id("status").first_child().filter(|_| has_far_edge);
    let _ = message.map(|message| far.append_child(&message.clone_node_with_deep(true)?));
}

fn show_trays(stage: &Stage, words: &Words) {
    for side in Side::BOTH {
        dom::set(&part("tray", side), "aria-label", &stage.narrator(words).tray(stage.shown(), side));
    }
}

fn show_seat(side: Side, seat: &SeatLabel) {
    dom::set_text(&part("name", side), &seat.name);
    dom::set_text(&part("score", side), &seat.score);
    dom::set(&part("portrait", side), "href", &format!("#face-{}", seat.portrait));
    dom::flag(&part("seat", side), "data-has-portrait", !seat.portrait.is_empty());
}

fn part(name: &str, side: Side) -> HtmlElement {
    dom::by_id(&format!("{name}-{}", side.key()))
}

fn show_chance(narrator: Narrator, chance: Option<Chance>) {
    let bar = dom::by_id("chance");
    let mut label = String::new();
    for side in Side::BOTH {
        let [figure, sentence] = chance.map(|chance| chance.texts(narrator, side)).unwrap_or_default();
        dom::set_text(&part("chance", side), &figure);
        label = label + &sentence + " ";
    }
    dom::set(&bar, "aria-label", &label);
    dom::set(&bar, "aria-hidden", if chance.is_some() { "false" } else { "true" });
    bar.set_class_name(if chance.is_none() { "unknown" } else { "" });
    let _ = bar.style().set_property("--light", &format!("{}%", chance.map_or(50, |chance| chance.light)));
}
