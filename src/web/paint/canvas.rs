//! A canvas on which only what has changed is painted again.

use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::pen::Pen;
use crate::board::geometry::Rect;
use crate::web::dom;

pub struct Canvas {
    pen: Pen,
    /// What never moves, painted once. The first frame does without, which brings it up sooner.
    background: Option<Pen>,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Self {
        Self { pen: Pen::new(element), background: None }
    }

    pub fn pen(&self) -> &Pen {
        &self.pen
    }

    /// `draw_background` also sizes the canvas, and `draw` paints what lies on that. Only the `damage` is painted, or
    /// with none, everything.
    pub fn paint(&mut self, damage: Option<Rect>, draw_background: &dyn Fn(&mut Pen), draw: &dyn Fn(&Pen)) {
        let Some(area) = damage else {
            self.background = None;
            draw_background(&mut self.pen);
            return draw(&self.pen);
        };
        let background = self.background.get_or_insert_with(|| {
            let mut background = Pen::new(dom::create("canvas").unchecked_into());
            draw_background(&mut background);
            background
        });
        self.pen.redraw(area, background, &|| draw(&self.pen));
    }
}

pub fn pixel_ratio() -> f32 {
    dom::window().device_pixel_ratio() as f32
}
