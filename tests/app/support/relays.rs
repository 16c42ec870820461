//! Relays without a network, and the steps of a game against a friend.

use std::cmp::Reverse;

use senet::formats::standing::{DeliveryStatus, OnlineStatus};
use senet::online::client::OnlineMessage;
use senet::online::nostr::{self, Json, RelayMessage};
use senet::online::relay::SocketCommand;
use senet::online::signed_turn::SignedTurn;
use senet::session::Player;
use senet::store::games;
use senet::ui::{Route, ScreenEffect};
use serde_json::{Value, json};

use super::tab::{Stored, Tab};

pub struct Parsed(pub Value);

impl Json for Parsed {
    fn get(&self, key: &str) -> Option<Self> {
        self.0.get(key).or_else(|| self.0.get(key.parse::<usize>().ok()?)).cloned().map(Self)
    }

    fn text(&self) -> Option<String> {
        self.0.as_str().map(str::to_owned)
    }

    fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }

    fn is_true(&self) -> bool {
        self.0 == true
    }
}

pub fn frame(text: &str) -> Option<RelayMessage> {
    nostr::read(&Parsed(serde_json::from_str(text).ok()?))
}

pub fn delivered(signed_turn: &SignedTurn) -> String {
    format!(r#"["EVENT","any",{}]"#, nostr::event(signed_turn))
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Working,
    Down,
    Silent,
    /// It refuses every event with this reason.
    Refusing(&'static str),
    /// It ends every subscription with this reason.
    Closing(&'static str),
    /// It says `OK` to every event, passes it on, and keeps none.
    Forgetting,
}

/// A relay keeps each author's latest event on a topic. It tells a tab of them all at each visit, whatever the filter.
#[derive(Default)]
pub struct Relays {
    pub moods: [Mood; 2],
    pub events: [Vec<Value>; 2],
    /// How many events they have been sent.
    pub published: usize,
    /// How many connections they have been asked for.
    pub opened: usize,
}

impl Relays {
    /// Deals with all that a tab has for the relays, and gives it their events.
    pub fn serve<'a>(&mut self, tab: &'a mut Tab) -> &'a mut Tab {
        self.take_commands(tab);
        for relay in (0..2).filter(|&relay| !matches!(self.moods[relay], Mood::Down | Mood::Silent)) {
            for event in &self.events[relay] {
                tell(tab, relay, &json!(["EVENT", "any", event]));
            }
        }
        self.take_commands(tab);
        tab.settle()
    }

    fn take_commands(&mut self, tab: &mut Tab) {
        while !tab.commands.is_empty() {
            self.opened += usize::from(tab.commands[0].1 == SocketCommand::Open);
            match (tab.commands.remove(0), self.moods) {
                ((relay, SocketCommand::Open), moods) if moods[relay] == Mood::Down => {
                    _ = tab.send_to_online(OnlineMessage::Closed(relay))
                }
                ((relay, SocketCommand::Open), _) => _ = tab.send_to_online(OnlineMessage::Opened(relay)),
                ((relay, SocketCommand::Send(text)), _) => {
                    self.answer(relay, serde_json::from_str(&text).unwrap(), tab)
                }
                ((_, SocketCommand::Close), _) => {}
            }
        }
    }

    fn answer(&mut self, relay: usize, sent: Value, tab: &mut Tab) {
        let events = &mut self.events[relay];
        let event = &sent[1];
        self.published += usize::from(sent[0] == "EVENT");
        match (sent[0].as_str().unwrap(), self.moods[relay]) {
            (_, Mood::Down) => _ = tab.send_to_online(OnlineMessage::Closed(relay)),
            (_, Mood::Silent) | ("CLOSE", _) => {}
            ("REQ", Mood::Closing(reason)) => tell(tab, relay, &json!(["CLOSED", sent[1], reason])),
            ("REQ", _) => {
                let is_asked_for = |event: &&Value| {
                    [&event["id"], &event["tags"][0][1]]
                        .iter()
                        .any(|key| sent.to_string().contains(&key.to_string()))
                };
                for event in events.iter().filter(is_asked_for) {
                    tell(tab, relay, &json!(["EVENT", sent[1], event]));
                }
                tell(tab, relay, &json!(["EOSE", sent[1]]));
            }
            (_, Mood::Refusing(reason)) => tell(tab, relay, &json!(["OK", event["id"], false, reason])),
            (_, Mood::Forgetting) => {
                tell(tab, relay, &json!(["OK", event["id"], true, ""]));
                tell(tab, relay, &json!(["EVENT", "any", event]));
            }
            _ => {
                let is_rival =
                    |kept: &Value| kept["pubkey"] == event["pubkey"] && kept["tags"][0] == event["tags"][0];
                let rank = |it: &Value| (it["created_at"].as_u64(), Reverse(it["id"].to_string()));
                events.retain(|kept| !is_rival(kept) || rank(kept) >= rank(event));
                events.extend((!events.iter().any(is_rival)).then(|| event.clone()));
                tell(tab, relay, &json!(["OK", event["id"], true, ""]));
            }
        }
    }

    /// Plays a turn whose extra throws wait for the relays.
    pub fn play_turn<'a>(&mut self, tab: &'a mut Tab, is_foremost: bool) -> &'a mut Tab {
        // Forced play may take steps by itself, which leave more for the relays.
        while self.serve(tab).session().is_awaited() || !tab.commands.is_empty() {
            if tab.commands.is_empty() {
                assert!(!tab.session().awaits_agreed_throw());
                tab.step(is_foremost);
            }
        }
        tab
    }

    /// Lets the online client's timers run for so many seconds.
    pub fn pass<'a>(&mut self, seconds: f64, tab: &'a mut Tab) -> &'a mut Tab {
        let end = tab.now + 1000.0 * seconds;
        while let Some(due) = self.serve(tab).online.as_ref().unwrap().wake_at().filter(|&due| due < end) {
            tab.now = tab.now.max(due);
            tab.send_to_online(OnlineMessage::Tick);
        }
        tab.now = tab.now.max(end);
        tab
    }
}

