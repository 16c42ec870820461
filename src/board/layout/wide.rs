//! The status above the board, and below it a row: light, the aside, the sticks, the throw button and dark.

use super::places::{LARGEST_CELL, Layout, LayoutOptions, PAD, TOUCH, seat, tool_row};
use crate::board::geometry::{Point, limit, rect};
use crate::board::grid::Grid;
use crate::rules::PerSide;

/// In a narrower window the row has no room for the names.
pub const SMALLEST_WIDTH: f32 = 620.0;

pub fn arrange(size: Point, options: LayoutOptions) -> Layout {
    let gap = limit(size.y * 0.022, 7.0, 22.0).floor();
    let status_height = limit(size.y * 0.11, options.lines(3.0), options.lines(6.0)).floor();
    let spare_height = size.y - status_height - 2.5 * gap;
    let room = rect(0.0, 0.0, size.x - 4.0 * gap, spare_height - limit(size.y * 0.23, PAD.y, 220.0));
    let mut board = Grid::within(room, false, LARGEST_CELL);
    let row_height = (spare_height - board.breadth()).min((1.9 * board.cell).max(1.5 * PAD.y)).floor();
    let width = board.length().max((size.x - 2.0 * gap).min(800.0));
    let mut page = rect(0.0, 0.0, size.x, size.y - gap)
        .middle(width, status_height + board.breadth() + 1.5 * gap + row_height);

    let mut status = page.cut_top(status_height, 0.0);
    let (tools, menu) = tool_row(status.cut_right(PAD.x + TOUCH, 0.0));
    let title = (width > 820.0).then(|| status.cut_left(PAD.x + TOUCH, 0.0));
    board = board.centred_in(page.cut_top(board.breadth(), (1.5 * gap).floor()));

    let flank = limit(0.165 * width, PAD.x, 260.0).floor();
    let mat_width = limit(0.38 * width - 115.0, 120.0, 0.25 * width).floor();
    let seat_width = ((width - mat_width) / 2.0 - flank - 2.0 * gap).floor();
    let light = seat(page.cut_left(seat_width, gap));
    let dark = seat(page.cut_right(seat_width, gap));
    let aside = page.cut_left(flank, gap);
    let throw = page.cut_right(flank, gap);
    Layout {
        size,
        board,
        title,
        status,
        tools,
        menu,
        names: PerSide([light.0, dark.0]),
        trays: PerSide([light.1, dark.1]),
        aside,
        mat: page,
        throw: throw.middle(flank, options.throw_height(limit(0.7 * board.cell, 56.0, 84.0)).min(row_height)),
        far_edge: None,
        chance_bar: None,
        languages: None,
    }
}
