//! What changes on the board: marks, pictures, the previewed way and the pieces.

use super::art::Art;
use super::furniture::{leaving_throw, square_number};
use super::move_paths::{self, BEST};
use super::pen::{Pen, ink, path};
use super::pictures;
use crate::board::geometry::{Rect, arc, point, progress, rect};
use crate::board::grid::Grid;
use crate::board::move_path::MovePath;
use crate::board::scene::{DrawnPiece, Mark, Scene};
use crate::rules::{Square, Squares};

/// Draws at least the part of a scene that lies within `area`.
pub fn scene(pen: &Pen, art: &Art, board: Grid, scene: &Scene, area: Rect) {
    let is_due = |square: Square| board.square(square).overlaps(area);
    for &(square, kind) in scene.marks.iter().filter(|mark| is_due(mark.0)) {
        let centre = board.square(square).centre();
        let way = scene.ways.iter().find(|way| way.stops.first() == Some(&centre));
        pen.within(centre, board.cell, &|| mark(pen, art, square, kind, way));
        square_number(pen, art, board, square);
    }
    for &(side, run) in scene.bonds.iter().filter(|bond| bond.1.iter().any(is_due)) {
        move_paths::bond(pen, art, board, side, run);
    }
    for house in Squares::PICTURES.iter().filter(|&house| is_due(house)) {
        pictures::draw(pen, art, house, board.square(house), scene.crowding(board, house));
    }
    for square in scene.shielded.iter().filter(|&square| is_due(square)) {
        pen.within(board.square(square).at(0.885, 0.885), board.cell.max(60.0), &|| {
            pen.fill_path(&art.shield, &art.colour("#e9bd55", "CanvasText"));
            pen.stroke_path(&art.shield, &art.colour("#4a3720", "Canvas"), 1.3);
        });
    }
    if let Some(square) = scene.needed_throw {
        leaving_throw(pen, art, board, square, true);
    }
    scene.ways.iter().for_each(|way| move_paths::line(pen, art, way, board.cell));
    let crossed = scene.ways.iter().flat_map(|way| &way.stops).filter_map(|&stop| board.square_at(stop));
    scene
        .bonds
        .iter()
        .fold(crossed.collect::<Squares>(), |all, bond| all | bond.1)
        .iter()
        .filter(|&square| is_due(square))
        .for_each(|square| square_number(pen, art, board, square));
    for &piece in scene.figures.iter().filter(|piece| piece.bounds().overlaps(area)) {
        figure(pen, art, piece);
    }
    scene.ways.iter().for_each(|way| move_paths::signs(pen, art, way, board.cell));
    for &(square, kind) in scene.marks.iter().filter(|mark| matches!(mark.1, Mark::Obstacle | Mark::Best)) {
        let badge = || if kind == Mark::Best { star(pen, art) } else { no_entry(pen, art) };
        pen.within(board.square(square).at(0.8, 0.2), board.cell, &badge);
    }
    if let Some(spread) = scene.splash {
        pen.within(board.square(Square::WATER).at(0.5, 0.75), board.cell, &|| splash(pen, spread));
    }
}

/// A piece that can move is framed in the colour of its way.
fn mark(pen: &Pen, art: &Art, square: Square, kind: Mark, way: Option<&MovePath>) {
    let (tile, is_house) = (rect(-48.0, -48.0, 96.0, 96.0), Squares::PICTURES.contains(square));
    let wash = |colour| art.colour(if is_house { "#ffffff14" } else { colour }, "#0000");
    let line =
        |on_ivory, on_faience, forced| art.colour(if is_house { on_faience } else { on_ivory }, forced);
    match kind {
        Mark::Best => pen,
        Mark::Trail => pen.rounded(tile.inset(-1.0), 3.0).fill(&wash("#9c722626")),
        Mark::Movable if art.flat => pen.rounded(tile.inset(3.0), 4.0).stroke(&ink("Highlight"), 10.0),
        Mark::Movable => pen.rounded(tile, 4.0).fill(&wash("#ffc93c80")).stroke(
            &way.filter(|_| !is_house)
                .map_or_else(|| line("#a86a00", "#ffd45e", "Highlight"), |way| move_paths::colour(art, way)),
            4.0,
        ),
        Mark::Subject => pen.rounded(tile, 4.0).stroke(&line("#4a3720", "#fff", "CanvasText"), 4.0),
        Mark::Obstacle => pen
            .rounded(tile, 4.0)
            .fill(&wash("#e0492a40"))
            .stroke(&line("#b8321a", "#ffab94", "CanvasText"), 4.0),
    };
}

/// The ring around the place in a tray that a piece can reach.
pub fn open_slot(pen: &Pen, art: &Art) {
    pen.circle(point(0.0, 0.0), 46.0)
        .fill(&art.colour("#c9fff01f", "#0000"))
        .stroke(&art.colour("#b5ffe9", "Highlight"), 4.0);
}

fn no_entry(pen: &Pen, art: &Art) {
    let white = art.colour("#fff", "Canvas");
    pen.circle(point(0.0, 0.0), 13.0).fill(&art.colour("#b8321a", "CanvasText")).stroke(&white, 2.0);
    for slant in [5.0, -5.0] {
        pen.line(&[point(-5.0, -slant), point(5.0, slant)]).stroke(&white, 3.0);
    }
}

fn star(pen: &Pen, art: &Art) {
    let white = art.colour("#fff6d8", "Canvas");
    pen.circle(point(0.0, 0.0), 16.0).fill(&art.colour(BEST, "CanvasText")).stroke(&white, 2.0);
    pen.fill_path(&path("M0-12 3-4l8.5.3-6.7 5.3L7 9.7 0 5-7 9.7l2.2-8.1-6.7-5.3L-3-4z"), &white);
}

pub fn figure(pen: &Pen, art: &Art, DrawnPiece { side, stand, lift, opacity }: DrawnPiece) {
    if opacity == 1.0 {
        pen.within(stand.at + point(0.04, 0.31) * stand.size, stand.size, &|| {
            pen.opacity(1.0 / (1.0 + 3.0 * lift));
            pen.scale(0.7, 0.28);
            pen.fill_rect(rect(-50.0, -50.0, 100.0, 100.0), &art.shade);
        });
    }
    pen.within(stand.at - point(0.0, lift * stand.size), stand.size * (1.0 + 0.2 * lift), &|| {
        pen.opacity(opacity);
        if art.flat {
            pen.stroke_path(art.pieces[side].outline(), &ink("CanvasText"), 7.0);
        }
        art.pieces[side].draw(pen);
    });
}

fn splash(pen: &Pen, spread: f32) {
    let foam = ink("#e8fffb");
    pen.opacity(1.0 - spread * spread);
    for drop in -3..4_i8 {
        let (aside, flown) = (f32::from(drop), progress(spread, 0.0, 0.75));
        let height = (78.0 - 5.0 * aside * aside) * arc(flown);
        pen.circle(point(17.0 * aside * flown, -height), 5.0 * (1.0 - flown))
            .fill(&foam)
            .stroke(&ink("#2b9a94"), 0.8);
    }
    pen.scale(1.0, 0.4);
    for delay in [0.0, 0.2, 0.4] {
        let grown = progress(spread, delay, 1.0);
        pen.circle(point(0.0, 0.0), 62.0 * grown).stroke(&foam, 7.0 * (1.05 - grown));
    }
}
