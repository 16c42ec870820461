//! What the table does when a person acts.

use super::Table;
use crate::board::{self, BoardEvent, View};
use crate::formats::ParamError;
use crate::play::context::{Control, TableContext, TableEffect, TableEvent};
use crate::play::friend;
use crate::play::status::Tone;
use crate::rules::{Phase, Throw};
use crate::session::PlayerAction;
use crate::text::{Word, terms};

/// What a person does at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableInput {
    Board(board::BoardInput),
    /// Presses the throw button, or taps the sticks.
    Throw,
    /// Taps what real sticks show.
    Enter(Throw),
    /// Types the count of real sticks, which may be one that they cannot show.
    Type(u8),
    Hint,
    Undo,
    Redo,
    /// Takes the mode's offer, which may begin a game.
    Offer,
    /// Takes the forced throws back from the table, or leaves them to it again.
    HandOver,
    /// Turns reading aloud on or off.
    ReadAloud,
}

impl Table {
    pub fn update(&mut self, input: TableInput, cx: &mut TableContext) {
        match input {
            TableInput::Board(input) => self.touch_board(input, cx),
            TableInput::Throw => self.press_throw(cx),
            TableInput::Offer if self.suggestion(cx).is_some() => {
                cx.news.extend(cx.suggestion.as_ref().map(|it| TableEvent::Request(*it.request.clone())));
            }
            _ => self.press(input, cx),
        }
    }

    fn press_throw(&mut self, cx: &mut TableContext) {
        let stage = &self.stage;
        let is_guided = stage.mode.options().only_piece.is_some();
        if !stage.is_idle() {
            // In a lesson the button leads on once the piece has landed, so a double tap would skip the text.
            if !is_guided {
                self.hurry(cx);
            }
            return;
        } else if stage.takes_real_throw(cx.settings) {
            return self.announce("", Tone::Plain, cx);
        }
        match (stage.mode.press_throw(&stage.session, self.own_game(), cx.next_game), stage.phase()) {
            (Some(next), _) => self.go(next, cx),
            (None, Phase::Throw) => self.act(PlayerAction::Throw, true, None, cx),
            (None, Phase::Move(_)) => self.answer(&cx.words.text(Word::WhyMoveFirst), cx),
            (None, Phase::Over(_)) => cx.news.push(TableEvent::Finished),
        }
    }

    /// Follows any control but the board and the throw button.
    fn press(&mut self, input: TableInput, cx: &mut TableContext) {
        let stage = &mut self.stage;
        let takes_real_throw = stage.takes_real_throw(cx.settings);
        match input {
            TableInput::Board(_) | TableInput::Throw => {}
            TableInput::Undo => self.rewind(PlayerAction::Undo, cx),
            TableInput::Redo => self.rewind(PlayerAction::Redo, cx),
            TableInput::Offer if stage.session.seats().has_remote() => {
                let offer = cx.status.as_ref().and_then(|status| friend::offer(status, &stage.session));
                cx.news.extend(offer.map(|(_, request)| TableEvent::Request(request)));
            }
            TableInput::Offer => {
                if let Some(next) = stage.mode.press_offer(&stage.session, cx.next_game, &mut cx.settings) {
                    self.go(next, cx);
                }
            }
            TableInput::ReadAloud => cx.settings.reads_aloud ^= true,
            TableInput::HandOver => {
                stage.forced.are_throws_taken_back ^= true;
                stage.pace.is_held = false;
                stage.pace.cancel();
                if !stage.is_animating() {
                    self.narrate("", cx);
                }
            }
            _ if !stage.is_idle() => self.hurry(cx),
            TableInput::Hint if !cx.allows_hints(&stage.session) => {}
            TableInput::Hint => match stage.phase() {
                Phase::Throw if stage.shown().rescue().is_none() => {
                    self.answer(&cx.words.text(Word::WhyThrowFirst), cx)
                }
                Phase::Throw | Phase::Move(_) => {
                    stage.adviser.want_hint();
                    if stage.shown().has_choice() {
                        stage.session.note_hint();
                    }
                    if self.waiting.is_none() {
                        cx.news.push(TableEvent::Changed);
                    }
                }
                Phase::Over(_) => {}
            },
            TableInput::Enter(_) | TableInput::Type(_) if !takes_real_throw => {}
            TableInput::Enter(throw) => self.enter(throw, cx),
            TableInput::Type(steps) => match stage.session.rules().throw_of(steps) {
                Some(throw) => self.enter(throw, cx),
                None => self.answer(&ParamError::Throw(steps).describe(&cx.words), cx),
            },
        }
    }

    fn touch_board(&mut self, input: board::BoardInput, cx: &mut TableContext) {
        let view = self.stage.view(cx);
        if let Some(report) = self.stage.board.handle(input, &view) {
            self.follow_report(report, &view, cx);
        }
    }

    fn follow_report(&mut self, report: BoardEvent, view: &View, cx: &mut TableContext) {
        let stage = &self.stage;
        let narrator = self.stage.narrator(&cx.words);
        match report {
            BoardEvent::Move { chosen, dropped_at } => {
                self.act(PlayerAction::Move(chosen.from()), true, dropped_at, cx)
            }
            BoardEvent::Misdropped(legal) => self.answer(&terms::where_it_goes(&cx.words, legal), cx),
            BoardEvent::Tray(side) => self.answer(&narrator.tray(stage.shown(), side), cx),
            BoardEvent::Refused(explanation) => {
                match stage.mode.texts(stage.shown(), &cx.words).map(|it| it.reminder) {
                    None => self.announce(&explanation.sentence(view, narrator), Tone::Marked, cx),
                    Some(Some(reminder)) => self.answer(&reminder, cx),
                    Some(None) => self.stage.board.drop_explanation(),
                }
            }
            BoardEvent::Interrupted => self.hurry(cx),
            BoardEvent::Focus(square) => cx.effects.push(TableEffect::Focus(Control::Square(square))),
            BoardEvent::Tapped(_) | BoardEvent::Carried { .. } => {}
        }
    }

    fn enter(&mut self, throw: Throw, cx: &mut TableContext) {
        if !self.stage.session.throws().has_real_sticks {
            self.line.add_notice(&cx.words.text(Word::NoticeWrongCount));
        }
        self.act(PlayerAction::Enter(throw), true, None, cx);
    }
}
