//! Determinants and linear equations whose coefficients are polynomials, by Bareiss's elimination without fractions.

use super::function::RationalFunction;
use super::polynomial::Polynomial;
use crate::{Budget, Budgeted};

/// The solutions of linear equations, for all values of the letters in them but those where some polynomial vanishes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linear {
    NotLinear,
    Inconsistent,
    /// The value of each unknown, in the letters and the `free` unknowns. A free one is its own value.
    Solved {
        values: Vec<RationalFunction>,
        free: Vec<usize>,
    },
}

struct Eliminated {
    /// The column of each row's pivot.
    pivots: Vec<usize>,
    /// The last pivot. For a regular square matrix it is the determinant.
    last: Polynomial,
}

/// Pivots in the first `columns`. The pivots are taken out of the rows: if it `clears_above`, each would equal the last.
fn eliminate(
    rows: &mut [Vec<Polynomial>],
    columns: usize,
    clears_above: bool,
    budget: &mut Budget,
) -> Budgeted<Eliminated> {
    let (mut pivots, mut last) = (Vec::new(), Polynomial::one());
    for column in 0..columns {
        let top = pivots.len();
        let candidates = (top..rows.len()).filter(|&row| !rows[row][column].is_zero());
        let Some(best) = candidates.min_by_key(|&row| rows[row][column].terms().len()) else { continue };
        if best != top {
            // Negating one of the two rows keeps the determinant.
            rows.swap(best, top);
            rows[best].iter_mut().for_each(|entry| *entry = -std::mem::take(entry));
        }
        let mut pivot_row = std::mem::take(&mut rows[top]);
        let pivot = std::mem::take(&mut pivot_row[column]);
        for row in rows.iter_mut().skip(if clears_above { 0 } else { top }).filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[column]);
            for (entry, other) in row.iter_mut().zip(&pivot_row).filter(|(a, b)| !a.is_zero() || !b.is_zero()) {
                *entry = (entry.times(&pivot, budget)? - factor.times(other, budget)?).without(&last, budget)?;
            }
        }
        (rows[top], last) = (pivot_row, pivot);
        pivots.push(column);
    }
    Ok(Eliminated { pivots, last })
}

pub fn determinant(mut rows: Vec<Vec<Polynomial>>, budget: &mut Budget) -> Budgeted<Polynomial> {
    let size = rows.len();
    let Eliminated { pivots, last } = eliminate(&mut rows, size, false, budget)?;
    Ok(if pivots.len() == size { last } else { Polynomial::zero() })
}

/// Cramer's rule for as many equations as unknowns, each row ending in its right-hand side: the determinant, and each
/// unknown times it. `None` if the determinant is zero.
pub fn cramer(mut rows: Vec<Vec<Polynomial>>, budget: &mut Budget) -> Budgeted<Option<(Polynomial, Vec<Polynomial>)>> {
    let size = rows.len();
    let Eliminated { pivots, last } = eliminate(&mut rows, size, true, budget)?;
    Ok((pivots.len() == size).then(|| (last, rows.iter_mut().filter_map(Vec::pop).collect())))
}

/// Solves `equations`, each equal to 0, for `unknowns`. Any other variable is a letter.
pub fn solve_linear(equations: &[Polynomial], unknowns: &[usize], budget: &mut Budget) -> Budgeted<Linear> {
    let mut rows = Vec::new();
    for equation in equations {
        let mut row = vec![Vec::new(); unknowns.len() + 1];
        for (monomial, coefficient) in equation.terms() {
            budget.spend(20 + unknowns.len())?;
            if unknowns.iter().map(|&unknown| monomial.exponent(unknown)).sum::<usize>() > 1 {
                return Ok(Linear::NotLinear);
            }
            match unknowns.iter().position(|&unknown| monomial.exponent(unknown) == 1) {
                Some(column) => row[column].push((monomial.with(unknowns[column], 0), coefficient.clone())),
                None => row[unknowns.len()].push((monomial.clone(), coefficient.clone())),
            }
        }
        rows.push(row.into_iter().map(Polynomial::from_terms).collect::<Vec<_>>());
    }
    let Eliminated { pivots, last } = eliminate(&mut rows, unknowns.len(), true, budget)?;
    if rows[pivots.len()..].iter().any(|row| !row[unknowns.len()].is_zero()) {
        return Ok(Linear::Inconsistent);
    }
    let mut values: Vec<_> = unknowns.iter().map(|&unknown| RationalFunction::variable(unknown)).collect();
    for (row, &column) in rows.iter().zip(&pivots) {
        let free_terms = row.iter().zip(unknowns).map(|(entry, &unknown)| entry * Polynomial::variable(unknown));
        let rest = free_terms.sum::<Polynomial>() + &row[unknowns.len()];
        values[column] = RationalFunction::new(-rest, last.clone(), budget)?.expect("a pivot is not zero");
    }
    let free = (0..unknowns.len()).filter(|column| !pivots.contains(column)).map(|column| unknowns[column]).collect();
    Ok(Linear::Solved { values, free })
}
