//! How the sticks fly and come to rest.

use crate::board::geometry::{Rect, arc, ease, mix, point, progress, scatter, wave};
use crate::board::scene::Stick;
use crate::rules::Sticks;

/// Milliseconds at normal speed.
pub const LENGTH: f32 = 640.0;

/// The fraction of the toss at which each stick first meets the mat.
const LANDINGS: [f32; 4] = [0.56, 0.68, 0.5, 0.62];
const BOUNCE: f32 = 0.2;

/// When a stick meets the mat, in milliseconds at normal speed.
pub fn landings() -> impl Iterator<Item = f32> {
    (0..6).map(|index| (LANDINGS[index % 4] + if index < 4 { 0.0 } else { BOUNCE }) * LENGTH)
}

/// The sticks at rest. In pattern 0 they lie side by side. Any other scatters them, but hides no stick's face.
pub fn resting(room: Rect, sticks: Sticks, pattern: usize) -> [Stick; 4] {
    let length = (room.height * 0.7).min(room.width * 0.6);
    let least_pitch = 0.225 * length;
    let wildness = if pattern == 0 { 0.0 } else { 1.0 };
    let vary = |index: usize, aspect| wildness * scatter(4 * pattern + index, aspect);
    let slack = (room.width - 0.24 * length - 3.0 * least_pitch).min(0.9 * length) * (0.3 + 0.7 * wildness);
    // The upper ends share out the slack in one way and the lower ends in another, so sticks slant and none cross.
    let [upper, lower] = [0, 7].map(|aspect| {
        let shares: [f32; 5] = std::array::from_fn(|gap| {
            (1.0 + 0.95 * vary(gap, aspect)).powi(4) * if gap % 4 == 0 { 0.25 } else { 1.0 }
        });
        let whole: f32 = shares.iter().sum();
        std::array::from_fn::<_, 4, _>(|index| {
            (index as f32 - 1.5) * least_pitch + slack * (shares[..=index].iter().sum::<f32>() / whole - 0.5)
        })
    });
    std::array::from_fn(|index| {
        let slant = (upper[index] - lower[index]) / length;
        let slide = vary(index, 1) * ((room.height - length) / 2.0).min(0.2 * length) * 0.8;
        Stick {
            at: room.centre() + point((upper[index] + lower[index]) / 2.0 - slant * slide * 0.5, slide),
            length,
            angle: slant * (1.0 - 0.2 * slant * slant),
            facing: if sticks.is_blank(index) { 1.0 } else { -1.0 },
            lift: 0.0,
        }
    })
}

/// The sticks this fraction of the way through throw number `throws`.
pub fn flying(from: [Stick; 4], to: [Stick; 4], throws: usize, fraction: f32) -> [Stick; 4] {
    std::array::from_fn(|index| {
        let (from, to) = (from[index], to[index]);
        let vary = |aspect| scatter(4 * throws + index, aspect);
        let lands = LANDINGS[index];
        let flight = progress(fraction, 0.0, lands);
        let bounce = progress(fraction, lands, lands + BOUNCE);
        let rocking = progress(fraction, lands + BOUNCE, 1.0);
        let spent = 1.0 - (1.0 - progress(fraction, 0.0, lands + BOUNCE)).powi(2);

        let start_turns = if from.facing > 0.0 { 0.0 } else { 0.5 };
        let end_turns = if to.facing > 0.0 { 2.0 } else { 2.5 } + (index % 2) as f32;
        let turns = mix(start_turns, end_turns, spent) + 0.09 * wave(rocking) * (1.0 - rocking);
        let swing = vary(3) + 0.4 * vary(3).signum();
        Stick {
            at: from.at.toward(to.at, ease(spent))
                + point(0.14 * vary(4), 0.06 * vary(5)) * (to.length * arc(spent)),
            length: to.length,
            angle: mix(from.angle, to.angle, spent) + 0.62 * swing * arc(flight) - 0.1 * swing * arc(bounce),
            facing: wave(turns + 0.25),
            lift: (0.85 + 0.15 * vary(6)) * arc(flight) + 0.2 * arc(bounce),
        }
    })
}
