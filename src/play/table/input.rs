//! What the table does when a person acts.

use super::Table;
use crate::board::{self, Report, View};
use crate::formats::ParamError;
use crate::play::context::{Context, Control, Effect, News};
use crate::play::friend;
use crate::play::status::Tone;
use crate::rules::{Phase, Throw};
use crate::session::Action;
use crate::text::{Word, terms};

/// What a person does at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Board(board::Input),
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
    /// Leaves the last throws to the table, or takes them back.
    HandOver,
    /// Turns reading aloud on or off.
    ReadAloud,
}

impl Table {
    pub fn update(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Board(input) => self.touch_board(input, cx),
            Input::Throw => self.press_throw(cx),
            _ => self.press(input, cx),
        }
    }

    fn press_throw(&mut self, cx: &mut Context) {
        let stage = &self.stage;
        if !stage.is_idle() {
            return self.hurry(cx);
        } else if stage.takes_real_throw(cx.settings) {
            return self.announce("", Tone::Plain, cx);
        }
        match (stage.mode.press_throw(&stage.session, self.own_game(), cx.fresh), stage.phase()) {
            (Some(next), _) => self.go(next, cx),
            (None, Phase::Throw) => self.act(Action::Throw, true, None, cx),
            (None, Phase::Move(_)) => self.answer(&cx.words.text(Word::WhyMoveFirst), cx),
            (None, Phase::Over(_)) => cx.news.push(News::Finished),
        }
    }

    /// Follows any control but the board and the throw button.
    fn press(&mut self, input: Input, cx: &mut Context) {
        let stage = &mut self.stage;
        let takes_real_throw = stage.takes_real_throw(cx.settings);
        match input {
            Input::Board(_) | Input::Throw => {}
            Input::Undo => self.rewind(Action::Undo, cx),
            Input::Redo => self.rewind(Action::Redo, cx),
            Input::Offer if stage.session.seats().has_remote() => {
                let offer = cx.standing.as_ref().and_then(|standing| friend::offer(standing, &stage.session));
                cx.news.extend(offer.map(|(_, request)| News::Request(request)));
            }
            Input::Offer => {
                if let Some(next) = stage.mode.press_offer(&stage.session, cx.fresh, &mut cx.settings) {
                    self.go(next, cx);
                }
            }
            Input::ReadAloud => cx.settings.reads_aloud ^= true,
            Input::HandOver => {
                stage.waiting_side(cx.settings).into_iter().for_each(|side| stage.hand_over.turn(side));
                stage.pace.cancel();
                if !stage.is_animating() {
                    self.narrate("", cx);
                }
            }
            _ if !stage.is_idle() => self.hurry(cx),
            Input::Hint if !cx.allows_hints(&stage.session) => {}
            Input::Hint => match stage.phase() {
                Phase::Throw => self.answer(&cx.words.text(Word::WhyThrowFirst), cx),
                Phase::Move(_) => {
                    stage.adviser.want_hint();
                    if stage.choices().len() > 1 {
                        stage.session.note_hint();
                    }
                    cx.news.extend(self.waiting.is_none().then_some(News::Changed));
                }
                Phase::Over(_) => {}
            },
            Input::Enter(_) | Input::Type(_) if !takes_real_throw => {}
            Input::Enter(throw) => self.enter(throw, cx),
            Input::Type(steps) => match stage.session.rules().throw_of(steps) {
                Some(throw) => self.enter(throw, cx),
                None => self.answer(&ParamError::Throw(steps).describe(&cx.words), cx),
            },
        }
    }

    fn touch_board(&mut self, input: board::Input, cx: &mut Context) {
        let view = self.stage.view(&cx.layout);
        if let Some(report) = self.stage.board.handle(input, &view) {
            self.follow_report(report, &view, cx);
        }
    }

    fn follow_report(&mut self, report: Report, view: &View, cx: &mut Context) {
        let (stage, narrator) = (&self.stage, self.stage.narrator(&cx.words));
        match report {
            Report::Move { chosen, dropped_at } => {
                self.act(Action::Move(chosen.from()), true, dropped_at, cx)
            }
            Report::Misdropped(legal) => self.answer(&terms::where_it_goes(&cx.words, legal), cx),
            Report::Tray(side) => self.answer(&narrator.tray(stage.shown(), side), cx),
            Report::Refused(explanation) => {
                match stage.mode.script(stage.shown(), &cx.words).map(|it| it.reminder) {
                    None => self.announce(&explanation.sentence(view, narrator), Tone::Marked, cx),
                    Some(Some(reminder)) => self.answer(&reminder, cx),
                    Some(None) => self.stage.board.drop_explanation(),
                }
            }
            Report::Interrupted => self.hurry(cx),
            Report::Focus(square) => cx.effects.push(Effect::Focus(Control::Square(square))),
            Report::Tapped(_) | Report::Carried { .. } => {}
        }
    }

    fn enter(&mut self, throw: Throw, cx: &mut Context) {
        if !self.stage.session.throws().has_real_sticks {
            self.line.add_notice(&cx.words.text(Word::NoticeWrongCount));
        }
        self.act(Action::Enter(throw), true, None, cx);
    }
}
