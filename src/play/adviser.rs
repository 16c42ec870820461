//! What the table asks of the engine, and makes of its answers: the computer's move, a hint, the win chance.

use super::analysis::Analysis;
use super::context::{TableContext, TableEffect};
use crate::ai::{Answer, Effort, Heuristic, Level, Question, WaterChoice, glance};
use crate::formats::engine_messages::{PlainAnswer, PlainQuestion};
use crate::rules::{Move, Phase, Side};
use crate::session::Session;
use crate::text::{Narrator, Word};
use crate::ui::Query;

#[derive(Debug, Default)]
pub struct Adviser {
    analysis: Analysis,
    /// The question about the game as it stands, if anything needs one.
    question: Option<Question>,
    /// The engine has failed. Until it answers again, a rule of thumb moves for the computer, and nothing is advised.
    has_fallback: bool,
    /// The question that it last failed at, which only a wish for a hint asks again.
    unanswered: Option<Question>,
    hint: Hint,
    /// Light's chance as of the last moment when nothing moved, so that the bar gives no toss away.
    light_chance: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Hint {
    #[default]
    Unwanted,
    Wanted,
    /// The best move is known, and waits for its reason.
    Found {
        best: Move,
        has_asked_why: bool,
    },
    /// The best move, or `None` if it is to throw instead of a rescue.
    Shown(Option<Move>),
}

/// The chances of winning, as the bar shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// Light's, in percent.
    pub light: u8,
}

impl Chance {
    /// A side's chance: short for the bar, and as a sentence for a screen reader.
    pub fn texts(self, narrator: Narrator, side: Side) -> [String; 2] {
        let percent = if side == Side::Light { self.light } else { 100 - self.light };
        [Word::ChanceFigure, Word::ChanceClose]
            .map(|word| narrator.about_with(word, side, &[("percent", &percent)]))
    }
}

impl Adviser {
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn has_fallback(&self) -> bool {
        self.has_fallback
    }

    pub fn want_hint(&mut self) {
        self.hint = Hint::Wanted;
        self.unanswered = None;
    }

    pub fn drop_hint(&mut self) {
        self.hint = Hint::Unwanted;
    }

    pub fn wants_hint(&self) -> bool {
        self.hint == Hint::Wanted
    }

    pub fn has_found_hint(&self) -> bool {
        matches!(self.hint, Hint::Found { .. })
    }

    pub fn hint(&self) -> Option<Move> {
        if let Hint::Shown(best) = self.hint { best } else { None }
    }

    /// What to ask the screens for a hint's reason. It is given once.
    pub fn take_query(&mut self) -> Option<Query> {
        let Hint::Found { best, has_asked_why: false } = self.hint else { return None };
        self.hint = Hint::Found { best, has_asked_why: true };
        Some(Query {
            question: PlainQuestion::new(self.question?),
            answer: PlainAnswer::new(self.answer()?),
            from: None,
        })
    }

    /// Shows the hint that has been found, and returns its move.
    pub fn show_hint(&mut self) -> Option<Move> {
        let Hint::Found { best, .. } = self.hint else { return None };
        self.hint = Hint::Shown(Some(best));
        Some(best)
    }

    /// Shows a hint that is wanted on the choice between the rescue and a throw, once that has been weighed.
    pub fn show_water_hint(&mut self) -> Option<WaterChoice> {
        let choice = self.answer()?.water.filter(|_| self.hint == Hint::Wanted)?;
        self.hint = Hint::Shown(choice.best());
        Some(choice)
    }

    /// Takes in the engine's answer, or `None` if it has failed. Returns whether the fallback now takes over.
    pub fn hear(&mut self, question: Question, answer: Option<&Answer>) -> bool {
        if answer.is_some() && std::mem::take(&mut self.has_fallback) {
            self.analysis.forget_answers();
        }
        let is_current = self.analysis.hear(question, answer) && self.question == Some(question);
        let has_failed = is_current && answer.is_none() && !self.has_fallback;
        self.has_fallback |= has_failed;
        if answer.is_some() {
            self.unanswered = None;
        } else if is_current {
            self.unanswered = Some(question);
            self.drop_hint();
        }
        has_failed
    }

