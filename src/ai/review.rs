//! What the sticks gave and what the moves gave away, over a game.

use super::{Answer, Effort, Question, WaterChoice};
use crate::rules::{Game, Move, Side, Turn, rescue};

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
    /// The best move, if there was a move to a throw.
    pub best: Option<Move>,
    /// The rescue beside a throw, if the turn began with that choice. The cost is then that of the choice.
    pub water: Option<WaterChoice>,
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
    /// The choice that came before the throw that is asked about.
    water: Option<WaterChoice>,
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
            Some(_) => {
                let turn = game.turns().get(self.steps.len())?;
                let is_choice_due = self.water.is_none() && rescue(turn.before).is_some();
                (turn.before, turn.throw.filter(|_| !is_choice_due))
            }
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
        if answer.water.is_some() && turn.throw.is_some() {
            self.water = answer.water;
            return;
        }
        let declined = self.water.take();
        let water = answer.water.or(declined);
        let best = answer.ranking.first();
        let sign = if turn.before.turn() == Side::Light { 1.0 } else { -1.0 };
        let played = answer.ranking.iter().find(|choice| Some(choice.played) == turn.played);
        let cost = match water {
            Some(choice) => choice.win() - declined.map_or(choice.rescue.win, |it| it.throwing),
            None => best.zip(played).map_or(0.0, |(best, played)| best.win - played.win),
        };
        // The answer about a throw from the Water has the cost of the choice in it already.
        let light_chance = answer.light_chance - if declined.is_some() { 0.0 } else { sign * cost };
        self.steps.push(Step {
            turn,
            luck: sign * (light_chance - before) + cost,
            cost,
            best: best.map(|best| best.played),
            water,
            light_chance,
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
