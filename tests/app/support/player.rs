//! What a player does at the table, and the waiting in between.

use senet::ai::Heuristic;
use senet::board::Spot;
use senet::formats;
use senet::play::TableInput;
use senet::session::Session;
use senet::settings::{Settings, Toggle};
use senet::shell::downloads::DownloadError;
use senet::shell::link::fragment;
use senet::shell::message::PageMessage;
use senet::store::Change;
use senet::ui::Request;

use super::tab::{Tab, choose, square};

impl Tab {
    pub fn paste(&mut self, link: &str) -> &mut Self {
        self.send(PageMessage::Link(fragment(link)))
    }

    pub fn play(&mut self, session: Session) -> &mut Self {
        self.send(PageMessage::Play(Box::new(session)))
    }

    pub fn rematch(&mut self) -> &mut Self {
        self.play(self.page.table().own_game().rematch(self.next_game()))
    }

    /// Presses the button in dark's tray.
    pub fn take_offer(&mut self) -> &mut Self {
        self.input(TableInput::Offer)
    }

    /// Stores changed settings, as the menu does.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let mut settings = self.settings();
        change(&mut settings);
        self.request(Request::Store(vec![Change::Put(
            "settings".into(),
            Some(formats::settings::write(settings)),
        )]))
    }

    pub fn set(&mut self, toggle: Toggle, is_on: bool) -> &mut Self {
        self.change_settings(|settings| settings.set(toggle, is_on))
    }

    /// Answers what has been asked so far.
    pub fn think(&mut self) -> &mut Self {
        self.think_for(self.unanswered.len())
    }

    /// Fails what has been asked so far.
    pub fn fail_engine(&mut self) -> &mut Self {
        for question in std::mem::take(&mut self.unanswered) {
            self.send(PageMessage::Unanswered(question, DownloadError::Stalled));
        }
        self
    }

    /// Answers up to so many questions, as they come.
    pub fn think_for(&mut self, most: usize) -> &mut Self {
        for _ in 0..most {
            if self.unanswered.is_empty() {
                break;
            }
            let question = self.unanswered.remove(0);
            self.send(PageMessage::Answered(question, question.answer_at_a_glance(&Heuristic)));
        }
        self
    }

    /// Lets time pass until the table waits for a person.
    pub fn settle(&mut self) -> &mut Self {
        while let Some(due) = self.think().stage().wake_at() {
            self.now = self.now.max(due);
            self.send(PageMessage::Tick);
        }
        self
    }

    /// Lets time pass while the engine is silent, and returns each announcement with its time.
    pub fn wait(&mut self) -> Vec<(f64, String)> {
        let mut heard = Vec::new();
        while let Some(due) = self.stage().wake_at() {
            let serial = self.page.table().status().serial;
            self.now = self.now.max(due);
            if self.send(PageMessage::Tick).page.table().status().serial != serial {
                heard.push((self.now, self.event().to_owned()));
            }
        }
        heard
    }

    pub fn throw(&mut self) -> &mut Self {
        self.input(TableInput::Throw).settle()
    }

    pub fn tap(&mut self, number: u8) -> &mut Self {
        self.input(choose(Spot::Square(square(number)))).settle()
    }

    /// Throws, and moves the foremost piece that can move.
    pub fn take_turn(&mut self) -> &mut Self {
        match self.throw().game().moves().last() {
            Some(legal) => self.tap(legal.from().number()),
            None => self,
        }
    }

    /// Takes up to so many turns.
    pub fn play_on(&mut self, turns: usize) -> &mut Self {
        for _ in 0..turns {
            if self.settle().game().position().winner().is_none() {
                self.take_turn();
            }
        }
        self
    }
}