    /// Asks about the game as it stands, unless the answer is known or on its way.
    pub fn consult(&mut self, session: &Session, is_coached: bool, cx: &mut TableContext) {
        self.question = self.needed_question(session, is_coached, cx);
        let Some(question) = self.question else { return };
        let is_for_fallback = self.has_fallback && session.computer_to_play().is_some();
        if (self.unanswered == Some(question) && !is_for_fallback) || !self.analysis.ask(question) {
            return;
        }
        cx.effects.push(TableEffect::Ask(question));
        if is_for_fallback {
            self.analysis.hear(question, Some(&question.answer_at_a_glance(&Heuristic)));
        }
    }

    /// Brings the bar up to date while nothing moves, and finds the move of a hint that is wanted.
    pub fn reveal(&mut self, session: &Session, has_bar: bool) {
        if !has_bar || self.has_fallback {
            self.light_chance = None;
        } else if let Some(answer) = self.answer() {
            self.light_chance = Some(answer.light_chance);
        }
        if self.hint == Hint::Wanted {
            self.find_hint(session);
        }
    }

    fn find_hint(&mut self, session: &Session) {
        let best = match *session.game().moves() {
            [only] if !only.is_rescue() => Some(only),
            _ => self.answer().and_then(|answer| Some(answer.ranking.first()?.played)),
        };
        if let Some(best) = best {
            self.hint = Hint::Found { best, has_asked_why: false };
        }
    }

    /// The chances of winning, once they are known. A win counts only when nothing moves.
    pub fn chance(&self, session: &Session, is_still: bool) -> Option<Chance> {
        if is_still && let Phase::Over(winner) = session.game().phase() {
            return Some(Chance { light: if winner == Side::Light { 100 } else { 0 } });
        }
        // Nothing is certain until the game is over.
        Some(Chance { light: ((100.0 * self.light_chance? + 0.5) as u8).clamp(1, 99) })
    }

    /// Whether the computer's move or a hint waits for the engine.
    pub fn is_thinking(&self, session: &Session) -> bool {
        self.has_found_hint()
            || self.is_computer_waiting(session)
            || (self.wants_hint() && self.answer().is_none())
    }

    /// Whether the computer has a choice to make, and no answer to make it by.
    pub fn is_computer_waiting(&self, session: &Session) -> bool {
        session.computer_to_play().is_some_and(Level::uses_network)
            && session.game().has_choice()
            && self.answer().is_none()
    }

    /// The move that the computer is about to make, unless it is about to throw.
    pub fn computer_move(&self, session: &Session) -> Option<Move> {
        let game = session.game();
        let luck = session.tie_break();
        let level = session.computer_to_play()?;
        if !game.has_choice() {
            game.moves().first().copied()
        } else if level.uses_network() {
            level.follow(self.answer()?, luck)
        } else {
            let ranking = glance(game.rules(), &Heuristic, game.position(), game.waiting_throw());
            level.choose(&ranking, luck).map(|choice| choice.played)
        }
    }

    fn answer(&self) -> Option<&Answer> {
        self.question.and_then(|question| self.analysis.answer(question))
    }

    fn needed_question(&self, session: &Session, is_coached: bool, cx: &TableContext) -> Option<Question> {
        let game = session.game();
        let has_bar = cx.layout.chance_bar.is_some();
        let throw = match game.phase() {
            Phase::Over(_) => return None,
            Phase::Throw => None,
            Phase::Move(throw) => Some(throw),
        };
        let has_choice = game.has_choice();
        let has_network_player =
            Side::BOTH.into_iter().any(|side| session.seats().level(side).is_some_and(Level::uses_network));
        let effort = match session.computer_to_play().filter(|level| level.uses_network()) {
            Some(level) if has_choice => level.effort(),
            _ if has_bar || (has_choice && self.hint != Hint::Unwanted) => Effort::Deep,
            _ if has_choice && is_coached && session.seats().is_here(session.turn()) => Effort::Brief,
            // So that the engine has loaded by the computer's turn.
            _ if has_network_player && game.throw_count() > 0 => Effort::Glance,
            _ => return None,
        };
        Some(Question { rules: game.rules(), position: game.position(), throw, effort })
    }
}
