//! What a player does on the board, and what the board makes of it.

use super::explanation::TapAnswer;
use super::geometry::Point;
use crate::rules::{Move, Side, Square};

/// A place that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A square.
    Square(Square),
    /// A side's tray.
    Tray(Side),
}

/// What a mouse, a finger or a pen does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Goes down here.
    Press(Point),
    /// Moves to here while down.
    Drag(Point),
    /// Comes up here.
    Release(Point),
    /// Is taken over by the browser.
    Cancel,
    /// The click that follows a press and release on this place.
    Click(Spot),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardInput {
    /// Presses Enter on a place, or clicks it with a screen reader.
    Choose(Spot),
    /// Points at a place, by mouse or by focus, or at nothing.
    PointAt(Option<Spot>),
    /// Presses an arrow key: a unit step on the screen, from a square or from outside the board.
    Arrow(Option<Square>, Point),
    Pointer(Gesture),
}

/// What an input meant. The board itself never changes the position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardEvent {
    /// One of the offered moves was chosen, and perhaps dragged to this place.
    Move { chosen: Move, dropped_at: Option<Point> },
    /// The piece of this move was dropped where it cannot go.
    Misdropped(Move),
    /// A square that is part of no move was tried. The board now points at the cause.
    Refused(TapAnswer),
    /// A tray was tapped that no piece can reach now.
    Tray(Side),
    /// The board was touched while it is locked.
    Interrupted,
    /// The keyboard is to go to this square.
    Focus(Square),
    /// While pieces are being arranged, this square was tapped.
    Tapped(Square),
    /// While pieces are being arranged, one was carried to a square, or off the board.
    Carried { from: Square, to: Option<Square> },
}
