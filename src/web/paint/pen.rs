//! The canvas context, in the app's units.
//!
//! Canvas calls fail only on a negative radius or a malformed colour, and then draw nothing.

use std::cell::RefCell;
use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use crate::board::geometry::{Point, Rect, point};

/// Colours along a gradient, each with its place from 0 to 1.
pub type Stops<'a> = &'a [(f32, &'a str)];

#[wasm_bindgen]
extern "C" {
    /// The context again, with style setters that take a ready JavaScript value.
    type Styled;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Styled, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Styled, style: &JsValue);
}

/// A colour or a gradient.
#[derive(Clone)]
pub struct Ink(JsValue);

thread_local! {
    /// Handing a text to the browser takes longer than painting with it.
    static INKS: RefCell<Vec<(&'static str, Ink)>> = const { RefCell::new(Vec::new()) };
}

pub fn ink(colour: &'static str) -> Ink {
    INKS.with_borrow_mut(|inks| {
        if let Some((_, ink)) = inks.iter().find(|(known, _)| std::ptr::eq(*known, colour)) {
            return ink.clone();
        }
        let ink = Ink(colour.into());
        inks.push((colour, ink.clone()));
        ink
    })
}

pub fn path(data: &str) -> Path2d {
    Path2d::new_with_path_string(data).expect_throw("no Path2D")
}

pub struct Pen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Device pixels to a unit, across and down.
    ratio: Point,
}

impl Pen {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        let context = canvas.get_context("2d").ok().flatten().expect_throw("no canvas").unchecked_into();
        Self { canvas, context, ratio: point(1.0, 1.0) }
    }

    /// Clears the canvas and makes it show `view`, with so many device pixels to a unit.
    pub fn fit(&mut self, view: Rect, ratio: f32) {
        let (width, height) = ((view.width * ratio).round(), (view.height * ratio).round());
        self.canvas.set_width(width as u32);
        self.canvas.set_height(height as u32);
        self.ratio = point(width / view.width, height / view.height);
        self.scale(self.ratio.x, self.ratio.y);
        self.translate(point(-view.x, -view.y));
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
    }

    /// Copies the whole device pixels under an area from a canvas of the same size, and draws on those alone.
    pub fn redraw(&self, area: Rect, background: &Self, draw: &dyn Fn()) {
        let (x, y) = ((area.x * self.ratio.x).floor(), (area.y * self.ratio.y).floor());
        let (right, bottom) = ((area.right() * self.ratio.x).ceil(), (area.bottom() * self.ratio.y).ceil());
        let [x, y, width, height] = [x, y, right - x, bottom - y].map(f64::from);
        self.isolated(&|| {
            let _ = self.context.reset_transform();
            self.context.clear_rect(x, y, width, height);
            self.context.begin_path();
            self.context.rect(x, y, width, height);
            self.context.clip();
            let _ = self.context.draw_image_with_html_canvas_element(&background.canvas, 0.0, 0.0);
            self.scale(self.ratio.x, self.ratio.y);
            draw();
        });
    }

    /// Draws with the origin at a point and a hundred units to `size`; any change of state is undone.
    pub fn within(&self, origin: Point, size: f32, draw: &dyn Fn()) {
        self.context.save();
        let scale = f64::from(size / 100.0);
        let _ = self.context.transform(scale, 0.0, 0.0, scale, origin.x.into(), origin.y.into());
        draw();
        self.context.restore();
    }

    /// Draws, and then undoes any change of state.
    pub fn isolated(&self, draw: &dyn Fn()) {
        self.within(Point::default(), 100.0, draw);
    }

    pub fn translate(&self, by: Point) {
        let _ = self.context.translate(by.x.into(), by.y.into());
    }

    pub fn scale(&self, x: f32, y: f32) {
        let _ = self.context.scale(x.into(), y.into());
    }

    pub fn rotate(&self, radians: f32) {
        let _ = self.context.rotate(radians.into());
    }

    /// Turns the x axis to where a step points.
    pub fn face(&self, step: Point) {
        let [x, y] = [step.x, step.y].map(|part| f64::from(part / step.length()));
        let _ = self.context.transform(x, y, -y, x, 0.0, 0.0);
    }

    /// Breaks the lines that follow into dashes, or with no pattern makes them whole again. A first dash of almost no
    /// length makes beads.
    pub fn dashes(&self, pattern: &[f32]) {
        let lengths: Array = pattern.iter().map(|&length| JsValue::from(length)).collect();
        let _ = self.context.set_line_dash(&lengths);
        let is_round = pattern.first().is_none_or(|&dash| dash < 0.1);
        self.context.set_line_cap(if is_round { "round" } else { "butt" });
    }

    /// The width of a device pixel.
    pub fn hairline(&self) -> f32 {
        0.99 / self.ratio.x
    }

    pub fn opacity(&self, opacity: f32) {
        self.context.set_global_alpha(opacity.into());
    }

    pub fn linear(&self, from: Point, to: Point, stops: Stops) -> Ink {
        coloured(
            self.context.create_linear_gradient(from.x.into(), from.y.into(), to.x.into(), to.y.into()),
            stops,
        )
    }

    pub fn radial(&self, centre: Point, radius: f32, stops: Stops) -> Ink {
        let (x, y) = (centre.x.into(), centre.y.into());
        let gradient = self.context.create_radial_gradient(x, y, 0.0, x, y, radius.max(0.0).into());
        gradient.map_or_else(|_| ink("#0000"), |gradient| coloured(gradient, stops))
    }

    /// Begins a shape.
    pub fn rounded(&self, at: Rect, radius: f32) -> &Self {
        let corners = [at.at(1.0, 0.0), at.at(1.0, 1.0), at.at(0.0, 1.0), at.at(0.0, 0.0)];
        self.line(&[at.at(0.5, 0.0)]);
        for (index, corner) in corners.into_iter().enumerate() {
            let next = corners[(index + 1) % 4];
            let _ = self.context.arc_to(
                corner.x.into(),
                corner.y.into(),
                next.x.into(),
                next.y.into(),
                radius.into(),
            );
        }
        self.context.close_path();
        self
    }

    /// Begins a shape.
    pub fn circle(&self, centre: Point, radius: f32) -> &Self {
        self.context.begin_path();
        let _ = self.context.arc(centre.x.into(), centre.y.into(), radius.into(), 0.0, TAU);
        self
    }

    /// Begins a shape.
    pub fn line(&self, points: &[Point]) -> &Self {
        self.context.begin_path();
        for at in points {
            self.context.line_to(at.x.into(), at.y.into());
        }
        self
    }

    /// Begins a shape: a line whose corners are rounded over this reach.
    pub fn winding(&self, points: &[Point], reach: f32) -> &Self {
        self.line(&points[..1]);
        for three in points.windows(3) {
            let corner = three[1];
            let [before, after] = [three[0], three[2]]
                .map(|end| corner.toward(end, (reach / (end - corner).length()).min(0.5)));
            self.context.line_to(before.x.into(), before.y.into());
            self.context.quadratic_curve_to(corner.x.into(), corner.y.into(), after.x.into(), after.y.into());
        }
        if let Some(end) = points.last() {
            self.context.line_to(end.x.into(), end.y.into());
        }
        self
    }

    /// Adds a separate curve to the shape.
    pub fn curve(&self, from: Point, control: Point, to: Point) -> &Self {
        self.context.move_to(from.x.into(), from.y.into());
        self.context.quadratic_curve_to(control.x.into(), control.y.into(), to.x.into(), to.y.into());
        self
    }

    pub fn fill(&self, ink: &Ink) -> &Self {
        self.styled().set_fill(&ink.0);
        self.context.fill();
        self
    }

    pub fn stroke(&self, ink: &Ink, width: f32) -> &Self {
        self.set_line(ink, width);
        self.context.stroke();
        self
    }

    pub fn fill_rect(&self, at: Rect, ink: &Ink) {
        self.styled().set_fill(&ink.0);
        self.context.fill_rect(at.x.into(), at.y.into(), at.width.into(), at.height.into());
    }

    pub fn fill_path(&self, path: &Path2d, ink: &Ink) {
        self.styled().set_fill(&ink.0);
        self.context.fill_with_path_2d(path);
    }

    pub fn stroke_path(&self, path: &Path2d, ink: &Ink, width: f32) {
        self.set_line(ink, width);
        self.context.stroke_with_path(path);
    }

    fn set_line(&self, ink: &Ink, width: f32) {
        self.styled().set_stroke(&ink.0);
        self.context.set_line_width(width.into());
    }

    fn styled(&self) -> &Styled {
        self.context.unchecked_ref()
    }
}

fn coloured(gradient: CanvasGradient, stops: Stops) -> Ink {
    for &(place, colour) in stops {
        let _ = gradient.add_color_stop(place, colour);
    }
    Ink(gradient.into())
}
