//! Whether two patient players can sustain given average payoffs, and by which folk theorem.

use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Polygon, Rational, Real, dot};

use super::check;
use super::stage::{Outcome, worst_for_each};
use crate::grim::{Temptation, least_discount};
use crate::table::Analyses;
use crate::table::feasible::Lottery;

pub enum Sustainability<'a> {
    /// No cell has a larger dot product with `normal` than `most`, and the payoffs do.
    Infeasible {
        normal: Point,
        most: Rational,
    },
    Feasible {
        lottery: Lottery,
        verdict: Verdict<'a>,
    },
}

pub enum Verdict<'a> {
    /// The player can make sure of more, so no Nash equilibrium pays this.
    BelowMinmax { player: usize },
    /// This lottery on equilibria of the stage game pays it, at every discount factor.
    StageEquilibria(Vec<(&'a Outcome, Rational)>),
    /// Grim trigger sustains the lottery on cells, as in Friedman's theorem. A temptation has the largest gain in any of them.
    NashThreats { threats: Vec<&'a Outcome>, temptations: Vec<Temptation>, least_discount: Real },
    /// Both get more than their minmax values, which is all that Fudenberg and Maskin's theorem asks of two players.
    MinmaxThreats,
    /// The player gets just their minmax value, and no theorem applies.
    Boundary { player: usize },
}

/// For two players.
impl Analyses<'_> {
    pub fn minmax_point(&self) -> Budgeted<Point> {
        self.minmax().map(|all| [0, 1].map(|player| all[player].mixed.clone()))
    }

    /// The feasible payoffs that give each player at least their minmax value. There always are some.
    pub fn individually_rational(&self, budget: &mut Budget) -> Budgeted<Polygon> {
        self.feasible_payoffs()?.polygon.above(&self.minmax_point()?, budget)
    }

    pub fn folk_theorem(&self, payoffs: &Point, budget: &mut Budget) -> Budgeted<Sustainability<'_>> {
        let Some(lottery) = self.lottery_paying(payoffs, budget)? else {
            let (normal, most) = separating_line(&self.feasible_payoffs()?.polygon, payoffs, budget)?;
            assert!(check::separates(self.table, &normal, &most, payoffs, budget)?, "the checker refutes {normal:?}");
            return Ok(Sustainability::Infeasible { normal, most });
        };
        assert!(check::pays(self.table, &lottery, payoffs), "the checker refutes {lottery:?}");
        Ok(Sustainability::Feasible { verdict: self.verdict_on(&lottery, payoffs, budget)?, lottery })
    }

    fn verdict_on(&self, lottery: &Lottery, payoffs: &Point, budget: &mut Budget) -> Budgeted<Verdict<'_>> {
        let (table, minmax) = (self.table, self.minmax_point()?);
        if let Some(player) = (0..2).find(|&player| payoffs[player] < minmax[player]) {
            return Ok(Verdict::BelowMinmax { player });
        }
        let equilibria = self.stage_equilibria(true)?;
        if let Some(lottery) = lottery_on(&equilibria, payoffs, budget)? {
            return Ok(Verdict::StageEquilibria(lottery));
        }
        let (threats, best) = (worst_for_each(&equilibria), self.best_payoffs()?);
        let temptation = |(player, threat): (usize, &&Outcome)| {
            let gain = lottery.iter().map(|&(cell, _)| best.gain(table, cell, player)).max().unwrap_or_default();
            let own = &payoffs[player];
            Temptation::of_fractions(player, [own.clone(), own + gain, threat.payoffs[player].clone()])
        };
        let temptations = Vec::from_iter(threats.iter().enumerate().map(temptation));
        if let Some(least_discount) = least_discount(&temptations, budget)?.filter(|_| !threats.is_empty()) {
            return Ok(Verdict::NashThreats { threats, temptations, least_discount });
        }
        let held = (0..2).find(|&player| payoffs[player] == minmax[player]);
        Ok(held.map_or(Verdict::MinmaxThreats, |player| Verdict::Boundary { player }))
    }
}

/// One of the `outcomes` that pays `payoffs`, or else a lottery on two or three.
fn lottery_on<'a>(
    outcomes: &[&'a Outcome],
    payoffs: &Point,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<(&'a Outcome, Rational)>>> {
    let paying = |point: &Point| outcomes.iter().copied().find(|outcome| outcome.payoffs == point);
    if let Some(only) = paying(payoffs) {
        return Ok(Some(vec![(only, Rational::ONE)]));
    }
    let points = outcomes.iter().map(|outcome| [0, 1].map(|player| outcome.payoffs[player].clone()));
    let hull = Polygon::hull(points.collect(), budget)?;
    let weighted = |(corner, weight): (usize, Rational)| Some((paying(&hull.corners()[corner])?, weight));
    Ok(hull.weights(payoffs, budget)?.and_then(|weights| weights.into_iter().map(weighted).collect()))
}

/// A direction in which `outside` lies beyond the polygon, and how far the polygon goes. It is along an axis if that will do.
fn separating_line(polygon: &Polygon, outside: &Point, budget: &mut Budget) -> Budgeted<(Point, Rational)> {
    let axes = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|axis| axis.map(Rational::from));
    for normal in axes {
        let most = budget.collect(polygon.corners().iter().map(|corner| dot(corner, &normal)))?.into_iter().max();
        if let Some(most) = most.filter(|most| dot(outside, &normal) > *most) {
            return Ok((normal, most));
        }
    }
    for [from, to] in polygon.edges().filter(|[from, to]| from[0] != to[0]) {
        budget.spend(40)?;
        // The outward normal is scaled to whole numbers without a common factor.
        let (run, rise) = (&to[0] - &from[0], &to[1] - &from[1]);
        let slope_denominator = (&rise / &run).small_parts().map_or(1, |(_, denominator)| denominator);
        let scale = Rational::from(i64::from(slope_denominator)) / run.abs();
        let normal = [rise * &scale, -run * scale];
        let most = dot(from, &normal);
        if dot(outside, &normal) > most {
            return Ok((normal, most));
        }
    }
    unreachable!("a point outside a polygon is beyond one of its sides")
}
