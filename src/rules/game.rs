use super::{Move, MoveList, Position, Refusal, RuleSet, Side, Square, Throw, judge, legal_moves, rescue};

/// One step of a game. A throw with no legal move needs no second step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The sticks fell like this.
    Throw(Throw),
    /// The piece on this square moved: by the throw before, or out of the Water with none.
    Move(Square),
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A throw, or the rescue in its place if [`Game::moves`] holds one.
    Throw,
    /// A move for this throw; there is at least one.
    Move(Throw),
    /// Nothing: this side has won.
    Over(Side),
}

/// A throw and what came of it, or a rescue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position in which it began.
    pub before: Position,
    /// The throw, or `None` for a rescue.
    pub throw: Option<Throw>,
    /// The move, or `None` if there was no legal one.
    pub played: Option<Move>,
}

impl Turn {
    /// Whether the player had more than one thing to choose from: two moves, or the rescue and a throw.
    pub fn had_choice(self, rules: RuleSet) -> bool {
        rescue(self.before).is_some() || legal_moves(rules, self.before, self.throw).len() > 1
    }
}

/// Why an action does not fit the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// Nothing follows a win.
    #[error("the game is over")]
    Over,
    /// A move came with no throw to play.
    #[error("the sticks have not been thrown")]
    ThrowFirst,
    /// A throw came while the last one waited for its move.
    #[error("the last throw has not been played")]
    MoveFirst,
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

