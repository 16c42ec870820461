//! The status on top, the board turned a quarter, and beside it a column that ends under the thumb.

use super::places::{LARGEST_CELL, Layout, LayoutOptions, PAD, TOUCH, seat, tool_row};
use crate::board::geometry::{Point, limit, rect};
use crate::board::grid::Grid;
use crate::rules::PerSide;

pub fn arrange(size: Point, options: LayoutOptions) -> Layout {
    let gap = limit(size.x * 0.018, 5.0, 20.0).floor();
    let space = (1.3 * gap).floor();
    let least_status = limit(size.y * 0.1, options.lines(4.0), options.lines(7.0));
    let room = rect(0.0, 0.0, size.x - PAD.x - 2.0 * gap - space, size.y - least_status - gap);
    let board = Grid::within(room, true, LARGEST_CELL);
    let width = (size.x - board.breadth() - 2.0 * gap - space).min(2.8 * board.cell).max(PAD.x).floor();
    let status_height = (size.y - board.length() - gap).min(options.lines(7.5));
    let mut column = rect(0.0, 0.0, size.x, size.y - gap)
        .middle(board.breadth() + space + width, status_height + board.length());

    let mut status = rect(gap, column.cut_top(status_height, 0.0).y, size.x - 2.0 * gap, status_height);
    let board = board.centred_in(column.cut_left(board.breadth(), space));
    let top = column.cut_top(TOUCH, 2.0);
    // Where the column is too narrow for four buttons, the menu's goes up beside the status.
    let (tools, menu) = if width >= PAD.x + TOUCH {
        tool_row(top)
    } else {
        (top.middle(PAD.x, TOUCH), status.cut_right(TOUCH, 0.0).middle(TOUCH, TOUCH))
    };
    let throw = column.cut_bottom(options.throw_height(limit(board.cell, 48.0, 80.0)), gap);
    let seat_height = limit(0.16 * column.height, 54.0, 140.0).floor();
    let aside_height = (0.23 * column.height).max(PAD.y);
    let light = seat(column.cut_top(seat_height, gap + 2.0));
    let dark = seat(column.cut_top(seat_height, gap + 2.0));
    let mat = column.cut_bottom((column.height - aside_height - gap).min(1.3 * width).floor(), gap);
    Layout {
        size,
        board,
        title: None,
        status,
        tools,
        menu,
        names: PerSide([light.0, dark.0]),
        trays: PerSide([light.1, dark.1]),
        aside: column,
        mat,
        throw,
        far_edge: None,
        chance_bar: None,
        languages: None,
    }
}
