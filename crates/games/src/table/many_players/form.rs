//! Functions of the mixtures that are linear in each.

use itertools::Itertools;
use maximin_exact::Rational;
use maximin_exact::algebra::Polynomial;
use maximin_exact::lp::Int;

/// The players who mix on a support, and where each one's probabilities stand in a list of all of them.
#[derive(Clone)]
pub struct Mixers {
    starts: Vec<usize>,
}

impl Mixers {
    pub fn new(sizes: impl Iterator<Item = usize>) -> Self {
        let mut starts = vec![0];
        sizes.for_each(|size| starts.push(starts[starts.len() - 1] + size));
        Self { starts }
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many probabilities they have together.
    pub fn unknowns(&self) -> usize {
        self.starts[self.count()]
    }

    pub fn places(&self, mixer: usize) -> std::ops::Range<usize> {
        self.starts[mixer]..self.starts[mixer + 1]
    }

    pub fn size(&self, mixer: usize) -> usize {
        self.places(mixer).len()
    }

    /// How many pure profiles those from `first` on have.
    pub fn profiles_from(&self, first: usize) -> usize {
        (first..self.count()).map(|mixer| self.size(mixer)).product()
    }

    /// The largest distance between two mixtures of one player, each as the sum of the differences.
    pub fn norm(&self, entry: impl Fn(usize) -> f64) -> f64 {
        let sums = (0..self.count()).map(|mixer| self.places(mixer).map(|at| entry(at).abs()).sum());
        // `f64::max` would pass over a NaN.
        sums.max_by(|a: &f64, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    }
}

/// A multilinear form with whole coefficients, such as an expected payoff.
pub struct Form {
    /// A bit for each mixer on whom it depends.
    pub mixers: u64,
    /// Its value at each pure profile of those mixers, the last one's strategy changing fastest.
    pub values: Vec<Int>,
}

impl Form {
    /// The probability that `mixer` gives to the strategy at `place`.
    pub fn probability(mixers: &Mixers, mixer: usize, place: usize) -> Self {
        Self { mixers: 1 << mixer, values: mixers.places(mixer).map(|at| Int::Small((at == place).into())).collect() }
    }

    pub fn depends_on(&self, mixer: usize) -> bool {
        self.mixers >> mixer & 1 == 1
    }

    /// Whether its values do change with that mixer's strategy.
    pub fn varies_with(&self, mixer: usize, mixers: &Mixers) -> bool {
        let later = (mixer + 1..mixers.count()).filter(|&other| self.depends_on(other));
        let run: usize = later.map(|other| mixers.size(other)).product();
        let varies = |block: &[Int]| !block.chunks(run).all_equal();
        self.depends_on(mixer) && self.values.chunks(run * mixers.size(mixer)).any(varies)
    }

    pub fn degree(&self) -> usize {
        self.mixers.count_ones() as usize
    }

    /// The size of its largest value, and at least 1.
    pub fn scale(&self) -> Int {
        let (least, most) = self.values.iter().minmax().into_option().unwrap_or((&Int::ONE, &Int::ONE));
        least.negated().max(most.clone()).max(Int::ONE)
    }

    /// With a whole weight in place of each probability.
    pub fn at(&self, mixers: &Mixers, weights: &[Int]) -> Int {
        let mut values = self.values.clone();
        for mixer in (0..mixers.count()).rev().filter(|&mixer| self.depends_on(mixer)) {
            let weights = &weights[mixers.places(mixer)];
            let sum = |run: &[Int]| run.iter().zip(weights).fold(Int::ZERO, |sum, (a, b)| sum.plus_product(a, b));
            values = values.chunks(weights.len()).map(sum).collect();
        }
        values.swap_remove(0)
    }

    /// In the variables that the places of the probabilities number.
    pub fn polynomial(&self, mixers: &Mixers) -> Polynomial {
        let mut values = Vec::from_iter(self.values.iter().map(|value| Polynomial::constant(whole(value))));
        for mixer in (0..mixers.count()).rev().filter(|&mixer| self.depends_on(mixer)) {
            let term = |(value, place): (&Polynomial, usize)| value * Polynomial::variable(place);
            let sum = |run: &[Polynomial]| run.iter().zip(mixers.places(mixer)).map(term).sum();
            values = values.chunks(mixers.size(mixer)).map(sum).collect();
        }
        values.swap_remove(0)
    }

    /// For each pure profile of all the mixers, which of its values holds there.
    pub fn spread(&self, mixers: &Mixers) -> Vec<usize> {
        let mut places = vec![0];
        for mixer in 0..mixers.count() {
            let (size, is_used) = (mixers.size(mixer), self.depends_on(mixer));
            let mut longer = Vec::with_capacity(places.len() * size);
            for place in places {
                longer.extend((0..size).map(|at| if is_used { place * size + at } else { place }));
            }
            places = longer;
        }
        places
    }
}

pub fn whole(number: &Int) -> Rational {
    number.over(&Int::ONE)
}
