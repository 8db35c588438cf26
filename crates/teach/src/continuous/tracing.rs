//! The solver's exact sets in the plane, as points to join.

use std::f64::consts::PI;

use maximin_exact::algebra::Interval;
use maximin_exact::cells::{Curve, Extent};
use maximin_exact::{Budget, Budgeted, Rational, Real};

use crate::plot::{End, Pair, Piece};

/// The steps along a curve. Each point of one without a formula costs an exact search for roots.
const STEPS: usize = 120;
const STEPS_OF_A_ROOT: usize = 32;

/// The lines and areas of sets that give one of two variables for each value of the other.
pub struct Trace {
    windows: [[f64; 2]; 2],
    given: usize,
    pub pieces: Vec<Piece>,
    pub areas: Vec<Vec<Pair>>,
}

impl Trace {
    pub fn new(windows: [[f64; 2]; 2], given: usize) -> Self {
        Self { windows, given, pieces: Vec::new(), areas: Vec::new() }
    }

    /// Adds the points at which the given variable is in `when`, and the other in `extent`.
    pub fn add(&mut self, when: &Interval, extent: &Extent, budget: &mut Budget) -> Budgeted<()> {
        let Some(span) = span_of(when, self.windows[self.given]) else { return Ok(()) };
        let mark = |is_closed: bool| if is_closed { End::Closed } else { End::Open };
        let ends = match extent {
            Extent::At(curve) => {
                // A curve that runs to the edge of the plot, or past it, needs no mark there.
                let is_edge = |end: &Real| {
                    when.contains(end) && when.as_point().is_none() && self.windows[self.given].contains(&end.to_f64())
                };
                let is_marked = |end: &&Real| span.contains(&end.to_f64()) && !is_edge(end);
                let end = |end: Option<&Real>| end.filter(is_marked).map_or(End::Plain, |end| mark(when.contains(end)));
                let points = self.along(curve, when, span, budget)?;
                let piece = Piece::through(points).ends(end(when.low()), end(when.high()));
                self.pieces.push(piece);
                return Ok(());
            }
            Extent::Between(low, high) => [low, high],
        };
        let (window, mut edges) = (self.windows[1 - self.given], Vec::new());
        for (end, far) in ends.into_iter().zip(window) {
            let mut edge = match end {
                Some(end) => self.along(&end.curve, when, span, budget)?,
                None => span.map(|given| self.pair(given, far)).into(),
            };
            edge.iter_mut()
                .for_each(|point| point[1 - self.given] = point[1 - self.given].max(window[0]).min(window[1]));
            edges.push(edge);
        }
        if when.as_point().is_some() {
            let [first, last] = ends.map(|end| end.as_ref().map_or(End::Plain, |end| mark(end.closed)));
            self.pieces.push(
                Piece::through(edges.iter().filter_map(|edge| edge.first().copied()).collect()).ends(first, last),
            );
        } else {
            self.areas.push(edges[0].iter().chain(edges[1].iter().rev()).copied().collect());
            let closed = edges.into_iter().zip(ends).filter(|(_, end)| end.as_ref().is_some_and(|end| end.closed));
            self.pieces.extend(closed.map(|(edge, _)| Piece::through(edge)));
        }
        Ok(())
    }

    fn pair(&self, given: f64, other: f64) -> Pair {
        if self.given == 0 { [given, other] } else { [other, given] }
    }

    /// The points crowd towards the ends, where a root may turn upright.
    fn along(&self, curve: &Curve, when: &Interval, [from, to]: [f64; 2], budget: &mut Budget) -> Budgeted<Vec<Pair>> {
        if let Some(only) = when.as_point() {
            return Ok(curve
                .at(&[only.clone(), only.clone()], budget)?
                .iter()
                .map(|value| self.pair(from, value.to_f64()))
                .collect());
        }
        let steps = if matches!(curve, Curve::Root { .. }) { STEPS_OF_A_ROOT } else { STEPS };
        let mut points = Vec::new();
        for step in 0..=steps {
            let share = (1.0 - (PI * step as f64 / steps as f64).cos()) / 2.0;
            // The curve may have no value at an end, so it is read just inside.
            let inside = from + (to - from) * share.clamp(1e-7, 1.0 - 1e-7);
            let value = match (curve, format!("{inside:.9e}").parse::<Rational>()) {
                (Curve::Number(number), _) => Some(number.to_f64()),
                (Curve::Formula(function), _) => Some(function.approximate_at(&[inside; 2])),
                (_, Ok(exact)) => curve.at(&[exact.clone().into(), exact.into()], budget)?.map(|value| value.to_f64()),
                (_, Err(_)) => None,
            };
            points.extend(
                value.map(|value| self.pair(if step == steps { to } else { from + (to - from) * share }, value)),
            );
        }
        Ok(points)
    }
}

/// The part of an interval that lies in a window.
pub fn span_of(interval: &Interval, [from, to]: [f64; 2]) -> Option<[f64; 2]> {
    let (low, high) =
        (interval.low().map_or(from, Real::to_f64).max(from), interval.high().map_or(to, Real::to_f64).min(to));
    (low <= high).then_some([low, high])
}
