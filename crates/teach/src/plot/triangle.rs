//! The triangle of three shares that sum to 1. A point of it is given by the first two.

use maximin_document::labels::clipped;
use maximin_document::scene::{Anchor, Ink, Label, Pen, Point, Rect, Scene, point, text_width};
use maximin_exact::{Rational, fraction};

use super::outline::Pair;

/// The height of an equilateral triangle, for a side of 1.
const HEIGHT: f64 = 0.866;
/// The room above and below, for the names of the corners.
const NAMES: f64 = 32.0;
const SIDES: f64 = 16.0;

/// The pixels of the corners: at the top, on the left and on the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Triangle([Point; 3]);

impl Triangle {
    /// The largest that `whole` has room for.
    pub fn within(whole: &Rect) -> Self {
        let side = (whole.width() - 2.0 * SIDES).min((whole.height() - 2.0 * NAMES) / HEIGHT).max(1.0);
        let Rect { left, top, right, bottom } = Rect::around(whole.centre(), side, side * HEIGHT);
        Self([point(left.midpoint(right), top), point(left, bottom), point(right, bottom)])
    }

    pub fn bounds(&self) -> Rect {
        let [top, left, right] = self.0;
        Rect { left: left.x, top: top.y, right: right.x, bottom: right.y }
    }

    pub fn pixel(&self, [first, second]: Pair) -> Point {
        let [top, left, right] = self.0;
        right.towards(top, first).moved(second * (left.x - right.x), 0.0)
    }

    /// The shares at a pixel. Outside the triangle they are those of a point on its rim nearby.
    pub fn value(&self, at: Point) -> Pair {
        let [top, left, right] = self.0;
        let first = (right.y - at.y) / (right.y - top.y);
        let second = (right.x - at.x) / (right.x - left.x) - first / 2.0;
        let shares = [first, second, 1.0 - first - second].map(|share| share.max(0.0));
        [0, 1].map(|corner| shares[corner] / shares.iter().sum::<f64>())
    }

    /// All three shares at a pixel, in hundredths.
    pub fn shares(&self, at: Point) -> [Rational; 3] {
        let [first, second] = self.value(at).map(|share| (100.0 * share).round() as i64);
        let second = second.min(100 - first);
        [first, second, 100 - first - second].map(|hundredths| fraction(hundredths, 100))
    }

    pub fn draw(&self, scene: &mut Scene, whole: &Rect, names: &[String; 3]) {
        let [top, left, right] = self.0;
        scene.path(vec![top, left, right, top], Pen::new(Ink::Muted, 1.0));
        let places = [(top, -20.0, 1.0), (left, 20.0, 0.5), (right, 20.0, 0.5)];
        for ((corner, down, room), name) in places.into_iter().zip(names) {
            let name = clipped(name, (whole.width() * room - 8.0).min(2.0 * (right.x - left.x) * room - 8.0));
            let half = text_width(&name) / 2.0 + 1.0;
            let x = corner.x.min(whole.right - half).max(whole.left + half);
            scene.label(Label::new(point(x, corner.y + down), name, Anchor::Middle, Ink::Text));
        }
    }
}
