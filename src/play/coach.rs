//! When the coach speaks: after a costly move, and only a few times in a game.

use super::analysis::Analysis;
use crate::insight::Grade;
use crate::rules::{Position, Turn, legal_moves};
use crate::session::Session;

/// What a move has to give away for the coach to speak the first, the second and the third time. They rise, which
/// saves a remark for the end of the game, where the costliest moves are.
const COSTS: [f32; 3] = [0.02, 0.03, 0.04];

#[derive(Debug, Default)]
pub struct Coach {
    /// The person's last move, until the engine has weighed it.
    judging: Option<Turn>,
    /// Whatever is played here next has been chosen with the coach's advice in mind.
    spoke_of: Option<Position>,
}

impl Coach {
    pub fn has_remarks_left(session: &Session) -> bool {
        usize::from(session.saved().help.coachings) < COSTS.len()
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    /// The game has changed, by a move that is to be judged or otherwise.
    pub fn follow(&mut self, session: &Session, is_judged: bool) {
        // After a throw from the Water the player knows more than they did, so only a rescue is judged.
        let is_choice = |turn: &Turn| {
            turn.throw.is_none() || legal_moves(session.rules(), turn.before, turn.throw).len() > 1
        };
        let is_new = |turn: &Turn| self.spoke_of != Some(turn.before) && session.to_play().is_some();
        let last = session.game().turns().last().copied();
        self.judging = last.filter(|turn| is_judged && is_choice(turn) && is_new(turn));
    }

    /// Judges the last move once that can be done, and returns whether to speak of it.
    pub fn judge(&mut self, session: &Session, analysis: &Analysis) -> bool {
        let Some(turn) = self.judging else { return false };
        let cost = analysis.cost(session.rules(), turn);
        if cost.is_some() || !analysis.awaits(turn) {
            self.judging = None;
        }
        let least_cost = COSTS.get(usize::from(session.saved().help.coachings));
        let is_mistake = |cost| Grade::of(session.rules(), cost) >= Some(Grade::Mistake);
        let is_costly = cost.zip(least_cost).is_some_and(|(cost, &least)| cost >= least && is_mistake(cost));
        if is_costly {
            self.spoke_of = Some(turn.before);
        }
        is_costly
    }
}
