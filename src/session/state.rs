//! The session: what it holds, and what can be read off it.

use super::history::History;
use super::id::{GameId, IdAndSeed, Origin};
use super::matches::Match;
use super::seats::{Player, Seats};
use super::setup::Setup;
use super::throws::ThrowSource;
use crate::ai::Level;
use crate::rules::{Game, MoveList, PerSide, Phase, Position, RuleSet, Side};

/// Everything that a save holds of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSession {
    pub id: GameId,
    pub origin: Origin,
    pub seats: Seats,
    pub throws: ThrowSource,
    pub history: History,
    /// Whether the game was set up with hints. [`Policy`] says whether they apply.
    pub has_hints: bool,
    /// Whether a rule of thumb made any of the computer's choices, because the network did not load.
    pub had_fallback: bool,
    /// The fingerprint of the link that began this game. A rematch inherits it.
    pub link: Option<u32>,
    /// The unfinished game that this one took off the table, until a person plays this one.
    pub displaced: Option<GameId>,
    /// The match that it belongs to.
    pub part_of: Option<Match>,
    /// The games that each side has won before this one, in a match or against the same friend.
    pub earlier_wins: PerSide<u16>,
    /// The side that has given up a game against a friend.
    pub resigned: Option<Side>,
    pub help: Help,
}

/// The help that people at this device have had in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub had_hint: bool,
    pub had_undo: bool,
    /// How often the coach has spoken.
    pub coachings: u8,
}

/// What applies in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    pub allows_undo: bool,
    /// Hints, and the chance of winning.
    pub allows_hints: bool,
    /// Whether a win or a loss goes into the player's results.
    pub counts_result: bool,
}

/// One game between two seats. Only [`apply`](Self::apply) throws or moves in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(super) saved: SavedSession,
}

impl From<SavedSession> for Session {
    fn from(saved: SavedSession) -> Self {
        let seats = saved.seats.borrowed(saved.origin == Origin::Shared);
        Self { saved: SavedSession { seats, ..saved } }
    }
}

impl Session {
    /// A game that has not begun.
    pub fn new(setup: Setup, seats: Seats, next_game: IdAndSeed) -> Self {
        let Setup { rules, start, set_throws: set, has_hints } = setup;
        let saved = SavedSession {
            id: next_game.id,
            origin: Origin::PlayedHere,
            seats: seats.into_own(),
            throws: ThrowSource {
                seed: next_game.seed,
                set,
                recorded: Vec::new(),
                is_asked_for: false,
                has_real_sticks: false,
            },
            history: History::new(Game::from_position(rules, start)),
            has_hints,
            had_fallback: false,
            link: None,
            displaced: None,
            part_of: None,
            earlier_wins: PerSide::default(),
            resigned: None,
            help: Help::default(),
        };
        Self { saved }
    }

    /// The same game under another id.
    pub fn with_id(mut self, id: GameId) -> Self {
        self.saved.id = id;
        self
    }

    pub fn with_link(mut self, link: Option<u32>) -> Self {
        self.saved.link = link;
        self
    }

    pub fn displacing(mut self, displaced: Option<GameId>) -> Self {
        self.saved.displaced = displaced;
        self
    }

    /// Notes that the fallback chooses for the computer, after which the result no longer counts.
    pub fn note_fallback(&mut self) {
        self.saved.had_fallback = true;
    }

    /// Looking back over a finished game is no help with it.
    pub fn note_hint(&mut self) {
        self.saved.help.had_hint |= self.finished().is_none();
    }

    pub fn note_coaching(&mut self) {
        self.saved.help.coachings = self.saved.help.coachings.saturating_add(1);
    }

    pub fn saved(&self) -> &SavedSession {
        &self.saved
    }

    pub fn into_saved(self) -> SavedSession {
        self.saved
    }

    pub fn id(&self) -> GameId {
        self.saved.id
    }

    pub fn seats(&self) -> &Seats {
        &self.saved.seats
    }

    pub fn throws(&self) -> &ThrowSource {
        &self.saved.throws
    }

    pub fn game(&self) -> &Game {
        self.saved.history.game()
    }

    pub fn rules(&self) -> RuleSet {
        self.game().rules()
    }

    /// The side that throws or moves next.
    pub fn turn(&self) -> Side {
        self.game().position().turn()
    }

    /// How the game began.
    pub fn setup(&self) -> Setup {
        let set_throws = self.saved.throws.set.clone();
        let has_hints = self.saved.has_hints;
        Setup { rules: self.rules(), start: self.game().start(), set_throws, has_hints }
    }

