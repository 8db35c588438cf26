//! Random games, small and full of ties.

use maximin_exact::{Matrix, fraction};
use maximin_games::table::zero_sum::bounds::WorstCases;

pub fn random_games(count: u64, largest: usize) -> impl Iterator<Item = Matrix> {
    (0..count).map(move |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let (rows, columns) = (random.usize(1..=largest), random.usize(1..=largest));
        let (range, denominator, scale) =
            [(1, 1, 1), (2, 1, 1), (9, 1, 1), (2, 3, 1), (2, 1, i64::MAX / 2)][seed as usize % 5];
        Matrix::from_fn(rows, columns, |_, _| fraction(random.i64(-range..=range) * scale, random.i64(1..=denominator)))
    })
}

/// Games without a saddle point, whose few different entries often leave several optimal strategies.
pub fn degenerate_games(count: usize) -> impl Iterator<Item = Matrix> {
    let mut random = fastrand::Rng::with_seed(15);
    let game = move || {
        let (rows, columns, most) = (random.usize(2..=5), random.usize(2..=5), random.i64(1..=3));
        Matrix::from_fn(rows, columns, |_, _| random.i64(0..=most).into())
    };
    std::iter::repeat_with(game).filter(|gains| WorstCases::of(gains).saddle_count() == 0).take(count)
}
