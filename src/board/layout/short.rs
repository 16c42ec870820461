//! For a short window: the status, the board and the players on the left, and all else in a column beside them.

use super::places::{LARGEST_CELL, Layout, LayoutOptions, PAD, TOUCH, seat, tool_row};
use crate::board::geometry::{Point, Rect, limit, rect};
use crate::board::grid::Grid;
use crate::rules::PerSide;

const GAP: f32 = 6.0;

pub fn arrange(size: Point, options: LayoutOptions) -> Layout {
    let broad = with_column(size, options, true);
    let narrow = with_column(size, options, false);
    if broad.board.cell >= narrow.board.cell { broad } else { narrow }
}

/// A broad column has room for the mat. Beside a narrow one, the mat lies between the players.
fn with_column(size: Point, options: LayoutOptions, is_broad: bool) -> Layout {
    let least_column = if is_broad { 2.0 * PAD.x + GAP } else { PAD.x };
    let least_row = if is_broad { TOUCH } else { 72.0 };
    let mut column = rect(GAP, 0.0, size.x - 2.0 * GAP, size.y - GAP);
    let room = rect(
        0.0,
        0.0,
        column.width - least_column - GAP,
        column.height - options.lines(3.0) - least_row - GAP,
    );
    let board = Grid::within(room, false, LARGEST_CELL);
    let most_column = if is_broad { 340.0 } else { 170.0 };
    let mut left = column.cut_left(board.length().max(column.width - most_column - GAP), GAP);

    let spare = left.height - board.breadth() - GAP - options.lines(3.0) - least_row;
    let mut status = left.cut_top(options.lines(3.0) + (0.5 * spare).floor(), 0.0);
    let board = board.centred_in(left.cut_top(board.breadth(), GAP));
    let top = column.cut_top(TOUCH + 4.0, 2.0);
    let button = options.throw_height(limit(0.24 * size.y, 56.0, 72.0));
    let (tools, menu, light, dark, mat, throw);
    if is_broad {
        (tools, menu) = tool_row(top);
        let half = ((left.width - 2.0 * GAP) / 2.0).floor();
        let side_by_side = |place: Rect| {
            let mut tray = place.middle(half, place.height.min(56.0));
            (tray.cut_left((0.5 * half).floor(), 2.0), tray)
        };
        light = side_by_side(left.cut_left(half, 0.0));
        dark = side_by_side(left.cut_right(half, 0.0));
        let mut bottom = column.cut_bottom((0.56 * column.height).floor(), GAP);
        throw = bottom.cut_right(PAD.x, GAP).middle(PAD.x, button);
        mat = bottom;
    } else {
        tools = top.middle(PAD.x, TOUCH);
        menu = status.cut_right(TOUCH, 0.0).middle(TOUCH, TOUCH);
        let third = (0.33 * left.width).floor();
        light = seat(left.cut_left(third, GAP));
        dark = seat(left.cut_right(third, GAP));
        mat = left;
        throw = column.cut_bottom(button, GAP);
    }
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
