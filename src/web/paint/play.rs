//! What changes on the board: marks, pictures, the moves' paths and the pieces.

use super::art::Art;
use super::furniture::{leaving_throw, square_number};
use super::move_paths::{self, BEST, DANGER};
use super::pen::{Pen, ink, path};
use super::{bonds, pictures};
use crate::board::geometry::{Rect, arc, point, progress, rect};
use crate::board::grid::Grid;
use crate::board::scene::{DrawnPiece, Mark, Scene};
use crate::rules::{Square, Squares};

/// Draws at least the part of a scene that lies within `area`.
pub fn scene(pen: &Pen, art: &Art, board: Grid, scene: &Scene, area: Rect) {
    let is_in_area = |square: Square| board.square(square).overlaps(area);
    for &bond in scene.bonds.iter().filter(|bond| bond.run.iter().any(is_in_area)) {
        bonds::draw(pen, art, board, bond);
    }
    for &(square, kind) in scene.marks.iter().filter(|mark| is_in_area(mark.0)) {
        let centre = board.square(square).centre();
        pen.within(centre, board.cell, &|| mark(pen, art, square, kind));
        square_number(pen, art, board, square);
    }
    for house in Squares::PICTURES.iter().filter(|&house| is_in_area(house)) {
        pictures::draw(pen, art, house, board.square(house), scene.crowding(board, house));
    }
    for square in scene.shielded.iter().filter(|&square| is_in_area(square)) {
        pen.within(board.square(square).at(0.885, 0.885), board.cell.max(60.0), &|| {
            pen.fill_path(&art.shield, &art.colour("#e9bd55", "CanvasText"));
            pen.stroke_path(&art.shield, &art.colour("#4a3720", "Canvas"), 1.3);
        });
    }
    // Past the Water, a square with no number is left by more than one throw.
    if let Some(square) = scene.needed_throw
        && (square < Square::WATER || scene.markings.numbered.contains(square))
    {
        leaving_throw(pen, art, board, square, true);
    }
    for move_path in &scene.paths {
        move_paths::line(pen, art, move_path, board.cell);
    }
    for square in covered_squares(board, scene).iter().filter(|&square| is_in_area(square)) {
        square_number(pen, art, board, square);
    }
    for &piece in scene.pieces.iter().filter(|piece| piece.bounds().overlaps(area)) {
        draw_piece(pen, art, piece);
    }
    for &(square, _) in scene.marks.iter().filter(|mark| mark.1 == Mark::Best) {
        pen.within(board.square(square).at(0.82, 0.18), board.cell, &|| star(pen, art));
    }
    if let Some(spread) = scene.splash {
        pen.within(board.square(Square::WATER).at(0.5, 0.75), board.cell, &|| splash(pen, spread));
    }
}

/// The squares whose numbers a path or a bond may have covered.
fn covered_squares(board: Grid, scene: &Scene) -> Squares {
    let stops = scene.paths.iter().flat_map(|move_path| &move_path.stops);
    let crossed: Squares = stops.filter_map(|&stop| board.square_at(stop)).collect();
    scene.bonds.iter().fold(crossed, |all, bond| all | bond.run)
}

fn mark(pen: &Pen, art: &Art, square: Square, kind: Mark) {
    let tile = rect(-48.0, -48.0, 96.0, 96.0);
    let is_house = Squares::PICTURES.contains(square);
    let wash = |colour| art.colour(if is_house { "#ffffff14" } else { colour }, "#0000");
    let line =
        |on_ivory, on_faience, forced| art.colour(if is_house { on_faience } else { on_ivory }, forced);
    match kind {
        Mark::Best => pen,
        Mark::Trail => pen.rounded(tile.inset(-1.0), 3.0).fill(&wash("#9c72261c")),
        Mark::Movable | Mark::Falling if art.flat => {
            pen.rounded(tile.inset(3.0), 4.0).stroke(&ink("Highlight"), 10.0)
        }
        Mark::Movable => pen
            .rounded(tile, 4.0)
            .fill(&ink(if is_house { "#f0b72ea8" } else { "#ffcf4d78" }))
            .stroke(&line("#a87414", "#ffd45e", "Highlight"), 3.0),
        Mark::Subject => pen.rounded(tile, 4.0).stroke(&line("#4a3720", "#fff", "CanvasText"), 3.5),
        Mark::Obstacle | Mark::Falling => pen
            .rounded(tile, 4.0)
            .fill(&wash("#e0492a30"))
            .stroke(&line(DANGER, "#ffab94", "CanvasText"), 4.0),
    };
}

/// The ring around the place in a tray that a piece can reach.
pub fn open_slot(pen: &Pen, art: &Art) {
    pen.circle(point(0.0, 0.0), 46.0)
        .fill(&art.colour("#ffd45e1f", "#0000"))
        .stroke(&art.colour("#ffd45e", "Highlight"), 4.0);
}

fn star(pen: &Pen, art: &Art) {
    let white = art.colour("#fff6d8", "Canvas");
    pen.circle(point(0.0, 0.0), 16.0).fill(&art.colour(BEST, "CanvasText")).stroke(&white, 2.0);
    pen.fill_path(&path("M0-12 3-4l8.5.3-6.7 5.3L7 9.7 0 5-7 9.7l2.2-8.1-6.7-5.3L-3-4z"), &white);
}

pub fn draw_piece(pen: &Pen, art: &Art, DrawnPiece { side, placement, lift, opacity }: DrawnPiece) {
    if opacity == 1.0 {
        pen.within(placement.at + point(0.04, 0.31) * placement.size, placement.size, &|| {
            pen.opacity(1.0 / (1.0 + 3.0 * lift));
            pen.scale(0.7, 0.28);
            pen.fill_rect(rect(-50.0, -50.0, 100.0, 100.0), &art.shade);
        });
    }
    let lifted = placement.at - point(0.0, lift * placement.size);
    pen.within(lifted, placement.size * (1.0 + 0.2 * lift), &|| {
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
        let aside = f32::from(drop);
        let flown = progress(spread, 0.0, 0.75);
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
