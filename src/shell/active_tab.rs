//! Which tab takes the automatic steps, when several show the same game.
//!
//! It is the one that the player last opened, came back to or touched. Each tab settles that by itself, and a Web
//! Lock tells it when another has taken over or has gone. Where there are no locks, as over plain HTTP, a tab gives
//! way once it sees another's move, and takes over at the next touch.

use crate::session::GameId;

/// What to do about the lock on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Take it from any other tab.
    Take(GameId),
    /// Ask to be told when no other tab holds it.
    Wait(GameId),
    Release,
}

#[derive(Debug, Default)]
pub struct ActiveTab {
    /// The game that is being watched in this tab.
    watched: Option<GameId>,
    is_elsewhere: bool,
}

impl ActiveTab {
    pub fn is_here(&self) -> bool {
        !self.is_elsewhere
    }

    /// This game is now in view, or none is.
    pub fn watch(&mut self, game: Option<GameId>) -> Option<Lock> {
        (game != self.watched).then(|| {
            *self = Self { watched: game, is_elsewhere: false };
            game.map_or(Lock::Release, Lock::Take)
        })
    }

    /// The player has done something in this tab.
    pub fn claim(&mut self) -> Option<Lock> {
        self.watched.filter(|_| std::mem::take(&mut self.is_elsewhere)).map(Lock::Take)
    }

    /// Another tab has played on.
    pub fn give_way(&mut self) -> Option<Lock> {
        let was_here = !std::mem::replace(&mut self.is_elsewhere, true);
        self.watched.filter(|_| was_here).map(Lock::Wait)
    }

    /// The lock has come to this tab, or has been taken from it.
    pub fn follow_lock(&mut self, is_held: bool) {
        self.is_elsewhere = !is_held;
    }
}
