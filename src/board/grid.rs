//! Where the board's squares lie on the page.

use super::geometry::{Point, Rect, point, rect};
use crate::rules::Square;

const FRAME: f32 = 0.3;
const WALL: f32 = 0.1;

/// The board's place, size and orientation. Sizes are whole pixels, so that edges are sharp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The top left corner of the frame.
    pub origin: Point,
    /// The side of a square.
    pub cell: f32,
    /// Whether it is turned a quarter, with square 1 at the bottom left.
    pub upright: bool,
}

impl Grid {
    /// The long side, in squares, with room for rounding.
    pub(crate) const LENGTH: f32 = 10.0 + 2.0 * FRAME;
    /// The short side, likewise.
    pub(crate) const BREADTH: f32 = 3.0 + 2.0 * (FRAME + WALL);

    /// A board at the origin, not turned, with squares of this side.
    pub(crate) fn flat(cell: f32) -> Self {
        Self { origin: Point::default(), cell, upright: false }
    }

    /// The largest board that fits in the middle of a place, with squares of at most this side.
    pub(crate) fn within(place: Rect, upright: bool, largest_cell: f32) -> Self {
        let (along, across) = if upright { (place.height, place.width) } else { (place.width, place.height) };
        let cell = (along / Self::LENGTH).min(across / Self::BREADTH).min(largest_cell).floor();
        Self { origin: Point::default(), cell, upright }.centred_in(place)
    }

    /// The same board, in the middle of a place.
    pub(crate) fn centred_in(self, place: Rect) -> Self {
        Self { origin: place.middle(self.bounds().width, self.bounds().height).at(0.0, 0.0), ..self }
    }

    /// The width of the frame.
    pub fn frame(self) -> f32 {
        (self.cell * FRAME).floor()
    }

    /// The width of the walls between the rows.
    pub fn wall(self) -> f32 {
        (self.cell * WALL).floor()
    }

    /// The long side.
    pub fn length(self) -> f32 {
        10.0 * self.cell + 2.0 * self.frame()
    }

    /// The short side.
    pub fn breadth(self) -> f32 {
        3.0 * self.cell + 2.0 * (self.frame() + self.wall())
    }

    /// The whole board with its frame.
    pub fn bounds(self) -> Rect {
        self.place(rect(0.0, 0.0, self.length(), self.breadth()))
    }

    /// Where a point of the unturned board, measured from its corner, lies on the page.
    pub fn locate(self, flat: Point) -> Point {
        self.origin + if self.upright { point(flat.y, self.length() - flat.x) } else { flat }
    }

    /// Where a rectangle of the unturned board lies on the page.
    pub fn place(self, flat: Rect) -> Rect {
        let corner = self.locate(flat.at(if self.upright { 1.0 } else { 0.0 }, 0.0));
        if self.upright {
            rect(corner.x, corner.y, flat.height, flat.width)
        } else {
            rect(corner.x, corner.y, flat.width, flat.height)
        }
    }

    /// A square's row and column on the unturned board, counting from 0.
    pub(crate) fn place_in_grid(square: Square) -> (u8, u8) {
        let row = (square.number() - 1) / 10;
        let along = (square.number() - 1) % 10;
        (row, if row == 1 { 9 - along } else { along })
    }

    /// A square on the unturned board.
    pub fn flat_square(self, square: Square) -> Rect {
        let (row, column) = Self::place_in_grid(square);
        let (x, y) = (f32::from(column) * self.cell, f32::from(row) * (self.cell + self.wall()));
        rect(self.frame() + x, self.frame() + y, self.cell, self.cell)
    }

    /// A square on the page.
    pub fn square(self, square: Square) -> Rect {
        self.place(self.flat_square(square))
    }

    /// The square under a point; the walls count for the rows beside them.
    pub fn square_at(self, at: Point) -> Option<Square> {
        Square::all().find(|&square| {
            let flat = self.flat_square(square);
            self.place(rect(flat.x, flat.y - self.wall() / 2.0, flat.width, flat.height + self.wall()))
                .contains(at)
        })
    }

    /// The square next to this one on the screen, in the direction of a unit step.
    pub fn beside(self, square: Square, step: Point) -> Option<Square> {
        self.square_at(self.square(square).centre() + step * self.cell)
    }

    /// The place on the frame beside a square of the last row.
    pub fn frame_beside(self, square: Square) -> Point {
        self.locate(self.flat_square(square).at(0.5, 1.0) + point(0.0, self.frame() / 2.0))
    }

    /// Where a tap counts as a tap on the way out.
    pub fn doorway(self) -> Rect {
        let last = self.flat_square(Square::LAST);
        self.place(rect(last.right(), last.y, 0.6 * self.cell, self.cell))
    }

    /// The place on the frame where the path leaves the board.
    pub fn exit(self) -> Point {
        self.locate(self.flat_square(Square::LAST).at(1.0, 0.5) + point(self.frame() / 2.0, 0.0))
    }
}
