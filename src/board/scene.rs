//! One frame as plain data: everything that the canvas shows, and nothing about how.

use super::geometry::{Point, Rect, limit, mix, point};
use super::grid::Grid;
use super::markings::Markings;
use super::move_path::MovePath;
use crate::rules::{Landing, Move, Position, Refusal, Side, Square, Squares};

/// Where a piece stands, and how large it is drawn there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The middle of the piece.
    pub at: Point,
    /// The side of the square that the piece would fill.
    pub size: f32,
}

impl Placement {
    /// On a square.
    pub fn on(board: Grid, square: Square) -> Self {
        Self { at: board.square(square).centre(), size: board.cell }
    }

    /// In one of a tray's `slots` places.
    pub fn in_tray(tray: Rect, slot: u8, slots: u8) -> Self {
        let pitch = (tray.width * 0.92 / f32::from(slots)).min(tray.height);
        let offset = (f32::from(slot) - f32::from(slots.saturating_sub(1)) / 2.0) * pitch;
        Self { at: tray.centre() + point(offset, 0.0), size: (pitch * 1.55).min(0.9 * tray.height) }
    }

    /// The place and size at a fraction of the way to another placement.
    pub fn toward(self, other: Self, fraction: f32) -> Self {
        Self { at: self.at.toward(other.at, fraction), size: mix(self.size, other.size, fraction) }
    }
}

/// A piece as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnPiece {
    /// Cone or spool.
    pub side: Side,
    /// Its place on the table.
    pub placement: Placement,
    /// How high the piece is lifted, as a multiple of its size.
    pub lift: f32,
    /// From 0, unseen, to 1, solid.
    pub opacity: f32,
}

impl DrawnPiece {
    /// A solid piece at rest.
    pub fn resting(side: Side, placement: Placement) -> Self {
        Self { side, placement, lift: 0.0, opacity: 1.0 }
    }
}

/// What a mark on a square says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The last move began or ended here.
    Trail,
    /// This piece can move.
    Movable,
    /// This piece can move, and would fall into the Water.
    Falling,
    /// The status speaks of this square.
    Subject,
    /// This piece has the best move.
    Best,
    /// This square or piece is in the way of a move.
    Obstacle,
}

/// Pieces of one side that stand next to each other, and so are guarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bond {
    pub side: Side,
    pub run: Squares,
    /// Whether the other side cannot pass them.
    pub is_wall: bool,
    /// Whether it is drawn in full, as when it stops a move. Otherwise it is only hinted at.
    pub is_full: bool,
}

/// One stick as it lies or flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    /// Its middle, on the mat.
    pub at: Point,
    /// Its length.
    pub length: f32,
    /// Its angle from upright, in radians.
    pub angle: f32,
    /// 1 with the blank side up, -1 with the painted side up, and 0 on edge.
    pub facing: f32,
    /// Its height above the mat, from 0 to 1.
    pub lift: f32,
}

/// What the disc beside the sticks shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// A throw to play.
    Steps(u8),
    /// A throw that no piece could play.
    Lost(u8),
    /// Another throw has been earned.
    Again,
}

/// What lies on the board, and on its way to or from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Marks, which lie under the pieces.
    pub marks: Vec<(Square, Mark)>,
    /// What the rules put on the board itself.
    pub markings: Markings,
    /// The squares that bear a shield.
    pub shielded: Squares,
    /// The square whose leaving throw on the frame is pointed out.
    pub needed_throw: Option<Square>,
    pub bonds: Vec<Bond>,
    /// The moves that are drawn.
    pub paths: Vec<MovePath>,
    /// Pieces, from the back to the front.
    pub pieces: Vec<DrawnPiece>,
    /// How far the splash in the Water has spread, from 0 to 1.
    pub splash: Option<f32>,
}

/// What a note points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Sticks,
    Squares(Squares),
}

/// The whole table at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The board and the pieces.
    pub scene: Scene,
    /// Whose turn it shows.
    pub active: Side,
    /// The place in that tray that a piece can reach now.
    pub open_slot: Option<Placement>,
    /// The four sticks.
    pub sticks: [Stick; 4],
    /// The count, once the sticks lie still.
    pub count: Option<Count>,
    /// Whether the note beside the board is about the sticks.
    pub are_sticks_marked: bool,
    /// The winner, and how far the celebration has run, from 0 to 1.
    pub celebration: Option<(Side, f32)>,
}

impl Scene {
    /// Marks each of the squares.
    pub(crate) fn mark(&mut self, squares: Squares, mark: Mark) {
        self.marks.extend(squares.iter().map(|square| (square, mark)));
    }

    /// Puts the pieces on the board, but for those on the squares in `except`.
    pub(crate) fn add_pieces(&mut self, board: Grid, position: Position, except: Squares) {
        for square in Square::all().filter(|&square| !except.contains(square)) {
            if let Some(side) = position.side_at(square) {
                self.pieces.push(DrawnPiece::resting(side, Placement::on(board, square)));
            }
        }
        for side in Side::BOTH {
            let at_rest = Squares::from_bits(position.dry_pieces(side).bits() & !except.bits());
            self.bonds.extend(at_rest.runs().map(|run| Bond {
                side,
                run,
                is_wall: run.len() >= 3,
                is_full: false,
            }));
        }
    }

    /// Draws in full each bond that has one of these squares.
    pub(crate) fn show_bonds(&mut self, squares: Squares) {
        for bond in &mut self.bonds {
            bond.is_full |= !(bond.run & squares).is_empty();
        }
    }

    /// Shows what stops a piece, and its way up to that. The pieces must have been added.
    pub(crate) fn show_refusal(&mut self, board: Grid, from: Square, refusal: Refusal) {
        let causes = refusal.causes();
        let is_in_the_way =
            !matches!(refusal, Refusal::HeldByWater | Refusal::Stragglers(_)) && from != Square::WATER;
        let nearest = causes
            .iter()
            .filter(|_| is_in_the_way)
            .min_by_key(|cause| cause.number().abs_diff(from.number()));
        self.marks.push((from, Mark::Subject));
        self.paths.extend(nearest.and_then(|obstacle| MovePath::stopped(board, from, obstacle)));
        match refusal {
            Refusal::Guarded { .. } | Refusal::Blockade(_) => self.show_bonds(causes),
            Refusal::NeedsExactly(_) => self.needed_throw = Some(from),
            _ => self.mark(causes, Mark::Obstacle),
        }
    }

    /// Shows faintly where a move's piece would end. `off` is the place in the tray.
    pub(crate) fn preview(&mut self, board: Grid, side: Side, legal: Move, off: Placement) {
        // A swap's square is taken, and its path says enough.
        if !matches!(legal.landing(), Landing::Swap(_)) {
            let end = legal.end().map_or(off, |end| Placement::on(board, end));
            self.pieces.push(DrawnPiece { opacity: 0.62, ..DrawnPiece::resting(side, end) });
        }
    }

    /// How far a house's picture has made way for a piece, from 0 to 1.
    pub fn crowding(&self, board: Grid, house: Square) -> f32 {
        let place = Placement::on(board, house).at;
        let nearness = |piece: &DrawnPiece| 1.4 - 1.6 * (piece.placement.at - place).length() / board.cell;
        limit(self.pieces.iter().map(nearness).fold(0.0, f32::max), 0.0, 1.0)
    }
}
