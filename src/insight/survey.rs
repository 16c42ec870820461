//! What each throw would let one side do in a position, by the move generator.

use crate::rules::{Landing, Move, MoveList, Position, RuleSet, Side, Square, Squares, Throw, legal_moves};

/// A move, with the surveys of the mover and of the other side after it.
pub struct Outcome {
    pub played: Move,
    pub own: Survey,
    pub their: Survey,
}

impl Outcome {
    pub fn of(rules: RuleSet, position: Position, played: Move) -> Self {
        let [own, their] = Survey::after(rules, position, played);
        Self { played, own, their }
    }
}

pub struct Survey {
    pub pieces: Squares,
    /// How many have left the board.
    pub home: u8,
    /// The legal moves of each throw, were the side to throw next.
    moves: [MoveList; Throw::ALL.len()],
}

impl Survey {
    /// The surveys of the mover and of the other side after a move.
    pub fn after(rules: RuleSet, position: Position, played: Move) -> [Self; 2] {
        [position.turn(), position.turn().other()].map(|side| Self::new(rules, position.after(played), side))
    }

    fn new(rules: RuleSet, position: Position, side: Side) -> Self {
        let moves = Throw::ALL.map(|throw| legal_moves(rules, position.with_turn(side), throw));
        Self {
            pieces: position.pieces(side),
            home: rules.pieces.get().saturating_sub(position.pieces(side).len()),
            moves,
        }
    }

    /// In how many of the sticks' 16 falls the moves are such as these.
    pub fn throws_with(&self, are_such: impl Fn(&[Move]) -> bool) -> u8 {
        Throw::ALL
            .iter()
            .zip(&self.moves)
            .filter(|(_, moves)| are_such(moves))
            .map(|(throw, _)| throw.sixteenths())
            .sum()
    }

    /// In how many of them the only move is into the Water.
    pub fn forced_in(&self) -> u8 {
        self.throws_with(|moves| matches!(moves, &[only] if is_wet(only)))
    }

    /// In how many of them some move is such as this.
    pub fn throws_for(&self, is_such: fn(Move) -> bool) -> u8 {
        self.throws_with(|moves| moves.iter().copied().any(is_such))
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().flatten().copied()
    }

    /// The pieces that have one of their side next to them.
    pub fn guarded(&self) -> Squares {
        let dry = self.pieces.without(Square::WATER);
        dry.iter().filter(|&piece| !dry.next_to(piece).is_empty()).collect()
    }

    /// Its foremost row of three or more pieces.
    pub fn wall(&self) -> Squares {
        self.pieces.without(Square::WATER).runs().filter(|run| run.len() >= 3).last().unwrap_or_default()
    }

    /// How many of the other side's pieces stand behind that wall.
    pub fn shuts_in(&self, others: &Self) -> u8 {
        self.wall().iter().next().map_or(0, |wall| others.on(1, wall.number()).len())
    }

    /// How many squares the pieces have yet to go.
    pub fn distance(&self) -> u8 {
        self.pieces.iter().map(Square::steps_to_leave).sum()
    }

    pub fn on(&self, first: u8, last: u8) -> Squares {
        self.pieces.iter().filter(|piece| (first..=last).contains(&piece.number())).collect()
    }
}

/// Whether a move sends one of the other side's pieces back.
pub fn sends_back(legal: Move) -> bool {
    matches!(legal.landing(), Landing::Swap(square) if square > legal.from())
}

pub fn reaches_happiness(legal: Move) -> bool {
    legal.end() == Some(Square::HAPPINESS)
}

pub fn is_wet(legal: Move) -> bool {
    legal.falls()
}
