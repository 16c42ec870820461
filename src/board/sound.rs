//! The sounds, as notes and as the samples that those make.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::geometry::mix;

/// Samples a second.
pub const SAMPLE_RATE: f32 = 24_000.0;
/// Seconds until a note is at its peak.
const ATTACK: f32 = 0.004;
/// A note ends at e to the minus this of its peak, which is too faint to click.
const DECAY: f32 = 5.0;

/// Something that can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sound {
    /// A stick meets the mat.
    Stick,
    /// A piece touches a square.
    Hop,
    /// A swapped piece comes down.
    Swap,
    /// A piece falls in the Water.
    Splash,
    /// A piece reaches its tray.
    Home,
    /// A throw is lost.
    NoMove,
    /// The game is won.
    Win,
}

/// A sine tone that glides in pitch and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SineTone {
    /// Seconds after the sound begins.
    pub delay: f32,
    /// The first and last pitch, in hertz.
    pub pitch: (f32, f32),
    /// Seconds until it is silent.
    pub length: f32,
    /// Its peak, where 1 is full volume.
    pub volume: f32,
}

impl SineTone {
    fn mix_into(&self, samples: &mut Vec<f32>) {
        let start = (self.delay * SAMPLE_RATE) as usize;
        let count = self.length * SAMPLE_RATE;
        samples.resize(samples.len().max(start + count as usize), 0.0);
        let mut sine = 0.0;
        let mut cosine = 1.0;
        let mut volume = self.volume;
        for (index, sample) in samples.iter_mut().skip(start).take(count as usize).enumerate() {
            let angle = TAU / SAMPLE_RATE * mix(self.pitch.0, self.pitch.1, index as f32 / count);
            // Two shears by twice the sine of half an angle turn a point by that angle, with no trigonometry.
            let shear = angle * (1.0 - angle * angle / 24.0);
            sine += shear * cosine;
            cosine -= shear * sine;
            let risen = index as f32 / (ATTACK * SAMPLE_RATE);
            if risen > 1.0 {
                volume *= 1.0 - DECAY / count;
            }
            *sample += sine * volume * risen.min(1.0);
        }
    }
}

const fn glide(delay: f32, from: f32, to: f32, length: f32, volume: f32) -> SineTone {
    SineTone { delay, pitch: (from, to), length, volume }
}

const fn pluck(delay: f32, pitch: f32, length: f32) -> SineTone {
    glide(delay, pitch, pitch, length, 0.07)
}

impl Sound {
    /// The whole sound, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        for note in self.notes() {
            note.mix_into(&mut samples);
        }
        samples
    }

    /// The notes that make the sound.
    pub const fn notes(self) -> &'static [SineTone] {
        match self {
            Self::Stick => {
                const { &[glide(0.0, 1150.0, 900.0, 0.05, 0.07), glide(0.0, 2700.0, 2300.0, 0.025, 0.03)] }
            }
            Self::Hop => const { &[glide(0.0, 540.0, 360.0, 0.07, 0.09)] },
            Self::Swap => const { &[pluck(0.0, 440.0, 0.14), pluck(0.08, 330.0, 0.22)] },
            Self::Splash => {
                const {
                    &[
                        glide(0.0, 170.0, 520.0, 0.16, 0.1),
                        glide(0.13, 380.0, 950.0, 0.1, 0.05),
                        glide(0.24, 520.0, 1300.0, 0.08, 0.035),
                    ]
                }
            }
            Self::Home => const { &[pluck(0.0, 587.3, 0.3), pluck(0.1, 880.0, 0.5)] },
            Self::NoMove => const { &[glide(0.0, 247.0, 196.0, 0.28, 0.08)] },
            Self::Win => {
                const {
                    &[
                        pluck(0.2, 293.7, 0.9),
                        pluck(0.34, 392.0, 0.9),
                        pluck(0.48, 440.0, 0.9),
                        pluck(0.62, 587.3, 0.9),
                        pluck(0.9, 784.0, 1.6),
                        pluck(0.9, 392.0, 1.6),
                    ]
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn a_note_has_its_pitch_and_its_volume_after_its_delay() {
        for pitch in [196.0, 784.0, 2700.0] {
            let mut samples = Vec::new();
            pluck(0.5, pitch, 1.0).mix_into(&mut samples);
            let (silence, tone) = samples.split_at(SAMPLE_RATE as usize / 2);
            let waves = tone.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((waves as f32 - pitch).abs() <= 2.0, "{waves} waves for {pitch} Hz");
            assert!(peak(silence) == 0.0 && (0.065..0.08).contains(&peak(tone)), "{}", peak(tone));
        }
    }

    #[test]
    fn every_sound_is_soft_and_ends_without_a_click() {
        for sound in
            [Sound::Stick, Sound::Hop, Sound::Swap, Sound::Splash, Sound::Home, Sound::NoMove, Sound::Win]
        {
            let samples = sound.samples();
            assert!((0.05..0.2).contains(&peak(&samples)), "{sound:?}");
            assert!(samples[0] == 0.0 && peak(&samples[samples.len() - 50..]) < 0.002, "{sound:?}");
        }
    }
}
