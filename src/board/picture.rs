//! An illustration in a dialog, as plain data.

use super::geometry::{Point, Rect, rect};
use super::grid::Grid;
use super::scene::{Count, Scene, Stick};
use crate::rules::{Square, Squares, Sticks};

/// The width of a picture of a rule, in the units of its grid.
pub const PICTURE_WIDTH: f32 = 424.0;

/// An illustration.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// The part of a board that lies within `view`.
    Board {
        /// The board.
        board: Grid,
        /// The part to show.
        view: Rect,
        /// What is on it.
        scene: Scene,
    },
    /// Sticks on a mat.
    Toss {
        /// The mat.
        mat: Rect,
        /// The sticks.
        sticks: [Stick; 4],
        /// Their count once they lie still, with the centre and the radius of its disc.
        count: Option<(Count, Point, f32)>,
    },
    /// The five throws, each with its count.
    Throws([(Sticks, u8); 5]),
}

/// The last five squares.
pub fn houses(shielded: Squares) -> Picture {
    let board = Grid::flat(80.0);
    let top = board.square(Square::HAPPINESS).y - board.wall();
    let view = rect(board.length() - PICTURE_WIDTH, top, PICTURE_WIDTH, board.breadth() - top);
    Picture::Board { board, view, scene: Scene { shielded, ..Scene::default() } }
}
