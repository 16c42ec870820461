//! A game with what the engine has found in it so far. The review and the win screen both work one out.

use super::inherited::inherited_turns;
use crate::ai::{Answer, Question, Review};
use crate::insight::{Appraisal, Grade, Skill};
use crate::rules::Side;
use crate::session::{Help, Seats, Session};
use crate::text::rule_sets::are_house_rules;
use crate::text::skill::rating;
use crate::text::{Narrator, Word, Words, append};
use crate::ui::ScreenContext;

pub struct Findings {
    pub session: Session,
    pub appraisal: Appraisal,
    pub work: Work,
    /// How many of the first turns a retry has from somebody else's game. They are shown, and left out of the verdict.
    pub inherited: usize,
    /// The seats during those turns, of which neither is "you".
    former_seats: Seats,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Asked(Question),
    /// Hints are off, and the game is not over.
    Withheld,
    Cancelled,
    Failed,
    Done,
}

impl Findings {
    pub fn new(session: Session, cx: &mut ScreenContext) -> Self {
        let inherited = inherited_turns(&session, &cx.store).min(session.game().turns().len());
        let former_seats = session.signed("").seats().clone();
        let mut findings =
            Self { session, appraisal: Appraisal::default(), work: Work::Withheld, inherited, former_seats };
        findings.follow_ban(cx);
        findings
    }

    /// Begins the work once hints are allowed, and drops it if they have been turned off.
    pub fn follow_ban(&mut self, cx: &mut ScreenContext) {
        let is_over = self.session.to_play().is_none();
        let is_allowed = is_over || (cx.allows_hints(&self.session) && cx.allows_hints(&cx.own_game));
        if !is_allowed {
            self.appraisal = Appraisal::default();
            self.work = Work::Withheld;
        } else if self.work == Work::Withheld {
            self.go_on(cx);
        }
    }

    /// Asks the next question. With none left, the game goes into the player's progress.
    pub fn go_on(&mut self, cx: &mut ScreenContext) {
        self.work = self.appraisal.question(self.session.game()).map_or(Work::Done, Work::Asked);
        match self.work {
            Work::Asked(question) => cx.ask(question),
            _ => cx.rate(&self.session, &self.appraisal),
        }
    }

    /// Takes in any answer of the engine's, and returns whether it was the one awaited.
    pub fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) -> bool {
        if self.work != Work::Asked(question) {
            return false;
        }
        match answer {
            Some(answer) => {
                self.appraisal.hear(self.session.game(), answer);
                self.go_on(cx);
            }
            None => self.work = Work::Failed,
        }
        true
    }

    pub fn review(&self) -> &Review {
        &self.appraisal.review
    }

    /// Speaks of the players as they were at a throw.
    pub fn narrator_at<'a>(&'a self, at: usize, words: &'a Words) -> Narrator<'a> {
        Narrator { words, seats: if at < self.inherited { &self.former_seats } else { self.session.seats() } }
    }

    pub fn is_rough(&self) -> bool {
        are_house_rules(self.session.rules())
    }

    /// The grade of the mistake at a throw, if a person at this device made one there.
    pub fn mistake_at(&self, at: usize) -> Option<Grade> {
        let step = self.review().steps().get(at).filter(|_| at >= self.inherited)?;
        Grade::of(step.cost).filter(|_| self.session.seats().is_here(step.turn.before.turn()))
    }

    /// The throws at which there was such a mistake, with the grade of each.
    pub fn mistakes(&self) -> Vec<(usize, Grade)> {
        (0..self.review().steps().len()).filter_map(|at| Some((at, self.mistake_at(at)?))).collect()
    }

    pub fn costliest(&self) -> Option<usize> {
        let cost = |at: usize| self.review().steps()[at].cost;
        self.mistakes()
            .into_iter()
            .map(|(at, _)| at)
            .max_by(|&first, &second| cost(first).total_cmp(&cost(second)))
    }

    fn skill(&self, side: Side) -> Skill {
        let of_throw = |at: usize| {
            Skill::of(self.session.rules(), self.review().steps()[at].turn, self.appraisal.ranking(at))
        };
        let throws = self.appraisal.throws_of(side).filter(|&at| at >= self.inherited);
        throws.map(of_throw).fold(Skill::default(), Skill::plus)
    }

    /// How well each person played, once that is known. House rules have no levels to measure by.
    pub fn ratings(&self, cx: &ScreenContext) -> String {
        if self.work != Work::Done || self.is_rough() {
            return String::new();
        }
        let session = &self.session;
        let mut text = String::new();
        let people = Side::BOTH.into_iter().filter(|&side| session.seats().level(side).is_none());
        for side in people {
            if let Some(sentence) = rating(cx.narrator(session), side, self.skill(side)) {
                append(&mut text, &sentence);
            }
        }
        if !text.is_empty() && session.saved().help != Help::default() {
            append(&mut text, &cx.words.text(Word::SkillHelped));
        }
        text
    }
}
