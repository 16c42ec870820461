//! Questions and answers as plain numbers, for their way between the programs and the worker.
//!
//! Both ends are always of one release, so this format has no version.

use serde::{Deserialize, Serialize};

use crate::ai::{Answer, Choice, Effort, Question, WaterChoice};
use crate::rules::{Position, RuleSet, Side, Squares, Throw, legal_moves, rescue};

/// A position under some rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlainPosition {
    rules: String,
    light: u32,
    dark: u32,
    turn: u8,
}

impl PlainPosition {
    pub fn new(rules: RuleSet, position: Position) -> Self {
        let [light, dark] = Side::BOTH.map(|side| position.pieces(side).bits());
        Self { rules: rules.to_string(), light, dark, turn: position.turn() as u8 }
    }

    pub fn read(&self) -> Option<(RuleSet, Position)> {
        let rules = self.rules.parse().ok()?;
        let turn = *Side::BOTH.get(usize::from(self.turn))?;
        let [light, dark] = [self.light, self.dark].map(|bits| Squares::from_bits(bits).numbers());
        Some((rules, Position::new(rules, &light, &dark, turn).ok()?))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlainQuestion {
    position: PlainPosition,
    /// A place in [`Throw::ALL`], or past its end for no throw.
    throw: u8,
    effort: u8,
}

impl PlainQuestion {
    pub fn new(Question { rules, position, throw, effort }: Question) -> Self {
        let throw = throw.map_or(u8::MAX, |throw| throw as u8);
        Self { position: PlainPosition::new(rules, position), throw, effort: effort as u8 }
    }

    pub fn read(&self) -> Option<Question> {
        let (rules, position) = self.position.read()?;
        let throw = Throw::ALL.get(usize::from(self.throw)).copied();
        let effort = *[Effort::Glance, Effort::Brief, Effort::Deep].get(usize::from(self.effort))?;
        Some(Question { rules, position, throw, effort })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlainAnswer {
    light_chance: f32,
    /// Each move's square and chance, best first.
    ranking: Vec<(u8, f32)>,
    /// The chances with the rescue and with a throw, where there is that choice.
    water: (f32, f32),
}

impl PlainAnswer {
    pub fn new(answer: &Answer) -> Self {
        let ranking =
            answer.ranking.iter().map(|choice| (choice.played.from().number(), choice.win)).collect();
        let water = answer.water.map_or((0.0, 0.0), |choice| (choice.rescue.win, choice.throwing));
        Self { light_chance: answer.light_chance, ranking, water }
    }

    /// The answer, if each place of its ranking holds a legal move of the question.
    pub fn read(&self, question: Question) -> Option<Answer> {
        let moves = question
            .throw
            .map(|throw| legal_moves(question.rules, question.position, throw))
            .unwrap_or_default();
        let (win, throwing) = self.water;
        let rescue = rescue(question.position).filter(|_| question.throw.is_none());
        let water = rescue.map(|played| WaterChoice { rescue: Choice { played, win }, throwing });
        let mut answer = Answer { light_chance: self.light_chance, ranking: Default::default(), water };
        for place in 0..moves.len() {
            let &(from, win) = self.ranking.get(place)?;
            answer
                .ranking
                .push(Choice { played: *moves.iter().find(|legal| legal.from().number() == from)?, win });
        }
        Some(answer)
    }
}
