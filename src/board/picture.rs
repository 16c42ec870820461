//! An illustration in a dialog, as plain data.

use super::geometry::{Point, Rect, rect};
use super::grid::Grid;
use super::markings::Markings;
use super::scene::{Count, Scene, Stick};
use crate::rules::{RuleSet, Square, Sticks};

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
pub fn houses(rules: RuleSet) -> Picture {
    let board = Grid::flat(80.0);
    let top = board.square(Square::HAPPINESS).y - board.wall();
    let view = rect(board.length() - PICTURE_WIDTH, top, PICTURE_WIDTH, board.breadth() - top);
    Picture::Board { board, view, scene: empty_board(rules) }
}

/// A board with no pieces, and with all the marks that the rules give it.
pub fn empty_board(rules: RuleSet) -> Scene {
    Scene { markings: Markings::of(rules), shielded: rules.safe(), ..Scene::default() }
}
