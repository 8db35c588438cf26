//! Where the corners of a triangle or a tetrahedron stand in a figure.

use std::f64::consts::TAU;

use itertools::Itertools;
use maximin_document::scene::{Point, Rect, point};

/// The room beside a triangle, and that above and below it, for its grips and names.
const MARGINS: [f64; 2] = [36.0, 46.0];
/// How far a tetrahedron is tipped towards the reader, in radians.
const TILT: f64 = 0.35;

/// A corner for each player, the first at the top. A point is given by its weights on them, which sum to 1.
pub struct Simplex {
    pub corners: Vec<Point>,
    /// Whether each corner of a tetrahedron is nearer to the reader than its centre.
    is_near: Vec<bool>,
}

impl Simplex {
    pub fn triangle(whole: &Rect) -> Self {
        let height = 3.0_f64.sqrt() / 2.0;
        let side = (whole.width() - 2.0 * MARGINS[0]).min((whole.height() - 2.0 * MARGINS[1]) / height).max(1.0);
        let Rect { left, top, right, bottom } =
            Rect::around(point(whole.centre().x, MARGINS[1] + side * height / 2.0), side, side * height);
        Self {
            corners: vec![point(left.midpoint(right), top), point(left, bottom), point(right, bottom)],
            is_near: Vec::new(),
        }
    }

    /// Turned round its upright axis by `degrees`. Its size does not change with the turn.
    pub fn tetrahedron(whole: &Rect, degrees: f64) -> Self {
        let reach = 8.0_f64.sqrt() / 3.0;
        let (top, bottom) = (TILT.cos(), TILT.cos() / 3.0 + reach * TILT.sin());
        let radius = ((whole.width() / 2.0 - 30.0) / reach).min((whole.height() - 60.0) / (top + bottom)).max(1.0);
        let base = (0..3).map(|at| degrees.to_radians() + TAU * (f64::from(at) - 1.0) / 3.0);
        let in_space = [[0.0, 1.0, 0.0]]
            .into_iter()
            .chain(base.map(|angle| [reach * angle.sin(), -1.0 / 3.0, reach * angle.cos()]));
        let centre = whole.centre().moved(0.0, radius * (top - bottom) / 2.0);
        let seen = |[x, y, z]: [f64; 3]| {
            (
                centre.moved(radius * x, radius * (z * TILT.sin() - y * TILT.cos())),
                y * TILT.sin() + z * TILT.cos() > 0.0,
            )
        };
        let (corners, is_near) = in_space.map(seen).unzip();
        Self { corners, is_near }
    }

    pub fn pixel(&self, weights: &[f64]) -> Point {
        let weighted = self.corners.iter().zip(weights);
        weighted.fold(Point::default(), |sum, (corner, weight)| sum.moved(corner.x * weight, corner.y * weight))
    }

    /// The weights of a pixel on a triangle's corners. Outside it some are negative.
    pub fn weights(&self, at: Point) -> [f64; 3] {
        let [top, left, right] = [0, 1, 2].map(|corner| self.corners[corner]);
        let first = (right.y - at.y) / (right.y - top.y);
        let second = (right.x - at.x) / (right.x - left.x) - first / 2.0;
        [first, second, 1.0 - first - second]
    }

    /// Each edge, and whether it is hidden. A face looks away from the reader if the corner opposite it is near.
    pub fn edges(&self) -> Vec<([Point; 2], bool)> {
        let is_hidden = |a, b| {
            self.is_near.iter().enumerate().filter(|&(other, &near)| near && other != a && other != b).count() == 2
        };
        (0..self.corners.len())
            .tuple_combinations()
            .map(|(a, b)| ([self.corners[a], self.corners[b]], is_hidden(a, b)))
            .collect()
    }
}

/// The corners of a convex polygon, in their order round it.
pub fn in_turn(mut corners: Vec<Point>) -> Vec<Point> {
    let share = 1.0 / corners.len() as f64;
    let centre = corners.iter().fold(Point::default(), |sum, corner| sum.moved(corner.x * share, corner.y * share));
    let angle = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    corners
}
