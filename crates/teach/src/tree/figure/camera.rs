//! Panning and zooming.

use maximin_document::scene::{Point, Rect, point};
use maximin_games::tree::Tree;

use super::{Layout, Style, crosswise};

/// Below this zoom labels are left out.
const LEGIBLE_ZOOM: f64 = 0.36;
/// At this zoom labels are easy to read.
const READING_ZOOM: f64 = 0.75;
const MARGIN: f64 = 10.0;
/// About the height to which the page lets a tree grow.
const USUAL_HEIGHT: f64 = 520.0;
/// A larger tree has no labels when it is whole, whichever way it grows.
const MOST_COMPARED: usize = 5000;

/// Whether `tree` is hard to read at this `width` when it grows downwards, and clearly larger when it grows across.
pub fn is_larger_across(tree: &Tree, width: f64) -> bool {
    let canvas = &Rect::sized(width, USUAL_HEIGHT);
    let zoom = |across| Camera::fitted(&Layout::new(tree, Style { across, ..Style::default() }), canvas).zoom;
    tree.nodes().len() <= MOST_COMPARED && {
        let down = zoom(false);
        down < READING_ZOOM && zoom(true) > 1.2 * down
    }
}

/// The way that `tree` grows: as `asked`, or else as suits its shape and this `width`.
pub fn shape(tree: &Tree, asked: Option<bool>, width: f64) -> Style {
    let crosswise = asked.is_none() && crosswise::applies(tree);
    Style { across: crosswise || asked.unwrap_or_else(|| is_larger_across(tree, width)), crosswise, ..Style::default() }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub zoom: f64,
    /// Where the root is on the canvas.
    pub origin: Point,
}

impl Camera {
    /// Shows the whole tree.
    pub fn fitted(layout: &Layout, canvas: &Rect) -> Self {
        Self::filling(layout, canvas, 1.15)
    }

    /// Shows the whole tree, at a zoom of at most `largest`.
    pub fn filling(layout: &Layout, canvas: &Rect, largest: f64) -> Self {
        let (whole, room) = (layout.bounds(0), |length: f64| (length - 2.0 * MARGIN).max(1.0));
        let zoom = (room(canvas.width()) / whole.width()).min(room(canvas.height()) / whole.height()).min(largest);
        Self { zoom, origin: canvas.centre().moved(-whole.centre().x * zoom, -whole.centre().y * zoom) }
    }

    /// The height of a canvas of this `width` on which the whole tree is as large as it gets.
    pub fn height_wanted(layout: &Layout, width: f64) -> f64 {
        let whole = layout.bounds(0);
        whole.height() * ((width - 2.0 * MARGIN) / whole.width()).min(1.0) + 2.0 * MARGIN
    }

    pub fn shows_labels(&self) -> bool {
        self.zoom >= LEGIBLE_ZOOM
    }

    pub fn project(&self, at: Point) -> Point {
        self.origin.moved(at.x * self.zoom, at.y * self.zoom)
    }

    pub fn project_rect(&self, rect: &Rect) -> Rect {
        let (first, last) = (self.project(point(rect.left, rect.top)), self.project(point(rect.right, rect.bottom)));
        Rect { left: first.x, top: first.y, right: last.x, bottom: last.y }
    }

    pub fn panned(self, right: f64, down: f64) -> Self {
        Self { origin: self.origin.moved(right, down), ..self }
    }

    /// Zooms by `factor`, keeping what is under `pivot` there.
    pub fn zoomed(self, factor: f64, pivot: Point) -> Self {
        let zoom = (self.zoom * factor).clamp(1e-7, 4.0);
        Self { zoom, origin: pivot.towards(self.origin, zoom / self.zoom) }
    }

    /// The nearest camera that shows labels and has `at` well inside the canvas; `None` if this one does.
    pub fn revealing(self, at: Point, canvas: &Rect) -> Option<Self> {
        let seen = self.project(at);
        if self.shows_labels() && canvas.encloses(&Rect::around(seen, MARGIN, MARGIN)) {
            return None;
        }
        let near = if self.shows_labels() { self } else { self.zoomed(READING_ZOOM / self.zoom, seen) };
        let inside = |value: f64, low: f64, high: f64| value.min(high - 70.0).max(low + 70.0) - value;
        Some(near.panned(inside(seen.x, canvas.left, canvas.right), inside(seen.y, canvas.top, canvas.bottom)))
    }
}
