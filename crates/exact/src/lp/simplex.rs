//! The two-phase simplex method, with the lexicographic rule against cycling.

use std::cmp::Ordering;

use super::{Int, Tableau};
use crate::Rational;
use crate::budget::{Budget, Budgeted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    AtMost,
    Equal,
    AtLeast,
}

/// `terms · x` stands in `relation` to `bound`.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub terms: Vec<Rational>,
    pub relation: Relation,
    pub bound: Rational,
}

impl Constraint {
    pub fn new(terms: impl IntoIterator<Item = Rational>, relation: Relation, bound: Rational) -> Self {
        Self { terms: terms.into_iter().collect(), relation, bound }
    }

    /// The unknowns that are picked sum to 1.
    pub fn sums_to_one(is_picked: impl IntoIterator<Item = bool>) -> Self {
        Self::new(is_picked.into_iter().map(|picked| i64::from(picked).into()), Relation::Equal, Rational::ONE)
    }

    /// The first `count` of `unknowns` sum to 1.
    pub fn distribution(count: usize, unknowns: usize) -> Self {
        Self::sums_to_one((0..unknowns).map(|at| at < count))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimum {
    Reached,
    Unbounded,
}

impl Tableau {
    /// A tableau at some vertex of `x ≥ 0` under `constraints`, or `None` when no point satisfies them.
    pub fn feasible(unknowns: usize, constraints: &[Constraint], budget: &mut Budget) -> Budgeted<Option<Self>> {
        let as_upper_bound = |constraint: &Constraint| {
            let entries = constraint.terms.iter().chain([&constraint.bound]);
            entries.map(|entry| if constraint.relation == Relation::AtLeast { -entry } else { entry.clone() }).collect()
        };
        let mut tableau = Self::new(unknowns, constraints.iter().map(as_upper_bound), budget)?;
        for (at, constraint) in constraints.iter().enumerate() {
            if constraint.relation == Relation::Equal && !tableau.fix_at_zero(unknowns + at, budget)? {
                return Ok(None);
            }
        }
        Ok(tableau.restore_feasibility(budget)?.then_some(tableau))
    }

    /// Phase one: loosens every row by one extra variable, then drives that variable to zero.
    fn restore_feasibility(&mut self, budget: &mut Budget) -> Budgeted<bool> {
        let worst = (0..self.rows.len()).min_by_key(|&row| self.bound(row));
        let Some(worst) = worst.filter(|&row| self.bound(row).sign().is_lt()) else { return Ok(true) };
        let extra = self.scales.len();
        self.scales.push(Int::ONE);
        self.nonbasic.insert(0, extra);
        for row in &mut self.rows {
            row.insert(0, self.determinant.negated());
        }
        self.set_objective([(extra, -Rational::ONE)], budget)?;
        self.pivot(worst, 0, budget)?;
        self.maximise(budget)?;
        let feasible = self.objective_value().is_zero() && self.fix_at_zero(extra, budget)?;
        self.scales.pop();
        Ok(feasible)
    }

    /// Pivots from a feasible vertex to one where the objective is greatest.
    pub fn maximise(&mut self, budget: &mut Budget) -> Budgeted<Optimum> {
        let origin = self.basic.clone();
        loop {
            let steepest = (0..self.nonbasic.len()).min_by_key(|&column| &self.objective[column]);
            let Some(column) = steepest.filter(|&column| self.objective[column].sign().is_lt()) else {
                return Ok(Optimum::Reached);
            };
            let Some(row) = self.leaving_row(column, &origin, budget)? else { return Ok(Optimum::Unbounded) };
            self.pivot(row, column, budget)?;
        }
    }

    /// The row that first blocks `column`, with ties broken as if the bounds of the feasible basis
    /// `origin` had been raised by ε, ε², …
    pub(super) fn leaving_row(&self, column: usize, origin: &[usize], budget: &mut Budget) -> Budgeted<Option<usize>> {
        let mut tied: Vec<usize> = (0..self.rows.len()).filter(|&row| self.rows[row][column].sign().is_gt()).collect();
        self.keep_least_ratios(&mut tied, self.nonbasic.len(), column, budget)?;
        for &variable in origin {
            if tied.len() <= 1 {
                break;
            }
            budget.spend((tied.len() + self.nonbasic.len()) / 2)?;
            match self.column_of(variable) {
                Some(perturbed) => self.keep_least_ratios(&mut tied, perturbed, column, budget)?,
                None => tied.retain(|&row| self.basic[row] != variable),
            }
        }
        Ok(tied.first().copied())
    }

    fn keep_least_ratios(
        &self,
        rows: &mut Vec<usize>,
        above: usize,
        below: usize,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let mut kept = 0;
        for at in 0..rows.len() {
            budget.spend(1)?;
            let (row, least) = (&self.rows[rows[at]], &self.rows[rows[0]]);
            match Int::compare_ratios(&row[above], &row[below], &least[above], &least[below]) {
                Ordering::Greater => continue,
                Ordering::Less => kept = 0,
                Ordering::Equal => {}
            }
            rows[kept] = rows[at];
            kept += 1;
        }
        rows.truncate(kept);
        Ok(())
    }
}
