//! The distributions as a sparse program, scaled for its floating-point guess.

use crate::Rational;
use crate::budget::{Budget, Budgeted};
use crate::lp::{Opening, SparseOptimum, SparseProgram, Terms};

/// The probability distributions `x` with `terms · x ≤ 0` in each row.
pub struct Distributions {
    /// Each row over its size, and last `Σ x ≤ 1`, which any positive objective makes tight.
    pub(super) program: SparseProgram,
    sizes: Vec<Rational>,
}

impl Distributions {
    /// Some distribution must satisfy the rows, and no row may repeat an unknown. With one row more, they must
    /// be within [`SparseProgram::MOST_ENTRIES`].
    pub fn new(unknowns: usize, conditions: Vec<Terms>, budget: &mut Budget) -> Budgeted<Self> {
        let (mut rows, mut sizes) = (Vec::new(), Vec::new());
        for mut terms in conditions {
            budget.spend(20 * terms.len())?;
            terms.retain(|(_, entry)| !entry.is_zero());
            let size = terms.iter().map(|(_, entry)| entry.abs()).max().unwrap_or(Rational::ONE);
            rows.push((budget.collect(terms.into_iter().map(|(at, entry)| (at, entry / &size)))?, Rational::ZERO));
            sizes.push(size);
        }
        rows.push(((0..unknowns).map(|at| (at, Rational::ONE)).collect(), Rational::ONE));
        let program = SparseProgram { unknowns, objective: Terms::new(), rows, opening: Opening::default() };
        Ok(Self { program, sizes })
    }

    /// No weight of `objective` is above the value once each row, times its dual, is taken from them.
    pub fn maximise(&mut self, objective: &[Rational], budget: &mut Budget) -> Budgeted<SparseOptimum> {
        let (weights, span) = from_one_to_two(objective, budget)?;
        let origin = &objective[0] - &weights[0] * &span;
        self.program.objective = weights.into_iter().enumerate().collect();
        let SparseOptimum { value, primal, dual } =
            self.program.maximise(budget)?.expect("the program is within the limit");
        let dual = budget.collect(dual.iter().zip(&self.sizes).map(|(price, size)| price * (&span / size)))?;
        Ok(SparseOptimum { value: value * span + origin, primal, dual })
    }
}

/// The `weights` shifted and scaled to run from 1 to 2, and the length that has become 1.
pub(super) fn from_one_to_two(weights: &[Rational], budget: &mut Budget) -> Budgeted<(Vec<Rational>, Rational)> {
    budget.spend(20 * weights.len())?;
    let (least, most) = (weights.iter().fold(&weights[0], Ord::min), weights.iter().fold(&weights[0], Ord::max));
    let span = if least == most { Rational::ONE } else { most - least };
    Ok((budget.collect(weights.iter().map(|weight| (weight - least) / &span + Rational::ONE))?, span))
}
