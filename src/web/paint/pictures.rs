//! The pictures of the four houses, inlaid in their tiles.

use super::art::Art;
use super::pen::{Ink, Pen, ink};
use crate::board::geometry::{Rect, mix, point};
use crate::rules::{Square, Squares};

/// Inlays a house's picture in its tile. As `crowding` nears 1, its figures step aside to flank the piece.
pub fn draw(pen: &Pen, art: &Art, house: Square, tile: Rect, crowding: f32) {
    let Some(index) = Squares::PICTURES.iter().position(|square| square == house) else { return };
    let (motif, [solid, lines, detail]) = &art.houses[index];
    let is_water = house == Square::WATER;
    let size = tile.width * if is_water { 0.74 } else { 0.9 };
    let corner = tile.at(0.5, if is_water { 0.2 } else { 0.12 }) - point(size / 2.0, 0.0);
    // The outermost figures go as far as the tile's edge allows.
    let flank = match house {
        Square::HAPPINESS => 41.0,
        Square::THREE_TRUTHS => 36.0,
        _ => 31.0,
    };
    let aside =
        |x: f32| if is_water || x == 50.0 { x } else { mix(x, 50.0 + (x - 50.0).signum() * flank, crowding) };
    let carve = |depth: f32, colour: &Ink| {
        for &(x, y, facing) in motif.places {
            pen.within(corner + point(aside(x), y + depth) * (size / 100.0), size, &|| {
                pen.scale(facing, 1.0);
                pen.fill_path(solid, colour);
                pen.stroke_path(lines, colour, motif.line_width);
                if depth == 0.0 {
                    pen.stroke_path(detail, &art.colour("#17706f", "Canvas"), 1.9);
                }
            });
        }
    };
    if !art.flat {
        carve(1.7, &ink("#073c3fb0"));
    }
    carve(0.0, &art.colour(if is_water { "#8fd8f0" } else { "#fbedc4" }, "CanvasText"));
}
