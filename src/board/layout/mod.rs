//! Where everything lies on a page of a given size. Each thing has a place of its own, whether it is on show or not.

mod facing;
mod places;
mod short;
mod upright;
mod wide;

use super::geometry::{Point, Rect, point, rect};
use crate::rules::Side;
use places::TOUCH;
pub use places::{FarEdge, Layout, LayoutOptions};

const CHANCE_BAR: f32 = 24.0;
/// Below this the page scrolls rather than shrink further.
const SMALLEST_UPRIGHT: Point = point(300.0, 480.0);
const SMALLEST_FLAT: Point = point(480.0, 210.0);
/// Below this height the upright column is cramped, and is used only where nothing else fits.
const ROOMY_HEIGHT: f32 = 560.0;

impl Layout {
    /// The arrangement with the larger squares, above the strips for the win chances and the languages.
    pub fn new(window: Point, needs: LayoutOptions) -> Self {
        let strips = [(needs.chance_bar, CHANCE_BAR), (needs.languages, TOUCH + 4.0)];
        let strips = strips.map(|(is_needed, height)| if is_needed { height } else { 0.0 });
        let mut layout = Self::arrange(window - point(0.0, strips[0] + strips[1]), needs);
        let lowest = [layout.throw, layout.mat, layout.aside, layout.status, layout.trays[Side::Light]];
        let used = lowest.into_iter().fold(layout.board.bounds(), Rect::union);
        let margin = ((layout.size.y - used.bottom()) / 2.0).min(12.0).floor();
        layout.size.y += strips[0] + strips[1];
        layout.chance_bar =
            needs.chance_bar.then_some(rect(used.x, used.bottom() + margin, used.width, CHANCE_BAR));
        layout.languages =
            needs.languages.then_some(rect(2.0, layout.size.y - strips[1], layout.size.x - 4.0, TOUCH));
        layout
    }

    /// Whether a window is large enough for two people to sit face to face.
    pub fn can_face(window: Point) -> bool {
        window.x.min(window.y) >= facing::SMALLEST_SIDE
    }

    fn arrange(window: Point, needs: LayoutOptions) -> Self {
        if needs.face_to_face && Self::can_face(window) {
            return facing::arrange(point(window.x.floor(), window.y.floor()), needs);
        }
        let at_least = |least: Point| point(window.x.max(least.x).floor(), window.y.max(least.y).floor());
        let (size, upright) = (at_least(SMALLEST_FLAT), upright::arrange(at_least(SMALLEST_UPRIGHT), needs));
        let (wide, short) = (wide::arrange(size, needs), short::arrange(size, needs));
        let is_wide = size.x >= wide::SMALLEST_WIDTH && wide.board.cell >= short.board.cell.min(TOUCH);
        let flat = if is_wide { wide } else { short };
        let is_upright = match window.x < SMALLEST_FLAT.x {
            true => window.y > window.x,
            false => window.y >= ROOMY_HEIGHT && upright.board.cell > flat.board.cell,
        };
        if is_upright { upright } else { flat }
    }
}
