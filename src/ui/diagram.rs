//! The board inside a screen.

use super::context::ScreenContext;
use super::node::{Artwork, Node, element, group};
use super::widgets::{canvas, decimal};
use crate::board::geometry::{Point, limit};
use crate::board::grid::Grid;
use crate::board::picture::Picture;
use crate::board::{self, Board, BoardEvent, View};
use crate::rules::{Side, Square, Squares};
use crate::text::{Narrator, Word, Words, terms};

/// A grid that is painted about as large as the style sheet shows it in a window of this size.
pub fn flat_grid(window: Point) -> Grid {
    Grid::flat(limit(window.x / Grid::LENGTH, 36.0, 100.0).floor())
}

/// A grid for a board that is tapped. It stands upright where that makes its squares larger.
pub fn grid_to_tap(window: Point) -> Grid {
    if window.x < 520.0 && window.y > window.x {
        Grid { upright: true, ..Grid::flat(48.0) }
    } else {
        flat_grid(window)
    }
}

/// A board to look at.
pub fn still(words: &Words, view: &View) -> Node {
    painted(words, &Board::default(), view, 0.0)
}

/// A board that takes taps, drags and keys, which come to the screen's `touch_board`. A screen has at most one.
pub fn live(narrator: Narrator, board: &Board, view: &View, now: f64) -> Node {
    let whole = view.grid.bounds();
    let cell = |(square, button): (Square, board::SquareButton)| {
        let at = view.grid.square(square);
        let [left, width] = [at.x, at.width].map(|length| decimal(100.0 * length / whole.width));
        let [top, height] = [at.y, at.height].map(|length| decimal(100.0 * length / whole.height));
        element("button", button.class)
            .set("id", cell_id(square))
            .set("data-cell", square)
            .set("aria-label", button.label)
            .set("tabindex", if button.is_stop { 0 } else { -1 })
            .set("style", format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%"))
    };
    let cells = Square::all().zip(board::square_buttons(board, view, narrator)).map(cell).collect();
    // The style sheet scales the board, so a pointer's place is turned back into the grid's units by this width.
    let diagram = painted(narrator.words, board, view, now).set("data-width", whole.width as u32);
    diagram.set("role", "toolbar").set("aria-label", narrator.words.text(Word::PageBoard)).holding(cells)
}

/// Deals with what means the same on every screen's board, and passes any other event on.
pub fn handle(
    board: &mut Board,
    input: board::BoardInput,
    view: &View,
    cx: &mut ScreenContext,
) -> Option<BoardEvent> {
    let event = board.handle(input, view)?;
    cx.note.clear();
    match event {
        BoardEvent::Focus(square) => cx.focus(&cell_id(square)),
        BoardEvent::Refused(explanation) => cx.note = explanation.sentence(view, cx.plain_narrator()),
        BoardEvent::Misdropped(legal) => cx.note = terms::where_it_goes(&cx.words, legal),
        event => return Some(event),
    }
    None
}

/// Puts the focus on the first piece that can move, as the table does after a throw.
pub fn focus_first_piece(view: &View, cx: &mut ScreenContext) {
    if let Some(legal) = view.moves().first() {
        cx.focus(&cell_id(legal.from()));
    }
}

fn painted(words: &Words, board: &Board, view: &View, now: f64) -> Node {
    let [light, dark] = Side::BOTH.map(|side| match view.position.pieces(side) {
        Squares::NONE => words.text(Word::DiagramNone),
        pieces => words.list(pieces.iter()),
    });
    let label = words.fill(Word::DiagramPosition, &[("light", &light), ("dark", &dark)]);
    let picture =
        Picture::Board { board: view.grid, view: view.grid.bounds(), scene: board::scene(board, view, now) };
    let canvas = canvas(Artwork::Picture(picture)).set("role", "img").set("aria-label", label);
    group(if view.grid.upright { "diagram upright" } else { "diagram" }, vec![canvas])
}

fn cell_id(square: Square) -> String {
    format!("cell-{square}")
}
