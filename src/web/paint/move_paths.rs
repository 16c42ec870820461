//! The lines from pieces to where they go, and the bands under pieces that guard each other.

use super::art::Art;
use super::pen::{Ink, Pen, path};
use crate::board::geometry::{Point, point};
use crate::board::grid::Grid;
use crate::board::move_path::{MovePath, PathEnd, Tint};
use crate::rules::{Side, Squares};

pub const BEST: &str = "#0c7a3e";
const DANGER: &str = "#c22a12";
/// Faience, amethyst, ochre, lapis and soot. Green is the best move's, and red the Water's.
const PIGMENTS: [&str; 5] = ["#0b7370", "#7d2f8a", "#9c5a00", "#1f4fc0", "#33281e"];
/// A disc, a triangle, a cross, a diamond, a square, a crescent and an hourglass, so that colour is not all there is
/// to go by.
const TOKENS: [&str; 7] = [
    "M0-7a7 7 0 1 0 .01 0z",
    "M0-9 9 6H-9z",
    "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z",
    "M0-10 8 0 0 10-8 0z",
    "M-6-6H6V6H-6z",
    "M5-8A9 9 0 1 0 5 8 11 11 0 0 1 5-8z",
    "M-7-8H7L-7 8H7z",
];
const HALO: &str = "#fff8e0d8";

pub fn colour(art: &Art, move_path: &MovePath) -> Ink {
    match (move_path.ending, move_path.tint) {
        (_, Tint::Best) => art.colour(BEST, "CanvasText"),
        (PathEnd::Water(_), _) | (_, Tint::Threat) => art.colour(DANGER, "Highlight"),
        (_, Tint::Played) => art.colour("#c4560f", "Highlight"),
        (_, Tint::Choice(index)) => art.colour(PIGMENTS[usize::from(index) % PIGMENTS.len()], "Highlight"),
    }
}

/// What lies under the pieces: a plinth, the line, and a ring or a swap's two arrows at its end.
pub fn line(pen: &Pen, art: &Art, move_path: &MovePath, cell: f32) {
    let [start, ..] = move_path.stops[..] else { return };
    let [.., before, end] = move_path.stops[..] else { return };
    let colour = colour(art, move_path);
    let halo = art.colour(HALO, "Canvas");
    // On a small board it must still stand out.
    let weight = cell.max(64.0) * if move_path.is_singled_out { 0.05 } else { 0.04 };
    let stroke = |colour: &Ink| {
        pen.stroke(&halo, 1.8 * weight).stroke(colour, weight);
    };
    let short_of =
        |end: Point, from: Point, reach: f32| end.toward(from, reach * cell / (end - from).length());
    let head = |tip: Point, from: Point, colour: &Ink| {
        pen.within(tip, 5.0 * weight, &|| {
            pen.face(tip - from);
            pen.stroke_path(&art.arrowhead, &halo, 16.0);
            pen.fill_path(&art.arrowhead, colour);
        });
    };
    let ring = |at: Point, radius: f32, colour: &Ink| {
        pen.circle(at, radius * cell).fill(&art.colour("#fff8e038", "#0000"));
        stroke(colour);
    };
    pen.within(start + point(0.0, 0.29 * cell), cell, &|| {
        pen.scale(1.0, 0.42);
        pen.circle(point(0.0, 0.0), 37.0).fill(&colour).stroke(&art.colour("#ffd45e", "Canvas"), 7.0);
    });
    match move_path.ending {
        PathEnd::Arrow => {}
        PathEnd::Step => ring(end, 0.29, &colour),
        PathEnd::Swap => pen.within(end, cell, &|| {
            let arrow = path("M-20 36A41 41 0 0 1-26-32M-40-33l15 0-1 15");
            for _ in 0..2 {
                pen.stroke_path(&arrow, &halo, 12.0);
                pen.stroke_path(&arrow, &colour, 7.0);
                pen.face(point(-1.0, 0.0));
            }
        }),
        PathEnd::Water(shore) => pen.isolated(&|| {
            let danger = art.colour(DANGER, "Highlight");
            let back = short_of(shore, end, 0.42);
            pen.dashes(&[2.0 * weight, 1.4 * weight]);
            ring(shore, 0.29, &danger);
            pen.line(&[short_of(end, shore, 0.3), back]);
            stroke(&danger);
            pen.dashes(&[]);
            head(back, end, &danger);
        }),
    }
    if move_path.token.is_none() || matches!(move_path.ending, PathEnd::Water(_)) {
        let tip = short_of(end, before, if move_path.ending == PathEnd::Swap { 0.52 } else { 0.42 });
        let mut stops = move_path.stops.clone();
        stops.pop();
        stops.push(tip);
        pen.isolated(&|| {
            if move_path.tint == Tint::Threat {
                pen.dashes(&[1.6 * weight, 1.2 * weight]);
            }
            pen.winding(&stops, 0.4 * cell);
            stroke(&colour);
        });
        head(tip, before, &colour);
    }
}

