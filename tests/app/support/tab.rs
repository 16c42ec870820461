//! The page without a browser.

use std::collections::{BTreeMap, VecDeque};

use senet::ai::Question;
use senet::board::geometry::point;
use senet::board::scene::Frame;
use senet::board::{self, Gesture, Spot};
use senet::formats;
use senet::online::client::{self, Moment, OnlineClient};
use senet::online::hash::labelled;
use senet::online::relay::SocketCommand;
use senet::play::{self, Controls, Stage, TableInput, show};
use senet::rules::{Game, Side, Square};
use senet::session::{GameId, IdAndSeed, Seed, Session};
use senet::settings::Settings;
use senet::shell::bridge::{decode, encode};
use senet::shell::link::fragment;
use senet::shell::message::{PageEffect, PageMessage};
use senet::shell::page::{Page, Venue};
use senet::shell::screens::{self, Screens};
use senet::store::results::Totals;
use senet::store::{Archive, Change, Store, games, kept};
use senet::text::Words;
use senet::ui::{self, Environment, Request};

pub const RELAYS: [&str; 2] = ["wss://one.example", "wss://two.example"];

pub type Stored = BTreeMap<String, String>;

/// Both programs, with a clock, a storage and an engine. They talk in bytes, as they do in a browser.
pub struct Tab {
    pub page: Page,
    pub screens: Screens,
    pub stored: Stored,
    /// What the browser's database holds, unless it has none.
    pub database: Option<Stored>,
    /// Whether storage and the database refuse every text.
    pub is_full: bool,
    /// Whether the screens and the online client fail to come when they are asked for.
    pub is_cut_off: bool,
    /// Whether the database answers only on [`run_database`](Self::run_database).
    pub is_database_slow: bool,
    database_task: Option<ui::ScreenEffect>,
    pub now: f64,
    /// Days since 1970.
    pub today: u32,
    pub effects: Vec<PageEffect>,
    /// What the screens have left for the browser to do.
    pub screen_effects: Vec<ui::ScreenEffect>,
    pub unanswered: Vec<Question>,
    requests: VecDeque<Request>,
    venue: Venue,
    pub online: Option<OnlineClient>,
    /// What the online client has left for the browser to do with each relay's socket.
    pub commands: Vec<(usize, SocketCommand)>,
    /// Tells this tab's random numbers from another's.
    seed: u64,
}

pub fn next_game(number: u64) -> IdAndSeed {
    IdAndSeed { id: GameId { started: number, number: 7 }, seed: Seed(number) }
}

pub fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

pub fn choose(spot: Spot) -> TableInput {
    TableInput::Board(board::BoardInput::Choose(spot))
}

pub fn pointer(gesture: Gesture) -> TableInput {
    TableInput::Board(board::BoardInput::Pointer(gesture))
}

fn environment(now: f64) -> Environment {
    Environment {
        window: point(1280.0, 800.0),
        scroll: None,
        now,
        reduced_motion: false,
        next_game: next_game(1000 + now as u64),
        today: 20_000,
        address: "https://example.org/".to_owned(),
        relays: RELAYS.map(str::to_owned).to_vec(),
        may_notify: Some(true),
        can_share: false,
        is_embedded: false,
        is_kiosk: false,
        works_offline: false,
        has_voice: |language| language.tag == "en",
        date: |time| time.to_string(),
        day_of: |time| (time / 86_400_000) as u32,
        day_name: formats::day::write,
    }
}

impl Tab {
    /// A first visit, for two people unless the link says otherwise.
    pub fn open(link: &str) -> Self {
        Self::open_with(Stored::new(), &format!("opponent=human&{link}"), 1)
    }

    pub fn open_with(stored: Stored, link: &str, seed: u64) -> Self {
        Self::open_in(Venue::Personal, stored, link, seed)
    }

    pub fn open_kiosk(link: &str) -> Self {
        Self::open_in(Venue::Kiosk, Stored::new(), link, 1)
    }

    pub fn open_in(venue: Venue, stored: Stored, link: &str, seed: u64) -> Self {
        let store = Store::new(stored.clone().into_iter().collect());
        let window = environment(0.0).window;
        let (page, effects) =
            Page::start(venue, store, fragment(link), window, next_game(seed), Words::for_table(), 0.0);
        Self::around(page, effects, stored, venue, seed)
    }

