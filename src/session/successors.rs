//! Sessions that are made from another: a retry, a rematch, a copy to share.

use super::history::History;
use super::id::{IdAndSeed, Origin};
use super::seats::Seats;
use super::setup::Setup;
use super::state::{SavedSession, Session};
use super::throws::ThrowSource;
use crate::rules::{Game, PerSide, RuleSet};

/// Hints that a teacher turned off stay off for this many milliseconds.
pub const SCHOOL_DAY: u64 = 6 * 60 * 60 * 1000;

impl Session {
    /// Gives a new session the throws and moves that were played elsewhere from the same start.
    pub fn taking_over(mut self, game: Game, origin: Origin) -> Self {
        self.saved.throws.recorded = game.throws().collect();
        // With nothing played in it, a game is nobody's yet.
        let origin = if game.is_at_start() { self.saved.origin } else { origin };
        Self::from(SavedSession { history: History::new(game), origin, ..self.saved })
    }

    /// A new game between the same seats, which goes on from just before the move of the turn with this number.
    pub fn retry(&self, number: usize, next_game: IdAndSeed) -> Self {
        let mut game = self.game().clone();
        while game.turns().len() > number || game.has_declined_rescue() {
            game.take_back();
        }
        let setup = Setup { set_throws: Vec::new(), ..self.setup() };
        Self::new(setup, self.saved.seats.at_one_device(), next_game).taking_over(game, Origin::Retry)
    }

    /// Makes a retry of a session that was played on differently after an undo from its end. It has the same throws.
    pub fn branch_from(&mut self, finished: &Self, next_game: IdAndSeed) {
        let recorded = finished.game().throws().collect();
        self.saved.id = next_game.id;
        self.saved.origin = Origin::Retry;
        // The point stays with the finished game.
        self.saved.part_of = None;
        self.saved.earlier_wins = PerSide::default();
        self.saved.seats = self.saved.seats.clone().into_own();
        self.saved.throws = ThrowSource { seed: next_game.seed, recorded, ..self.saved.throws.clone() };
    }

    /// Makes somebody else's game against the computer the player's own retry, once they play on in it.
    pub fn make_own(&mut self) {
        if self.saved.origin == Origin::Shared && self.saved.seats.lone_person().is_some() {
            self.saved.origin = Origin::Retry;
            self.saved.seats = self.saved.seats.clone().into_own();
        }
    }

    /// The next game at this table, from the usual start. It belongs to this one's link if it has the same rules, and
    /// either the same opponent or nothing played before it, as when pupils only give their names.
    pub fn followed_by(&self, rules: RuleSet, seats: Seats, next_game: IdAndSeed) -> Self {
        let elapsed = next_game.id.started.saturating_sub(self.saved.id.started);
        let has_hints = self.saved.has_hints || elapsed > SCHOOL_DAY;
        let has_same_opponent = seats.lineup() == self.saved.seats.lineup();
        let link =
            self.saved.link.filter(|_| rules == self.rules() && (has_same_opponent || !self.has_begun()));
        Self::new(Setup { has_hints, ..Setup::new(rules) }, seats.at_one_device(), next_game).with_link(link)
    }

    /// The next game, with the same rules and seats. In a match the other side throws first, and one that is decided is
    /// followed by another of its length.
    pub fn rematch(&self, next_game: IdAndSeed) -> Self {
        let mut next = self.followed_by(self.rules(), self.saved.seats.clone(), next_game);
        if !self.match_goes_on() {
            return next.beginning_match(self.match_points());
        }
        let start = next.game().start().with_turn(self.game().start().turn().other());
        next.saved.history = History::new(Game::from_position(self.rules(), start));
        next.saved.part_of = self.saved.part_of;
        next.saved.earlier_wins = self.score();
        next
    }

    /// The game as others are to get it, with this name for the viewer.
    pub fn signed(&self, name: &str) -> Self {
        let seats = &self.saved.seats;
        let name_of = |side| if seats.viewer() == Some(side) { name } else { seats.public_name(side) };
        let names = PerSide::from_fn(name_of);
        let seats = Seats::new(PerSide::from_fn(|side| seats[side].player), names);
        Self::from(SavedSession { seats, origin: Origin::Shared, ..self.saved.clone() })
    }

    /// A record's game as a script hands it over. Only a name shows that it is somebody else's.
    pub fn loaded(self) -> Self {
        let has_name = self.saved.seats.names().0.iter().any(|name| !name.is_empty());
        if has_name || !self.has_begun() {
            self
        } else {
            Self::from(SavedSession { origin: Origin::Loaded, ..self.saved })
        }
    }
}
