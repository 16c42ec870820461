//! The session, and the one way to change it.

use super::event::{Event, PlayerAction, Rejection};
use super::history::History;
use super::id::{GameId, IdAndSeed, Origin};
use super::seats::{Player, Seats};
use super::setup::Setup;
use super::throws::ThrowSource;
use crate::ai::Level;
use crate::rules::{self, Game, MoveList, PerSide, Phase, Position, RuleSet, Side, Throw, Turn};

/// Hints that a teacher turned off stay off for this many milliseconds.
pub const SCHOOL_DAY: u64 = 6 * 60 * 60 * 1000;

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
    /// The games that each side has won before this one, in a series of rematches.
    pub earlier_wins: PerSide<u16>,
    /// The side that has given up a game against a friend.
    pub resigned: Option<Side>,
    pub help: Help,
}

/// What people at this device have had besides their own wits.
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
pub struct Session(SavedSession);

impl From<SavedSession> for Session {
    fn from(parts: SavedSession) -> Self {
        Self(SavedSession { seats: parts.seats.borrowed(parts.origin == Origin::Shared), ..parts })
    }
}

impl Session {
    /// A game that has not begun.
    pub fn new(setup: Setup, seats: Seats, next_game: IdAndSeed) -> Self {
        let Setup { rules, start, set_throws: set, has_hints } = setup;
        Self(SavedSession {
            id: next_game.id,
            origin: Origin::PlayedHere,
            seats: seats.into_own(),
            throws: ThrowSource { seed: next_game.seed, set, recorded: Vec::new(), has_real_sticks: false },
            history: History::new(Game::from_position(rules, start)),
            has_hints,
            had_fallback: false,
            link: None,
            displaced: None,
            earlier_wins: PerSide::default(),
            resigned: None,
            help: Help::default(),
        })
    }

    /// Gives a new session the throws and moves that were played elsewhere from the same start.
    pub fn taking_over(mut self, game: Game, origin: Origin) -> Self {
        self.0.throws.recorded = game.turns().iter().map(|turn| turn.throw).collect();
        if let Phase::Move(throw) = game.phase() {
            self.0.throws.recorded.push(throw);
        }
        // With no throw in it, a game is nobody's yet.
        let origin = if game.throw_count() > 0 { origin } else { self.0.origin };
        Self::from(SavedSession { history: History::new(game), origin, ..self.0 })
    }

    /// A new game between the same seats, which goes on from just before the move of the throw with this number.
    pub fn retry(&self, number: usize, next_game: IdAndSeed) -> Self {
        let mut game = self.game().clone();
        while game.turns().len() > number {
            game.take_back();
        }
        let setup = Setup { set_throws: Vec::new(), ..self.setup() };
        Self::new(setup, self.0.seats.at_one_device(), next_game).taking_over(game, Origin::Retry)
    }

    /// Makes a retry of a session that was played on differently after an undo from its end. It has the same throws.
    pub fn branch_from(&mut self, finished: &Self, next_game: IdAndSeed) {
        let recorded = finished.game().turns().iter().map(|turn| turn.throw).collect();
        (self.0.id, self.0.origin) = (next_game.id, Origin::Retry);
        self.0.seats = self.0.seats.clone().into_own();
        self.0.throws = ThrowSource { seed: next_game.seed, recorded, ..self.0.throws.clone() };
    }

    /// The next game at this table, from the usual start.
    pub fn followed_by(&self, rules: RuleSet, seats: Seats, next_game: IdAndSeed) -> Self {
        let has_hints =
            self.0.has_hints || next_game.id.started.saturating_sub(self.0.id.started) > SCHOOL_DAY;
        Self::new(Setup { has_hints, ..Setup::new(rules) }, seats.at_one_device(), next_game)
    }

    /// The next game, with the same rules and seats. The score goes on, unless the game was played elsewhere.
    pub fn rematch(&self, next_game: IdAndSeed) -> Self {
        let score = if self.0.origin == Origin::Shared { PerSide::default() } else { self.score() };
        self.followed_by(self.rules(), self.0.seats.clone(), next_game)
            .with_link(self.0.link)
            .after_wins(score)
    }

    /// The games that each side has won in this series, with this one if it is over.
    pub fn score(&self) -> PerSide<u16> {
        let has_won = |side| self.winner() == Some(side);
        PerSide::from_fn(|side| self.0.earlier_wins[side].saturating_add(has_won(side).into()))
    }

    /// Whether a finished game came before this one in a series.
    pub fn is_rematch(&self) -> bool {
        self.0.earlier_wins != PerSide::default()
    }

    pub fn after_wins(self, earlier_wins: PerSide<u16>) -> Self {
        Self(SavedSession { earlier_wins, ..self.0 })
    }

    /// The game as others are to get it, with this name for the viewer.
    pub fn signed(&self, name: &str) -> Self {
        let seats = &self.0.seats;
        let names =
            PerSide::from_fn(
                |side| if seats.viewer() == Some(side) { name } else { seats.public_name(side) },
            );
        let seats = Seats::new(PerSide::from_fn(|side| seats[side].player), names);
        Self::from(SavedSession { seats, origin: Origin::Shared, ..self.0.clone() })
    }

