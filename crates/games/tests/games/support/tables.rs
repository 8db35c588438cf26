//! Random tables of any number of players.

use maximin_exact::{Matrix, Rational, fraction};
use maximin_games::table::{Payoffs, Table};

/// By the seed, with many ties, few or none, with ties that break beyond floating point, or with a constant sum.
pub fn random_table(seed: u64, shape: &[usize]) -> Table {
    let (mut random, mut last) = (fastrand::Rng::with_seed(seed), Rational::ZERO);
    let payoffs = Matrix::from_fn(shape.iter().product(), shape.len(), |_, player| {
        last = match seed % 5 {
            0 => random.i64(0..=2).into(),
            2 => random.i64(-50..50).into(),
            3 => Rational::from(random.i64(0..=3)) + fraction(random.i64(0..=3), 1 << 60),
            4 if player == 1 => Rational::from(3) - &last,
            _ => fraction(random.i64(-9..=9), random.i64(1..=2)),
        };
        last.clone()
    });
    Table::unnamed(shape, Payoffs::General(payoffs))
}
