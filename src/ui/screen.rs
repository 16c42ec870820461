//! The trait that every screen implements.

use std::any::Any;
use std::convert::Infallible;

use super::context::ScreenContext;
use super::dialog::Dialog;
use super::draft::Draft;
use super::node::ScreenInput;
use crate::ai::{Answer, Question};
use crate::board;

/// A screen holds all its own state, and describes itself as nodes.
pub trait Screen: Send + Sync + 'static {
    /// What its nodes send it. A screen that sends itself nothing has [`Infallible`].
    type Input: ScreenInput + Clone;

    fn view(&self, cx: &ScreenContext) -> Dialog;

    fn update(&mut self, _input: Self::Input, _cx: &mut ScreenContext) {}

    /// Takes an input on its board, if it has one.
    fn touch_board(&mut self, _input: board::BoardInput, _cx: &mut ScreenContext) {}

    /// Takes the engine's answer to a question of any screen, or `None` if the engine has failed.
    fn hear(&mut self, _question: Question, _answer: Option<&Answer>, _cx: &mut ScreenContext) {}

    /// Follows the time and the store. It is called after every message, while the screen is on show.
    fn refresh(&mut self, _cx: &mut ScreenContext) {}

    /// What is to be as it was left when the screen opens again. With a draft, how far it was scrolled is kept too.
    fn draft(&self, _cx: &ScreenContext) -> Option<Draft> {
        None
    }

    /// Takes up a stored draft, which may hold anything.
    fn restore(&mut self, _draft: &Draft, _cx: &mut ScreenContext) {}

    /// Whether every frame differs.
    fn is_animating(&self) -> bool {
        false
    }
}

impl ScreenInput for Infallible {}

/// A [`Screen`] whatever its type of input, so that the shell can hold any. Each method is the screen's own.
pub trait AnyScreen: Send + Sync {
    fn draft(&self, cx: &ScreenContext) -> Option<Draft>;
    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext);
    fn view(&self, cx: &ScreenContext) -> Dialog;
    fn update(&mut self, input: &dyn ScreenInput, cx: &mut ScreenContext);
    fn touch_board(&mut self, input: board::BoardInput, cx: &mut ScreenContext);
    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext);
    fn refresh(&mut self, cx: &mut ScreenContext);
    fn is_animating(&self) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn draft(&self, cx: &ScreenContext) -> Option<Draft> {
        Screen::draft(self, cx)
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        Screen::restore(self, draft, cx);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        Screen::view(self, cx)
    }

    /// A file that was chosen on one screen may have been read only when another is on show, and is then dropped.
    fn update(&mut self, input: &dyn ScreenInput, cx: &mut ScreenContext) {
        if let Some(input) = (input as &dyn Any).downcast_ref::<S::Input>() {
            Screen::update(self, input.clone(), cx);
        }
    }

    fn touch_board(&mut self, input: board::BoardInput, cx: &mut ScreenContext) {
        Screen::touch_board(self, input, cx);
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        Screen::hear(self, question, answer, cx);
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        Screen::refresh(self, cx);
    }

    fn is_animating(&self) -> bool {
        Screen::is_animating(self)
    }
}