fn tell(tab: &mut Tab, relay: usize, message: &Value) {
    tab.send_to_online(OnlineMessage::Heard(relay, frame(&message.to_string()).unwrap()));
}

pub fn fragment_of(link: &str) -> &str {
    link.split_once('#').unwrap().1
}

impl Tab {
    /// A first visit on a device with random numbers of its own.
    pub fn device(number: u64) -> Self {
        Self::open_with(Stored::new(), "speed=instant", number)
    }

    /// Begins a short game against a friend, and returns the invitation's fragment.
    pub fn invite(&mut self, name: &str) -> String {
        self.go(Route::NewGame).click("Online").act("Your name", name).click("Short game").click("Invite");
        self.copied_link()
    }

    pub fn join(&mut self, invitation: &str, name: &str) -> &mut Self {
        self.paste(invitation).act("Your name", name).click("Join")
    }

    /// The fragment of the link that the screen for the friend gives.
    pub fn copied_link(&mut self) -> String {
        self.go(Route::Friend).copy_link()
    }

    /// The fragment of the link that the screen on show gives. The screen is closed.
    pub fn copy_link(&mut self) -> String {
        let Some(ScreenEffect::Copy(link)) = self.click("Copy link").screen_effects.pop() else { panic!() };
        self.close();
        fragment_of(&link).to_owned()
    }

    /// Plays until it is the friend's turn, moving the foremost piece or the hindmost.
    pub fn play_turn_with(&mut self, is_foremost: bool) -> &mut Self {
        while self.settle().session().to_play() == Some(Player::Person) {
            assert!(!self.session().awaits_agreed_throw());
            self.step(is_foremost);
        }
        self
    }

    /// Throws, or moves the foremost piece or the hindmost.
    pub fn step(&mut self, is_foremost: bool) -> &mut Self {
        let moves = self.game().moves();
        match if is_foremost { moves.last() } else { moves.first() } {
            Some(legal) => self.tap(legal.from().number()),
            None => self.throw(),
        }
    }

    pub fn play_turn(&mut self) -> &mut Self {
        self.play_turn_with(true)
    }

    pub fn status(&self) -> OnlineStatus {
        games::status(&self.store(), self.session().id()).unwrap()
    }

    pub fn delivery(&self) -> DeliveryStatus {
        self.status().delivery
    }
}
