//! Mapping exact numbers to pixels, and choosing round ticks.

use maximin_exact::{Rational, decimal, fraction};

use crate::labels::{magnitude, power_of_ten, short};

/// Differences are taken exactly before anything is rounded, so any payoffs can be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub low: Rational,
    pub high: Rational,
    /// The pixels of `low` and `high`.
    pub ends: (f64, f64),
}

impl Axis {
    pub fn unit(ends: (f64, f64)) -> Self {
        Self { low: Rational::ZERO, high: Rational::ONE, ends }
    }

    /// An axis that holds all `values`, with an eighth of their range to spare at each end.
    pub fn covering<'a>(values: impl Iterator<Item = &'a Rational> + Clone, ends: (f64, f64)) -> Self {
        Self::covering_with_room(values, &Rational::ZERO, ends)
    }

    /// As [`Self::covering`], with at least `room` to spare.
    pub fn covering_with_room<'a>(
        values: impl Iterator<Item = &'a Rational> + Clone,
        room: &Rational,
        ends: (f64, f64),
    ) -> Self {
        let (low, high) =
            (values.clone().min().cloned().unwrap_or_default(), values.max().cloned().unwrap_or_default());
        let spare = if low == high { Rational::ONE } else { (&high - &low) * fraction(1, 8) }.max(room.clone());
        Self { low: low - &spare, high: high + spare, ends }
    }

    pub fn pixel(&self, value: &Rational) -> f64 {
        self.ends.0 + ((value - &self.low) / (&self.high - &self.low)).to_f64() * (self.ends.1 - self.ends.0)
    }

    /// The multiple of `step` on the axis that is nearest to `pixel`.
    pub fn value(&self, pixel: f64, step: &Rational) -> Rational {
        let share = ((pixel - self.ends.0) / (self.ends.1 - self.ends.0)).clamp(0.0, 1.0);
        let value = &self.low + (&self.high - &self.low) * fraction((share * 1e4).round() as i64, 10_000);
        let steps = floor(&(value / step + fraction(1, 2)));
        steps.min(floor(&(&self.high / step))).max(-floor(&(-&self.low / step))) * step
    }

    /// Round values at least `gap` pixels apart, with their text.
    pub fn ticks(&self, gap: f64) -> Vec<(Rational, String)> {
        let count = ((self.ends.1 - self.ends.0).abs() / gap).max(1.0) as i64;
        let least = (&self.high - &self.low) / fraction(count, 1);
        let exponent = magnitude(&least);
        let steps = [1, 2, 5].map(|digit| power_of_ten(exponent) * fraction(digit, 1));
        let step = steps.into_iter().find(|step| *step >= least).unwrap_or_else(|| power_of_ten(exponent + 1));
        let first = -floor(&(-&self.low / &step)) * &step;
        let text = |value: &Rational| match decimal(value, 6) {
            (text, true) if text.len() <= 9 => text.replace('-', "−"),
            _ => short(value, 9),
        };
        std::iter::successors(Some(first), |value| Some(value + &step))
            .take_while(|value| *value <= self.high)
            .map(|value| (value.clone(), text(&value)))
            .collect()
    }
}

pub fn floor(value: &Rational) -> Rational {
    let (numerator, denominator) = value.big_parts();
    Rational::big_ratio(num_integer::Integer::div_floor(&numerator, &denominator), 1.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_inside() {
        let axis = Axis { low: fraction(-7, 10), high: fraction(11, 10), ends: (200.0, 0.0) };
        let texts: Vec<_> = axis.ticks(40.0).into_iter().map(|(_, text)| text).collect();
        assert_eq!(texts, ["−0.5", "0", "0.5", "1"]);
    }

    #[test]
    fn dragging_lands_on_a_step_inside_the_axis() {
        let axis = Axis::covering([fraction(2, 1), fraction(11, 1)].iter(), (300.0, 0.0));
        let step = Rational::ONE;
        assert_eq!(axis.value(axis.pixel(&fraction(7, 1)) + 3.0, &step), fraction(7, 1));
        assert_eq!(axis.value(-500.0, &step), fraction(12, 1));
        assert_eq!(axis.value(900.0, &step), fraction(1, 1));
    }
}