    pub fn policy(&self) -> Policy {
        let is_local = !self.saved.seats.has_remote();
        let start = self.game().start();
        let first = if self.saved.part_of.is_some() { start.turn() } else { self.rules().first_side() };
        let is_plain_game =
            start == Position::start(self.rules()).with_turn(first) && self.saved.throws.given_count() == 0;
        Policy {
            allows_undo: is_local,
            allows_hints: is_local && self.saved.has_hints,
            counts_result: is_plain_game && self.saved.seats.lineup().is_computer && !self.saved.had_fallback,
        }
    }

    /// The side that has won, on the board or because the other has resigned.
    pub fn winner(&self) -> Option<Side> {
        self.game().position().winner().or(self.saved.resigned.map(Side::other))
    }

    /// The side that has lost by resigning. A win on the board that crossed with it counts instead.
    pub fn resigner(&self) -> Option<Side> {
        self.saved.resigned.filter(|_| self.game().position().winner().is_none())
    }

    /// The game's phase, which a resignation ends too.
    pub fn phase(&self) -> Phase {
        self.winner().map_or(self.game().phase(), Phase::Over)
    }

    /// Whether nothing can be done in a game against a friend until its next throw is agreed. The choice between the
    /// rescue and a throw comes before that.
    pub fn awaits_agreed_throw(&self) -> bool {
        let may_choose = self.game().rescue().is_some()
            && self.saved.seats.is_here(self.turn())
            && !self.saved.throws.is_asked_for;
        self.lacks_agreed_throw() && (!may_choose || self.is_cut_off())
    }

    pub(super) fn lacks_agreed_throw(&self) -> bool {
        self.saved.seats.has_remote()
            && self.phase() == Phase::Throw
            && self.game().throw_count() >= self.saved.throws.recorded.len()
    }

    /// Whether the person here has invited a friend who has yet to join.
    pub fn awaits_friend(&self) -> bool {
        self.awaits_agreed_throw() && self.game().throw_count() == 0 && self.saved.seats.is_here(self.turn())
    }

    /// Whether a friend waits for the person here.
    pub fn is_awaited(&self) -> bool {
        self.saved.seats.has_remote()
            && self.to_play() == Some(Player::Person)
            && !self.awaits_friend()
            && !self.is_cut_off()
    }

    /// Who throws or moves next; nobody once the game is over.
    pub fn to_play(&self) -> Option<Player> {
        self.winner().is_none().then(|| self.saved.seats[self.turn()].player)
    }

    /// The computer's level, while the next throw or move is the computer's.
    pub fn computer_to_play(&self) -> Option<Level> {
        self.to_play().and(self.saved.seats.level(self.turn()))
    }

    /// The moves that a person at this device has to choose from. Before a throw, there is at most the rescue.
    pub fn choices(&self) -> MoveList {
        let may_move = self.to_play() == Some(Player::Person) && !self.awaits_agreed_throw();
        if may_move { self.game().moves() } else { MoveList::new() }
    }

    /// Whether anything has ever been played, or a friend has been invited.
    pub fn has_begun(&self) -> bool {
        !self.game().is_at_start() || self.can_redo() || self.saved.seats.has_remote()
    }

    /// Whether the game had ended, and moves have been taken back since.
    fn is_rewound_from_end(&self) -> bool {
        self.can_redo() && self.finished().is_some()
    }

    /// The session at its end, if the game has been played to one. Undo does not take an end away.
    pub fn finished(&self) -> Option<Self> {
        let mut session = self.clone();
        while session.saved.history.step_forward() {}
        session.to_play().is_none().then_some(session)
    }

    /// The session at its end if it has had one, and otherwise as it stands.
    pub fn at_its_end(self) -> Self {
        self.can_redo().then(|| self.finished()).flatten().unwrap_or(self)
    }

    /// Whether the game has begun, and has never been played to its end.
    pub fn is_unfinished(&self) -> bool {
        self.has_begun() && self.to_play().is_some() && !self.is_rewound_from_end() && !self.is_cut_off()
    }

    /// Whether it stands at the usual start, so that another opponent could as well sit down.
    pub fn is_untouched(&self) -> bool {
        !self.has_begun() && self.setup().is_usual()
    }

    /// How many of the coming throws are set.
    pub fn set_throws_left(&self) -> usize {
        self.saved.throws.set.len().saturating_sub(self.game().throw_count())
    }

    /// The random number with which the computer picks among moves that its level cannot tell apart. It owes
    /// nothing to the seed, and is the same after an undo.
    pub fn tie_break(&self) -> u32 {
        let throws = self.game().throw_count() as u64;
        let mixed = (self.saved.id.started ^ throws << 44).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
    }
}
