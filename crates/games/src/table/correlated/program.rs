//! The linear program of the equilibria, with an unknown for each cell that may be advised.

use maximin_exact::lp::{Distributions, Shadow, SparseOptimum};
use maximin_exact::{Budget, Budgeted, Rational};

use super::obedience::{Concept, Deviation};
use super::optimum::{Goal, Optimum};
use crate::table::{Alive, Table};

pub struct Program<'a> {
    table: &'a Table,
    cells: Vec<usize>,
    deviations: Vec<Deviation>,
    distributions: Distributions,
}

impl<'a> Program<'a> {
    pub fn new(table: &'a Table, alive: &Alive, concept: Concept, budget: &mut Budget) -> Budgeted<Self> {
        let (cells, deviations, mut rows) = (table.cells(alive), Deviation::all(alive, concept), Vec::new());
        for deviation in &deviations {
            let unknown = |cell: usize| cells.partition_point(|&other| other < cell);
            let losses = deviation.losses(table, alive);
            budget.hold(losses.len() * size_of::<(usize, Rational)>())?;
            rows.push(losses.into_iter().map(|(cell, loss)| (unknown(cell), -loss)).collect());
        }
        Ok(Self { table, distributions: Distributions::new(cells.len(), rows, budget)?, cells, deviations })
    }

    pub fn optimum(&mut self, goal: Goal, budget: &mut Budget) -> Budgeted<Optimum> {
        let objective = self.objective(goal, budget)?;
        let SparseOptimum { value, primal, dual } = self.distributions.maximise(&objective, budget)?;
        Ok(Optimum {
            goal,
            value: value * goal.sign(),
            lottery: self.cells.iter().copied().zip(primal).filter(|(_, chance)| chance.is_positive()).collect(),
            multipliers: self.deviations.iter().copied().zip(dual).filter(|(_, weight)| weight.is_positive()).collect(),
        })
    }

    /// All that the first two players can get.
    pub fn payoffs(&mut self, budget: &mut Budget) -> Budgeted<Shadow> {
        let (first, second) = (self.objective(Goal::Highest(0), budget)?, self.objective(Goal::Highest(1), budget)?);
        self.distributions.shadow([&first, &second], budget)
    }

    fn objective(&self, goal: Goal, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
        budget.collect(self.cells.iter().map(|&cell| goal.at(self.table, cell) * goal.sign()))
    }
}
