//! Arrowheads, which show the direction of a line.

use maximin_document::scene::{Ink, Point, Scene};

/// A line that is shorter than this, in pixels, has no arrowhead.
const SHORTEST: f64 = 22.0;
/// About how far apart the arrowheads of a long line stand.
const APART: f64 = 210.0;

/// An arrowhead round `middle` that points the way from `from` to `to`.
pub(super) fn head(scene: &mut Scene, middle: Point, [from, to]: [Point; 2], size: f64, ink: Ink) {
    let [right, down] = [to.x - from.x, to.y - from.y].map(|change| change * size / from.distance(to));
    let corner = |ahead: f64, aside: f64| middle.moved(ahead * right - aside * down, ahead * down + aside * right);
    scene.fill(vec![corner(1.0, 0.0), corner(-1.0, 0.75), corner(-0.55, 0.0), corner(-1.0, -0.75)], ink, 1.0);
}

/// Arrowheads at even distances along a `line`.
pub(super) fn along(scene: &mut Scene, line: &[Point], size: f64, ink: Ink) {
    let length: f64 = line.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    if length < SHORTEST {
        return;
    }
    let gap = length / (length / APART).round().max(1.0);
    let mut ahead = gap / 2.0;
    for ends in line.windows(2) {
        let step = ends[0].distance(ends[1]);
        while ahead < step {
            head(scene, ends[0].towards(ends[1], ahead / step), [ends[0], ends[1]], size, ink);
            ahead += gap;
        }
        ahead -= step;
    }
}
