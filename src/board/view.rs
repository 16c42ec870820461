//! What a board is given to show.

use super::geometry::{Point, Rect};
use super::grid::Grid;
use super::scene::Placement;
use crate::insight::Threat;
use crate::rules::{Move, MoveList, PerSide, Position, RuleSet, Side, Square, Squares, Throw};

/// What the player may do on the board.
#[derive(Clone, Debug)]
pub enum Access {
    /// Only look.
    Locked,
    /// Choose a move, or ask why a piece has none.
    Play {
        moves: MoveList,
        /// The throw that waits for its move.
        throw: Option<Throw>,
        /// The player's last throw and its position, while it lies there unplayable.
        lost: Option<(Position, Throw)>,
    },
    /// Put any piece anywhere.
    Arrange,
}

/// What is pointed out on the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Highlights {
    /// The pieces that can move.
    pub marks_moves: bool,
    /// Whether pairs and walls show only when they stop a move.
    pub hides_bonds: bool,
    /// The squares whose pairs and walls are drawn in full.
    pub bonds_in_full: Squares,
    /// The squares that bear a shield.
    pub shielded: Squares,
    /// The last move.
    pub trail: Option<Move>,
    /// A move to star, and to preview until another is looked at.
    pub starred: Option<Move>,
    /// The move that is about to be made with no tap.
    pub coming: Option<Move>,
    /// A move that was played, drawn as an arrow.
    pub played: Option<Move>,
    /// A better move, drawn as an arrow beside it.
    pub better: Option<Move>,
    /// Why it is better than the one played.
    pub threat: Threat,
}

#[derive(Clone, Debug)]
pub struct View {
    pub grid: Grid,
    /// Where pieces go when they leave. A board in a dialog has no trays.
    pub trays: Option<PerSide<Rect>>,
    pub rules: RuleSet,
    pub position: Position,
    pub access: Access,
    pub highlights: Highlights,
}

impl View {
    /// A position to look at, with nothing pointed out.
    pub fn new(grid: Grid, rules: RuleSet, position: Position) -> Self {
        Self { grid, trays: None, rules, position, access: Access::Locked, highlights: Highlights::default() }
    }

    /// The moves on offer.
    pub fn moves(&self) -> &[Move] {
        match &self.access {
            Access::Play { moves, .. } => moves,
            Access::Locked | Access::Arrange => &[],
        }
    }

    pub(super) fn move_from(&self, square: Square) -> Option<Move> {
        self.moves().iter().copied().find(|legal| legal.from() == square)
    }

    /// Whether the piece on a square can be picked up.
    pub(super) fn can_lift(&self, square: Square) -> bool {
        match self.access {
            Access::Arrange => self.position.occupied().contains(square),
            _ => self.move_from(square).is_some(),
        }
    }

    /// Where the keyboard enters the board: the hindmost piece that can move, from which Tab reaches the others,
    /// or else any piece.
    pub fn first_stop(&self) -> Square {
        let movable = self.moves().first().map(|legal| legal.from());
        movable.or(self.position.pieces(self.position.turn()).iter().next()).unwrap_or(Square::FIRST)
    }

    /// How many of a side's pieces have left in a position.
    pub(super) fn count_gone(&self, position: Position, side: Side) -> u8 {
        self.rules.pieces.get().saturating_sub(position.pieces(side).len())
    }

    /// Where the next piece of the side to play would go if it left.
    pub fn way_out(&self, position: Position) -> Placement {
        let side = position.turn();
        let slots = self.rules.pieces.get();
        match self.trays {
            Some(trays) => Placement::in_tray(trays[side], self.count_gone(position, side), slots),
            None => Placement { at: self.grid.exit(), size: 0.4 * self.grid.cell },
        }
    }

    pub(super) fn tray_at(&self, at: Point) -> Option<Side> {
        let trays = self.trays?;
        Side::BOTH.into_iter().find(|&side| trays[side].contains(at))
    }
}
