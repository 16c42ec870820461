//! What never moves: the board, the trays and the mat. It is painted once; style.css adds the shadows.

use super::art::Art;
use super::pen::{Ink, Pen, Stops, ink, path};
use crate::board::geometry::{Rect, point, rect, scatter};
use crate::board::grid::Grid;
use crate::board::layout::Layout;
use crate::board::markings::Markings;
use crate::board::scene::Placement;
use crate::board::shapes::RIPPLE;
use crate::rules::{Side, Square, Squares};

const EBONY: Stops = &[(0.0, "#3b2a20"), (0.45, "#251a14"), (1.0, "#19110d")];
const IVORIES: [Stops; 3] = [
    &[(0.0, "#f3e6c6"), (1.0, "#e3cfa3")],
    &[(0.0, "#efe0bb"), (1.0, "#dec797")],
    &[(0.0, "#f2e3c0"), (1.0, "#e5d2aa")],
];
const EBONY_GRAIN: &str = "#a8774a1c";
const BRIDGE: &str = "#e4d1a6";
const FAIENCE: Stops = &[(0.0, "#3aa8a1"), (0.5, "#197b79"), (1.0, "#105a5f")];
const DEEP_WATER: Stops = &[(0.0, "#02070f"), (0.6, "#0b2444"), (1.0, "#173f6b")];

pub fn table(pen: &Pen, art: &Art, layout: &Layout, slots: u8, markings: Markings) {
    board(pen, art, layout.board, markings);
    mat(pen, art, layout.mat);
    for side in Side::BOTH {
        let tray = layout.trays[side];
        ebony_slab(pen, art, tray, 8.0);
        grain(pen, art, tray.inset(2.0), 14, 1, EBONY_GRAIN);
        pen.rounded(tray.inset(2.5), 6.0).stroke(&art.colour("#d9b25a55", "CanvasText"), 1.0);
        for slot in 0..slots {
            let Placement { at, size } = Placement::in_tray(tray, slot, slots);
            pen.within(at, size * 0.9, &|| {
                pen.fill_path(art.pieces[side].outline(), &art.colour("#00000059", "Canvas"));
                pen.stroke_path(
                    art.pieces[side].outline(),
                    &art.colour("#d9b25a59", "GrayText"),
                    100.0 / size,
                );
            });
        }
    }
}

pub fn board(pen: &Pen, art: &Art, board: Grid, markings: Markings) {
    let cell = board.cell;
    let frame = board.frame();
    ebony_slab(pen, art, board.bounds(), 0.4 * frame);
    frame_inlay(pen, art, board);
    walls(pen, art, board);
    let bevel = [ink("#ffffff60"), ink("#3a250a38")];
    for square in Square::all() {
        tile(pen, art, board, square, &bevel);
    }
    teeth(pen, art, board.square(Square::WATER).inset(seam(cell)));
    for square in Square::all() {
        path_arrow(pen, art, board, square);
        square_number(pen, art, board, square);
    }
    if let Some(shore) = markings.shore {
        pen.within(board.square(shore).at(0.5, 0.5), cell, &|| {
            pen.stroke_path(&path(RIPPLE), &art.colour("#2b8f8aa0", "CanvasText"), 3.0);
        });
    }
    for square in markings.numbered.iter() {
        leaving_throw(pen, art, board, square, false);
    }
}

pub fn square_number(pen: &Pen, art: &Art, board: Grid, square: Square) {
    let size = (0.135 * board.cell).max(10.0);
    let colour =
        art.colour(if Squares::PICTURES.contains(square) { "#f2fbf3" } else { "#64502f" }, "CanvasText");
    let half_width = if square.number() < 10 { 0.34 } else { 0.58 };
    let margin = if square == Square::WATER { 0.13 } else { 0.06 } * board.cell;
    let inset = point(margin + half_width * size, margin + 0.42 * size);
    art.numeral(pen, square.number(), board.square(square).at(0.0, 0.0) + inset, size, &colour);
}

/// The throw that leaves from a square, on the frame beside it.
pub fn leaving_throw(pen: &Pen, art: &Art, board: Grid, square: Square, pointed_out: bool) {
    let centre = board.frame_beside(square);
    let radius = board.frame() * if pointed_out { 0.85 } else { 0.45 };
    let face =
        if pointed_out { art.colour("#b8321a", "Highlight") } else { art.colour("#e7c56f", "CanvasText") };
    pen.circle(centre, radius).stroke(&art.colour("#1c130e", "Canvas"), 0.3 * radius).fill(&face);
    let colour =
        if pointed_out { art.colour("#fff", "HighlightText") } else { art.colour("#24170c", "Canvas") };
    art.numeral(pen, square.steps_to_leave(), centre, (1.45 * radius).max(11.0), &colour);
}

