//! The lines from pieces to where they go.

use super::art::Art;
use super::pen::{Pen, path};
use crate::board::geometry::{Point, point};
use crate::board::move_path::{MovePath, PathEnd, Tint};

pub const BEST: &str = "#0c7a3e";
pub const DANGER: &str = "#c22a12";
const PLAIN: &str = "#8f5a0c";
const HALO: &str = "#fff8e0d8";

/// The line, with a ring, a swap's two arrows or a bar at its end. It lies under the pieces.
pub fn line(pen: &Pen, art: &Art, move_path: &MovePath, cell: f32) {
    let [.., before, end] = move_path.stops[..] else { return };
    let colour = match (move_path.ending, move_path.tint) {
        (PathEnd::Water(_) | PathEnd::Stopped, _) | (_, Tint::Threat) => art.colour(DANGER, "Highlight"),
        (_, Tint::Best) => art.colour(BEST, "CanvasText"),
        (_, Tint::Plain) => art.colour(PLAIN, "Highlight"),
    };
    let halo = art.colour(HALO, "Canvas");
    // On a small board it must still stand out.
    let weight = 0.04 * cell.max(64.0);
    let stroke = || {
        pen.stroke(&halo, 1.8 * weight).stroke(&colour, weight);
    };
    let short_of =
        |end: Point, from: Point, reach: f32| end.toward(from, reach * cell / (end - from).length());
    let head = |tip: Point, from: Point| {
        pen.within(tip, 5.0 * weight, &|| {
            pen.face(tip - from);
            pen.stroke_path(&art.arrowhead, &halo, 16.0);
            pen.fill_path(&art.arrowhead, &colour);
        });
    };
    match move_path.ending {
        PathEnd::Arrow | PathEnd::Stopped | PathEnd::Water(None) => {}
        PathEnd::Step => {
            pen.circle(end, 0.33 * cell);
            stroke();
        }
        PathEnd::Swap => pen.within(end, cell, &|| {
            let arrow = path("M-20 36A41 41 0 0 1-26-32M-40-33l15 0-1 15");
            for _ in 0..2 {
                pen.stroke_path(&arrow, &halo, 9.0);
                pen.stroke_path(&arrow, &colour, 5.0);
                pen.face(point(-1.0, 0.0));
            }
        }),
        PathEnd::Water(Some(shore)) => pen.isolated(&|| {
            let back = short_of(shore, end, 0.42);
            pen.dashes(&[2.0 * weight, 1.4 * weight]);
            pen.line(&[short_of(end, shore, 0.3), back]);
            stroke();
            pen.dashes(&[]);
            head(back, end);
        }),
    }
    let mut stops = move_path.stops.clone();
    stops.pop();
    // A piece that is stopped gets as far as the edge of the square.
    if move_path.ending != PathEnd::Stopped {
        stops.push(short_of(end, before, if move_path.ending == PathEnd::Swap { 0.52 } else { 0.44 }));
    }
    pen.isolated(&|| {
        if move_path.tint == Tint::Threat {
            pen.dashes(&[1.6 * weight, 1.2 * weight]);
        }
        pen.winding(&stops, 0.4 * cell);
        stroke();
    });
    let Some(&tip) = stops.last() else { return };
    let white = art.colour("#fff", "Canvas");
    match move_path.ending {
        PathEnd::Stopped => pen.within(tip, cell.max(64.0), &|| {
            pen.circle(point(0.0, 0.0), 14.0).fill(&colour).stroke(&white, 2.0);
            pen.stroke_path(&path("M-5-5 5 5M-5 5 5-5"), &white, 3.5);
        }),
        PathEnd::Water(_) => pen.within(end + point(0.18, -0.15) * cell, 0.75 * cell, &|| {
            let triangle = path("M0-27 27 20H-27z");
            pen.stroke_path(&triangle, &white, 10.0);
            pen.fill_path(&triangle, &colour);
            pen.stroke_path(&triangle, &colour, 4.0);
            pen.stroke_path(&path("M0-11V4M0 13v.1"), &white, 6.0);
        }),
        PathEnd::Arrow | PathEnd::Step | PathEnd::Swap => {}
    }
    if move_path.ending != PathEnd::Stopped {
        head(tip, before);
    }
}