/// A rule set, a start, and the throws and moves since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: RuleSet,
    position: Position,
    turns: Vec<Turn>,
    unplayed: Option<Throw>,
    /// How many of the turns have no throw.
    rescues: usize,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: RuleSet) -> Self {
        Self::from_position(rules, Position::start(rules))
    }

    /// A game from any position.
    pub const fn from_position(rules: RuleSet, position: Position) -> Self {
        Self { rules, position, turns: Vec::new(), unplayed: None, rescues: 0 }
    }

    /// The game that these actions lead to, or the index of the first that does not fit, and why.
    pub fn replay(rules: RuleSet, start: Position, actions: &[Action]) -> Result<Self, (usize, GameError)> {
        let mut game = Self::from_position(rules, start);
        for (index, &action) in actions.iter().enumerate() {
            game.apply(action).map_err(|error| (index, error))?;
        }
        Ok(game)
    }

    /// The rules in force.
    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The position in which the game began.
    pub fn start(&self) -> Position {
        self.turns.first().map_or(self.position, |first| first.before)
    }

    /// The position now.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Every throw that has been played or lost, and every rescue.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How often the sticks have been thrown.
    pub fn throw_count(&self) -> usize {
        self.turns.len() - self.rescues + usize::from(self.unplayed.is_some())
    }

    /// Every throw in its order, with one that waits for its move.
    pub fn throws(&self) -> impl Iterator<Item = Throw> {
        self.turns.iter().filter_map(|turn| turn.throw).chain(self.unplayed)
    }

    /// The throws that have been played or lost, each with the side that made it.
    pub(crate) fn played_throws(&self) -> impl Iterator<Item = (Side, Throw)> {
        self.turns.iter().filter_map(|turn| Some((turn.before.turn(), turn.throw?)))
    }

    /// Whether nothing has been thrown or moved.
    pub fn is_at_start(&self) -> bool {
        self.turns.is_empty() && self.unplayed.is_none()
    }

    /// Everything that has happened, in the form that [`replay`](Self::replay) takes.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for turn in &self.turns {
            if let Some(throw) = turn.throw {
                actions.push(Action::Throw(throw));
            }
            if let Some(played) = turn.played {
                actions.push(Action::Move(played.from()));
            }
        }
        if let Some(throw) = self.unplayed {
            actions.push(Action::Throw(throw));
        }
        actions
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        match (self.position.winner(), self.unplayed) {
            (Some(winner), _) => Phase::Over(winner),
            (None, Some(throw)) => Phase::Move(throw),
            (None, None) => Phase::Throw,
        }
    }

    /// The throw that waits for its move.
    pub const fn waiting_throw(&self) -> Option<Throw> {
        self.unplayed
    }

    /// The moves to choose from. Before a throw, there is at most the rescue.
    pub fn moves(&self) -> MoveList {
        legal_moves(self.rules, self.position, self.unplayed)
    }

    /// The rescue, while it may be chosen instead of a throw.
    pub fn rescue(&self) -> Option<Move> {
        rescue(self.position).filter(|_| self.unplayed.is_none())
    }

    /// Whether the throw that waits was made instead of a rescue. The choice was then before it.
    pub(crate) fn has_declined_rescue(&self) -> bool {
        self.unplayed.is_some() && rescue(self.position).is_some()
    }

    /// Whether the side to play has more than one thing to choose from: two moves, or the rescue and a throw.
    pub fn has_choice(&self) -> bool {
        self.rescue().is_some() || self.moves().len() > 1
    }

    /// The last throw and its position, if it had no legal move and nothing has been thrown since.
    pub(crate) fn lost_throw(&self) -> Option<(Position, Throw)> {
        let last = self.turns.last().filter(|turn| turn.played.is_none() && self.unplayed.is_none())?;
        Some((last.before, last.throw?))
    }

    /// Whether the side to throw has earned this throw with its last one.
    pub(crate) fn is_extra_throw(&self) -> bool {
        let last_side = self.turns.last().map(|turn| turn.before.turn());
        self.phase() == Phase::Throw && last_side == Some(self.position.turn())
    }

    /// Whether this game is the earlier one, perhaps played on.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let next_throw = self.turns.get(earlier.turns.len()).map_or(self.unplayed, |turn| turn.throw);
        (self.rules, self.start()) == (earlier.rules, earlier.start())
            && self.turns.starts_with(&earlier.turns)
            && earlier.unplayed.is_none_or(|throw| next_throw == Some(throw))
    }

    /// Records a throw. One with no legal move is lost at once.
    pub fn throw(&mut self, throw: Throw) -> Result<(), GameError> {
        match self.phase() {
            Phase::Over(_) => return Err(GameError::Over),
            Phase::Move(_) => return Err(GameError::MoveFirst),
            Phase::Throw => {}
        }
        if legal_moves(self.rules, self.position, throw).is_empty() {
            self.turns.push(Turn { before: self.position, throw: Some(throw), played: None });
            self.position = self.position.after_unplayable(self.rules, throw);
        } else {
            self.unplayed = Some(throw);
        }
        Ok(())
    }

    /// Moves the piece on `from` by the waiting throw, or rescues it from the Water.
    pub fn play(&mut self, from: Square) -> Result<Move, GameError> {
        let played = match self.phase() {
            Phase::Over(_) => return Err(GameError::Over),
            Phase::Throw if from == Square::WATER && self.position.is_held_by_water() => {
                self.rescue().ok_or(Refusal::Occupied(Square::RETURN))?
            }
            Phase::Throw => return Err(GameError::ThrowFirst),
            Phase::Move(throw) => judge(self.rules, self.position, throw, from)?,
        };
        self.rescues += usize::from(self.unplayed.is_none());
        self.turns.push(Turn { before: self.position, throw: self.unplayed.take(), played: Some(played) });
        self.position = self.position.after(played);
        Ok(played)
    }

    /// Throws or moves. An error leaves the game as it was.
    pub fn apply(&mut self, action: Action) -> Result<(), GameError> {
        match action {
            Action::Throw(throw) => self.throw(throw),
            Action::Move(from) => self.play(from).map(drop),
        }
    }

    /// Takes back the last action and returns it.
    pub fn take_back(&mut self) -> Option<Action> {
        if let Some(throw) = self.unplayed.take() {
            return Some(Action::Throw(throw));
        }
        let turn = self.turns.pop()?;
        self.position = turn.before;
        self.rescues -= usize::from(turn.throw.is_none());
        self.unplayed = turn.played.and(turn.throw);
        turn.played.map(|played| Action::Move(played.from())).or(turn.throw.map(Action::Throw))
    }
}
