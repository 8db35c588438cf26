//! Where a plot's parts stand at a given size, and the mapping between values and pixels.

use maximin_document::axis::Axis;
use maximin_document::labels::clipped;
use maximin_document::scene::{LINE_HEIGHT, Point, Rect, point, text_width};
use maximin_exact::Rational;

use super::model::{Layout, Plot, Region};
use super::outline::Pair;
use super::triangle::Triangle;

/// The width of a legend's sample of a curve, with the gap after it.
pub(super) const SAMPLE: f64 = 30.0;
/// The height of a row of labels.
pub(super) const ROW: f64 = LINE_HEIGHT + 3.0;
/// The least distances between ticks, across and up.
const TICK_GAPS: [f64; 2] = [56.0, 36.0];

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The part of the figure between the axes.
    pub area: Rect,
    pub(super) whole: Rect,
    /// The curves that the legend has room for, each with its place and its words.
    pub(super) legend: Vec<(usize, Point, String)>,
    /// The height of the vertical axis's name.
    pub(super) title: f64,
    /// It takes the place of the axes, and `area` is the rectangle round it.
    pub(super) triangle: Option<Triangle>,
    axes: [Axis; 2],
    spans: [[f64; 2]; 2],
    steps: [Rational; 2],
}

impl Plot {
    pub fn frame(&self, width: f64, height: f64) -> Frame {
        let legend = self.legend(width, (height / 90.0).max(1.0).floor() * ROW);
        let title = legend.last().map_or(0.0, |(_, at, _)| at.y + ROW / 2.0 + 2.0) + ROW / 2.0;
        let has_guides = self.present.is_some() || !self.thresholds.is_empty();
        let top = title + if has_guides { ROW } else { 0.0 } + ROW * 0.9;
        let bottom = (height - 2.0 * ROW - 8.0).max(top + 1.0);
        let y = self.y.axis((bottom, top));
        let left = y.ticks(TICK_GAPS[1]).iter().map(|(_, text)| text_width(text)).fold(8.0, f64::max) + 14.0;
        let room = Rect { left, top, right: (width - 16.0).max(left + 1.0), bottom };
        let below_legend = Rect { top: title - ROW / 2.0, ..Rect::sized(width, height) };
        let triangle = matches!(self.layout, Layout::Triangle(_)).then(|| Triangle::within(&below_legend));
        let side = room.width().min(room.height());
        let area = match triangle {
            Some(triangle) => triangle.bounds(),
            None if self.layout == Layout::Square => Rect::around(room.centre(), side, side),
            None => room,
        };
        Frame {
            axes: [self.x.axis((area.left, area.right)), self.y.axis((area.bottom, area.top))],
            spans: [self.x.span(), self.y.span()],
            steps: [self.x.step(), self.y.step()],
            whole: Rect::sized(width, height),
            area,
            legend,
            title: title + (area.top - room.top),
            triangle,
        }
    }

    fn legend(&self, width: f64, height: f64) -> Vec<(usize, Point, String)> {
        let (mut entries, mut at) = (Vec::new(), point(2.0, ROW / 2.0));
        for (index, curve) in self.curves.iter().enumerate().filter(|(_, curve)| !curve.label.is_empty()) {
            let text = clipped(&curve.label, width - SAMPLE - 4.0);
            let room = SAMPLE + text_width(&text);
            if at.x + room > width {
                at = point(2.0, at.y + ROW);
            }
            if at.y < height {
                entries.push((index, at, text));
            }
            at.x += room + 10.0;
        }
        entries
    }
}

impl Frame {
    pub fn pixel(&self, values: Pair) -> Point {
        if let Some(triangle) = self.triangle {
            return triangle.pixel(values);
        }
        let [x, y] = [0, 1].map(|axis| {
            let ([low, high], (first, last)) = (self.spans[axis], self.axes[axis].ends);
            first + (values[axis] - low) / (high - low) * (last - first)
        });
        point(x, y)
    }

    /// The values between the axes that are nearest to a pixel.
    pub fn value(&self, at: Point) -> Pair {
        if let Some(triangle) = self.triangle {
            return triangle.value(at);
        }
        [0, 1].map(|axis| {
            let ([low, high], (first, last)) = (self.spans[axis], self.axes[axis].ends);
            low + (([at.x, at.y][axis] - first) / (last - first)).clamp(0.0, 1.0) * (high - low)
        })
    }

    /// The round values between the axes that are nearest to a pixel.
    pub fn exact(&self, at: Point) -> [Rational; 2] {
        if let Some([first, second, _]) = self.triangle.map(|triangle| triangle.shares(at)) {
            return [first, second];
        }
        [0, 1].map(|axis| self.axes[axis].value([at.x, at.y][axis], &self.steps[axis]))
    }

    /// The pixel of a point, if it lies between the axes.
    pub(super) fn shown(&self, values: Pair) -> Option<Point> {
        Some(self.pixel(values)).filter(|&at| self.holds(at))
    }

    pub(super) fn holds(&self, at: Point) -> bool {
        self.area.nearest(at).distance(at) < 0.5
    }

    /// Whether a pixel lies between the axes, or in the triangle, and in `region`.
    pub(super) fn is_in(&self, region: &Region, at: Point) -> bool {
        let values = self.value(at);
        self.pixel(values).distance(at) < 0.01 && region.contains(values)
    }

    /// The pixel of each tick on an axis, with its text.
    pub(super) fn ticks(&self, axis: usize) -> Vec<(f64, String)> {
        let (gap, axis) = (TICK_GAPS[axis], &self.axes[axis]);
        axis.ticks(gap).into_iter().map(|(value, text)| (axis.pixel(&value), text)).collect()
    }

    /// The parts of a line that lie between the axes.
    pub(super) fn clipped(&self, points: &[Pair]) -> Vec<Vec<Point>> {
        let room = Rect::around(self.area.centre(), self.area.width() + 0.2, self.area.height() + 0.2);
        let steps = points.windows(2).map(|ends| [self.pixel(ends[0]), self.pixel(ends[1])]);
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for [from, to] in steps.filter(|[from, to]| from.distance(*to).is_finite()).filter_map(|[a, b]| room.clip(a, b))
        {
            match lines.last_mut().filter(|line| line[line.len() - 1].distance(from) < 0.01) {
                Some(line) => line.push(to),
                None => lines.push(vec![from, to]),
            }
        }
        lines
    }
}