/// What lies over the pieces: a warning on the Water, and the tokens.
pub fn signs(pen: &Pen, art: &Art, move_path: &MovePath, cell: f32) {
    let [start, .., end] = &move_path.stops[..] else { return };
    let white = art.colour("#fff", "Canvas");
    if let PathEnd::Water(_) = move_path.ending {
        return pen.within(*end + point(0.2, -0.17) * cell, 0.75 * cell, &|| {
            let triangle = path("M0-27 27 20H-27z");
            let danger = art.colour(DANGER, "CanvasText");
            pen.stroke_path(&triangle, &white, 10.0);
            pen.fill_path(&triangle, &danger);
            pen.stroke_path(&triangle, &danger, 4.0);
            pen.stroke_path(&path("M0-11V4M0 13v.1"), &white, 6.0);
        });
    }
    let Some(token) = move_path.token else { return };
    let destination = if move_path.ending == PathEnd::Arrow {
        move_path.stops[move_path.stops.len() - 2].toward(*end, 0.2)
    } else {
        *end
    };
    for at in [*start + point(0.0, 0.04 * cell), destination] {
        pen.within(at, cell.max(54.0), &|| {
            pen.circle(point(0.0, 0.0), 17.0)
                .fill(&colour(art, move_path))
                .stroke(&art.colour("#fff3cf", "Canvas"), 3.0);
            pen.fill_path(&path(TOKENS[usize::from(token) % TOKENS.len()]), &white);
        });
    }
}

/// An inlaid band along the path. A wall's is broader, and laid in bricks.
pub fn bond(pen: &Pen, art: &Art, board: Grid, side: Side, run: Squares) {
    let middles: Vec<Point> = run.iter().map(|square| board.square(square).centre()).collect();
    let is_wall = run.len() > 2;
    let cell = board.cell;
    let (glaze, edge) = if side == Side::Light { ("#3aa8a1", "#0f5553") } else { ("#4f73cf", "#1d3372") };
    let width = if is_wall { 0.48 } else { 0.28 } * cell;
    let wire = (0.022 * cell).max(1.0);
    let glaze = art.colour(glaze, "Canvas");
    let joint = art.colour("#f3d683", "CanvasText");
    pen.winding(&middles, 0.5 * cell)
        .stroke(&art.colour(edge, "CanvasText"), width + 4.0 * wire)
        .stroke(&joint, width + 2.2 * wire)
        .stroke(&glaze, width);
    if is_wall {
        pen.isolated(&|| {
            let brick = cell / 4.0;
            pen.dashes(&[wire, brick - wire]);
            pen.stroke(&joint, width);
            pen.dashes(&[]);
            pen.stroke(&joint, width / 3.0 + wire).stroke(&glaze, width / 3.0 - wire);
            pen.dashes(&[wire, brick / 2.0 - wire, wire, 0.0, 0.0, brick / 2.0 - wire]);
            pen.stroke(&joint, width / 3.0);
        });
    }
}
