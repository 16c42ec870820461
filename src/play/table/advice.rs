//! What the table does with the engine's answers: hints and the coach.

use super::Table;
use crate::ai::{Answer, Question, WaterChoice};
use crate::play::context::{Control, TableContext, TableEffect, TableEvent};
use crate::play::status::Tone;
use crate::text::Word;
use crate::ui::{Advice, Query, Request, Route};

impl Table {
    /// Takes in the engine's answer, or `None` if it has failed.
    pub fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut TableContext) {
        if !self.stage.adviser.hear(question, answer) {
            return;
        }
        self.consult(cx);
        let lineup = self.stage.session.seats().lineup();
        let is_replaced = lineup.is_computer && lineup.level.uses_network();
        self.notify(
            &cx.words.text(if is_replaced { Word::NoticeFallback } else { Word::DownloadNoEngine }),
            cx,
        );
    }

    /// Whether the player has chosen to go on without the engine, and has asked nothing of it since.
    pub fn does_without_engine(&self) -> bool {
        self.stage.has_fallback() && !self.stage.adviser.wants_hint()
    }

    /// What to ask the screens, if a hint waits for its reason.
    pub fn take_query(&mut self) -> Option<Query> {
        self.stage.adviser.take_query()
    }

    /// Gives the hint that waits: with its reason, or with none if the screens cannot be had.
    pub fn give_hint(&mut self, advice: Option<Advice>, cx: &mut TableContext) {
        self.show_hint(advice.as_ref().map_or("", |it| &it.text), cx);
    }

    /// Has the coach speak, if the move that has just been shown was costly.
    pub fn coach(&mut self, cx: &mut TableContext) {
        let stage = &mut self.stage;
        if stage.is_still() && stage.coach.judge(&stage.session, stage.adviser.analysis()) && cx.is_watched {
            stage.session.note_coaching();
            cx.news.extend([TableEvent::Changed, TableEvent::Request(Request::Open(Route::Coach))]);
        }
    }

    /// Asks about the game as it stands, and finds a hint that has been waited for.
    pub(super) fn consult(&mut self, cx: &mut TableContext) {
        let stage = &mut self.stage;
        stage.adviser.consult(&stage.session, stage.is_coached(cx), cx);
        if stage.is_still() {
            stage.adviser.reveal(&stage.session, cx.layout.chance_bar.is_some());
        }
        if let Some(choice) = self.stage.adviser.show_water_hint() {
            self.show_water_hint(choice, cx);
        } else if self.stage.adviser.has_found_hint() && self.stage.choices().len() == 1 {
            self.show_hint(&cx.words.text(Word::ReasonOnlyMove), cx);
        }
    }

    fn show_water_hint(&mut self, choice: WaterChoice, cx: &mut TableContext) {
        let (lead, why, control) = match choice.best() {
            Some(rescue) => (Word::HintRescue, Word::ReasonRescue, Control::Square(rescue.from())),
            None => (Word::HintThrow, Word::ReasonThrow, Control::Throw),
        };
        self.stage.board.look_away();
        self.line.announce(&cx.words.text(lead), cx.words.text(why), Tone::Advice, false, cx.now);
        cx.effects.push(TableEffect::Follow(control));
    }

    fn show_hint(&mut self, why: &str, cx: &mut TableContext) {
        let stage = &mut self.stage;
        let Some(best) = stage.adviser.show_hint() else { return };
        stage.board.look_away();
        let lead = cx.words.fill(Word::HintMove, &[("from", &best.from())]);
        self.line.announce(&lead, why.to_owned(), Tone::Advice, false, cx.now);
        cx.effects.push(TableEffect::Follow(Control::Square(best.from())));
    }
}
