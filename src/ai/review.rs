//! What the sticks gave and what the moves gave away, over a game.

use super::{Answer, Effort, Question};
use crate::rules::{Game, Move, Side, Turn};

/// A throw and its move, in chances from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The throw and the move.
    pub turn: Turn,
    /// What the throw added to the thrower's chance.
    pub luck: f32,
    /// What the move gave away, beside the best.
    pub cost: f32,
    /// The best move, if there was a move.
    pub best: Option<Move>,
    /// Light's chance afterward.
    pub light_chance: f32,
}

/// A review, built one answer at a time.
///
/// Each throw's luck is counted from where the move before left the chance. So the first chance, the
/// luck and the costs add up to the last chance exactly, whatever the player's errors of judgement.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    first_chance: Option<f32>,
    steps: Vec<Step>,
}

impl Review {
    /// The whole review of a game, from whatever answers its questions.
    pub fn of(game: &Game, mut answer: impl FnMut(Question) -> Answer) -> Self {
        let mut review = Self::default();
        while let Some(question) = review.question(game) {
            review.hear(game, &answer(question));
        }
        review
    }

    /// What it needs to know next, or `None` once it is complete.
    pub fn question(&self, game: &Game) -> Option<Question> {
        let (position, throw) = match self.first_chance {
            None => (game.start(), None),
            Some(_) => game.turns().get(self.steps.len()).map(|turn| (turn.before, Some(turn.throw)))?,
        };
        Some(Question { rules: game.rules(), position, throw, effort: Effort::Brief })
    }

    /// Takes in the answer to [`question`](Self::question).
    pub fn hear(&mut self, game: &Game, answer: &Answer) {
        let reviewed = self.steps.len();
        let (Some(before), Some(&turn)) = (self.light_chance(reviewed), game.turns().get(reviewed)) else {
            self.first_chance.get_or_insert(answer.light_chance);
            return;
        };
        let best = answer.ranking.first();
        let sign = if turn.before.turn() == Side::Light { 1.0 } else { -1.0 };
        let played = answer.ranking.iter().find(|choice| Some(choice.played) == turn.played);
        let cost = best.zip(played).map_or(0.0, |(best, played)| best.win - played.win);
        self.steps.push(Step {
            turn,
            luck: sign * (answer.light_chance - before),
            cost,
            best: best.map(|best| best.played),
            light_chance: answer.light_chance - sign * cost,
        });
    }

    /// The throws reviewed so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Light's chance after so many throws and their moves, if the review has come that far.
    pub fn light_chance(&self, throws: usize) -> Option<f32> {
        throws.checked_sub(1).map_or(self.first_chance, |last| Some(self.steps.get(last)?.light_chance))
    }

    /// What a side's own throws gave it.
    pub fn luck(&self, side: Side) -> f32 {
        self.steps_of(side).map(|step| step.luck).sum()
    }

    /// What a side's moves gave away.
    pub fn given_away(&self, side: Side) -> f32 {
        self.steps_of(side).map(|step| step.cost).sum()
    }

    /// The indices of up to `count` steps that `counts` accepts, costliest first.
    pub fn costliest(&self, count: usize, counts: impl Fn(&Step) -> bool) -> Vec<usize> {
        let mut found: Vec<usize> = Vec::new();
        for (index, step) in self.steps.iter().enumerate().filter(|(_, step)| counts(step)) {
            found.insert(
                found.iter().take_while(|&&ahead| self.steps[ahead].cost >= step.cost).count(),
                index,
            );
            found.truncate(count);
        }
        found
    }

    fn steps_of(&self, side: Side) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.turn.before.turn() == side)
    }
}
