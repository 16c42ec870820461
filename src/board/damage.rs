//! Which part of the table differs between two frames, so that only that part is painted again.

use super::geometry::{Rect, point, rect};
use super::grid::Grid;
use super::layout::Layout;
use super::move_path::PathEnd;
use super::picture::Picture;
use super::scene::{DrawnPiece, Frame, Scene, Stick};
use crate::rules::Squares;

impl DrawnPiece {
    /// Holds the piece and its shadow.
    pub fn bounds(&self) -> Rect {
        let (at, size) = (self.stand.at, self.stand.size);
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
        let (now, then) = (self, earlier);
        if (now.needed_throw, now.splash, now.shielded) != (then.needed_throw, then.splash, then.shielded) {
            return Some(whole);
        }
        let mut damage = None;
        for (one, other) in [(now, then), (then, now)] {
            let marks = one.marks.iter().filter(|mark| !other.marks.contains(mark)).map(|mark| mark.0);
            let bonds = one.bonds.iter().filter(|bond| !other.bonds.contains(bond));
            for square in bonds.fold(marks.collect::<Squares>(), |all, bond| all | bond.1).iter() {
                widen(&mut damage, grid.square(square).inset(-2.0));
            }
            for way in one.ways.iter().filter(|way| !other.ways.contains(way)) {
                let shore = if let PathEnd::Water(shore) = way.ending { Some(shore) } else { None };
                // A way's signs, and the numbers that are drawn again over it, lie within a square's width of its stops.
                for stop in way.stops.iter().copied().chain(shore) {
                    widen(&mut damage, rect(stop.x, stop.y, 0.0, 0.0).inset(-grid.cell));
                }
            }
            for (place, figure) in one.figures.iter().enumerate() {
                if other.figures.get(place) != Some(figure) {
                    widen(&mut damage, figure.bounds());
                }
            }
        }
        for house in Squares::PICTURES.iter() {
            if now.crowding(grid, house) != then.crowding(grid, house) {
                widen(&mut damage, grid.square(house));
            }
        }
        damage
    }
}

impl Frame {
    /// An area outside which this frame looks as `earlier` did; `None` if they look the same.
    pub fn damage(&self, earlier: &Self, layout: &Layout) -> Option<Rect> {
        if (self.open_slot, self.noted, self.celebration)
            != (earlier.open_slot, earlier.noted, earlier.celebration)
        {
            return Some(layout.bounds());
        }
        let mut damage = self.scene.damage(&earlier.scene, layout.board, layout.bounds());
        if (self.count, self.active) != (earlier.count, earlier.active) {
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
        match (self, earlier) {
            (
                Self::Board { board, view, scene },
                Self::Board { board: same_board, view: same_view, scene: earlier },
            ) if (board, view) == (same_board, same_view) && *view == board.bounds() => {
                scene.damage(earlier, *board, *view)
            }
            _ => None,
        }
    }
}

fn widen(damage: &mut Option<Rect>, area: Rect) {
    *damage = Some(damage.map_or(area, |so_far| so_far.union(area)));
}
