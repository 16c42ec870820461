//! Where everything lies on a page of a given size. Each thing has a place of its own, whether it is on show or not.

mod facing;
mod places;
mod short;
mod upright;
mod wide;

use super::geometry::{Point, Rect, point, rect};
use crate::rules::Side;
use places::TOUCH;
pub use places::{Layout, LayoutOptions};

const CHANCE_BAR: f32 = 24.0;
/// Below this the page scrolls rather than shrink further.
const SMALLEST_UPRIGHT: Point = point(300.0, 480.0);
const SMALLEST_FLAT: Point = point(480.0, 210.0);
/// Below this height the upright column is cramped, and is used only where nothing else fits.
const ROOMY_HEIGHT: f32 = 560.0;

impl Layout {
    /// The arrangement with the larger squares, above the strips for the win chances and the languages.
    pub fn new(window: Point, options: LayoutOptions) -> Self {
        let chance_strip = if options.chance_bar { CHANCE_BAR } else { 0.0 };
        let language_strip = if options.languages { TOUCH + 4.0 } else { 0.0 };
        let mut layout = Self::arrange(window - point(0.0, chance_strip + language_strip), options);
        let lowest = [layout.throw, layout.mat, layout.aside, layout.status, layout.trays[Side::Light]];
        let used = lowest.into_iter().fold(layout.board.bounds(), Rect::union);
        let margin = ((layout.size.y - used.bottom()) / 2.0).min(12.0).floor();
        layout.size.y += chance_strip + language_strip;
        if options.chance_bar {
            layout.chance_bar = Some(rect(used.x, used.bottom() + margin, used.width, CHANCE_BAR));
        }
        if options.languages {
            layout.languages = Some(rect(2.0, layout.size.y - language_strip, layout.size.x - 4.0, TOUCH));
        }
        layout
    }

    /// Whether a window is large enough for two people to sit face to face.
    pub fn can_face(window: Point) -> bool {
        window.x.min(window.y) >= facing::SMALLEST_SIDE
    }

    fn arrange(window: Point, options: LayoutOptions) -> Self {
        if options.face_to_face && Self::can_face(window) {
            return facing::arrange(point(window.x.floor(), window.y.floor()), options);
        }
        let at_least = |least: Point| point(window.x.max(least.x).floor(), window.y.max(least.y).floor());
        let size = at_least(SMALLEST_FLAT);
        let upright = upright::arrange(at_least(SMALLEST_UPRIGHT), options);
        let wide = wide::arrange(size, options);
        let short = short::arrange(size, options);
        let is_wide = size.x >= wide::SMALLEST_WIDTH && wide.board.cell >= short.board.cell.min(TOUCH);
        let flat = if is_wide { wide } else { short };
        let is_upright = if window.x < SMALLEST_FLAT.x {
            window.y > window.x
        } else {
            window.y >= ROOMY_HEIGHT && upright.board.cell > flat.board.cell
        };
        if is_upright { upright } else { flat }
    }
}
