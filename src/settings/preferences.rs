//! The settings, and their defaults.

use super::explained::Explained;
use crate::rules::Face;
use crate::session::Lineup;
use crate::text::Language;

/// The highest volume.
pub const LOUDEST: u8 = 10;

/// How quickly things move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// For following each step.
    Slow,
    /// The default.
    Normal,
    /// About twice as quick.
    Fast,
    /// No animation.
    Instant,
}

impl Speed {
    /// Every speed, slowest first.
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// The name in links and saves.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    /// How long things take, where normal speed is 1.
    pub(crate) const fn stretch(self) -> f32 {
        match self {
            Self::Slow => 1.6,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
            Self::Instant => 0.0,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toggle {
    /// "Throw for me".
    AutoThrow,
    /// The table plays an only move, an extra throw, and a throw that mostly brings no choice.
    ForcedPlay,
    /// The board's marks and notes.
    Guides,
    /// The bar that shows the chances of winning.
    ChanceBar,
    /// People throw real sticks, and enter the count.
    RealSticks,
}

impl Toggle {
    /// Every toggle.
    pub const ALL: [Self; 5] =
        [Self::AutoThrow, Self::ForcedPlay, Self::Guides, Self::ChanceBar, Self::RealSticks];

    /// The id of its checkbox.
    pub const fn key(self) -> &'static str {
        match self {
            Self::AutoThrow => "auto-throw",
            Self::ForcedPlay => "forced-play",
            Self::Guides => "guides",
            Self::ChanceBar => "chance-bar",
            Self::RealSticks => "real-sticks",
        }
    }
}

/// The player's preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// How quickly things move.
    pub speed: Speed,
    /// From 0, silent, to [`LOUDEST`].
    pub volume: u8,
    /// The players last chosen for a new game.
    pub opponent: Lineup,
    /// The language, if one has been chosen over the browser's.
    pub language: Option<Language>,
    /// The rules that have been explained.
    pub explained: Explained,
    /// How many lessons had been done when they were last left unfinished.
    pub lessons_done: usize,
    /// Whether two people at this device sit at opposite edges of it.
    pub is_face_to_face: bool,
    /// Whether the lessons, the notes and what happens are read aloud.
    pub reads_aloud: bool,
    /// Whether a tab that is out of sight shows a notification when a friend has played.
    pub notifies: bool,
    /// Whether the coach speaks after a costly move.
    pub has_coach: bool,
    /// The side of the sticks that the player's own set counts.
    pub counted_face: Face,
    /// When a teacher's ban on hints ends, in milliseconds since 1970.
    pub(crate) no_hints_until: u64,
    /// When a teacher's ban on play with a friend ends.
    pub(crate) no_online_until: u64,
    pub(crate) toggles: [bool; Toggle::ALL.len()],
}

impl Settings {
    /// Whether a toggle is on.
    pub const fn is_on(self, toggle: Toggle) -> bool {
        self.toggles[toggle as usize]
    }

    /// Whether a teacher's link has turned hints off on this device, at a time in milliseconds since 1970.
    pub(crate) fn bans_hints_at(self, time: u64) -> bool {
        time < self.no_hints_until
    }

    /// Whether a teacher's link has turned play with a friend off, likewise.
    pub(crate) fn bans_online_at(self, time: u64) -> bool {
        time < self.no_online_until
    }

    /// Turns a toggle on or off.
    pub const fn set(&mut self, toggle: Toggle, on: bool) {
        self.toggles[toggle as usize] = on;
    }
}

impl Default for Settings {
    fn default() -> Self {
        let mut settings = Self {
            speed: Speed::Normal,
            volume: LOUDEST,
            opponent: Lineup::GENTLE,
            language: None,
            explained: Explained::default(),
            lessons_done: 0,
            is_face_to_face: false,
            reads_aloud: false,
            notifies: false,
            has_coach: false,
            counted_face: Face::Blank,
            no_hints_until: 0,
            no_online_until: 0,
            toggles: Default::default(),
        };
        settings.set(Toggle::ForcedPlay, true);
        settings.set(Toggle::Guides, true);
        settings
    }
}
