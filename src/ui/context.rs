//! What every screen works with.

use std::sync::Arc;

use super::effect::{Request, ScreenEffect};
use super::online_task::RelayHealth;
use super::route::Route;
use crate::ai::Question;
use crate::board::geometry::Point;
use crate::board::motion::{Motion, MotionKind};
use crate::formats::engine_messages::PlainQuestion;
use crate::formats::own_set_v1::OwnSet;
use crate::formats::progress_v1::Progress;
use crate::formats::write_game;
use crate::insight::Appraisal;
use crate::session::{IdAndSeed, Seats, Session};
use crate::store::journey::Journey;
use crate::store::progress::{self, ProgressCache};
use crate::store::{Archive, Store};
use crate::text::{Language, Narrator, Words};

/// What the screens are told of the browser.
#[derive(Clone, Debug)]
pub struct Environment {
    /// The size of the window.
    pub window: Point,
    /// The opening number of the wide screen that is in the page, and how far it is scrolled.
    pub scroll: Option<(u32, u32)>,
    /// The time, in milliseconds.
    pub now: f64,
    /// Whether the system asks for less motion.
    pub reduced_motion: bool,
    /// For a game that begins now.
    pub next_game: IdAndSeed,
    /// Days since 1970, by the local calendar.
    pub today: u32,
    /// The page's address, with no fragment.
    pub address: String,
    /// The addresses of the site's relays.
    pub relays: Vec<String>,
    /// Whether the system has a share sheet.
    pub can_share: bool,
    /// Whether the player has allowed notifications, or `None` where the page cannot show any.
    pub may_notify: Option<bool>,
    /// Whether the page is a frame in another.
    pub is_embedded: bool,
    /// Whether the page is on a museum's screen, with no way out of it.
    pub is_kiosk: bool,
    /// Whether the whole release has been kept for play with no network.
    pub works_offline: bool,
    /// Whether one of the device's own voices speaks a language. Asking starts the system's speech service.
    pub has_voice: fn(Language) -> bool,
    /// Writes milliseconds since 1970 as a date and a time.
    pub date: fn(u64) -> String,
    /// The day since 1970 on which such a time falls, by the local calendar.
    pub day_of: fn(u64) -> u32,
    /// Writes such a day as a date.
    pub day_name: fn(u32) -> String,
}

impl Environment {
    /// Milliseconds since 1970.
    pub fn time(&self) -> u64 {
        self.next_game.id.started
    }
}

pub struct ScreenContext {
    pub words: Words,
    pub environment: Environment,
    /// A copy of the table's. Changes to it are sent there.
    pub store: Store,
    pub archive: Archive,
    pub progress_cache: ProgressCache,
    /// The player's own game.
    pub own_game: Session,
    /// The game on the table: the player's own, unless a mode has laid another over it.
    pub on_table: Session,
    /// Whether the browser has agreed not to erase storage by itself.
    pub is_storage_kept: bool,
    /// How each relay has done, if the player has had them checked on this screen.
    pub relay_health: Vec<RelayHealth>,
    /// The ids of the folded parts that the player has opened on this screen.
    pub unfolded: Vec<String>,
    /// Whether another screen lies under the one on show.
    pub can_go_back: bool,
    /// The set that "I have my own set" hands to Play.
    pub set_to_play: Option<OwnSet>,
    pub effects: Vec<ScreenEffect>,
    /// What just happened, to be shown and heard at the foot of the screen.
    pub note: String,
}

impl ScreenContext {
    pub fn narrator<'a>(&'a self, session: &'a Session) -> Narrator<'a> {
        Narrator { words: &self.words, seats: session.seats() }
    }

    /// Speaks of a position that belongs to no game, and so of Light and Dark.
    pub fn plain_narrator(&self) -> Narrator<'_> {
        Narrator { words: &self.words, seats: Seats::TWO_PEOPLE }
    }

    /// Whether the player may be shown the best moves of a game that is not over.
    pub fn allows_hints(&self, session: &Session) -> bool {
        session.policy().allows_hints && !self.store.settings().bans_hints_at(self.environment.time())
    }

    /// Whether the page is the player's own, and not a frame or a museum's screen, to which nobody comes back.
    pub fn is_personal(&self) -> bool {
        !self.environment.is_embedded && !self.environment.is_kiosk
    }

    /// Whether a game against a friend may be begun or sent.
    pub fn allows_online(&self) -> bool {
        self.is_personal() && !self.store.settings().bans_online_at(self.environment.time())
    }

    pub fn can_open(&self, route: &Route) -> bool {
        !(self.environment.is_kiosk && route.leads_out()) && (self.is_personal() || !route.is_personal())
    }

    pub fn progress(&self) -> Arc<Progress> {
        self.progress_cache.get(&self.store)
    }

    pub fn journey(&self) -> Journey {
        Journey::of(&self.store, &self.archive, &self.progress(), None)
    }

    pub fn add_progress(&mut self, news: Progress) {
        self.progress_cache.merge(&mut self.store, news);
    }

    /// Adds a game whose appraisal is complete to the player's progress, if it counts and is not there yet.
    pub fn rate(&mut self, session: &Session, appraisal: &Appraisal) {
        if let Ok(side) = progress::rated_side(session)
            && progress::lacks(&self.progress(), session)
        {
            self.add_progress(progress::earned(session, side, appraisal, self.environment.today));
        }
    }

    /// Asks something of the table, which first gets the changes to the store so far.
    pub fn request(&mut self, request: Request) {
        self.send_changes();
        self.effects.push(ScreenEffect::Request(request));
    }

    pub fn send_changes(&mut self) {
        let changes = self.store.take_changes();
        if !changes.is_empty() {
            self.effects.push(ScreenEffect::Request(Request::Store(changes)));
        }
    }

    /// The answer comes to [`Screen::hear`](super::Screen::hear).
    pub fn ask(&mut self, question: Question) {
        self.request(Request::Ask(PlainQuestion::new(question)));
    }

    pub fn play(&mut self, session: &Session) {
        self.request(Request::Play { save: write_game(session), remark: String::new() });
    }

    /// Begins an animation at the player's speed, and asks for its sounds.
    pub fn start_motion(&mut self, kind: MotionKind) -> Motion {
        let settings = self.store.settings();
        let stretch = if self.environment.reduced_motion { 0.0 } else { settings.speed.stretch() };
        if settings.volume > 0 {
            for (sound, delay) in kind.stretched_sounds(stretch) {
                self.request(Request::Sound(sound, delay));
            }
        }
        Motion::new(kind, self.environment.now, stretch)
    }

    pub fn focus(&mut self, id: &str) {
        self.effects.push(ScreenEffect::Focus(id.to_owned()));
    }

    pub fn announce(&mut self, text: String) {
        self.effects.push(ScreenEffect::Announce(text));
    }
}
