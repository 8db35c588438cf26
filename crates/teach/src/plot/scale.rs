//! What an axis of a plot stands for, and how far it runs.

use maximin_document::axis::Axis;
use maximin_document::labels::power_of_ten;
use maximin_document::scene::Ink;
use maximin_exact::{Rational, fraction};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    pub name: String,
    pub low: Rational,
    pub high: Rational,
    /// The parameter that a drag along this axis moves.
    pub parameter: Option<usize>,
    pub(super) ink: Ink,
}

impl Scale {
    pub fn new(name: impl Into<String>, low: Rational, high: Rational) -> Self {
        let (low, high) = if low < high { (low, high) } else { (&low - Rational::ONE, low + Rational::ONE) };
        Self { name: name.into(), low, high, parameter: None, ink: Ink::Text }
    }

    /// A scale with round ends that holds the finite `values`, with some room.
    pub fn covering(name: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        let [low, high] = round_ends(&Vec::from_iter(values), 0.08);
        Self::new(name, low, high)
    }

    /// A scale with these `ends`. A missing one is round, and lies well beyond the `values`.
    pub fn showing(name: impl Into<String>, ends: [Option<Rational>; 2], values: &[f64]) -> Self {
        let values = Vec::from_iter(ends.iter().flatten().map(Rational::to_f64).chain(values.iter().copied()));
        let ([low, high], [least, most]) = (ends, round_ends(&values, 0.4));
        Self::new(name, low.unwrap_or(least), high.unwrap_or(most))
    }

    /// A scale from 0 to a round number a little below `end`, which is positive.
    pub fn up_to(name: impl Into<String>, end: f64) -> Self {
        let step = round_step(end / 25.0);
        Self::new(name, Rational::ZERO, &step * fraction((end / step.to_f64()).clamp(1.0, 25.0) as i64, 1))
    }

    pub fn of_player(self, player: usize) -> Self {
        Self { ink: Ink::Player(player), ..self }
    }

    pub fn of_parameter(self, parameter: usize) -> Self {
        Self { parameter: Some(parameter), ..self }
    }

    pub fn span(&self) -> [f64; 2] {
        [self.low.to_f64(), self.high.to_f64()]
    }

    pub(super) fn axis(&self, ends: (f64, f64)) -> Axis {
        Axis { low: self.low.clone(), high: self.high.clone(), ends }
    }

    /// A round step, of which the scale has from 50 to 125.
    pub(super) fn step(&self) -> Rational {
        let [low, high] = self.span();
        round_step((high - low) / 125.0)
    }
}

/// The least number of the form 1, 2 or 5 times a power of ten that is at least `size`.
fn round_step(size: f64) -> Rational {
    let size = if size.is_normal() { size } else { 1.0 };
    let power = power_of_ten(size.log10().floor() as i32);
    let digit = [1, 2, 5].into_iter().find(|&digit| power.to_f64() * digit as f64 >= size * 0.999);
    power * fraction(digit.unwrap_or(10), 1)
}

/// Round numbers below and above the finite `values`, with `room` times their range to spare.
fn round_ends(values: &[f64], room: f64) -> [Rational; 2] {
    let finite = || values.iter().copied().filter(|value| value.abs() < 1e300);
    let (low, high) = (finite().reduce(f64::min).unwrap_or(0.0), finite().reduce(f64::max).unwrap_or(0.0));
    let size = low.abs().max(high.abs());
    let spare = if high - low > size * 1e-9 { (high - low) * room } else { (size / 2.0).max(1.0) };
    let step = round_step(spare / 2.0);
    let steps = [((low - spare) / step.to_f64()).floor(), ((high + spare) / step.to_f64()).ceil()];
    steps.map(|count| &step * fraction(count as i64, 1))
}
