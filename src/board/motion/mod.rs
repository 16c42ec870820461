//! Animations. The game changes first; a motion then shows what happened.

pub mod toss;
mod travel;

pub use travel::Travel;

use super::sound::Sound;
use crate::rules::Side;

/// What is being shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MotionKind {
    /// This side's sticks are in the air.
    Toss(Side),
    /// This side's pieces shake, since none can play the throw.
    Stuck(Side),
    /// A move.
    Travel(Travel),
    /// This side has won.
    Celebration(Side),
}

impl MotionKind {
    /// Milliseconds at normal speed.
    pub fn length(self) -> f32 {
        match self {
            Self::Toss(_) => toss::LENGTH,
            Self::Stuck(_) => 520.0,
            Self::Travel(travel) => travel.length(),
            Self::Celebration(_) => 2400.0,
        }
    }

    /// Whether a tap or a key ends it. A toss and a win run on, so hasty taps cannot choose a move
    /// or a rematch that nobody has seen.
    pub fn can_be_hurried(self) -> bool {
        matches!(self, Self::Stuck(_) | Self::Travel(_))
    }

    /// The animation's sounds, each with its delay. At instant speed only the last one plays.
    pub fn stretched_sounds(self, stretch: f32) -> impl Iterator<Item = (Sound, f32)> {
        let sounds = self.sounds();
        let skipped = if stretch > 0.0 { 0 } else { sounds.len().saturating_sub(1) };
        sounds.into_iter().skip(skipped).map(move |(sound, time)| (sound, time * stretch))
    }

    /// The animation's sounds, each with its time at normal speed.
    pub fn sounds(self) -> Vec<(Sound, f32)> {
        match self {
            Self::Toss(_) => toss::landings().map(|time| (Sound::Stick, time)).collect(),
            Self::Stuck(_) => vec![(Sound::NoMove, 0.0)],
            Self::Travel(travel) => travel.sounds(),
            Self::Celebration(_) => vec![(Sound::Win, 0.0)],
        }
    }
}

/// An animation that is running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub kind: MotionKind,
    pub started: f64,
    pub ends: f64,
}

impl Motion {
    /// An animation that begins now. `stretch` is how long things take, where normal speed is 1.
    pub fn new(kind: MotionKind, now: f64, stretch: f32) -> Self {
        Self { kind, started: now, ends: now + f64::from(kind.length() * stretch) }
    }

    /// How far it has run, from 0 to 1.
    pub fn fraction(self, now: f64) -> f32 {
        super::geometry::limit(((now - self.started) / (self.ends - self.started)) as f32, 0.0, 1.0)
    }
}
