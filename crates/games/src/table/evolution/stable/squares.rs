//! A proof of the second condition by completing squares. It shares nothing with the search, and the working shows it.

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

/// u(p, q) − u(q, q), for an equilibrium p and any mixture q of its best responses, as a sum of terms that are never
/// negative. The unknowns are the differences qᵢ − pᵢ, which are not negative where p is 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Squares {
    /// The strategy whose probability is 1 less the others.
    pub last: usize,
    /// The strategy of each unknown.
    pub unknowns: Vec<usize>,
    /// Each is a positive factor, times the square of the sum of the unknowns with these coefficients.
    pub squares: Vec<(Rational, Vec<Rational>)>,
    /// Each is a positive factor, times the probabilities of two strategies that p does not play.
    pub products: Vec<(Rational, [usize; 2])>,
}

impl Squares {
    /// `None` if this way finds no such sum.
    pub fn of(
        payoffs: &Matrix,
        incumbent: &[Rational],
        responses: &[usize],
        budget: &mut Budget,
    ) -> Budgeted<Option<Self>> {
        let Some(last) = incumbent.iter().rposition(Rational::is_positive) else { return Ok(None) };
        let mut unknowns = Vec::from_iter(responses.iter().copied().filter(|&strategy| strategy != last));
        unknowns.sort_by_key(|&strategy| incumbent[strategy].is_zero());
        let (size, two) = (unknowns.len(), Rational::from(2));
        let mean = |i: usize, j: usize| (&payoffs[(i, j)] + &payoffs[(j, i)]) / &two;
        let entry = |i, j| mean(i, last) + mean(j, last) - mean(i, j) - mean(last, last);
        let rows = unknowns.iter().map(|&i| budget.collect(unknowns.iter().map(|&j| entry(i, j))));
        let (mut form, mut squares) = (rows.collect::<Budgeted<Vec<_>>>()?, Vec::new());
        let may_be_negative = |row: &[Rational], strategy: usize| {
            row.iter().any(|entry| if incumbent[strategy].is_zero() { entry.is_negative() } else { !entry.is_zero() })
        };
        while let Some(at) = (0..size).find(|&at| may_be_negative(&form[at], unknowns[at])) {
            let factor = form[at][at].clone();
            if !factor.is_positive() {
                return Ok(None);
            }
            let sum = budget.collect(form[at].iter().map(|entry| entry / &factor))?;
            for (row, own) in form.iter_mut().zip(&sum) {
                *row = budget.collect(row.iter().zip(&sum).map(|(entry, other)| entry - &factor * own * other))?;
            }
            squares.push((factor, sum));
        }
        let pairs = (0..size).flat_map(|i| (i..size).map(move |j| (i, j))).filter(|&(i, j)| !form[i][j].is_zero());
        let product =
            |(i, j): (usize, usize)| (Rational::from(1 + i64::from(i != j)) * &form[i][j], [unknowns[i], unknowns[j]]);
        let products = pairs.map(product).collect();
        Ok(Some(Self { last, unknowns, squares, products }))
    }

    /// Whether the sum is plainly 0 only at q = p: each unknown has a square of its own.
    pub fn is_strict(&self) -> bool {
        self.squares.len() + self.products.iter().filter(|(_, [i, j])| i == j).count() == self.unknowns.len()
    }
}
