//! Which part of the table differs between two frames, so that only that part is painted again.

use super::geometry::{Point, Rect, point, rect};
use super::grid::Grid;
use super::layout::Layout;
use super::move_path::PathEnd;
use super::picture::Picture;
use super::scene::{DrawnPiece, Frame, Scene, Stick};
use crate::rules::Squares;

impl DrawnPiece {
    /// Holds the piece and its shadow.
    pub fn bounds(&self) -> Rect {
        let at = self.placement.at;
        let size = self.placement.size;
        rect(
            at.x - 0.45 * size,
            at.y - (0.48 + 1.1 * self.lift) * size,
            0.9 * size,
            (0.96 + 1.1 * self.lift) * size,
        )
    }
}

impl Stick {
    /// Holds the stick and its shadow, at any angle that a toss reaches.
    pub fn bounds(&self) -> Rect {
        let reach = point(0.2 + 0.62 * self.angle.abs().min(1.0), 0.58 + 0.36 * self.lift) * self.length;
        rect(self.at.x - reach.x, self.at.y - reach.y, 2.0 * reach.x, 2.0 * reach.y)
    }
}

impl Layout {
    /// Holds the count and its shadow.
    pub(crate) fn count_bounds(&self) -> Rect {
        let (centre, radius) = self.count_disc();
        rect(centre.x, centre.y, 0.0, 0.0).inset(-radius - 4.0)
    }
}

impl Scene {
    /// An area outside which this scene looks as `earlier` did; `None` if they look the same. The rare changes
    /// that reach beyond the squares give `whole`.
    pub(crate) fn damage(&self, earlier: &Self, grid: Grid, whole: Rect) -> Option<Rect> {
        if self.needed_throw != earlier.needed_throw
            || self.splash != earlier.splash
            || self.shielded != earlier.shielded
        {
            return Some(whole);
        }
        let mut damage = None;
        self.add_what_is_not_in(earlier, grid, &mut damage);
        earlier.add_what_is_not_in(self, grid, &mut damage);
        for house in Squares::PICTURES.iter() {
            if self.crowding(grid, house) != earlier.crowding(grid, house) {
                widen(&mut damage, grid.square(house));
            }
        }
        damage
    }

    /// Widens the damage by the marks, bonds, paths and pieces that this scene has and the other lacks.
    fn add_what_is_not_in(&self, other: &Self, grid: Grid, damage: &mut Option<Rect>) {
        let mut squares = Squares::NONE;
        for &(square, _) in self.marks.iter().filter(|mark| !other.marks.contains(mark)) {
            squares = squares.with(square);
        }
        for bond in self.bonds.iter().filter(|bond| !other.bonds.contains(bond)) {
            squares = squares | bond.run;
        }
        for square in squares.iter() {
            widen(damage, grid.square(square).inset(-2.0));
        }
        // A path's signs, and the numbers that are drawn again over it, lie within a square's width of its stops.
        let around = |stop: Point| rect(stop.x, stop.y, 0.0, 0.0).inset(-grid.cell);
        for path in self.paths.iter().filter(|path| !other.paths.contains(path)) {
            for &stop in &path.stops {
                widen(damage, around(stop));
            }
            if let PathEnd::Water(Some(shore)) = path.ending {
                widen(damage, around(shore));
            }
        }
        for (index, piece) in self.pieces.iter().enumerate() {
            if other.pieces.get(index) != Some(piece) {
                widen(damage, piece.bounds());
            }
        }
    }
}

impl Frame {
    /// An area outside which this frame looks as `earlier` did; `None` if they look the same.
    pub fn damage(&self, earlier: &Self, layout: &Layout) -> Option<Rect> {
        if self.open_slot != earlier.open_slot
            || self.are_sticks_marked != earlier.are_sticks_marked
            || self.celebration != earlier.celebration
        {
            return Some(layout.bounds());
        }
        let mut damage = self.scene.damage(&earlier.scene, layout.board, layout.bounds());
        if self.count != earlier.count || self.active != earlier.active {
            widen(&mut damage, layout.count_bounds());
        }
        for (now, then) in self.sticks.iter().zip(&earlier.sticks).filter(|(now, then)| now != then) {
            widen(&mut damage, now.bounds().union(then.bounds()));
        }
        damage
    }
}

impl Picture {
    /// An area outside which this picture looks as `earlier` did, if both are of the same whole board.
    pub fn damage(&self, earlier: &Self) -> Option<Rect> {
        let Self::Board { board, view, scene } = self else { return None };
        let Self::Board { board: earlier_board, view: earlier_view, scene: earlier_scene } = earlier else {
            return None;
        };
        if board != earlier_board
            || scene.markings != earlier_scene.markings
            || view != earlier_view
            || *view != board.bounds()
        {
            return None;
        }
        scene.damage(earlier_scene, *board, *view)
    }
}

fn widen(damage: &mut Option<Rect>, area: Rect) {
    *damage = Some(damage.map_or(area, |so_far| so_far.union(area)));
}
