//! Linear programs in which most coefficients are zero.

use super::{Optimum, Tableau};
use crate::Rational;
use crate::budget::{Budget, Budgeted};

/// Coefficients with the numbers of their unknowns. Those of a repeated unknown add up.
pub type Terms = Vec<(usize, Rational)>;

/// Maximise `objective · x` over `x ≥ 0` with `terms · x ≤ bound` in each row. No bound is negative.
#[derive(Clone, Debug)]
pub struct SparseProgram {
    pub unknowns: usize,
    pub objective: Terms,
    pub rows: Vec<(Terms, Rational)>,
}

#[derive(Clone, Debug)]
pub struct SparseOptimum {
    pub value: Rational,
    /// One for each unknown.
    pub primal: Vec<Rational>,
    /// One for each row.
    pub dual: Vec<Rational>,
}

impl SparseProgram {
    /// The most rows times unknowns. A larger tableau would not fit in memory, whatever the budget.
    pub const MOST_ENTRIES: usize = 50_000_000;

    /// `None` when the program is past that limit. The objective must be bounded.
    pub fn maximise(&self, budget: &mut Budget) -> Budgeted<Option<SparseOptimum>> {
        if self.unknowns.saturating_mul(self.rows.len()) > Self::MOST_ENTRIES {
            return Ok(None);
        }
        let dense = |(terms, bound): &(Terms, Rational)| {
            let mut row = vec![Rational::ZERO; self.unknowns];
            terms.iter().for_each(|(unknown, coefficient)| row[*unknown] += coefficient);
            row.push(bound.clone());
            row
        };
        let mut tableau = Tableau::new(self.unknowns, self.rows.iter().map(dense), budget)?;
        tableau.set_objective(self.objective.iter().cloned());
        assert_eq!(tableau.maximise(budget)?, Optimum::Reached, "the objective is bounded");
        Ok(Some(SparseOptimum {
            value: tableau.objective_value(),
            primal: tableau.values(self.unknowns),
            dual: (0..self.rows.len()).map(|row| tableau.reduced_cost(self.unknowns + row)).collect(),
        }))
    }
}
