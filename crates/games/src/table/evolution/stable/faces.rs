//! The faces of the simplex on which a matrix is negative definite.
//!
//! A face is the mixtures on one support. It is *definite* if d·Ad < 0 for every difference d of two of them. A stable
//! strategy lies inside such a face. So does every isolated maximum of y·Ay. The faces of a definite face are definite,
//! so a search that adds a strategy at a time meets few others.

use maximin_exact::{Budget, Budgeted, Matrix, Rational};

use crate::mix::{MixedStrategy, spread};

/// What it takes to multiply two short fractions and subtract the product from a third.
const WORK_FOR_ENTRY: usize = 12;

/// Gets each mixture that is found, and says whether to go on.
pub type Visit<'a> = &'a mut dyn FnMut(MixedStrategy, &mut Budget) -> Budgeted<bool>;

/// Visits each mixture of `strategies` that lies inside a definite face, and against which all that it plays earn the same.
pub fn visit(payoffs: &Matrix, strategies: &[usize], budget: &mut Budget, visit: Visit) -> Budgeted<()> {
    grow(payoffs, &[], strategies, budget, visit).map(drop)
}

/// Each of the `additions` leaves the face of `support` definite.
fn grow(payoffs: &Matrix, support: &[usize], additions: &[usize], budget: &mut Budget, visit: Visit) -> Budgeted<bool> {
    for (at, &added) in additions.iter().enumerate() {
        let support = [support, &[added]].concat();
        if let Some(mixture) = equalising(payoffs, &support, budget)?
            && !visit(mixture, budget)?
        {
            return Ok(false);
        }
        let mut later = Vec::new();
        for &next in &additions[at + 1..] {
            later.extend(is_definite(payoffs, &[&support[..], &[next]].concat(), budget)?.then_some(next));
        }
        if !grow(payoffs, &support, &later, budget, visit)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How much of its lead over `first` the strategy `row` loses, if the opponent changes from `first` to `column`.
fn decline(payoffs: &Matrix, first: usize, row: usize, column: usize) -> Rational {
    &payoffs[(row, first)] - &payoffs[(first, first)] - &payoffs[(row, column)] + &payoffs[(first, column)]
}

pub fn is_definite(payoffs: &Matrix, support: &[usize], budget: &mut Budget) -> Budgeted<bool> {
    let (first, rest) = (support[0], &support[1..]);
    let entry = |i: usize, j: usize| decline(payoffs, first, i, j) + decline(payoffs, first, j, i);
    let rows = rest.iter().map(|&i| budget.collect(rest.iter().map(|&j| entry(i, j))));
    Ok(triangular(rows.collect::<Budgeted<_>>()?, budget)?.is_some())
}

/// On a definite face the equations have one solution. `None` if it is not inside the face.
fn equalising(payoffs: &Matrix, support: &[usize], budget: &mut Budget) -> Budgeted<Option<MixedStrategy>> {
    let (first, rest) = (support[0], &support[1..]);
    let equation = |&i: &usize| {
        let lead = &payoffs[(i, first)] - &payoffs[(first, first)];
        budget.collect(rest.iter().map(|&j| decline(payoffs, first, i, j)).chain([lead]))
    };
    let Some(rows) = triangular(rest.iter().map(equation).collect::<Budgeted<_>>()?, budget)? else { return Ok(None) };
    let mut weights = vec![Rational::ZERO; support.len()];
    for (at, row) in rows.iter().enumerate().rev() {
        let known = budget.sum((at + 1..rest.len()).map(|later| &row[later] * &weights[later + 1]))?;
        weights[at + 1] = (&row[rest.len()] - known) / &row[at];
    }
    weights[0] = Rational::ONE - budget.sum(weights.iter().cloned())?;
    Ok(weights.iter().all(Rational::is_positive).then(|| spread(payoffs.rows(), support, &weights)))
}

/// Gaussian elimination without exchanges. `None` at a pivot that is not positive.
fn triangular(mut rows: Vec<Vec<Rational>>, budget: &mut Budget) -> Budgeted<Option<Vec<Vec<Rational>>>> {
    budget.spend(100 + 4 * WORK_FOR_ENTRY * rows.len().pow(2))?;
    for at in 0..rows.len() {
        let (above, below) = rows.split_at_mut(at + 1);
        let pivot_row = &above[at];
        if !pivot_row[at].is_positive() {
            return Ok(None);
        }
        for row in below {
            budget.spend(WORK_FOR_ENTRY * (row.len() - at))?;
            let factor = &row[at] / &pivot_row[at];
            for (entry, other) in row.iter_mut().zip(pivot_row).skip(at) {
                *entry = &*entry - &factor * other;
            }
        }
    }
    Ok(Some(rows))
}
