use fastrand::Rng;
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_exact::{Budget, Budgeted, Formula, Rational, Real, fraction};

pub fn run<T>(task: impl FnOnce(&mut Budget) -> Budgeted<T>) -> T {
    task(&mut Budget::of(2_000_000_000)).expect("the budget is ample")
}

pub fn names() -> Vec<String> {
    ["x", "y", "z", "w", "v", "a"].map(String::from).into()
}

pub fn function(text: &str) -> RationalFunction {
    let formula = Formula::read(text, &names()).unwrap();
    run(|budget| formula.pieces(budget)).unwrap().pieces.remove(0).value.unwrap()
}

pub fn polynomial(text: &str) -> Polynomial {
    function(text).as_polynomial().unwrap().clone()
}

pub fn roots(text: &str) -> Vec<Real> {
    let polynomial = polynomial(text);
    run(|budget| polynomial.roots(budget))
}

pub fn small(random: &mut Rng) -> Rational {
    fraction(random.i64(-6..=6), random.i64(1..=3))
}

/// A polynomial that is not constant, in the first `variables`, of at most this `degree`.
pub fn random_polynomial(random: &mut Rng, variables: usize, degree: usize) -> Polynomial {
    let mut term = || {
        let coefficient = Polynomial::from(small(random));
        (0..random.usize(..=degree)).fold(coefficient, |term, _| term * Polynomial::variable(random.usize(..variables)))
    };
    std::iter::repeat_with(|| (0..degree + 2).map(|_| term()).sum::<Polynomial>())
        .find(|sum| !sum.is_constant())
        .unwrap()
}

pub fn product(factors: impl IntoIterator<Item = Polynomial>) -> Polynomial {
    factors.into_iter().fold(Polynomial::one(), |product, factor| product * factor)
}

/// By Laplace's expansion.
pub fn slow_determinant(rows: &[Vec<Polynomial>]) -> Polynomial {
    let Some((first, rest)) = rows.split_first() else { return Polynomial::one() };
    let term = |(column, entry): (usize, &Polynomial)| {
        let minor = Vec::from_iter(rest.iter().map(|row| [&row[..column], &row[column + 1..]].concat()));
        entry * slow_determinant(&minor) * Polynomial::from(if column % 2 == 0 { 1 } else { -1 })
    };
    first.iter().enumerate().filter(|(_, entry)| !entry.is_zero()).map(term).sum()
}
