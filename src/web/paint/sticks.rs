//! The sticks and their count.

use super::art::Art;
use super::pen::{Pen, ink, path};
use crate::board::geometry::{Point, point};
use crate::board::scene::{Count, Stick};

pub fn sticks(pen: &Pen, art: &Art, sticks: &[Stick; 4]) {
    let pose = |stick: &Stick, offset: Point, draw: &dyn Fn()| {
        pen.within(stick.at + offset * stick.length, stick.length * (1.0 + 0.2 * stick.lift), &|| {
            pen.rotate(stick.angle);
            // Seen on edge, a stick still has its thickness.
            pen.scale(stick.facing.abs().max(0.3), 1.0);
            draw();
        });
    };
    let shade = ink("#04161750");
    for stick in sticks {
        pose(stick, point(0.018 + 0.07 * stick.lift, 0.022), &|| {
            pen.fill_path(art.blank_stick.outline(), &shade)
        });
    }
    for stick in sticks {
        let face = if stick.facing > 0.0 { &art.blank_stick } else { &art.painted_stick };
        pose(stick, point(0.0, -0.26 * stick.lift), &|| face.draw(pen));
    }
}

pub fn count(pen: &Pen, art: &Art, count: Count, centre: Point, radius: f32) {
    let is_lost = matches!(count, Count::Lost(_));
    let (face, rim) = if is_lost { ("#f6e7df", "#b8321a") } else { ("#fff3cf", "#c9962f") };
    let rim = art.colour(rim, "CanvasText");
    let dark = art.colour("#2a1c0e", "CanvasText");
    pen.circle(centre + point(0.0, 2.0), radius + 1.0).fill(&ink("#00000045"));
    pen.circle(centre, radius * 0.94).fill(&art.colour(face, "Canvas")).stroke(&rim, 0.13 * radius);
    if is_lost {
        let reach = point(0.64, -0.64) * radius;
        pen.line(&[centre - reach, centre + reach])
            .stroke(&art.colour("#b8321a99", "CanvasText"), 0.13 * radius);
    }
    match count {
        Count::Steps(steps) | Count::Lost(steps) => art.numeral(pen, steps, centre, 1.3 * radius, &dark),
        Count::Again => pen.within(centre, radius, &|| {
            pen.stroke_path(&path("M42 20A46 46 0 1 1 36-29M42-58v33h-33"), &dark, 14.0);
        }),
    }
}
