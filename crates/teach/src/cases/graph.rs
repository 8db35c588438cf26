//! Functions of the parameter that varies, as a plot.

use std::ops::Bound;

use itertools::Itertools;
use maximin_document::labels::{equation, short};
use maximin_document::render::text::plain;
use maximin_document::{Prose, listed, say, sentences};
use maximin_exact::algebra::{Interval, Monomial, RationalFunction};
use maximin_exact::{Rational, Real};
use maximin_games::cases::{Cases, case_of, ends, united};
use maximin_games::parameters::Parameters;

use super::varied::Varied;
use crate::plot::{Curve, End, Guide, Piece, Plot, Scale};

/// The scale of a parameter. It shows the `marked` values, and stays put while the parameter moves inside it.
pub fn scale(parameters: &Parameters, parameter: usize, marked: &[Real]) -> Scale {
    let one = &parameters.list[parameter];
    let ends = [&one.range.lower, &one.range.upper].map(|end| end.as_ref().map(|end| end.value.clone()));
    let mut values = marked.iter().map(Real::to_f64).collect_vec();
    // The outer cases get about as much room as all the inner ones.
    if let [first, .., last] = values[..] {
        values.extend([first - (last - first) / 2.0, last + (last - first) / 2.0]);
    }
    loop {
        let scale = Scale::showing(&one.name, ends.clone(), &values).of_parameter(parameter);
        let [low, high] = scale.span();
        // Doubling, rather than following the value, keeps the axis still for most of a drag.
        match one.value.to_f64() {
            value if value < low && (2.0 * low - high).abs() < 1e290 => values.push(2.0 * low - high),
            value if value > high && (2.0 * high - low).abs() < 1e290 => values.push(2.0 * high - low),
            _ => return scale,
        }
    }
}

fn is_straight(function: &RationalFunction) -> bool {
    function.as_polynomial().is_some_and(|polynomial| polynomial.total_degree() <= 1)
}

/// A function of one variable, rounded once, since a slider has it sampled again at every move.
fn in_floats(function: &RationalFunction) -> impl Fn(f64) -> f64 + use<> {
    let rounded = |(monomial, coefficient): &(Monomial, Rational)| (monomial.degree() as i32, coefficient.to_f64());
    let parts =
        [function.numerator(), function.denominator()].map(|part| part.terms().iter().map(rounded).collect_vec());
    move |x| {
        let [above, below]: [f64; 2] =
            parts.each_ref().map(|terms| terms.iter().map(|&(degree, coefficient)| coefficient * x.powi(degree)).sum());
        above / below
    }
}

pub struct Graph<'a> {
    varied: &'a Varied<'a>,
    thresholds: &'a [Real],
    x: Scale,
}

impl<'a> Graph<'a> {
    pub fn new(varied: &'a Varied<'a>, thresholds: &'a [Real]) -> Self {
        Self { varied, thresholds, x: scale(varied.parameters, varied.parameters.varied, thresholds) }
    }

    fn span(&self, interval: &Interval) -> [f64; 2] {
        let [least, most] = self.x.span();
        [interval.low().map_or(least, Real::to_f64), interval.high().map_or(most, Real::to_f64)]
    }

    pub fn height(&self, function: &RationalFunction, x: f64) -> f64 {
        in_floats(function)(x)
    }

    /// The graph of each function over its intervals.
    pub fn pieces(&self, parts: Vec<(RationalFunction, Interval)>) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (function, parts) in &parts.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)).chunk_by(|part| part.0.clone()) {
            for interval in united(parts.map(|(_, interval)| interval).collect()) {
                let [from, to] = self.span(&interval);
                let on = |x| [x, self.height(&function, x)];
                pieces.push(match interval.as_point() {
                    Some(_) => Piece::segment(on(from), on(to)).ends(End::Closed, End::Plain),
                    None if is_straight(&function) => Piece::segment(on(from), on(to)),
                    None => Piece::graph([from, to], in_floats(&function)),
                });
            }
        }
        pieces
    }

    /// The `curves`, with the thresholds and the present value marked.
    pub fn plot(&self, about: Prose, y: Scale, curves: Vec<Curve>) -> Plot {
        let (varied, thresholds) = (self.varied.varied(), self.thresholds);
        let marks = (!thresholds.is_empty()).then(|| {
            say!(count = thresholds.len() =>
                "A dashed line marks the threshold {values}." | "Dashed lines mark the thresholds {values}.",
                values = listed(thresholds, "and"))
        });
        let mut plot = Plot::new(plain(&sentences([about].into_iter().chain(marks))), self.x.clone(), y);
        let label = |value: &Real| {
            value.as_rational().map_or_else(|| format!("≈{}", value.decimal(2)).replace('-', "−"), |it| short(it, 7))
        };
        plot.thresholds = thresholds.iter().map(|value| Guide::new(value.to_f64(), label(value))).collect();
        plot.present = Some(Guide::new(varied.value.to_f64(), equation(&varied.name, &varied.value, 9)));
        plot.curves = curves;
        plot
    }

    /// The graph of one function. The ends of its pieces are marked where it jumps or is undefined.
    pub fn function(&self, cases: &Cases<Option<RationalFunction>>) -> Vec<Piece> {
        let is_smooth = |at: &Real| {
            let beside = cases.iter().filter(|(interval, _)| ends(interval).contains(at));
            let heights =
                beside.map(|(_, function)| function.as_ref().map_or(f64::NAN, |it| self.height(it, at.to_f64())));
            case_of(cases, at).is_some()
                && heights.tuple_windows().all(|(a, b)| (a - b).abs() <= 1e-9 * (1.0 + a.abs()))
        };
        let mark = |end: &Bound<Real>| match end {
            Bound::Included(at) if !is_smooth(at) => End::Closed,
            Bound::Excluded(at) if !is_smooth(at) => End::Open,
            _ => End::Plain,
        };
        let piece = |(interval, function): &(Interval, Option<RationalFunction>)| {
            let function = function.as_ref()?;
            Some(
                Piece::graph(self.span(interval), in_floats(function))
                    .ends(mark(&interval.lower), mark(&interval.upper)),
            )
        };
        cases.iter().filter_map(piece).collect()
    }
}
