//! Paints the pictures in screens.

use web_sys::HtmlCanvasElement;

use super::art::Art;
use super::canvas::{Canvas, pixel_ratio};
use super::pen::Pen;
use super::{furniture, play, sticks, victory};
use crate::board::geometry::{Rect, point, rect};
use crate::board::motion::toss;
use crate::board::picture::{PICTURE_WIDTH, Picture};
use crate::board::scene::Count;
use crate::ui::Artwork;

const THROWS_VIEW: Rect = rect(0.0, 0.0, PICTURE_WIDTH, 128.0);
const EMBLEM_VIEW: Rect = rect(0.0, 0.0, 360.0, 124.0);

pub struct Illustration(Canvas);

impl Illustration {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        Self(Canvas::new(canvas))
    }

    /// Paints an artwork, where the canvas may show an earlier one.
    pub fn paint(&mut self, art: &Art, artwork: &Artwork, earlier: Option<&Artwork>) {
        let damage = match (artwork, earlier) {
            (Artwork::Picture(picture), Some(Artwork::Picture(earlier))) => picture.damage(earlier),
            _ => None,
        };
        self.0.paint(damage, &|pen| draw_background(pen, art, artwork), &|pen| draw(pen, art, artwork));
    }
}

fn draw_background(pen: &mut Pen, art: &Art, artwork: &Artwork) {
    // The style sheet scales most pictures, so they get pixels to spare.
    let generous = (1.1 * pixel_ratio()).max(2.0);
    match artwork {
        Artwork::Picture(Picture::Board { board, view, scene }) => {
            pen.fit(*view, generous);
            furniture::board(pen, art, *board, scene.markings);
        }
        Artwork::Picture(Picture::Toss { mat, .. }) => {
            pen.fit(*mat, pixel_ratio());
            furniture::mat(pen, art, mat.inset(2.0));
        }
        Artwork::Picture(Picture::Throws(_)) => {
            pen.fit(THROWS_VIEW, generous);
            furniture::mat(pen, art, THROWS_VIEW.inset(2.0));
        }
        Artwork::Emblem(_) => pen.fit(EMBLEM_VIEW, generous),
    }
}

fn draw(pen: &Pen, art: &Art, artwork: &Artwork) {
    match artwork {
        Artwork::Picture(Picture::Board { board, view, scene }) => {
            play::scene(pen, art, *board, scene, *view)
        }
        Artwork::Picture(Picture::Toss { sticks, count, .. }) => {
            sticks::sticks(pen, art, sticks);
            if let Some((count, centre, radius)) = *count {
                sticks::count(pen, art, count, centre, radius);
            }
        }
        Artwork::Picture(Picture::Throws(throws)) => {
            for (&(fallen, steps), column) in throws.iter().zip(0_u8..) {
                let place = rect(14.0 + 80.0 * f32::from(column), 4.0, 76.0, 82.0);
                sticks::sticks(pen, art, &toss::resting(place, fallen, 0));
                sticks::count(pen, art, Count::Steps(steps), place.at(0.5, 1.0) + point(0.0, 17.0), 16.0);
            }
        }
        Artwork::Emblem(winner) => {
            victory::emblem(pen, art, *winner, EMBLEM_VIEW.at(0.5, 0.45), EMBLEM_VIEW.width, 1.0);
        }
    }
}