    fn around(page: Page, effects: Vec<PageEffect>, stored: Stored, venue: Venue, seed: u64) -> Self {
        let mut tab = Self {
            venue,
            online: None,
            commands: Vec::new(),
            seed,
            page,
            screens: Screens::new(environment(0.0)),
            stored,
            database: Some(Stored::new()),
            is_full: false,
            is_cut_off: false,
            is_database_slow: false,
            database_task: None,
            now: 0.0,
            today: environment(0.0).today,
            effects: Vec::new(),
            screen_effects: Vec::new(),
            unanswered: Vec::new(),
            requests: VecDeque::new(),
        };
        tab.carry_out(effects);
        tab
    }

    /// Opens the page again, where neither the screens nor the online client come.
    pub fn reload_cut_off(&self) -> Self {
        let window = environment(0.0).window;
        let (page, effects) = Page::start(
            Venue::Personal,
            self.store(),
            fragment(""),
            window,
            next_game(999),
            Words::for_table(),
            0.0,
        );
        let mut tab = Self::around(page, Vec::new(), self.stored.clone(), Venue::Personal, 999);
        tab.is_cut_off = true;
        tab.carry_out(effects);
        tab
    }

    pub fn reload(&self) -> Self {
        let mut tab = Self::open_with(self.stored.clone(), "", 999);
        tab.database = self.database.clone();
        tab
    }

    fn carry_out(&mut self, effects: Vec<PageEffect>) {
        let mut refused = Vec::new();
        for effect in effects {
            match &effect {
                PageEffect::Store(Change::Put(key, Some(_))) if self.is_full => refused.push(key.clone()),
                PageEffect::Store(Change::Put(key, Some(text))) => {
                    drop(self.stored.insert(key.clone(), text.clone()))
                }
                PageEffect::Store(Change::Put(key, None)) => drop(self.stored.remove(key)),
                PageEffect::Store(Change::SetAside { key, to }) => {
                    let text = self.stored.remove(key).unwrap();
                    assert_eq!(self.stored.insert(to.clone(), text), None, "{to} was in use");
                }
                PageEffect::Table(play::TableEffect::Ask(question)) => self.unanswered.push(*question),
                PageEffect::FetchScreens | PageEffect::FetchOnline if self.is_cut_off => {}
                PageEffect::FetchScreens => self.requests.push_back(Request::Ready),
                PageEffect::FetchOnline => {
                    self.online = Some(OnlineClient::new(&environment(0.0).relays));
                    self.requests.push_back(Request::OnlineReady);
                }
                PageEffect::TellOnline(news) => {
                    self.update_online(client::OnlineMessage::FromTable(decode(&encode(news)).unwrap()))
                }
                PageEffect::Tell(news) => {
                    self.update_screens(screens::ScreenMessage::FromTable(decode(&encode(news)).unwrap()))
                }
                _ => {}
            }
            self.effects.push(effect);
        }
        for key in refused {
            self.send(PageMessage::SaveFailed(key));
        }
        self.grant_requests();
    }

    /// Hears of all that another tab of the same browser has stored.
    pub fn follow(&mut self, other: &Self) -> &mut Self {
        self.stored = other.stored.clone();
        self.database = other.database.clone();
        for change in self.page.store().differences(&other.store()) {
            self.send(PageMessage::StoredElsewhere(change));
        }
        self
    }

    fn update_screens(&mut self, message: screens::ScreenMessage) {
        for effect in self.screens.update(
            message,
            Environment {
                is_kiosk: self.venue == Venue::Kiosk,
                is_embedded: self.venue == Venue::Embedded,
                today: self.today,
                ..environment(self.now)
            },
        ) {
            match effect {
                ui::ScreenEffect::Request(request) => {
                    self.requests.push_back(decode(&encode(&request)).unwrap())
                }
                ui::ScreenEffect::ReadArchive | ui::ScreenEffect::WriteArchive(_) => {
                    assert_eq!(self.database_task.replace(effect), None, "one task at a time")
                }
                other => self.screen_effects.push(other),
            }
        }
    }

