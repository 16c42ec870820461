//! What goes into a session, and what comes out.

use crate::rules::{Game, GameError, Move, Phase, Position, Side, Square, Throw, Turn};

/// What a side does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    /// Takes the next throw from the game's source.
    Throw,
    /// Says what real sticks show.
    Enter(Throw),
    /// Moves the piece on this square, or rescues it from the Water.
    Move(Square),
    Undo,
    Redo,
}

/// Why an action was not taken. The session is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// It is the other side's turn.
    OutOfTurn,
    /// The seat may not do this, or there is nothing to undo or redo.
    NotAllowed,
    /// The rules forbid it.
    Illegal(GameError),
}

/// Something that has happened in a game. Animation, sound, narration and the notes on rules all follow these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The side to play in `before` threw. If no piece can play the throw, [`Passed`](Self::Passed) follows.
    Threw {
        before: Position,
        throw: Throw,
        is_playable: bool,
    },
    /// This side has lost its throw.
    Passed(Side),
    /// The side to play in `before` moved.
    Moved {
        before: Position,
        played: Move,
    },
    Won(Side),
    Undone,
    Redone,
}

impl Event {
    /// The throw or move that a game ends with, if it has begun.
    pub fn latest(game: &Game) -> Option<Self> {
        match game.phase() {
            Phase::Move(throw) => Some(Self::Threw { before: game.position(), throw, is_playable: true }),
            _ => game.turns().last().copied().map(Self::outcome),
        }
    }

    /// What came of a throw: its move, or its loss.
    pub fn outcome(Turn { before, throw, played }: Turn) -> Self {
        match (played, throw) {
            (Some(played), _) => Self::Moved { before, played },
            (None, Some(throw)) => Self::Threw { before, throw, is_playable: false },
            (None, None) => Self::Passed(before.turn()),
        }
    }
}
