//! The winged sun that rises for the winner.

use super::art::Art;
use super::pen::{Pen, ink, path};
use super::play::draw_piece;
use crate::board::geometry::{Point, ease, mix, point, progress, scatter, wave};
use crate::board::grid::Grid;
use crate::board::scene::{DrawnPiece, Placement};
use crate::rules::Side;

/// The celebration over the board, this fraction of the way through.
pub fn celebration(pen: &Pen, art: &Art, board: Grid, page: Point, winner: Side, fraction: f32) {
    let bounds = board.bounds();
    let risen = ease(progress(fraction, 0.0, 0.3));
    let span = (page.x * 0.94).min(6.5 * board.cell);
    let centre = point(page.x / 2.0, bounds.centre().y + (1.0 - risen) * board.cell);
    pen.isolated(&|| {
        pen.opacity(risen);
        pen.rounded(bounds, 0.4 * board.frame()).fill(&ink("#0c1618b8"));
    });
    pen.within(centre, span * risen, &|| {
        let glow = pen.radial(point(0.0, 0.0), 50.0, &[(0.1, "#ffdf86d0"), (1.0, "#ffdf8600")]);
        pen.rotate(0.5 * fraction);
        for _ in 0..18 {
            pen.rotate(std::f32::consts::TAU / 18.0);
            pen.line(&[point(0.0, 0.0), point(50.0, -3.6), point(50.0, 3.6)]).fill(&glow);
        }
    });
    emblem(pen, art, winner, centre, span * mix(0.5, 1.0, risen), ease(progress(fraction, 0.12, 0.5)));
    petals(pen, page, board.cell, fraction);
}

/// A gold disc with the winner's piece, between wings that are `spread` from 0 to 1.
pub fn emblem(pen: &Pen, art: &Art, winner: Side, centre: Point, span: f32, spread: f32) {
    const FEATHERS: u8 = 11;
    for facing in [1.0, -1.0] {
        for feather in (0..FEATHERS).rev() {
            let low = f32::from(feather) / f32::from(FEATHERS - 1);
            let shoulder = centre + point(0.04 * facing, mix(-0.035, -0.01, low)) * span;
            let length = span * mix(0.45, 0.17, low * (1.6 - 0.6 * low)) * mix(0.4, 1.0, spread);
            pen.within(shoulder, length, &|| {
                pen.scale(facing, mix(0.8, 1.7, low));
                pen.rotate(mix(1.0, mix(-0.16, 0.62, low), spread));
                art.feather.draw(pen);
            });
        }
    }
    pen.within(centre, span, &|| {
        let gold =
            pen.radial(point(-3.0, -4.0), 17.0, &[(0.0, "#fff0b8"), (0.6, "#edc25c"), (1.0, "#c08a26")]);
        pen.circle(point(0.0, 0.0), 12.0).fill(&gold).stroke(&ink("#7a5414"), 0.4);
        pen.circle(point(0.0, 0.0), 10.7).stroke(&ink("#fff6d2"), 0.3);
    });
    draw_piece(pen, art, DrawnPiece::resting(winner, Placement { at: centre, size: 0.2 * span }));
}

/// Lotus petals drift down over the whole table.
fn petals(pen: &Pen, page: Point, cell: f32, fraction: f32) {
    let petal = path("M0-50C32-20 26 25 0 50C-26 25-32-20 0-50z");
    let colours = ["#e9bd55", "#3bb3a9", "#5b82d8"].map(ink);
    for index in 0..42 {
        let vary = |aspect| scatter(index, aspect);
        let fallen = (fraction - 0.32 - 0.3 * vary(0)) * (1.15 + 0.2 * vary(1));
        let sway = wave(1.5 * fallen + vary(2));
        let at = point((0.5 + 0.5 * vary(3)) * page.x + 0.3 * cell * sway, mix(-cell, page.y + cell, fallen));
        pen.within(at, cell * (0.3 + 0.08 * vary(4)), &|| {
            pen.opacity(1.0 - progress(fraction, 0.88, 1.0));
            pen.rotate(sway + 2.0 * vary(5));
            pen.fill_path(&petal, &colours[index % 3]);
        });
    }
}
