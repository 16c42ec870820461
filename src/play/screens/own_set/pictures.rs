//! A picture for each question. The move in it is played out under the answer that stands.

use crate::board::geometry::{Rect, rect};
use crate::board::grid::Grid;
use crate::board::move_path::{MovePath, Tint};
use crate::board::picture::{PICTURE_WIDTH, Picture};
use crate::board::scene::{Mark, Placement, Scene};
use crate::rules::{Face, Position, RuleSet, Side, Square, Squares, Sticks, Throw, WithNoMove, judge};

/// The side of a square in a picture of the whole board.
const SMALL: f32 = 40.0;
/// Likewise in one of seven squares.
const LARGE: f32 = 60.0;

pub fn start(rules: RuleSet) -> Picture {
    let board = Grid::flat(SMALL);
    let mut scene = Scene::default();
    scene.add_pieces(board, Position::start(rules), Squares::NONE);
    Picture::Board { board, view: board.bounds(), scene }
}

pub fn throws(rules: RuleSet, counted: Face) -> Picture {
    Picture::Throws(Throw::ALL.map(|throw| (Sticks::showing(throw).counting(counted), rules.steps(throw))))
}

/// A piece on 26 throws a 1.
pub fn water(rules: RuleSet) -> Option<Picture> {
    let board = Grid::flat(SMALL);
    let scene = attempt(RuleSet { water: rules.water, ..RuleSet::CLASSIC }, board, 26, Throw::One, &[9])?;
    Some(Picture::Board { board, view: board.bounds(), scene })
}

/// A piece on 24 throws a 4.
pub fn happiness(rules: RuleSet) -> Option<Picture> {
    let board = Grid::flat(LARGE);
    let scene =
        attempt(RuleSet { happiness: rules.happiness, ..RuleSet::CLASSIC }, board, 24, Throw::Four, &[9])?;
    Some(Picture::Board { board, view: seven_from(board, 24)?, scene })
}

/// A piece on 5 throws a 2, and a guarded pair stands in its way.
pub fn no_move(rules: RuleSet) -> Option<Picture> {
    let board = Grid::flat(LARGE);
    let with_no_move = rules.with_no_move;
    let dark: &[u8] = if with_no_move == WithNoMove::MoveBackward { &[3, 7, 8] } else { &[7, 8] };
    let mut scene = attempt(RuleSet { with_no_move, ..RuleSet::CLASSIC }, board, 5, Throw::Two, dark)?;
    scene.show_bonds([7, 8].into_iter().filter_map(Square::new).collect());
    Some(Picture::Board { board, view: seven_from(board, 2)?, scene })
}

/// Light's only piece tries a throw.
fn attempt(rules: RuleSet, board: Grid, from: u8, throw: Throw, dark: &[u8]) -> Option<Scene> {
    let position = Position::new(rules, &[from], dark, Side::Light).ok()?;
    let from = Square::new(from)?;
    let mut scene = Scene::default();
    scene.add_pieces(board, position, Squares::NONE);
    match judge(rules, position, throw, from) {
        Ok(legal) => {
            scene.marks.push((from, Mark::Movable));
            scene.paths.push(MovePath::of(board, legal, 0, Tint::Plain));
            scene.preview(board, Side::Light, legal, Placement::on(board, from));
        }
        Err(refusal) => scene.show_refusal(board, from, refusal),
    }
    Some(scene)
}

fn seven_from(board: Grid, first: u8) -> Option<Rect> {
    let square = board.square(Square::new(first)?);
    Some(rect(square.x - 2.0, square.y - 6.0, PICTURE_WIDTH, board.cell + 12.0))
}
