//! An explanation that the table asks of the screens' program, which has the facts and their words.

use serde::{Deserialize, Serialize};

use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::insight::Finding;
use crate::text::explanation::explain;
use crate::text::{Word, Words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub question: PlainQuestion,
    pub answer: PlainAnswer,
    /// The square of the move that a script asks about. A hint has none, and is about the second best.
    pub from: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub is_for_script: bool,
    /// The square of the best move.
    pub best: u8,
    pub loss: f32,
    pub text: String,
    /// Each fact's key, and its figure after the other move and after the best.
    pub facts: Vec<(String, u8, u8)>,
}

impl Query {
    pub fn advice(&self, words: &Words) -> Advice {
        Advice { is_for_script: self.from.is_some(), ..self.explained(words).unwrap_or_default() }
    }

    fn explained(&self, words: &Words) -> Option<Advice> {
        let question = self.question.read()?;
        let ranking = self.answer.read(question)?.ranking;
        let rival = match self.from {
            Some(from) => ranking.iter().find(|choice| choice.played.from().number() == from)?,
            None => ranking.get(1)?,
        };
        let [rival, best] = [rival, ranking.first()?].map(|choice| (choice.played, choice.win));
        let explanation = explain(words, question.rules, question.position, question.throw?, [rival, best]);
        let text = match self.from {
            _ if ranking.len() == 1 => words.text(Word::ReasonOnlyMove),
            Some(_) => explanation.text,
            None => explanation.sequel,
        };
        let reasons = if let Finding::Because(all) = explanation.finding { all } else { Vec::new() };
        Some(Advice {
            is_for_script: false,
            best: best.0.from().number(),
            loss: best.1 - rival.1,
            text,
            facts: reasons
                .iter()
                .map(|reason| (reason.fact.key().to_owned(), reason.played, reason.best))
                .collect(),
        })
    }
}
