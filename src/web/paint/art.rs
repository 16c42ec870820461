//! The drawings and colours, made ready for the canvas once.

use wasm_bindgen::JsCast;
use web_sys::Path2d;

use super::drawings::{self, Layer, Paint};
use super::pen::{Ink, Pen, Stops, ink, path};
use crate::board::geometry::{Point, Rect, point};
use crate::board::shapes::{MOTIFS, Motif, SHIELD};
use crate::rules::PerSide;
use crate::web::dom;

/// A drawing's layers, each with its ink and, if it is a line, its width.
pub struct Drawing(Vec<(Path2d, Ink, Option<f32>)>);

impl Drawing {
    fn new(pen: &Pen, layers: &[Layer]) -> Self {
        let prepare = |&(data, paint): &Layer| match paint {
            Paint::Fill(colour) => (path(data), ink(colour), None),
            Paint::Line(colour, width) => (path(data), ink(colour), Some(width)),
            Paint::Glaze(reach, stops) => {
                (path(data), pen.linear(point(-reach, 0.0), point(reach, 0.0), stops), None)
            }
        };
        Self(layers.iter().map(prepare).collect())
    }

    pub fn draw(&self, pen: &Pen) {
        for (path, ink, width) in &self.0 {
            match width {
                Some(width) => pen.stroke_path(path, ink, *width),
                None => pen.fill_path(path, ink),
            }
        }
    }

    /// The shape of its first layer, which is its silhouette.
    pub fn outline(&self) -> &Path2d {
        &self.0[0].0
    }
}

pub struct Art {
    /// Whether the system forces its own colours. The table is then flat, in those colours.
    pub flat: bool,
    pub pieces: PerSide<Drawing>,
    pub blank_stick: Drawing,
    pub painted_stick: Drawing,
    pub feather: Drawing,
    /// The pictures of the houses in the order of their squares, each with its solid parts, lines and details.
    pub houses: [(&'static Motif, [Path2d; 3]); 4],
    pub arrowhead: Path2d,
    pub shield: Path2d,
    /// The joints of a wall, from the middle of one square to that of the next.
    pub bricks: Path2d,
    digits: [Path2d; 10],
    /// A round soft shadow of radius 50.
    pub shade: Ink,
}

impl Art {
    pub fn new(pen: &Pen) -> Self {
        let drawing = |layers| Drawing::new(pen, layers);
        Self {
            flat: dom::media_matches("(forced-colors: active)"),
            pieces: PerSide([drawing(drawings::CONE), drawing(drawings::SPOOL)]),
            blank_stick: drawing(drawings::BLANK_STICK),
            painted_stick: drawing(drawings::PAINTED_STICK),
            feather: drawing(drawings::FEATHER),
            houses: MOTIFS.map(|motif| (motif, [motif.solid, motif.lines, motif.detail].map(path))),
            arrowhead: path("M-34-50 46 0-34 50-16 0z"),
            bricks: path("M0-13h100M0 13h100M25-38v25M75-38v25M0-13v26M50-13v26M25 13v25M75 13v25"),
            shield: path(SHIELD),
            digits: drawings::DIGITS.map(path),
            shade: pen.radial(point(0.0, 0.0), 50.0, &[(0.45, "#1c100880"), (1.0, "#1c100800")]),
        }
    }

    /// For pictures alone, where there is no table.
    pub fn for_pictures() -> Self {
        Self::new(&Pen::new(dom::create("canvas").unchecked_into()))
    }

    /// A colour, or the system colour that stands for it when colours are forced.
    pub fn colour(&self, colour: &'static str, forced: &'static str) -> Ink {
        ink(if self.flat { forced } else { colour })
    }

    /// A surface lit from the top, or the plain background when colours are forced.
    pub fn surface(&self, pen: &Pen, area: Rect, stops: Stops) -> Ink {
        if self.flat { ink("Canvas") } else { pen.linear(area.at(0.0, 0.0), area.at(0.0, 1.0), stops) }
    }

    /// Writes a number below 100 with its middle at a point.
    pub fn numeral(&self, pen: &Pen, number: u8, centre: Point, size: f32, ink: &Ink) {
        let write = |digit: u8, aside: f32| {
            pen.within(centre + point(aside * size, 0.0), size, &|| {
                pen.stroke_path(&self.digits[usize::from(digit % 10)], ink, 13.0);
            });
        };
        if number >= 10 {
            write(number / 10, -0.29);
            write(number, 0.29);
        } else {
            write(number, 0.0);
        }
    }

    pub fn gold(&self) -> Ink {
        self.colour("#d9b25a", "CanvasText")
    }
}
