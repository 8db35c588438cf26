//! Bargaining when payoffs are money that the players can hand over.

use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Matrix, Rational, fraction};

use crate::table::Table;
use crate::table::zero_sum::simplex::{self, OptimalPair};

/// The shares of `total` that give both the same gain over `status_quo`.
pub fn split(total: &Rational, status_quo: &Point) -> Point {
    let gain = (total - &status_quo[0] - &status_quo[1]) * fraction(1, 2);
    status_quo.each_ref().map(|payoff| payoff + &gain)
}

/// Each player commits to a mixture for the case that they do not agree. A [`split`] depends only on the difference of
/// the two payoffs at the status quo, so this is a zero-sum game.
pub struct ThreatGame {
    /// The first player's payoffs less the second's.
    pub differences: Matrix,
    pub threats: OptimalPair,
    /// What the threats pay if they are carried out.
    pub threat_point: Point,
}

impl ThreatGame {
    pub(super) fn of(table: &Table, budget: &mut Budget) -> Budgeted<Self> {
        let (cells, columns) = (0..table.profile_count(), table.count(1));
        budget.spend(16 * cells.len())?;
        budget.hold(cells.len() * size_of::<Rational>())?;
        let entries = budget.collect(cells.clone().map(|cell| table.payoff(cell, 0) - table.payoff(cell, 1)))?;
        let differences = Matrix::from_rows(columns, entries);
        let threats = simplex::solve(&differences, budget)?;
        let [p, q] = &threats.mixes;
        let first = budget.sum(cells.map(|cell| &p[cell / columns] * &q[cell % columns] * table.payoff(cell, 0)))?;
        let second = &first - &threats.value;
        Ok(Self { differences, threats, threat_point: [first, second] })
    }
}
