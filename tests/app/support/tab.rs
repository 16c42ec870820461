//! The page without a browser.

use std::collections::BTreeMap;

use senet::ai::{Heuristic, Question};
use senet::app::contest::{Contest, Origin};
use senet::app::fields::Fields;
use senet::app::geometry::point;
use senet::app::scene::Frame;
use senet::app::table::{Input, Spot};
use senet::app::words::Words;
use senet::app::{App, Effect, Games, Message};
use senet::rules::{Game, Side, Square};

pub type Stored = BTreeMap<String, String>;

/// An app with a clock, a storage and a thinker.
pub struct Tab {
    pub app: App,
    pub stored: Stored,
    pub now: f64,
    pub effects: Vec<Effect>,
    pub unanswered: Vec<Question>,
}

impl Tab {
    /// A first visit, for two people unless the link says otherwise.
    pub fn open(link: &str) -> Self {
        Self::open_with(Stored::new(), &format!("opponent=human&{link}"), 1)
    }

    pub fn open_with(stored: Stored, link: &str, seed: u64) -> Self {
        let fields = Fields(stored.clone().into_iter().collect());
        let origin = Origin { seed, time: seed };
        let (app, effects) = App::start(
            &fields,
            &Fields::split(link, '&'),
            point(1280.0, 800.0),
            origin,
            Words::english(),
            0.0,
        );
        let mut tab = Self { app, stored, now: 0.0, effects: Vec::new(), unanswered: Vec::new() };
        tab.carry_out(effects);
        tab
    }

    pub fn reload(&self) -> Self {
        Self::open_with(self.stored.clone(), "", 999)
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in &effects {
            match effect {
                Effect::Store(key, Some(text)) => drop(self.stored.insert(key.clone(), text.clone())),
                Effect::Store(key, None) => drop(self.stored.remove(key)),
                Effect::SetAside { key, to } => {
                    let text = self.stored.remove(*key).unwrap();
                    self.stored.insert(to.clone(), text);
                }
                Effect::Ask(question) => self.unanswered.push(*question),
                _ => {}
            }
        }
        self.effects.extend(effects);
    }

    pub fn send(&mut self, message: Message) -> &mut Self {
        self.now += 1.0;
        let effects = self.app.update(message, self.now);
        self.carry_out(effects);
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.send(Message::Table(input))
    }

    pub fn origin(&self) -> Origin {
        Origin { seed: 1000 + self.now as u64, time: 1000 + self.now as u64 }
    }

    pub fn paste(&mut self, link: &str) -> &mut Self {
        self.send(Message::Games(Games::Link(Fields::split(link, '&'), self.origin())))
    }

    /// Answers what has been asked so far.
    pub fn think(&mut self) -> &mut Self {
        for question in std::mem::take(&mut self.unanswered) {
            self.send(Message::Answered(question, Some(question.answer_at_a_glance(&Heuristic))));
        }
        self
    }

    /// Lets time pass until the table waits for a person.
    pub fn settle(&mut self) -> &mut Self {
        while let Some(due) = self.think().app.table().wake_at() {
            self.now = self.now.max(due);
            self.send(Message::Tick);
        }
        self
    }

    pub fn throw(&mut self) -> &mut Self {
        self.input(Input::Throw).settle()
    }

    pub fn tap(&mut self, number: u8) -> &mut Self {
        self.input(Input::Choose(Spot::Square(square(number)))).settle()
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

    pub fn kept(&self) -> Vec<Contest> {
        senet::app::saves::kept::games(&Fields(self.stored.clone().into_iter().collect()))
    }

    pub fn game(&self) -> &Game {
        self.app.table().contest().game()
    }

    pub fn pieces(&self) -> [Vec<u8>; 2] {
        Side::BOTH.map(|side| self.game().position().pieces(side).iter().map(Square::number).collect())
    }

    pub fn event(&self) -> &str {
        &self.app.table().status().event
    }

    pub fn prompt(&self) -> &str {
        &self.app.table().status().prompt
    }

    pub fn frame(&self) -> Frame {
        self.app.table().frame(self.app.layout(), self.now)
    }
}

pub fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}
