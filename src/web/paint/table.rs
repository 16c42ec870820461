//! Paints the table, and then only what changes on it.

use wasm_bindgen::JsCast;

use super::art::Art;
use super::canvas::{Canvas, pixel_ratio};
use super::pen::Pen;
use super::{furniture, play, sticks, victory};
use crate::board::geometry::{Rect, point};
use crate::board::layout::Layout;
use crate::board::markings::Markings;
use crate::board::scene::Frame;
use crate::rules::{RuleSet, Side};
use crate::web::dom;

/// What the furniture depends on: the layout, the pixel ratio, the number of places in a tray and the rules' marks.
type FurnitureKey = (Layout, f32, u8, Markings);

pub struct Painter {
    canvas: Canvas,
    art: Art,
    shown: Option<(FurnitureKey, Frame)>,
}

impl Painter {
    pub fn new() -> Self {
        let canvas = Canvas::new(dom::by_id("canvas").unchecked_into());
        Self { art: Art::new(canvas.pen()), canvas, shown: None }
    }

    pub fn paint(&mut self, layout: &Layout, rules: RuleSet, frame: Frame) {
        let art = &self.art;
        let ratio = pixel_ratio();
        let slots = rules.pieces.get();
        let markings = frame.scene.markings;
        let furniture_key = (*layout, ratio, slots, markings);
        let draw_background = |pen: &mut Pen| {
            pen.fit(layout.bounds(), ratio);
            furniture::table(pen, art, layout, slots, markings);
        };
        let shown = self.shown.take().filter(|shown| shown.0 == furniture_key);
        let damage = shown.as_ref().and_then(|(_, shown)| frame.damage(shown, layout));
        if shown.is_none() || damage.is_some() {
            self.canvas.paint(damage, &draw_background, &|pen| {
                draw(pen, art, layout, &frame, damage.unwrap_or(layout.bounds()))
            });
        }
        self.shown = Some((furniture_key, frame));
    }
}

/// Draws at least what lies within `area`.
fn draw(pen: &Pen, art: &Art, layout: &Layout, frame: &Frame, area: Rect) {
    if frame.are_sticks_marked {
        pen.rounded(layout.mat, 12.0).stroke(&art.colour("#4a3720", "Canvas"), 6.0);
        pen.stroke(&art.colour("#ffdf86", "CanvasText"), 3.5);
    }
    if let Some(slot) = frame.open_slot {
        pen.within(slot.at, slot.size, &|| play::open_slot(pen, art));
    }
    if frame.sticks.iter().any(|stick| stick.bounds().overlaps(area)) {
        sticks::sticks(pen, art, &frame.sticks);
    }
    let (centre, radius) = layout.count_disc();
    if let Some(count) = frame.count
        && layout.count_bounds().overlaps(area)
    {
        pen.within(centre, 100.0, &|| {
            let is_for_far_edge = layout.far_edge.is_some() && frame.active == Side::Dark;
            pen.face(point(if is_for_far_edge { -1.0 } else { 1.0 }, 0.0));
            sticks::count(pen, art, count, point(0.0, 0.0), radius);
        });
    }
    play::scene(pen, art, layout.board, &frame.scene, area);
    if let Some((winner, fraction)) = frame.celebration {
        victory::celebration(pen, art, layout.board, layout.size, winner, fraction);
    }
}
