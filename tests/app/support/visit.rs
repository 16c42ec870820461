//! The study, used through its nodes as a player would.

use senet::ai::Heuristic;
use senet::app::geometry::point;
use senet::app::saves::read_game;
use senet::app::study::view::{Action, Node};
use senet::app::study::{self, Outside, Study};
use senet::app::{Effect, Games, Message, Screen};

use super::tab::Tab;

/// A tab with the study open over it.
pub struct Visit<'a> {
    pub tab: &'a mut Tab,
    pub study: Study,
    /// What is left for the browser or the thinker.
    pub effects: Vec<study::Effect>,
}

fn outside(tab: &Tab) -> Outside {
    let address = "https://example.org/".to_owned();
    Outside {
        window: point(1280.0, 800.0),
        origin: tab.origin(),
        now: tab.now,
        reduced_motion: false,
        today: 20_000,
        address,
        can_share: false,
        date: |time| time.to_string(),
    }
}

/// A node and all within it, in reading order.
pub fn walk(node: &Node) -> Vec<&Node> {
    [node].into_iter().chain(node.children.iter().flat_map(walk)).collect()
}

pub fn label(node: &Node) -> String {
    let named = node.attributes.iter().find(|attribute| attribute.0 == "aria-label");
    named.map_or_else(|| walk(node).iter().map(|part| &*part.text).collect(), |named| named.1.clone())
}

impl<'a> Visit<'a> {
    pub fn open(tab: &'a mut Tab, screen: Screen) -> Self {
        let entering =
            tab.send(Message::Study(screen)).effects.iter().rev().find_map(|effect| match effect {
                Effect::EnterStudy(_, stored) => Some(study::Message::Enter(screen, stored.clone())),
                _ => None,
            });
        let mut visit = Self { study: Study::new(outside(tab)), tab, effects: Vec::new() };
        visit.send(entering.unwrap());
        visit
    }

    pub fn send(&mut self, message: study::Message) -> &mut Self {
        self.tab.now += 1.0;
        for effect in self.study.update(message, outside(self.tab)) {
            match effect {
                study::Effect::Store(key, text) => {
                    self.tab.carry_out(vec![Effect::Store(key.clone(), text.clone())]);
                    self.tab.send(Message::Games(Games::StoredByStudy(key, text, self.tab.origin())));
                }
                study::Effect::Play(save) => {
                    self.tab.send(Message::Games(Games::Play(read_game(&save).unwrap().into())));
                }
                study::Effect::Remark(remark) => _ = self.tab.send(Message::Games(Games::Remark(remark))),
                other => self.effects.push(other),
            }
        }
        self
    }

    /// Answers up to so many questions.
    pub fn think(&mut self, most: usize) -> &mut Self {
        for _ in 0..most {
            let Some(index) = self.effects.iter().position(|effect| matches!(effect, study::Effect::Ask(_)))
            else {
                break;
            };
            if let study::Effect::Ask(question) = self.effects.remove(index) {
                self.send(study::Message::Answered(question, Some(question.answer_at_a_glance(&Heuristic))));
            }
        }
        self
    }

    /// Uses the first control whose label begins so.
    pub fn act(&mut self, start: &str, value: &str) -> &mut Self {
        let body = self.study.show().unwrap().body;
        let node = walk(&body)
            .into_iter()
            .find(|node| (node.action.is_some() || node.tag == "label") && label(node).starts_with(start));
        let node = node.unwrap_or_else(|| panic!("there is no {start} in {}", self.text()));
        self.send(match walk(node).into_iter().find_map(|part| part.action.clone()).unwrap() {
            Action::Click(message) => message,
            Action::Input(message) => message(value.to_owned()),
            Action::File(_, message) => message(Some(value.into())),
        })
    }

    pub fn click(&mut self, start: &str) -> &mut Self {
        self.act(start, "")
    }

    pub fn text(&self) -> String {
        let shown = self.study.show().unwrap();
        walk(&shown.body)
            .iter()
            .filter(|node| !node.text.is_empty())
            .fold(shown.note, |text, node| text + "|" + &node.text)
    }

    pub fn exported(&mut self) -> String {
        match self.click("Export all").effects.pop() {
            Some(study::Effect::Download(_, text)) => text,
            other => panic!("{other:?}"),
        }
    }
}
