//! Who plays each side.

use std::ops::Index;

use crate::ai::Level;
use crate::rules::{PerSide, Side};

/// The most characters in a name.
pub const LONGEST_NAME: usize = 16;

/// Who decides a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person at this device.
    Person,
    Computer(Level),
    /// A person at another device.
    Remote,
}

/// One side's player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// As it was typed, and empty if none was. The computer goes by its level instead.
    pub name: String,
}

/// Both seats of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    both: PerSide<Seat>,
    /// Whether the game is somebody else's, whose seat the person at this device only borrows.
    are_borrowed: bool,
}

impl Seats {
    /// Two people at this device, with no names.
    pub const TWO_PEOPLE: &Self = &{
        const NAMELESS: Seat = Seat { player: Player::Person, name: String::new() };
        Self { both: PerSide([NAMELESS; 2]), are_borrowed: false }
    };

    /// The names are cut down to one short line of plain text.
    pub fn new(players: PerSide<Player>, names: PerSide<&str>) -> Self {
        let both = PerSide::from_fn(|side| Seat { player: players[side], name: tidy_name(names[side]) });
        Self { both, are_borrowed: false }
    }

    /// The same names, with these players.
    pub fn with_players(&self, players: PerSide<Player>) -> Self {
        Self::new(players, self.names())
    }

    /// The same seats, with a second person here in a remote one's place.
    pub(super) fn at_one_device(&self) -> Self {
        let mut seats = self.clone();
        for seat in seats.both.0.iter_mut().filter(|seat| seat.player == Player::Remote) {
            seat.player = Player::Person;
        }
        seats
    }

    pub fn names(&self) -> PerSide<&str> {
        PerSide::from_fn(|side| self[side].name.as_str())
    }

    /// Whether a person at this device plays the side.
    pub fn is_here(&self, side: Side) -> bool {
        self[side].player == Player::Person
    }

    pub fn has_remote(&self) -> bool {
        self.both.0.iter().any(|seat| seat.player == Player::Remote)
    }

    /// How strongly the computer plays the side, if it does.
    pub fn level(&self, side: Side) -> Option<Level> {
        match self[side].player {
            Player::Computer(level) => Some(level),
            Player::Person | Player::Remote => None,
        }
    }

    /// The side of the only person at this device, if there is just one.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_here(side) && !self.is_here(side.other()))
    }

    /// The side that is called "you".
    pub fn viewer(&self) -> Option<Side> {
        self.lone_person().filter(|_| !self.are_borrowed)
    }

    /// The name that a side goes by in links and records. The viewer has none until they give one to share the game.
    pub fn public_name(&self, side: Side) -> &str {
        if self.viewer() == Some(side) || self.level(side).is_some() { "" } else { &self[side].name }
    }

    pub(super) fn borrowed(self, are_borrowed: bool) -> Self {
        Self { are_borrowed, ..self }
    }

    /// The seats for a game of the player's own. A borrowed seat gives its owner's name back.
    pub(super) fn into_own(mut self) -> Self {
        if self.are_borrowed
            && let Some(side) = self.lone_person()
        {
            self.both[side].name.clear();
        }
        self.borrowed(false)
    }

    /// The side from which figures are given: the only person's, or else light's.
    pub fn viewpoint(&self) -> Side {
        self.lone_person().unwrap_or(Side::Light)
    }

    /// The choice in New game that comes nearest to these seats.
    pub fn lineup(&self) -> Lineup {
        let own_side = self.viewpoint();
        match self.level(own_side.other()) {
            Some(level) => Lineup { is_computer: true, level, own_side },
            None => Lineup::HUMAN,
        }
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.both[side]
    }
}

/// The players as New game and links choose them. The level and the side are remembered while two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// Whether the computer plays.
    pub is_computer: bool,
    pub level: Level,
    /// The side that it leaves to the person.
    pub own_side: Side,
}

impl Lineup {
    /// Whom a first visit meets.
    pub const GENTLE: Self = Self { is_computer: true, level: Level::Apprentice, own_side: Side::Light };
    /// Two people.
    pub const HUMAN: Self = Self { is_computer: false, ..Self::GENTLE };

    pub(crate) fn players(self) -> PerSide<Player> {
        let is_computer = |side| self.is_computer && side != self.own_side;
        PerSide::from_fn(|side| if is_computer(side) { Player::Computer(self.level) } else { Player::Person })
    }
}

impl From<Lineup> for Seats {
    fn from(lineup: Lineup) -> Self {
        Self::TWO_PEOPLE.with_players(lineup.players())
    }
}

/// A player's name as it is kept.
pub fn tidy_name(typed: &str) -> String {
    tidy_line(typed, LONGEST_NAME)
}

/// One line of plain text, without the marks that would turn the sentence around it back to front.
pub fn tidy_line(typed: &str, longest: usize) -> String {
    let is_plain =
        |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut name = String::new();
    for c in typed.trim_ascii().chars().filter(is_plain) {
        if !(c == ' ' && name.ends_with(' ')) && name.chars().count() < longest {
            name.push(c);
        }
    }
    name.trim_ascii().to_owned()
}
