//! The engine's answers, kept by the position that they are about.

use crate::ai::{Answer, Question};
use crate::rules::{RuleSet, Turn};

/// How many questions are kept: enough for the last few turns of both sides.
const KEPT: usize = 64;

/// Questions that have been asked, each with its answer once that has come. An answer is never late: it holds for
/// its position whenever that comes up, so a move can be judged after it has been played.
#[derive(Debug, Default)]
pub struct Analysis(Vec<(Question, Option<Answer>)>);

impl Analysis {
    /// Notes a question, and returns whether it is new and so has to be put to the engine.
    pub fn ask(&mut self, question: Question) -> bool {
        let is_new = self.0.iter().all(|entry| entry.0 != question);
        if is_new {
            if self.0.len() == KEPT {
                self.0.remove(0);
            }
            self.0.push((question, None));
        }
        is_new
    }

    /// Takes in an answer, and returns whether one was awaited. After a failure the question can be asked again.
    pub fn hear(&mut self, question: Question, answer: Option<&Answer>) -> bool {
        let Some(index) = self.0.iter().position(|entry| entry.0 == question && entry.1.is_none()) else {
            return false;
        };
        match answer {
            Some(answer) => self.0[index].1 = Some(answer.clone()),
            None => drop(self.0.remove(index)),
        }
        true
    }

    /// Drops every answer, so that its question is asked again.
    pub fn forget_answers(&mut self) {
        self.0.retain(|entry| entry.1.is_none());
    }

    pub fn answer(&self, question: Question) -> Option<&Answer> {
        self.0.iter().find(|entry| entry.0 == question)?.1.as_ref()
    }

    /// Whether an answer about a turn's throw is on its way.
    pub fn awaits(&self, turn: Turn) -> bool {
        self.0.iter().any(|(asked, answer)| {
            (asked.position, asked.throw) == (turn.before, turn.throw) && answer.is_none()
        })
    }

    /// The chance of winning that a turn's move gave away beside the best, by the deepest answer about it.
    pub fn cost(&self, rules: RuleSet, turn: Turn) -> Option<f32> {
        let is_about =
            |asked: &Question| (asked.rules, asked.position, asked.throw) == (rules, turn.before, turn.throw);
        let answered = self.0.iter().filter(|entry| is_about(&entry.0) && entry.1.is_some());
        let Answer { ranking, water, .. } = answered.max_by_key(|entry| entry.0.effort as u8)?.1.as_ref()?;
        if let Some(choice) = water {
            return Some(choice.win() - choice.rescue.win);
        }
        let played = ranking.iter().find(|choice| Some(choice.played) == turn.played)?;
        Some(ranking.first()?.win - played.win)
    }
}
