//! The payoffs that two players can reach by a joint lottery on cells.

use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Polygon, Rational};

use super::{Analyses, Table};
use crate::Analysis;

/// Cells, by their profile numbers in increasing order, each with a positive probability.
pub type Lottery = Vec<(usize, Rational)>;

/// Cells are taken this many at a time, so that a large table is never copied.
const BATCH: usize = 1024;

/// The convex hull of some cells' payoffs.
pub struct Feasible {
    pub polygon: Polygon,
    /// The first cell that pays each corner.
    pub cells: Vec<usize>,
}

impl Feasible {
    pub(super) fn of(table: &Table, cells: &mut dyn Iterator<Item = usize>, budget: &mut Budget) -> Budgeted<Self> {
        let mut candidates: Vec<(Point, usize)> = Vec::new();
        loop {
            let batch = Vec::from_iter((&mut *cells).take(BATCH).map(|cell| (table.pair(cell), cell)));
            if batch.is_empty() {
                return Self::among(candidates, budget);
            }
            let Self { polygon, cells } = Self::among(batch, budget)?;
            budget.hold(cells.len() * size_of::<(Point, usize)>())?;
            candidates.extend(polygon.corners().iter().cloned().zip(cells));
        }
    }

    fn among(mut paid: Vec<(Point, usize)>, budget: &mut Budget) -> Budgeted<Self> {
        budget.spend(paid.len() * 4 * paid.len().max(1).ilog2() as usize)?;
        paid.sort_unstable();
        let polygon = Polygon::hull(paid.iter().map(|(payoffs, _)| payoffs.clone()).collect(), budget)?;
        let first = |corner: &Point| paid[paid.partition_point(|(payoffs, _)| payoffs < corner)].1;
        Ok(Self { cells: polygon.corners().iter().map(first).collect(), polygon })
    }

    /// A lottery on at most three corners that pays `payoffs`, if they are feasible.
    pub fn lottery(&self, payoffs: &Point, budget: &mut Budget) -> Budgeted<Option<Lottery>> {
        let Some(weights) = self.polygon.weights(payoffs, budget)? else { return Ok(None) };
        let mut lottery = Vec::from_iter(weights.into_iter().map(|(corner, weight)| (self.cells[corner], weight)));
        lottery.sort_unstable_by_key(|(cell, _)| *cell);
        Ok(Some(lottery))
    }
}

impl Table {
    /// The payoffs of the first two players.
    pub fn pair(&self, profile: usize) -> Point {
        [0, 1].map(|player| self.payoff(profile, player))
    }

    /// The first cell that pays `payoffs` to the first two players.
    pub fn cell_paying(&self, payoffs: &Point, budget: &mut Budget) -> Budgeted<Option<usize>> {
        budget.spend(2 * self.profile_count())?;
        Ok((0..self.profile_count()).find(|&cell| self.pair(cell) == *payoffs))
    }
}

/// For two players.
impl Analyses<'_> {
    pub fn feasible_payoffs(&self) -> Budgeted<&Feasible> {
        let cells = &mut (0..self.table.profile_count());
        self.results.keep(Analysis::ParetoOptimal, |budget| Feasible::of(self.table, cells, budget))
    }

    /// One cell that pays `payoffs`, or else a lottery on two or three. `None` if they are not feasible.
    pub fn lottery_paying(&self, payoffs: &Point, budget: &mut Budget) -> Budgeted<Option<Lottery>> {
        match self.table.cell_paying(payoffs, budget)? {
            Some(cell) => Ok(Some(vec![(cell, Rational::ONE)])),
            None => self.feasible_payoffs()?.lottery(payoffs, budget),
        }
    }
}
