//! Points and rectangles in CSS pixels, and the curves that motion follows.

use std::ops::{Add, Mul, Sub};

/// A place on the page, or a distance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

/// Shorthand for a [`Point`].
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The distance from the origin.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The point this fraction of the way to `other`.
    pub fn toward(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

/// Shorthand for a [`Rect`].
pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    /// The point at these fractions of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Point {
        point(self.x + self.width * across, self.y + self.height * down)
    }

    /// The middle.
    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The rectangle with every edge moved inward.
    pub fn inset(self, by: f32) -> Self {
        rect(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// A rectangle of this size in the middle of this one, on whole pixels.
    pub(crate) fn middle(self, width: f32, height: f32) -> Self {
        let corner = self.centre() - point(width, height) * 0.5;
        rect(corner.x.floor(), corner.y.floor(), width.floor(), height.floor())
    }

    /// Takes a strip off the top, and a gap after it.
    pub(crate) fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { height, ..*self };
        self.y = self.y + height + gap;
        self.height = self.height - height - gap;
        strip
    }

    /// Takes a strip off the bottom, and a gap before it.
    pub(crate) fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        self.height -= height + gap;
        Self { y: self.bottom() + gap, height, ..*self }
    }

    /// Takes a strip off the left, and a gap after it.
    pub(crate) fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { width, ..*self };
        self.x = self.x + width + gap;
        self.width = self.width - width - gap;
        strip
    }

    /// Takes a strip off the right, and a gap before it.
    pub(crate) fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        self.width -= width + gap;
        Self { x: self.right() + gap, width, ..*self }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        rect(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Whether the two share any area.
    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// Whether the point is inside.
    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }
}

/// `f32::clamp` without its panic, whose message would put float formatting in the download.
pub fn limit(value: f32, low: f32, high: f32) -> f32 {
    value.min(high).max(low)
}

/// The value this fraction of the way from `from` to `to`.
pub fn mix(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// How far `time` is through the stretch from `start` to `end`, from 0 to 1.
pub fn progress(time: f32, start: f32, end: f32) -> f32 {
    limit((time - start) / (end - start), 0.0, 1.0)
}

/// Starts and ends gently.
pub fn ease(fraction: f32) -> f32 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// The height of a thrown thing: 0 at both ends and 1 in the middle.
pub fn arc(fraction: f32) -> f32 {
    4.0 * fraction * (1.0 - fraction)
}

/// The sine of so many whole turns, to 0.001, and far smaller to download than `f32::sin`.
pub fn wave(turns: f32) -> f32 {
    let phase = 2.0 * (turns - turns.floor());
    let rough = if phase < 1.0 { arc(phase) } else { -arc(phase - 1.0) };
    rough * (0.775 + 0.225 * rough.abs())
}

/// A number from -1 to 1 that looks random but is fixed by its arguments. For looks only.
pub fn scatter(item: usize, aspect: u32) -> f32 {
    let mut bits = (item as u32).wrapping_mul(0x9e37_79b9) ^ (aspect + 1).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 16) as f32 / 32768.0 - 1.0
}
