//! A game, and the throws and moves that have been taken back from it.

use crate::rules::{Action, Game, GameError, Side, Turn};

/// What has been played, and what can be played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    game: Game,
    /// The next to redo is last.
    undone: Vec<Action>,
}

impl History {
    pub fn new(game: Game) -> Self {
        Self { game, undone: Vec::new() }
    }

    /// The history that a save describes, if each of its actions is legal in its place.
    pub fn replay(mut game: Game, played: &[Action], undone: Vec<Action>) -> Option<Self> {
        for &action in played.iter().chain(undone.iter().rev()) {
            game.apply(action).ok()?;
        }
        for _ in &undone {
            game.take_back();
        }
        Some(Self { game, undone })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What has been taken back, with the next to redo last.
    pub fn undone(&self) -> &[Action] {
        &self.undone
    }

    /// Doing again what was undone keeps the rest to redo; doing anything else drops it.
    pub(super) fn act(&mut self, action: Action) -> Result<(), GameError> {
        self.game.apply(action)?;
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Takes back one throw or one move, and returns it.
    pub(super) fn step_back(&mut self) -> Option<Action> {
        let action = self.game.take_back()?;
        self.undone.push(action);
        Some(action)
    }

    /// Plays one throw or one move again, if there is one.
    pub(super) fn step_forward(&mut self) -> bool {
        self.undone.last().copied().is_some_and(|action| self.act(action).is_ok())
    }

    /// Goes back to just before the move of the turn with this number, or before the last move if that is earlier. A
    /// throw in place of a rescue counts as a move.
    pub(super) fn back_to_move(&mut self, number: usize) {
        while let Some(action) = self.step_back() {
            let was_chosen = matches!(action, Action::Move(_)) || self.game.rescue().is_some();
            let was_chosen = was_chosen && !self.game.has_declined_rescue();
            if was_chosen && self.game.turns().len() <= number {
                break;
            }
        }
    }

    /// The number of the turn that gave a side its last choice, or failing that its last move.
    pub(super) fn last_choice(&self, side: Side) -> Option<usize> {
        let last = |is_such: &dyn Fn(&Turn) -> bool| {
            self.game.turns().iter().rposition(|turn| turn.before.turn() == side && is_such(turn))
        };
        last(&|turn| turn.had_choice(self.game.rules())).or_else(|| last(&|turn| turn.played.is_some()))
    }
}
