//! Nash's bargaining problem on a polygon, and its solutions. The first player's payoff is `u` and the second's `v`.

use maximin_exact::polygon::{Point, between, turn};
use maximin_exact::{Budget, Budgeted, Polygon, Rational, fraction};

/// The work on one edge.
const STEP: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub status_quo: Point,
    /// The Pareto-optimal payoffs that give neither less than the status quo, as a broken line from left to right.
    /// It has at least one corner.
    pub frontier: Vec<Point>,
}

/// A stretch of the frontier, on which `v = intercept + slope·u`.
pub struct Edge {
    pub ends: [Point; 2],
    pub intercept: Rational,
    pub slope: Rational,
    /// The `u` at which the Nash product is greatest on the whole line.
    pub peak: Rational,
}

impl Edge {
    /// Its point with the greatest Nash product.
    pub fn best(&self) -> Point {
        let u = (&self.peak).clamp(&self.ends[0][0], &self.ends[1][0]);
        [u.clone(), &self.intercept + &self.slope * u]
    }
}

impl Problem {
    /// `None` if no `feasible` payoffs give both their status quo.
    pub fn new(feasible: &Polygon, status_quo: &Point, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let acceptable = feasible.above(status_quo, budget)?;
        let frontier = Vec::from_iter(acceptable.frontier().into_iter().map(|at| acceptable.corners()[at].clone()));
        Ok((!frontier.is_empty()).then(|| Self { status_quo: status_quo.clone(), frontier }))
    }

    /// The end of the frontier that `player` likes best.
    pub fn favourite(&self, player: usize) -> Point {
        self.frontier[if player == 0 { self.frontier.len() - 1 } else { 0 }].clone()
    }

    /// For each player, the most that leaves the other the status quo.
    pub fn ideal(&self) -> Point {
        [0, 1].map(|player| self.favourite(player)[player].clone())
    }

    pub fn gains(&self, payoffs: &Point) -> Point {
        [0, 1].map(|player| &payoffs[player] - &self.status_quo[player])
    }

    pub fn both_can_gain(&self) -> bool {
        self.gains(&self.ideal()).iter().all(Rational::is_positive)
    }

    pub fn product(&self, payoffs: &Point) -> Rational {
        let [first, second] = self.gains(payoffs);
        first * second
    }

    /// The part of each player's greatest gain that `payoffs` give them. Both must be able to gain.
    pub fn shares(&self, payoffs: &Point) -> Point {
        let (gains, greatest) = (self.gains(payoffs), self.gains(&self.ideal()));
        [0, 1].map(|player| &gains[player] / &greatest[player])
    }

    /// From left to right.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.frontier.iter().zip(&self.frontier[1..]).map(|(from, to)| {
            let slope = (&to[1] - &from[1]) / (&to[0] - &from[0]);
            let intercept = &from[1] - &slope * &from[0];
            // The product is a parabola in u, with a root where either player gains nothing.
            let peak = (&self.status_quo[0] + (&self.status_quo[1] - &intercept) / &slope) * fraction(1, 2);
            Edge { ends: [from.clone(), to.clone()], intercept, slope, peak }
        })
    }

    /// Along the frontier the product rises and then falls, so the first edge on which it stops rising has its maximum.
    pub fn nash(&self, budget: &mut Budget) -> Budgeted<Point> {
        for edge in self.edges() {
            budget.spend(STEP)?;
            if edge.peak <= edge.ends[1][0] {
                return Ok(edge.best());
            }
        }
        Ok(self.favourite(0))
    }

    /// Where the frontier crosses the line from the status quo to the ideal point.
    pub fn kalai_smorodinsky(&self, budget: &mut Budget) -> Budgeted<Point> {
        let ideal = self.ideal();
        for (from, to) in self.frontier.iter().zip(&self.frontier[1..]) {
            budget.spend(STEP)?;
            let [before, after] = [from, to].map(|corner| turn(&self.status_quo, &ideal, corner));
            if !after.is_positive() {
                return Ok(between(from, to, &(&before / (&before - after))));
            }
        }
        Ok(ideal)
    }
}
