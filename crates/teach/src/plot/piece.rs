//! A stretch of a curve, as the points that are joined to draw it.

use serde::{Deserialize, Serialize};

use super::outline::{self, Pair};
use super::scale::Scale;

const SAMPLES: usize = 160;

/// The mark at an end of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Plain,
    /// The end does not belong to the piece.
    Open,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// The unbroken parts, between poles and jumps.
    pub(super) strands: Vec<Vec<Pair>>,
    pub(super) ends: [End; 2],
    /// The heights worth showing: all of them, but for the flight to a pole.
    heights: Vec<f64>,
}

impl Piece {
    pub fn through(mut points: Vec<Pair>) -> Self {
        points.retain(|point| point.iter().all(|value| value.is_finite()));
        let heights = extremes(points.iter().map(|point| point[1]));
        Self { strands: vec![outline::straightened(points)], ends: [End::Plain; 2], heights }
    }

    pub fn segment(from: Pair, to: Pair) -> Self {
        Self::through(vec![from, to])
    }

    /// The graph of `height` over `span`, broken where it jumps or is not a number.
    pub fn graph(span: [f64; 2], height: impl Fn(f64) -> f64) -> Self {
        Self::sampled(span, &height)
    }

    fn sampled([from, to]: [f64; 2], height: &dyn Fn(f64) -> f64) -> Self {
        // At an end the function may be 0/0, or belong to the next case, so it is read just inside.
        let sample = |at: usize| {
            let share = at as f64 / SAMPLES as f64;
            [from + (to - from) * share, height(from + (to - from) * share.clamp(1e-9, 1.0 - 1e-9))]
        };
        let samples = Vec::from_iter((0..=SAMPLES).map(sample));
        let (mut strands, mut strand) = (Vec::new(), vec![samples[0]]);
        for ends in samples.windows(2) {
            if let Some([before, after]) = gap([ends[0], ends[1]], height) {
                strand.push(before);
                strands.push(std::mem::replace(&mut strand, vec![after]));
            }
            strand.push(ends[1]);
        }
        strands.push(strand);
        strands.iter_mut().for_each(|strand| strand.retain(|[x, y]| x.is_finite() && y.is_finite()));
        let strands = strands.into_iter().filter(|strand| !strand.is_empty()).map(outline::straightened).collect();
        Self { strands, ends: [End::Plain; 2], heights: usual_heights(&samples) }
    }

    /// The lines over the two axes on which `level` passes 0.
    pub fn contour(x: &Scale, y: &Scale, level: impl Fn(f64, f64) -> f64) -> Vec<Self> {
        let spans = [x.span(), y.span()];
        outline::off_the_edge(&outline::loops(spans, &level), spans).into_iter().map(Self::through).collect()
    }

    pub fn ends(self, first: End, last: End) -> Self {
        Self { ends: [first, last], ..self }
    }

    /// The same piece with the axes swapped.
    pub fn flipped(mut self) -> Self {
        self.strands.iter_mut().flatten().for_each(|point| point.reverse());
        Self { heights: extremes(self.strands.iter().flatten().map(|point| point[1])), ..self }
    }

    /// The heights that a scale should cover to show this piece.
    pub fn heights(&self) -> impl Iterator<Item = f64> + use<> {
        self.heights.clone().into_iter()
    }

    /// The two ends, each with its mark.
    pub(super) fn marked_ends(&self) -> impl Iterator<Item = (Pair, End)> {
        let points = [self.strands.first().and_then(|all| all.first()), self.strands.last().and_then(|all| all.last())];
        points.into_iter().zip(self.ends).filter_map(|(point, end)| Some((*point?, end)))
    }

    /// The ends of each straight step. A lone point is a step too.
    pub(super) fn steps(&self) -> impl Iterator<Item = [Pair; 2]> {
        self.strands
            .iter()
            .flat_map(|points| points.windows(points.len().clamp(1, 2)).map(|ends| [ends[0], ends[ends.len() - 1]]))
    }

    /// The points of the piece whose coordinate on `axis` is that of `near`. Of a step that lies along that line,
    /// it is the point nearest to `near`.
    pub(super) fn crossings(&self, axis: usize, near: Pair) -> impl Iterator<Item = Pair> {
        let crossing = move |[from, to]: [Pair; 2]| {
            let (other, mut point) = (1 - axis, near);
            (from[axis].min(to[axis])..=from[axis].max(to[axis])).contains(&near[axis]).then_some(())?;
            point[other] = if from[axis] == to[axis] {
                near[other].clamp(from[other].min(to[other]), from[other].max(to[other]))
            } else {
                from[other] + (near[axis] - from[axis]) / (to[axis] - from[axis]) * (to[other] - from[other])
            };
            Some(point)
        };
        let is_left_out = |point: &Pair| self.marked_ends().any(|(end, mark)| mark == End::Open && end == *point);
        self.steps().filter_map(crossing).filter(move |point| !is_left_out(point))
    }
}

/// The two sides of a break between two samples: a rise that does not shrink when its run is halved again and again.
fn gap(mut ends: [Pair; 2], height: &dyn Fn(f64) -> f64) -> Option<[Pair; 2]> {
    let rise = |[from, to]: [Pair; 2]| match (from[1].is_finite(), to[1].is_finite()) {
        (true, true) => (to[1] - from[1]).abs(),
        (false, false) => 0.0,
        _ => f64::INFINITY,
    };
    let least = (rise(ends) * 0.3).max(ends[0][1].abs() * 1e-9).min(f64::MAX);
    for _ in 0..16 {
        let x = ends[0][0].midpoint(ends[1][0]);
        let middle = [x, height(x)];
        let (left, right) = ([ends[0], middle], [middle, ends[1]]);
        ends = if rise(left) > rise(right) { left } else { right };
        if rise(ends) <= least {
            return None;
        }
    }
    Some(ends)
}

fn extremes(values: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    values.clone().reduce(f64::min).into_iter().chain(values.reduce(f64::max)).collect()
}

/// The least and the greatest height, but no farther out than twice the range of the middle four fifths.
fn usual_heights(samples: &[Pair]) -> Vec<f64> {
    let mut heights = Vec::from_iter(samples.iter().map(|point| point[1]).filter(|height| height.is_finite()));
    heights.sort_by(f64::total_cmp);
    let Some(last) = heights.len().checked_sub(1) else { return heights };
    let (low, high) = (heights[last / 10], heights[last - last / 10]);
    let reach = if low < high { 2.0 * (high - low) } else { f64::INFINITY };
    vec![heights[0].max(low - reach), heights[last].min(high + reach)]
}
