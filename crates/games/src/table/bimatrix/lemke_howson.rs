//! The Lemke-Howson path, by complementary pivoting in two full tableaux.

use maximin_exact::{Budget, Budgeted, Rational, lp, positions};

use super::polytopes::{Inequalities, Vertex};
use crate::mix::MixedStrategy;
use crate::table::Table;

/// One polytope's equations. A variable is numbered by the label that a vertex has when that variable is 0.
#[derive(Clone, Debug, PartialEq)]
pub struct LabelledTableau {
    /// A coefficient for each label, and then the right-hand side.
    pub rows: Vec<Vec<Rational>>,
    /// The basic variable of each row.
    pub basis: Vec<usize>,
    /// The slack variables, which are the first basis.
    pub slacks: Vec<usize>,
}

/// One step along an edge of one polytope.
pub struct Pivot {
    pub player: usize,
    /// The label of the entering variable.
    pub dropped: usize,
    /// The label of the leaving variable.
    pub picked_up: usize,
    pub before: LabelledTableau,
    pub row: usize,
    /// The rows that share the least ratio: more than one only in a degenerate game.
    pub tied: Vec<usize>,
    /// The vertex that it reaches, with the labels of the nonbasic variables alone.
    pub reached: Vertex,
}

pub struct Path {
    pub pivots: Vec<Pivot>,
    /// The two tableaux at the equilibrium.
    pub end: [LabelledTableau; 2],
}

impl Path {
    /// From the two origins, until the `missing` label is picked up again.
    pub fn of(table: &Table, missing: usize, budget: &mut Budget) -> Budgeted<Self> {
        let mut tableaux = [0, 1].map(|player| LabelledTableau::at_origin(&Inequalities::of(table, player)));
        let (mut pivots, mut player, mut dropped) = (Vec::new(), usize::from(missing >= table.count(0)), missing);
        loop {
            let tableau = &mut tableaux[player];
            let before = tableau.clone();
            let (row, tied) = tableau.leaving_row(dropped);
            let picked_up = tableau.basis[row];
            tableau.pivot(row, dropped, budget)?;
            pivots.push(Pivot { player, dropped, picked_up, before, row, tied, reached: tableau.vertex() });
            if picked_up == missing {
                return Ok(Self { pivots, end: tableaux });
            }
            (player, dropped) = (1 - player, picked_up);
        }
    }

    pub fn equilibrium(&self) -> [MixedStrategy; 2] {
        self.end.each_ref().map(|end| end.vertex().mixture())
    }
}

impl LabelledTableau {
    fn at_origin(inequalities: &Inequalities) -> Self {
        let payoffs = &inequalities.payoffs;
        let slacks: Vec<usize> = (0..payoffs.rows()).map(|response| inequalities.response_label(response)).collect();
        let row = |response: usize| {
            let mut row = vec![Rational::ZERO; payoffs.rows() + payoffs.columns()];
            row[inequalities.own_label(0)..][..payoffs.columns()].clone_from_slice(payoffs.row(response));
            row[slacks[response]] = Rational::ONE;
            row.push(Rational::ONE);
            row
        };
        Self { rows: (0..payoffs.rows()).map(row).collect(), basis: slacks.clone(), slacks }
    }

    fn label_count(&self) -> usize {
        self.rows[0].len() - 1
    }

    /// The right-hand side and then the slack columns of `row`, each divided by its entry under `entering`.
    /// `None` unless that entry is positive.
    pub fn ratios(&self, row: usize, entering: usize) -> Option<Vec<Rational>> {
        let (entries, columns) = (&self.rows[row], [self.label_count()].into_iter().chain(self.slacks.iter().copied()));
        entries[entering].is_positive().then(|| columns.map(|column| &entries[column] / &entries[entering]).collect())
    }

    /// The lexicographic rule: no two rows have the same ratios, so the path is unique and cannot cycle.
    fn leaving_row(&self, entering: usize) -> (usize, Vec<usize>) {
        let ratios: Vec<_> = (0..self.rows.len()).map(|row| self.ratios(row, entering)).collect();
        let candidates = ratios.iter().enumerate().filter_map(|(row, ratios)| Some((ratios.as_ref()?, row)));
        let (least, row) = candidates.min().expect("the polytope is bounded");
        (row, positions(&ratios, |ratios| ratios.as_ref().is_some_and(|ratios| ratios[0] == least[0])))
    }

    fn pivot(&mut self, row: usize, entering: usize, budget: &mut Budget) -> Budgeted<()> {
        budget.hold(self.rows.len() * self.rows[row].len() * size_of::<Rational>())?;
        self.basis[row] = entering;
        lp::pivot(&mut self.rows, row, entering, budget)
    }

    pub fn vertex(&self) -> Vertex {
        let count = self.label_count();
        let value = |label: usize| {
            self.basis
                .iter()
                .position(|&basic| basic == label)
                .map_or(Rational::ZERO, |row| self.rows[row][count].clone())
        };
        Vertex {
            point: (0..count).filter(|label| !self.slacks.contains(label)).map(value).collect(),
            labels: positions(0..count, |label| !self.basis.contains(&label)),
        }
    }
}