    /// A record's game as a script hands it over. Only a name shows that it is somebody else's.
    pub fn loaded(self) -> Self {
        let has_name = self.0.seats.names().0.iter().any(|name| !name.is_empty());
        if has_name || !self.has_begun() {
            self
        } else {
            Self::from(SavedSession { origin: Origin::Loaded, ..self.0 })
        }
    }

    /// The same game under another id.
    pub fn with_id(self, id: GameId) -> Self {
        Self(SavedSession { id, ..self.0 })
    }

    pub fn with_link(self, link: Option<u32>) -> Self {
        Self(SavedSession { link, ..self.0 })
    }

    pub fn displacing(self, displaced: Option<GameId>) -> Self {
        Self(SavedSession { displaced, ..self.0 })
    }

    /// Takes an action for a side, and returns what came of it.
    pub fn apply(&mut self, side: Side, action: PlayerAction) -> Result<Vec<Event>, Rejection> {
        let is_here = self.0.seats.is_here(side);
        let step = match action {
            PlayerAction::Undo if is_here && self.can_undo() => return Ok(vec![self.undo()]),
            PlayerAction::Redo if is_here && self.can_redo() => return Ok(vec![self.redo()]),
            PlayerAction::Undo | PlayerAction::Redo => return Err(Rejection::NotAllowed),
            _ if self.0.resigned.is_some() => return Err(Rejection::NotAllowed),
            _ if side != self.turn() => return Err(Rejection::OutOfTurn),
            PlayerAction::Enter(_) if !is_here || self.0.seats.has_remote() => {
                return Err(Rejection::NotAllowed);
            }
            PlayerAction::Throw if self.awaits_agreed_throw() => return Err(Rejection::NotAllowed),
            PlayerAction::Enter(throw) => rules::Action::Throw(throw),
            PlayerAction::Throw => rules::Action::Throw(self.next_throw()),
            PlayerAction::Move(from) => rules::Action::Move(from),
        };
        self.0.history.act(step).map_err(Rejection::Illegal)?;
        self.0.throws.has_real_sticks |= matches!(action, PlayerAction::Enter(_));
        self.0.displaced.take_if(|_| is_here);
        let sequel = match self.game().phase() {
            Phase::Over(winner) => Some(Event::Won(winner)),
            _ => self.game().lost_throw().map(|_| Event::Passed(side)),
        };
        Ok(Event::latest(self.game()).into_iter().chain(sequel).collect())
    }

    /// Goes on to a later save of this game against a friend, and returns what has happened since. Returns `None`,
    /// and stays as it is, if that save does not go on from here.
    pub fn catch_up(&mut self, newer: &Self) -> Option<Vec<Event>> {
        if !newer.0.seats.has_remote() || !newer.game().continues(self.game()) {
            return None;
        }
        let mut replay =
            Self(SavedSession { history: self.0.history.clone(), resigned: None, ..newer.0.clone() });
        let mut events = Vec::new();
        for &step in &newer.game().actions()[self.game().actions().len()..] {
            let action = if let rules::Action::Move(from) = step {
                PlayerAction::Move(from)
            } else {
                PlayerAction::Throw
            };
            events.append(&mut replay.apply(replay.turn(), action).ok()?);
        }
        events.extend(
            newer.resigner().filter(|_| self.winner().is_none()).map(|side| Event::Won(side.other())),
        );
        *self = newer.clone();
        Some(events)
    }

    /// Notes that the fallback chooses for the computer, after which the result no longer counts.
    pub fn note_fallback(&mut self) {
        self.0.had_fallback = true;
    }

    /// Looking back over a finished game is no help with it.
    pub fn note_hint(&mut self) {
        self.0.help.had_hint |= self.finished().is_none();
    }

    pub fn note_coaching(&mut self) {
        self.0.help.coachings = self.0.help.coachings.saturating_add(1);
    }

    pub fn parts(&self) -> &SavedSession {
        &self.0
    }

    pub fn into_parts(self) -> SavedSession {
        self.0
    }

    pub fn id(&self) -> GameId {
        self.0.id
    }

    pub fn seats(&self) -> &Seats {
        &self.0.seats
    }

    pub fn throws(&self) -> &ThrowSource {
        &self.0.throws
    }

    pub fn game(&self) -> &Game {
        self.0.history.game()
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
        let (set_throws, has_hints) = (self.0.throws.set.clone(), self.0.has_hints);
        Setup { rules: self.rules(), start: self.game().start(), set_throws, has_hints }
    }

    pub fn policy(&self) -> Policy {
        let is_local = !self.0.seats.has_remote();
        let is_plain_game =
            self.game().start() == Position::start(self.rules()) && self.0.throws.given_count() == 0;
        Policy {
            allows_undo: is_local,
            allows_hints: is_local && self.0.has_hints,
            counts_result: is_plain_game && self.0.seats.lineup().is_computer && !self.0.had_fallback,
        }
    }

    /// The side that has won, on the board or because the other has resigned.
    pub fn winner(&self) -> Option<Side> {
        self.game().position().winner().or(self.0.resigned.map(Side::other))
    }

