//! The places on the table, and the measures that every arrangement keeps to.

use crate::board::geometry::{Point, Rect, limit, point, rect};
use crate::board::grid::Grid;
use crate::rules::{PerSide, Side};

/// The side of a button that a finger can hit.
pub(super) const TOUCH: f32 = 44.0;
/// Three buttons across and two down: the least room for the tools, the aside, and the buttons for real sticks.
pub(super) const PAD: Point = point(3.0 * TOUCH + 4.0, 2.0 * TOUCH + 4.0);
pub(super) const LARGEST_CELL: f32 = 168.0;

/// What the table has to make room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayoutOptions {
    pub chance_bar: bool,
    /// A button for each count, in the throw button's place.
    pub real_sticks: bool,
    /// Two people at opposite edges, if the window is large enough.
    pub face_to_face: bool,
    /// A button for each language.
    pub languages: bool,
    /// The browser's font size, in pixels.
    pub font_size: f32,
}

impl Default for LayoutOptions {
    fn default() -> Self {
        Self { chance_bar: false, real_sticks: false, face_to_face: false, languages: false, font_size: 16.0 }
    }
}

impl LayoutOptions {
    /// The height of so many lines of the browser's font. Past 24 px the board would have no room left.
    pub(super) fn lines(self, count: f32) -> f32 {
        (count * limit(self.font_size, 16.0, 24.0)).floor()
    }

    /// The height of the throw button's place, where the button alone would have this one.
    pub(super) fn throw_height(self, button: f32) -> f32 {
        if self.real_sticks { PAD.y.max(1.6 * button) } else { button }.floor()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The whole table.
    pub size: Point,
    pub board: Grid,
    /// The game's name. Without a place of its own, it takes that of the tools until the first throw.
    pub title: Option<Rect>,
    /// What happened and what to do.
    pub status: Rect,
    /// The hint, undo and redo.
    pub tools: Rect,
    pub menu: Rect,
    pub names: PerSide<Rect>,
    /// Where each side's pieces go when they leave.
    pub trays: PerSide<Rect>,
    /// A note, or the few choices that the table offers.
    pub aside: Rect,
    /// Where the sticks fall, and their count stands.
    pub mat: Rect,
    /// The throw button, or the buttons for real sticks.
    pub throw: Rect,
    /// Dark's own places, upside down, when two people sit face to face.
    pub far_edge: Option<FarEdge>,
    pub chance_bar: Option<Rect>,
    pub languages: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FarEdge {
    pub status: Rect,
    pub throw: Rect,
}

impl Layout {
    /// The whole table.
    pub fn bounds(&self) -> Rect {
        rect(0.0, 0.0, self.size.x, self.size.y)
    }

    /// A side's name and tray together.
    pub fn seat(&self, side: Side) -> Rect {
        self.names[side].union(self.trays[side])
    }

    /// The centre and radius of the disc that shows the count.
    pub fn count_disc(&self) -> (Point, f32) {
        let radius = limit(0.17 * self.mat.width.min(self.mat.height), 14.0, 34.0);
        let inward = 1.2 * radius + 4.0;
        let centre = if self.is_count_beside() {
            self.mat.at(1.0, 0.5) - point(inward, 0.0)
        } else {
            self.mat.at(0.5, 0.0) + point(0.0, inward)
        };
        (centre, radius)
    }

    /// The part of the mat that the count leaves to the sticks.
    pub fn stick_room(&self) -> Rect {
        let mut room = self.mat.inset(4.0);
        let taken = 2.2 * self.count_disc().1;
        if self.is_count_beside() {
            room.width -= taken;
        } else {
            room.cut_top(taken, 0.0);
        }
        room
    }

    fn is_count_beside(&self) -> bool {
        self.mat.width > self.mat.height
    }
}

/// A name above its tray, in the middle of this place.
pub(super) fn seat(place: Rect) -> (Rect, Rect) {
    let name_height = limit(0.34 * place.height, 26.0, 56.0).floor();
    let mut seat = place.middle(place.width, place.height.min(name_height + 0.34 * place.width + 6.0));
    (seat.cut_top(name_height, 0.0), seat)
}

/// The tools and the menu's button, side by side in the middle of this place.
pub(super) fn tool_row(place: Rect) -> (Rect, Rect) {
    let mut row = place.middle(PAD.x + TOUCH, TOUCH);
    (row.cut_left(PAD.x, 0.0), row)
}
