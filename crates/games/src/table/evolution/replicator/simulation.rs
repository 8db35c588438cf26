//! Paths of the replicator dynamics in floating point. They draw, and decide nothing.
//!
//! The method is Runge and Kutta's of order four, on the logarithms of the shares. So no share turns negative, an unused
//! strategy stays unused, and a closed orbit drifts by far less than a pixel in a turn.

use maximin_exact::{Matrix, Rational};

use super::dynamics::Replicator;

/// About the most that a share changes in one step.
const STRIDE: f64 = 0.015;
/// A path is at rest when no strategy grows faster than this.
const AT_REST: f64 = 1e-7;

/// The shares of all populations stand in one list.
pub struct Simulation {
    /// What each strategy earns against each, scaled to at most 1.
    payoffs: Vec<Vec<f64>>,
    scale: f64,
    /// The number of strategies in the first population.
    first: usize,
}

#[derive(Clone, Debug)]
pub struct Moment {
    pub time: f64,
    pub shares: Vec<f64>,
}

impl Simulation {
    pub fn of(replicator: &Replicator) -> Self {
        // Only differences within a column matter. They are taken before anything is rounded.
        let gains = |all: &Matrix| Matrix::from_fn(all.rows(), all.columns(), |i, j| &all[(i, j)] - &all[(0, j)]);
        let gains = Vec::from_iter(replicator.payoffs.iter().map(gains));
        let sizes = gains.iter().flat_map(Matrix::entries).map(Rational::abs);
        let scale = sizes.max().filter(Rational::is_positive).unwrap_or(Rational::ONE);
        let (first, total) = (gains[0].rows(), gains.iter().map(Matrix::rows).sum::<usize>());
        let mut payoffs = Vec::new();
        for (population, gains) in gains.iter().enumerate() {
            let offset = first * replicator.opponent(population);
            for strategy in 0..gains.rows() {
                let mut row = vec![0.0; total];
                row[offset..].iter_mut().zip(gains.row(strategy)).for_each(|(to, gain)| *to = (gain / &scale).to_f64());
                payoffs.push(row);
            }
        }
        Self { payoffs, scale: scale.to_f64(), first }
    }

    /// The steps from `start`, until they come to rest, which may be never. A `direction` of −1 goes back in time.
    pub fn path(&self, start: &[f64], direction: f64) -> impl Iterator<Item = Moment> + use<'_> {
        let logs = Vec::from_iter(start.iter().map(|share| share.ln()));
        let steps = std::iter::successors(Some((0.0_f64, start.to_vec(), logs)), move |(time, shares, logs)| {
            let first = self.earnings(shares);
            let step = direction * self.step(shares, &first, direction)?;
            let moved = |slopes: &[f64], step: f64| {
                Vec::from_iter(logs.iter().zip(slopes).map(|(log, slope)| log + step * slope))
            };
            let second = self.earnings(&self.shares(moved(&first, step / 2.0)));
            let third = self.earnings(&self.shares(moved(&second, step / 2.0)));
            let mut slopes = self.earnings(&self.shares(moved(&third, step)));
            for (at, slope) in slopes.iter_mut().enumerate() {
                *slope = (first[at] + 2.0 * (second[at] + third[at]) + *slope) / 6.0;
            }
            let logs = moved(&slopes, step);
            Some((time + step, self.shares(logs.clone()), logs))
        });
        steps.map(|(time, shares, _)| Moment { time: time / self.scale, shares })
    }

    fn earnings(&self, shares: &[f64]) -> Vec<f64> {
        self.payoffs.iter().map(|row| product(row, shares)).collect()
    }

    /// The shares whose logarithms these are, but for a constant in each population.
    fn shares(&self, mut logs: Vec<f64>) -> Vec<f64> {
        let (first, second) = logs.split_at_mut(self.first);
        for population in [first, second] {
            let greatest = population.iter().copied().fold(f64::MIN, f64::max);
            population.iter_mut().for_each(|log| *log = (*log - greatest).exp());
            let total: f64 = population.iter().sum();
            population.iter_mut().for_each(|share| *share /= total);
        }
        logs
    }

    /// A time in which the shares, their logarithms and their payoffs all change little. `None` at rest.
    fn step(&self, shares: &[f64], earnings: &[f64], direction: f64) -> Option<f64> {
        let (mut haste, mut growth) = (0.0_f64, 0.0_f64);
        for population in [0..self.first, self.first..shares.len()] {
            let average = product(&shares[population.clone()], &earnings[population.clone()]);
            for strategy in population.filter(|&strategy| shares[strategy] > 0.0) {
                let (earned, against) = (earnings[strategy], self.payoffs[strategy].iter().zip(shares));
                let spread: f64 = against.map(|(payoff, share)| share * (payoff - earned).abs()).sum();
                let rate = earned - average;
                haste = haste.max(rate.abs() * (1.0 + shares[strategy] / STRIDE)).max(2.0 * spread);
                growth = growth.max(direction * rate);
            }
        }
        (growth > AT_REST).then(|| 1.0 / haste)
    }
}

fn product(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
