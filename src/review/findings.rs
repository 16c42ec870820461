//! A game with what the engine has found in it so far. The review and the win screen both work one out.

use super::inherited::inherited_turns;
use crate::ai::{Answer, Question, Review};
use crate::insight::{Appraisal, Grade};
use crate::rules::{Side, Turn};
use crate::session::{Seats, Session};
use crate::text::rule_sets::are_unsolved;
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
    /// The game is not over, and the player has not asked for its mistakes.
    Unasked,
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

    /// Begins the work on a game that is over, and drops the work on any other if hints have been turned off.
    pub fn follow_ban(&mut self, cx: &mut ScreenContext) {
        let is_over = self.session.to_play().is_none() || self.session.is_cut_off();
        let is_allowed = is_over || (cx.allows_hints(&self.session) && cx.allows_hints(&cx.own_game));
        if !is_allowed {
            self.appraisal = Appraisal::default();
            self.work = Work::Withheld;
        } else if self.work == Work::Withheld {
            self.work = Work::Unasked;
            if is_over {
                self.go_on(cx);
            }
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
        are_unsolved(self.session.rules())
    }

    /// Which throw of the game this is, and what was thrown. A lost throw is told by its outcome.
    pub fn place_and_throw(&self, at: usize, turn: Turn, words: &Words) -> String {
        let game = self.session.game();
        let mut text =
            words.fill(Word::ReviewThrow, &[("number", &(at + 1)), ("total", &game.turns().len())]);
        if let Some(throw) = turn.played.and(turn.throw) {
            append(&mut text, &self.narrator_at(at, words).throw(game.rules(), turn.before.turn(), throw));
        }
        text
    }

    fn mover_at(&self, at: usize) -> Side {
        self.review().steps()[at].turn.before.turn()
    }

    /// The grade of the mistake at a throw, whichever side made it, unless it is inherited.
    pub fn mark_at(&self, at: usize) -> Option<Grade> {
        self.appraisal.grade(self.session.rules(), at).filter(|_| at >= self.inherited)
    }

    /// How many of a side's moves are marked as worse than a slip.
    pub fn count_mistakes(&self, side: Side) -> usize {
        self.appraisal.throws_of(side).filter(|&at| self.mark_at(at) > Some(Grade::Slip)).count()
    }

    /// The grade of the mistake at a throw, if a person at this device made one there.
    pub fn mistake_at(&self, at: usize) -> Option<Grade> {
        self.mark_at(at).filter(|_| self.session.seats().is_here(self.mover_at(at)))
    }

    /// Whether there was such a mistake among several moves. Of a rescue and a throw, the answer is the other one.
    pub fn is_worth_trying(&self, at: usize) -> bool {
        self.mistake_at(at).is_some() && self.appraisal.ranking(at).len() > 1
    }

    /// The throws at which there was such a mistake, costliest first.
    pub fn mistakes(&self) -> Vec<usize> {
        self.review()
            .costliest(usize::MAX, |step| Grade::of(self.session.rules(), step.cost).is_some())
            .into_iter()
            .filter(|&at| self.mistake_at(at).is_some())
            .collect()
    }

    /// The first of those, once all are known.
    pub fn costliest(&self) -> Option<usize> {
        if self.work == Work::Done { self.mistakes().first().copied() } else { None }
    }
}