    /// Does what the screens have asked of the database.
    pub fn run_database(&mut self) -> &mut Self {
        let answer = match (self.database_task.take(), &mut self.database) {
            (None, _) => return self,
            (Some(ui::ScreenEffect::WriteArchive(changes)), Some(database)) if !self.is_full => {
                for (key, text) in changes {
                    match text {
                        Some(text) => database.insert(key, text),
                        None => database.remove(&key),
                    };
                }
                screens::ScreenMessage::ArchiveWritten(true)
            }
            (Some(ui::ScreenEffect::WriteArchive(_)), _) => screens::ScreenMessage::ArchiveWritten(false),
            (Some(_), database) => {
                screens::ScreenMessage::ArchiveRead(database.clone().map(|all| all.into_iter().collect()))
            }
        };
        self.update_screens(answer);
        self.grant_requests();
        self
    }

    fn update_online(&mut self, message: client::OnlineMessage) {
        let random = labelled("test", &[&self.seed.to_le_bytes(), &self.now.to_le_bytes()]);
        let moment = Moment { now: self.now, id: self.next_game().id, random, is_visible: true };
        for effect in self.online.as_mut().unwrap().update(message, moment) {
            match effect {
                client::OnlineEffect::Request(request) => {
                    self.requests.push_back(decode(&encode(&request)).unwrap())
                }
                client::OnlineEffect::Relay(relay, order) => self.commands.push((relay, order)),
                client::OnlineEffect::ClaimActiveTab { .. } => {}
            }
        }
    }

    pub fn send_to_online(&mut self, message: client::OnlineMessage) -> &mut Self {
        self.now += 1.0;
        self.update_online(message);
        self.grant_requests();
        self
    }

    fn grant_requests(&mut self) {
        if let Some(request) = self.requests.pop_front() {
            self.request(request);
        } else if !self.is_database_slow {
            self.run_database();
        }
    }

    pub fn send(&mut self, message: PageMessage) -> &mut Self {
        self.now += 1.0;
        let effects = self.page.update(message, self.now, self.next_game());
        self.carry_out(effects);
        self
    }

    pub fn send_to_screens(&mut self, message: screens::ScreenMessage) -> &mut Self {
        self.now += 1.0;
        self.update_screens(message);
        self.grant_requests();
        self
    }

    pub fn request(&mut self, request: Request) -> &mut Self {
        self.send(PageMessage::Request(request))
    }

    pub fn input(&mut self, input: TableInput) -> &mut Self {
        self.send(PageMessage::Table(input))
    }

    pub fn next_game(&self) -> IdAndSeed {
        environment(self.now).next_game
    }

    /// What storage holds.
    pub fn store(&self) -> Store {
        Store::new(self.stored.clone().into_iter().collect())
    }

    pub fn kept(&self) -> Vec<Session> {
        let mut games = games::all(&self.store());
        games.extend(kept::older(&self.store(), &self.archive()));
        games
    }

    /// What the database holds.
    pub fn archive(&self) -> Archive {
        let mut archive = Archive::default();
        archive.load(self.database.clone().map(|all| all.into_iter().collect()));
        archive
    }

    pub fn totals(&self) -> Totals {
        kept::totals(&self.store(), &self.archive())
    }

    pub fn stage(&self) -> &Stage {
        self.page.table().stage()
    }

    pub fn session(&self) -> &Session {
        self.stage().session()
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn words(&self) -> &Words {
        &self.page.context().words
    }

    pub fn settings(&self) -> Settings {
        self.page.context().settings
    }

    pub fn is_busy(&self) -> bool {
        self.stage().is_busy(self.page.context())
    }

    pub fn controls(&self) -> Controls {
        show::controls(self.page.table(), self.page.context())
    }

    pub fn pieces(&self) -> [Vec<u8>; 2] {
        Side::BOTH.map(|side| self.game().position().pieces(side).numbers())
    }

    pub fn event(&self) -> &str {
        &self.page.table().status().event
    }

    pub fn prompt(&self) -> &str {
        &self.page.table().status().prompt
    }

    pub fn frame(&self) -> Frame {
        show::frame(self.stage(), self.page.context(), self.now)
    }
}
