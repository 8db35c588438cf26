//! Mixed strategies, held as one probability for each pure strategy.

use crate::Rational;

pub type Mix = Vec<Rational>;

/// The mixture that always plays `strategy`, one of `count`.
pub fn pure(count: usize, strategy: usize) -> Mix {
    spread(count, &[strategy], &[Rational::ONE])
}

/// A mixture over `count` strategies that gives `weights` to `strategies` and nothing to the rest.
pub fn spread(count: usize, strategies: &[usize], weights: &[Rational]) -> Mix {
    let mut mix = vec![Rational::ZERO; count];
    for (&strategy, weight) in strategies.iter().zip(weights) {
        mix[strategy] = weight.clone();
    }
    mix
}

/// The strategies that are played at all.
pub fn support(mix: &[Rational]) -> Vec<usize> {
    positions(mix, |weight| !weight.is_zero())
}

/// Where `items` pass `test`.
pub fn positions<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> Vec<usize> {
    items.into_iter().enumerate().filter_map(|(at, item)| test(item).then_some(at)).collect()
}

/// `weights` scaled to sum to 1. They must not sum to 0.
pub fn normalised(weights: &[Rational]) -> Mix {
    let total: Rational = weights.iter().sum();
    weights.iter().map(|weight| weight / &total).collect()
}

pub fn is_distribution(mix: &[Rational]) -> bool {
    !mix.iter().any(Rational::is_negative) && mix.iter().sum::<Rational>() == Rational::ONE
}
