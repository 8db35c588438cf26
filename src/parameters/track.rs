//! The exact values that a slider moves through.

use maximin_document::axis::floor;
use maximin_document::labels::{magnitude, power_of_ten};
use maximin_exact::{Range, Rational};

/// A track has at most this many round steps.
const MOST_STEPS: i64 = 120;

/// The least of 1, 5, 10, 50 and so on, in both directions, that is at least `size`, which is positive.
fn round_up(size: &Rational) -> Rational {
    let power = power_of_ten(magnitude(size));
    let candidates = [1, 5].map(|digit| &power * Rational::from(digit));
    candidates.into_iter().find(|round| round >= size).unwrap_or_else(|| power * Rational::from(10))
}

/// The ends of a slider: those of the range where it has them, and otherwise round ones well beyond the value.
pub fn span(range: &Range, value: &Rational) -> [Rational; 2] {
    let reach = |from: &Rational, least: i64| round_up(&((value - from).abs() * Rational::from(2)).max(least.into()));
    match (&range.lower, &range.upper) {
        (Some(lower), Some(upper)) => [lower.value.clone(), upper.value.clone()],
        (Some(lower), None) => [lower.value.clone(), floor(&lower.value) + reach(&lower.value, 10)],
        (None, Some(upper)) => [-floor(&-&upper.value) - reach(&upper.value, 10), upper.value.clone()],
        (None, None) => [-reach(&Rational::ZERO, 5), reach(&Rational::ZERO, 5)],
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SliderTrack {
    pub span: [Rational; 2],
    range: Range,
    step: Rational,
    /// The rational thresholds, in increasing order.
    stops: Vec<Rational>,
}

impl SliderTrack {
    pub fn new(span: [Rational; 2], range: Range, mut stops: Vec<Rational>) -> Self {
        let finest = (&span[1] - &span[0]) / Rational::from(MOST_STEPS);
        stops.retain(|stop| range.contains(stop));
        Self { step: if finest.is_positive() { round_up(&finest) } else { Rational::ONE }, span, range, stops }
    }

    pub fn length(&self) -> f64 {
        (&self.span[1] - &self.span[0]).to_f64()
    }

    /// The value for a pointer at `wanted`: a threshold within `reach`, or else the nearest round value or end.
    pub fn nearest(&self, wanted: f64, reach: f64) -> Option<Rational> {
        let miss = |value: &Rational| (value.to_f64() - wanted).abs();
        let nearer = |a: &Rational, b: &Rational| miss(a).total_cmp(&miss(b));
        let stop = self.stops.iter().filter(|stop| miss(stop) <= reach).cloned().min_by(nearer);
        let round = Rational::from((wanted / self.step.to_f64()).round() as i64) * &self.step;
        let values = [&round - &self.step, &round + &self.step, round].into_iter().chain(self.span.clone());
        let is_allowed =
            |value: &Rational| self.range.contains(value) && self.span[0] <= *value && *value <= self.span[1];
        stop.or_else(|| values.filter(is_allowed).min_by(nearer))
    }

    /// Where a move ends that stops at the first threshold on its way.
    pub fn towards(&self, from: &Rational, to: &Rational) -> Rational {
        let mut between = self.stops.iter().filter(|&stop| from.min(to) < stop && stop < from.max(to));
        if from < to { between.next() } else { between.next_back() }.unwrap_or(to).clone()
    }

    /// The value after this many steps up, or down if they are negative. Only the range ends the way, not the span.
    pub fn stepped(&self, from: &Rational, steps: i64) -> Rational {
        let step = &self.step * Rational::from(steps.signum());
        let goal = (floor(&(from / &step)) + Rational::from(steps.abs())) * &step;
        let end = if steps > 0 { &self.range.upper } else { &self.range.lower };
        let goal = match end.as_ref().filter(|_| !self.range.contains(&goal)) {
            None => goal,
            Some(end) if end.is_closed => end.value.clone(),
            Some(end) => {
                let last = (-floor(&-(&end.value / &step)) - Rational::ONE) * &step;
                if steps > 0 { last.max(from.clone()) } else { last.min(from.clone()) }
            }
        };
        self.towards(from, &goal)
    }
}

#[cfg(test)]
mod tests {
    use maximin_exact::{End, fraction};

    use super::*;

    fn track(range: Range, stops: &[Rational]) -> SliderTrack {
        SliderTrack::new(span(&range, &Rational::ONE), range, stops.to_vec())
    }

    fn walk(track: &SliderTrack, from: Rational, steps: i64, count: usize) -> Vec<String> {
        let values = std::iter::successors(Some(from), |value| Some(track.stepped(value, steps)));
        values.skip(1).take(count).map(|value| value.to_string()).collect()
    }

    #[test]
    fn an_unbounded_range_gets_round_ends_beyond_its_value() {
        let positive = Range { lower: Some(End::open(Rational::ZERO)), upper: None };
        assert_eq!(span(&Range::ALL, &1.into()), [(-5).into(), 5.into()]);
        assert_eq!(span(&Range::ALL, &(-12).into()), [(-50).into(), 50.into()]);
        assert_eq!(span(&positive, &40.into()), [0.into(), 100.into()]);
    }

    #[test]
    fn keys_stop_at_thresholds_and_closed_ends_but_short_of_open_ones() {
        let range = Range { lower: Some(End::closed(fraction(1, 3))), upper: Some(End::open(12.into())) };
        let track = track(range, &[fraction(5, 3)]);
        assert_eq!(walk(&track, fraction(3, 2), 1, 3), ["8/5", "5/3", "17/10"]);
        assert_eq!(walk(&track, 2.into(), -10, 4), ["5/3", "7/10", "1/3", "1/3"]);
        assert_eq!(walk(&track, 10.into(), 10, 3), ["11", "119/10", "119/10"]);
    }

    #[test]
    fn a_pointer_lands_on_a_round_value_or_a_threshold_near_it() {
        let track = track(Range { lower: Some(End::open(0.into())), upper: None }, &[fraction(5, 3), 4.into()]);
        assert_eq!(track.nearest(1.23, 0.1), Some(fraction(6, 5)));
        assert_eq!(track.nearest(1.72, 0.1), Some(fraction(5, 3)));
        assert_eq!(track.nearest(0.0, 0.1), Some(fraction(1, 10)));
        assert_eq!(track.towards(&9.into(), &1.into()), 4.into());
    }

    #[test]
    fn a_range_of_one_point_holds_its_value() {
        let track = track(Range::closed(1.into(), 1.into()), &[]);
        assert_eq!((track.nearest(7.0, 0.0), track.stepped(&1.into(), 1)), (Some(1.into()), 1.into()));
    }
}
