//! A game's throws and moves, as a message holds them. A turn is all that one side throws and moves in a row.

use crate::rules::{Game, Phase, RuleSet, Side, Square, Throw, Turn};
use crate::session::length::{MOST_THROWS, MOST_TURNS, turn_ends};

/// The byte of a rescue: a sixth kind of throw, from the Water.
pub const RESCUE: u8 = 32 * 5 + 27;

/// A byte for each rescue, and for each throw: 32 times its place in [`Throw::ALL`], plus the square moved from, or 0
/// for a lost throw.
pub fn write(game: &Game) -> Vec<u8> {
    let byte = |turn: &Turn| {
        let from = turn.played.map_or(0, |legal| legal.from().number());
        turn.throw.map_or(RESCUE, |throw| 32 * throw as u8 + from)
    };
    game.turns().iter().map(byte).collect()
}

/// The game of a log, if the rules allow every step of it and it stops at the end of a turn.
pub fn read(rules: RuleSet, log: &[u8]) -> Option<Game> {
    let game = replay(rules, log)?;
    let ends = turn_ends(&game);
    (ends.last().copied().unwrap_or(0) == log.len() && ends.len() <= MOST_TURNS).then_some(game)
}

/// Likewise, where the log may stop in the middle of a turn.
pub fn replay(rules: RuleSet, log: &[u8]) -> Option<Game> {
    if log.len() > MOST_THROWS {
        return None;
    }
    let mut game = Game::new(rules);
    for &byte in log {
        if byte != RESCUE {
            game.throw(*Throw::ALL.get(usize::from(byte / 32))?).ok()?;
        }
        if byte == RESCUE || matches!(game.phase(), Phase::Move(_)) {
            game.play(Square::new(byte % 32)?).ok()?;
        } else if byte % 32 != 0 {
            return None;
        }
    }
    Some(game)
}

/// A player's part in one game. The host plays the side that throws first, and so has the odd turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    /// Who plays the turn with this number, counting from 1.
    pub fn of_turn(turn: usize) -> Self {
        if turn % 2 == 1 { Self::Host } else { Self::Guest }
    }

    pub fn other(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }

    pub fn side(self, rules: RuleSet) -> Side {
        if self == Self::Host { rules.first_side() } else { rules.first_side().other() }
    }

    /// The number of the player's last turn among so many, or 0.
    pub fn last_turn(self, turns: usize) -> usize {
        if Self::of_turn(turns) == self { turns } else { turns.saturating_sub(1) }
    }

    /// The number of the last link that the player has shown after so many turns: the one for the other's coming turn.
    pub fn last_link(self, turns: usize) -> usize {
        turns + usize::from(Self::of_turn(turns) == self)
    }
}