    /// The side that has lost by resigning. A win on the board that crossed with it counts instead.
    pub fn resigner(&self) -> Option<Side> {
        self.0.resigned.filter(|_| self.game().position().winner().is_none())
    }

    /// The game's phase, which a resignation ends too.
    pub fn phase(&self) -> Phase {
        self.winner().map_or(self.game().phase(), Phase::Over)
    }

    /// Whether the next throw of a game against a friend is due, and has yet to be agreed.
    pub fn awaits_agreed_throw(&self) -> bool {
        self.0.seats.has_remote()
            && self.phase() == Phase::Throw
            && self.game().throw_count() >= self.0.throws.recorded.len()
    }

    /// Whether the person here has invited a friend who has yet to join.
    pub fn awaits_friend(&self) -> bool {
        self.awaits_agreed_throw() && self.game().throw_count() == 0 && self.0.seats.is_here(self.turn())
    }

    /// Whether a friend waits for the person here.
    pub fn is_awaited(&self) -> bool {
        self.0.seats.has_remote() && self.to_play() == Some(Player::Person) && !self.awaits_friend()
    }

    /// Who throws or moves next; nobody once the game is over.
    pub fn to_play(&self) -> Option<Player> {
        self.winner().is_none().then(|| self.0.seats[self.turn()].player)
    }

    /// The computer's level, while the next throw or move is the computer's.
    pub fn computer_to_play(&self) -> Option<Level> {
        self.to_play().and(self.0.seats.level(self.turn()))
    }

    /// The moves that a person at this device has to choose from.
    pub fn choices(&self) -> MoveList {
        if self.to_play() == Some(Player::Person) { self.game().moves() } else { MoveList::new() }
    }

    /// Whether the sticks have ever been thrown, or a friend has been invited.
    pub fn has_begun(&self) -> bool {
        self.game().throw_count() > 0 || self.can_redo() || self.0.seats.has_remote()
    }

    /// Whether the game had ended, and moves have been taken back since.
    pub fn is_rewound_from_end(&self) -> bool {
        self.can_redo() && self.finished().is_some()
    }

    /// The session at its end, if the game has been played to one. Undo does not take an end away.
    pub fn finished(&self) -> Option<Self> {
        let mut session = self.clone();
        while session.0.history.step_forward() {}
        session.to_play().is_none().then_some(session)
    }

    /// Whether the game has begun, and has never been played to its end.
    pub fn is_unfinished(&self) -> bool {
        self.has_begun() && self.to_play().is_some() && !self.is_rewound_from_end()
    }

    /// Whether it stands at the usual start, so that another opponent could as well sit down.
    pub fn is_untouched(&self) -> bool {
        !self.has_begun() && self.setup().is_usual()
    }

    /// How many of the coming throws are set.
    pub fn set_throws_left(&self) -> usize {
        self.0.throws.set.len().saturating_sub(self.game().throw_count())
    }

    /// The random number with which the computer picks among moves that its level cannot tell apart. It owes
    /// nothing to the seed, and is the same after an undo.
    pub fn tie_break(&self) -> u32 {
        let throws = self.game().throw_count() as u64;
        let mixed = (self.0.id.started ^ throws << 44).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
    }

    pub fn can_undo(&self) -> bool {
        self.policy().allows_undo
            && match self.0.seats.lone_person() {
                Some(viewer) => self.0.history.last_choice(viewer).is_some() || self.has_entry_by(viewer),
                None => self.game().throw_count() > 0,
            }
    }

    pub fn can_redo(&self) -> bool {
        !self.0.history.undone().is_empty()
    }

    fn next_throw(&self) -> Throw {
        self.0.throws.sticks(self.game(), self.game().throw_count()).throw()
    }

    fn has_entry_by(&self, side: Side) -> bool {
        let is_own = |turn: &Turn| turn.before.turn() == side;
        self.0.throws.has_real_sticks
            && (self.game().turns().iter().any(is_own) || !self.choices().is_empty())
    }

    /// Goes back to just before the last move, with its throw still lying there. Against the computer, that is the
    /// person's last choice. Any throw of real sticks may have been entered wrongly, so with them it goes back by one
    /// throw or one move of a person's.
    fn undo(&mut self) -> Event {
        if self.0.throws.has_real_sticks {
            while self.0.history.step_back().is_some() && !self.0.seats.is_here(self.turn()) {}
        } else {
            let choice = self.0.seats.lone_person().and_then(|viewer| self.0.history.last_choice(viewer));
            self.0.history.back_to_move(choice.unwrap_or(usize::MAX));
            self.0.help.had_undo |= self.finished().is_none();
        }
        Event::Undone
    }

    /// Goes forward to where the last undo came from.
    fn redo(&mut self) -> Event {
        let fewest_moves = match self.0.seats.lone_person() {
            _ if self.0.throws.has_real_sticks => 0,
            Some(_) => 2,
            None => 1,
        };
        while self.0.history.step_forward()
            && (!self.0.seats.is_here(self.turn()) || self.choices().len() < fewest_moves)
        {}
        Event::Redone
    }
}
