//! How a note points at what it is about.

use super::art::Art;
use super::pen::Pen;
use crate::board::geometry::{Point, Rect, limit, point};
use crate::board::layout::Layout;
use crate::board::scene::Subject;

/// Frames each subject, and joins the nearest to the note with a string of beads.
pub fn draw(pen: &Pen, art: &Art, layout: &Layout, subject: Subject) {
    let places = match subject {
        Subject::Sticks => vec![layout.mat],
        Subject::Squares(squares) => {
            squares.iter().map(|square| layout.board.square(square).inset(1.0)).collect()
        }
    };
    let note = layout.aside.centre();
    let weight = (0.04 * layout.board.cell).max(2.5);
    let stroke = |width: f32| {
        pen.stroke(&art.colour("#4a3720", "Canvas"), width + 2.5)
            .stroke(&art.colour("#ffdf86", "CanvasText"), width);
    };
    let ends = places.iter().map(|&place| nearest_in(place, note));
    let end = ends
        .reduce(|near, other| if (other - note).length() < (near - note).length() { other } else { near });
    // Beads that crossed the board on their way to the sticks would seem to point at a square.
    let would_stray =
        subject == Subject::Sticks && layout.aside.union(layout.mat).overlaps(layout.board.bounds());
    pen.isolated(&|| {
        pen.line(&[end.filter(|_| !would_stray).unwrap_or(note), note]);
        pen.dashes(&[0.01, 3.0 * weight]);
        stroke(1.3 * weight);
    });
    for place in places {
        pen.rounded(place, if subject == Subject::Sticks { 12.0 } else { weight });
        stroke(weight);
    }
}

fn nearest_in(place: Rect, to: Point) -> Point {
    point(limit(to.x, place.x, place.right()), limit(to.y, place.y, place.bottom()))
}