fn ebony_slab(pen: &Pen, art: &Art, area: Rect, radius: f32) {
    pen.rounded(area, radius).fill(&art.surface(pen, area, EBONY));
    let bevel = pen.linear(
        area.at(0.0, 0.0),
        area.at(0.0, 1.0),
        &[(0.0, "#8a6a4a"), (0.2, "#4d392a"), (1.0, "#33251b")],
    );
    pen.rounded(area.inset(0.5), radius).stroke(&if art.flat { art.gold() } else { bevel }, 1.0);
}

/// Faint wandering lines along the longer side of an area.
fn grain(pen: &Pen, art: &Art, area: Rect, lines: usize, seed: usize, colour: &'static str) {
    let at = |along: f32, across: f32| {
        if area.width >= area.height { area.at(along, across) } else { area.at(across, along) }
    };
    pen.line(&[]);
    for line in 0..lines {
        let vary = |aspect| scatter(seed * 97 + line, aspect);
        let across = (line as f32 + 0.5 + 0.4 * vary(0)) / lines as f32;
        let drift = 0.45 / lines as f32;
        let (start, end) = (0.14 + 0.13 * vary(1), 0.86 + 0.13 * vary(2));
        pen.curve(
            at(start, across),
            at(0.5, across + 2.0 * drift * vary(3)),
            at(end, across + drift * vary(4)),
        );
    }
    // Lines under a device pixel wide are much quicker to draw.
    pen.stroke(&art.colour(colour, "#0000"), pen.hairline());
}

/// A band of faience and lapis blocks between two gold wires, all round the frame.
fn frame_inlay(pen: &Pen, art: &Art, board: Grid) {
    let frame = board.frame();
    let bounds = board.bounds();
    let outer = bounds.inset((0.36 * frame).round());
    let band = (0.26 * frame).round();
    if !art.flat {
        pen.rounded(outer.inset(band / 2.0), 0.0).stroke(&ink("#c9a04a"), band);
        let colours = [ink("#1f8783"), ink("#1d3372")];
        for (start, is_row) in [(0.0, true), (1.0, true), (0.0, false), (1.0, false)] {
            let run = if is_row { outer.width } else { outer.height } - 2.0 * band;
            let blocks = (run / (0.34 * board.cell)) as usize | 1;
            let pitch = run / blocks as f32;
            let joint = (0.2 * band).max(1.0);
            for block in 0..blocks {
                let along = band + block as f32 * pitch + joint / 2.0;
                let place = if is_row {
                    rect(outer.x + along, outer.y + start * (outer.height - band), pitch - joint, band)
                } else {
                    rect(outer.x + start * (outer.width - band), outer.y + along, band, pitch - joint)
                };
                pen.fill_rect(place, &colours[block % 2]);
            }
        }
    }
    let wire = art.colour("#b8923f", "Canvas");
    for edge in [outer, outer.inset(band)] {
        pen.rounded(edge, 0.0).stroke(&wire, (0.009 * board.cell).max(0.7));
    }
    // The path runs out through the frame on a tongue of ivory.
    let last = board.flat_square(Square::LAST);
    let gate = board.place(rect(
        last.right() - 0.1 * board.cell,
        last.y + 0.25 * board.cell,
        0.1 * board.cell + frame - 1.5,
        0.5 * board.cell,
    ));
    pen.rounded(gate, 0.04 * board.cell)
        .stroke(&art.colour("#1c130e", "CanvasText"), 0.05 * board.cell)
        .fill(&art.colour(BRIDGE, "Canvas"));
}

/// Gold wire runs along the two walls, and ivory bridges them where the path turns.
fn walls(pen: &Pen, art: &Art, board: Grid) {
    let cell = board.cell;
    let wall = board.wall();
    for (turn, far_end) in Square::all().skip(9).step_by(10).zip(Square::all().step_by(10)).take(2) {
        let turn = board.flat_square(turn);
        let far_end = board.flat_square(far_end);
        let inward = if turn.x > far_end.x { -0.62 } else { 0.62 };
        let below = point(0.0, wall / 2.0);
        let ends = [turn.at(0.5 + inward, 1.0) + below, far_end.at(0.5 + 0.7 * inward, 1.0) + below];
        pen.line(&ends.map(|end| board.locate(end)))
            .stroke(&art.colour("#b8923f", "CanvasText"), if art.flat { wall } else { 0.16 * wall });
        let bridge =
            rect(turn.x + seam(cell), turn.bottom() - 0.1 * cell, cell - 2.0 * seam(cell), wall + 0.2 * cell);
        pen.fill_rect(board.place(bridge), &art.colour(BRIDGE, "Canvas"));
    }
}

