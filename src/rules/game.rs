use super::{Move, MoveList, Position, Refusal, RuleSet, Side, Square, Throw, judge, legal_moves};

/// One step of a game. A throw with no legal move needs no second step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The sticks fell like this.
    Throw(Throw),
    /// The piece on this square moved.
    Move(Square),
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A throw.
    Throw,
    /// A move for this throw; there is at least one.
    Move(Throw),
    /// Nothing: this side has won.
    Over(Side),
}

/// A throw and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position in which it was thrown.
    pub before: Position,
    /// The throw.
    pub throw: Throw,
    /// The move, or `None` if there was no legal one.
    pub played: Option<Move>,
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
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: RuleSet) -> Self {
        Self::from_position(rules, Position::start(rules))
    }

    /// A game from any position.
    pub const fn from_position(rules: RuleSet, position: Position) -> Self {
        Self { rules, position, turns: Vec::new(), unplayed: None }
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

    /// Every throw that has been played or lost.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How often the sticks have been thrown.
    pub fn throw_count(&self) -> usize {
        self.turns.len() + usize::from(self.unplayed.is_some())
    }

    /// Everything that has happened, in the form that [`replay`](Self::replay) takes.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for turn in &self.turns {
            actions.push(Action::Throw(turn.throw));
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

    /// The moves to choose from; none unless the phase is [`Phase::Move`].
    pub fn moves(&self) -> MoveList {
        self.unplayed.map(|throw| legal_moves(self.rules, self.position, throw)).unwrap_or_default()
    }

    /// The last throw, if it had no legal move and nothing has been thrown since.
    pub(crate) fn lost_throw(&self) -> Option<Turn> {
        self.turns.last().copied().filter(|turn| turn.played.is_none() && self.unplayed.is_none())
    }

    /// Whether the side to throw has earned this throw with its last one.
    pub(crate) fn is_extra_throw(&self) -> bool {
        let last_side = self.turns.last().map(|turn| turn.before.turn());
        self.phase() == Phase::Throw && last_side == Some(self.position.turn())
    }

    /// Whether this game is the earlier one, perhaps played on.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let next_throw = self.turns.get(earlier.turns.len()).map(|turn| turn.throw).or(self.unplayed);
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
            self.turns.push(Turn { before: self.position, throw, played: None });
            self.position = self.position.after_unplayable(self.rules, throw);
        } else {
            self.unplayed = Some(throw);
        }
        Ok(())
    }

    /// Moves the piece on `from` by the waiting throw.
    pub fn play(&mut self, from: Square) -> Result<Move, GameError> {
        let throw = match self.phase() {
            Phase::Over(_) => return Err(GameError::Over),
            Phase::Throw => return Err(GameError::ThrowFirst),
            Phase::Move(throw) => throw,
        };
        let played = judge(self.rules, self.position, throw, from)?;
        self.turns.push(Turn { before: self.position, throw, played: Some(played) });
        self.position = self.position.after(played);
        self.unplayed = None;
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
        self.unplayed = turn.played.and(Some(turn.throw));
        Some(turn.played.map_or(Action::Throw(turn.throw), |played| Action::Move(played.from())))
    }
}
