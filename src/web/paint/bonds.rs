//! What lies under pieces that guard each other.

use super::art::Art;
use super::pen::Pen;
use crate::board::geometry::Point;
use crate::board::grid::Grid;
use crate::board::scene::Bond;
use crate::rules::Side;

/// A pale glaze on the ivory joins the pieces, and a wall's has joints like brickwork. In full it is a solid inlay.
pub fn draw(pen: &Pen, art: &Art, board: Grid, Bond { side, run, is_wall, is_full }: Bond) {
    let middles: Vec<Point> = run.iter().map(|square| board.square(square).centre()).collect();
    let cell = board.cell;
    // In full it must leave the squares' numbers clear.
    let width = if is_full { 0.5 } else { 0.78 } * cell;
    let wire = (0.02 * cell).max(1.0);
    let (glaze, joint) = match (is_full, side) {
        (false, _) => ("#3d8f862e", "#fffaec9c"),
        (true, Side::Light) => ("#3aa8a1", "#f3d683"),
        (true, Side::Dark) => ("#7d9be6", "#fff0bd"),
    };
    let glaze = art.colour(glaze, "Canvas");
    let joint = art.colour(joint, "CanvasText");
    pen.winding(&middles, 0.5 * cell);
    if is_full {
        pen.stroke(&art.colour("#4a3720", "CanvasText"), width + 5.0 * wire)
            .stroke(&joint, width + 3.0 * wire);
    } else if art.flat {
        pen.stroke(&joint, width + 2.0 * wire);
    }
    pen.stroke(&glaze, width);
    if !is_wall {
        return;
    }
    for pair in middles.windows(2) {
        pen.within(pair[0], cell, &|| {
            pen.face(pair[1] - pair[0]);
            pen.scale(1.0, width / cell / 0.78);
            pen.stroke_path(&art.bricks, &joint, 2.2);
        });
    }
}