/// Half the width of the joint between two tiles.
fn seam(cell: f32) -> f32 {
    if cell < 80.0 { 0.5 } else { 1.0 }
}

/// Made of plain rectangles, which a slow machine paints several times faster than rounded ones.
fn tile(pen: &Pen, art: &Art, board: Grid, square: Square, [lit, shaded]: &[Ink; 2]) {
    let cell = board.cell;
    let number = usize::from(square.number());
    let area = board.square(square).inset(seam(cell));
    if art.flat {
        pen.rounded(area, 0.0).stroke(&art.gold(), 1.0);
        return;
    }
    if square == Square::WATER {
        pen.fill_rect(area, &pen.radial(area.centre(), 0.7 * cell, DEEP_WATER));
    } else if Squares::PICTURES.contains(square) {
        pen.fill_rect(area, &pen.radial(area.at(0.28, 0.12), 1.15 * cell, FAIENCE));
    } else {
        let ivory = IVORIES[(1.5 + 1.49 * scatter(number, 0)) as usize];
        pen.fill_rect(area, &pen.linear(area.at(0.0, 0.0), area.at(0.0, 1.0), ivory));
        grain(pen, art, area.inset(2.0), 7, number, "#9a753a24");
    }
    let edge = 2.0 * seam(cell);
    pen.fill_rect(Rect { height: edge, ..area }, lit);
    pen.fill_rect(Rect { width: edge / 2.0, ..area }, lit);
    pen.fill_rect(Rect { y: area.bottom() - edge, height: edge, ..area }, shaded);
    pen.fill_rect(Rect { x: area.right() - edge / 2.0, width: edge / 2.0, ..area }, shaded);
}

/// Carnelian teeth all round the Water.
fn teeth(pen: &Pen, art: &Art, area: Rect) {
    let row = path(&format!("M-50-50v2{}v-2z", "l6.25 10 6.25-10".repeat(8)));
    let red = art.colour("#e04a26", "CanvasText");
    pen.within(area.centre(), area.width, &|| {
        for _ in 0..4 {
            pen.fill_path(&row, &red);
            pen.face(point(0.0, 1.0));
        }
    });
}

/// A small arrowhead on the joint by which the path leaves a square.
fn path_arrow(pen: &Pen, art: &Art, board: Grid, square: Square) {
    let here = board.square(square).centre();
    let next = square.offset(1).map(|next| board.square(next).centre());
    let step = next.unwrap_or(board.exit()) - here;
    let is_turn = square.number().is_multiple_of(10);
    let (at, size, colour) = match next {
        None => (board.exit(), 0.18, "#17706f"),
        Some(next) if is_turn => (here.toward(next, 0.5), 0.2, "#17706f"),
        Some(next) if square.number() >= 25 => (here.toward(next, 0.5), 0.1, "#d9a93f"),
        Some(next) => (here.toward(next, 0.5), 0.12, "#17706f"),
    };
    pen.within(at, size * board.cell.max(0.5 * board.cell + 48.0), &|| {
        pen.face(step);
        pen.fill_path(&art.arrowhead, &art.colour(colour, "CanvasText"));
    });
}

/// Dyed linen, on which both faces of a stick stand out.
pub fn mat(pen: &Pen, art: &Art, area: Rect) {
    pen.rounded(area, 12.0).fill(&art.surface(pen, area, &[(0.0, "#2a6664"), (1.0, "#1a4749")]));
    if !art.flat {
        let cloth = area.inset(4.0);
        let dark = ink("#00000014");
        let light = ink("#ffffff0b");
        let threads = |length: f32| (0..length as u16).step_by(3).map(f32::from);
        for x in threads(cloth.width) {
            pen.fill_rect(Rect { x: cloth.x + x, width: 1.0, ..cloth }, &dark);
        }
        for y in threads(cloth.height) {
            pen.fill_rect(Rect { y: cloth.y + y, height: 1.0, ..cloth }, &light);
        }
    }
    pen.rounded(area.inset(4.5), 8.0).stroke(&art.colour("#e2c47a70", "CanvasText"), 1.0);
}
