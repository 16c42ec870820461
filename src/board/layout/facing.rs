//! Two people at a flat tablet: each has a name, a status and a throw at their own edge, and they share the middle.

use super::places::{FarEdge, LARGEST_CELL, Layout, LayoutOptions, PAD, TOUCH, seat, tool_row};
use crate::board::geometry::{Point, Rect, limit, rect};
use crate::board::grid::Grid;
use crate::rules::PerSide;

/// In a smaller window the two edges would leave no room for the board.
pub const SMALLEST_SIDE: f32 = 520.0;

pub fn arrange(size: Point, options: LayoutOptions) -> Layout {
    let gap = limit(size.x.min(size.y) * 0.02, 10.0, 18.0).floor();
    let mut middle = rect(0.0, 0.0, size.x, size.y).inset(gap);
    let edge_height = limit(0.14 * size.y, PAD.y, if size.x > size.y { 140.0 } else { 120.0 }).floor();
    middle.cut_top(edge_height, gap);
    let mut status = middle.cut_bottom(edge_height, gap).middle(middle.width.min(1200.0), edge_height);
    let flank = limit(0.24 * status.width, PAD.x, 260.0).floor();
    let (name, tray) = seat(status.cut_left(flank, gap));
    let throw = status.cut_right(flank, gap).middle(flank, options.throw_height(80.0).min(edge_height));
    let opposite = |place: Rect| Rect { x: size.x - place.right(), y: size.y - place.bottom(), ..place };

    let width = limit(0.26 * size.x.min(size.y), PAD.x + TOUCH, 260.0).floor();
    let room = Rect { width: middle.width - width - 2.0 * gap, ..middle };
    let flat = Grid::within(room, false, LARGEST_CELL);
    let upright = Grid::within(room, true, LARGEST_CELL);
    let board = if flat.cell >= upright.cell { flat } else { upright };
    let mut column =
        middle.middle(board.bounds().width + 2.0 * gap + width, middle.height.min(2.0 * width + 40.0));
    let board = board.centred_in(column.cut_left(board.bounds().width, 2.0 * gap));
    let (tools, menu) = tool_row(column.cut_top(TOUCH, gap));
    let aside = column.cut_bottom((0.36 * column.height).max(PAD.y).floor(), gap);
    Layout {
        size,
        board,
        title: None,
        status,
        tools,
        menu,
        names: PerSide([name, opposite(name)]),
        trays: PerSide([tray, opposite(tray)]),
        aside,
        mat: column,
        throw,
        far_edge: Some(FarEdge { status: opposite(status), throw: opposite(throw) }),
        chance_bar: None,
        languages: None,
    }
}
