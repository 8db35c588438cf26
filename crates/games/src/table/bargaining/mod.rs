//! What two players settle on when they can make a binding agreement.

pub mod check;
pub mod offers;
mod problem;
mod side_payments;

use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Rational};
pub use problem::{Edge, Problem};
use serde::Serialize;
pub use side_payments::{ThreatGame, split};

use super::feasible::{Feasible, Lottery};
use super::{Analyses, pareto};
use crate::Analysis;

/// The payoffs on which two players may agree, over all joint lotteries on the cells of a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bargaining {
    /// What the players get without an agreement: their security levels.
    pub status_quo: [Rational; 2],
    /// The payoffs with the greatest product of the gains over the status quo.
    pub nash: [Rational; 2],
    /// The Pareto-optimal payoffs that give each player the same share of their greatest possible gain.
    pub kalai_smorodinsky: [Rational; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Agreement {
    pub payoffs: Point,
    pub lottery: Lottery,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solutions {
    pub problem: Problem,
    pub nash: Agreement,
    pub kalai_smorodinsky: Agreement,
    /// The best for each player that leaves the other the status quo.
    pub favourites: [Agreement; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Every lottery gives somebody less than the status quo.
    NoAgreement,
    /// No lottery gives both more than the status quo. Only this one is Pareto optimal and gives neither less.
    NoMutualGain(Agreement),
    Solved(Box<Solutions>),
}

/// For two players.
impl Analyses<'_> {
    /// Whether both might gain by an agreement. Only solving the game can tell that they do.
    pub fn may_bargain(&self) -> bool {
        self.has_two_players() && !self.is_constant_sum()
    }

    pub fn security_levels(&self) -> Budgeted<Point> {
        self.minmax().map(|players| [0, 1].map(|player| players[player].mixed.clone()))
    }

    /// The Pareto-optimal cells and their hull, which has the frontier of all feasible payoffs.
    pub fn efficient_cells(&self) -> Budgeted<&(Vec<usize>, Feasible)> {
        self.results.keep(Analysis::Bargaining, |budget| {
            let cells = pareto::optimal(self.pareto_improvements()?);
            let hull = Feasible::of(self.table, &mut cells.iter().copied(), budget)?;
            Ok((cells, hull))
        })
    }

    pub fn bargain_from(&self, status_quo: &Point, budget: &mut Budget) -> Budgeted<Verdict> {
        let (table, (cells, hull)) = (self.table, self.efficient_cells()?);
        let Some(problem) = Problem::new(&hull.polygon, status_quo, budget)? else { return Ok(Verdict::NoAgreement) };
        let agreement = |payoffs: Point, budget: &mut Budget| {
            budget.spend(2 * cells.len())?;
            let lottery = match cells.iter().find(|&&cell| table.pair(cell) == payoffs) {
                Some(&cell) => vec![(cell, Rational::ONE)],
                None => hull.lottery(&payoffs, budget)?.expect("the frontier is feasible"),
            };
            Ok(Agreement { payoffs, lottery })
        };
        let favourites = [agreement(problem.favourite(0), budget)?, agreement(problem.favourite(1), budget)?];
        if !problem.both_can_gain() {
            let [only, _] = favourites;
            return Ok(Verdict::NoMutualGain(only));
        }
        let nash = agreement(problem.nash(budget)?, budget)?;
        let kalai_smorodinsky = agreement(problem.kalai_smorodinsky(budget)?, budget)?;
        let claim = check::Claim { table, cells, status_quo };
        assert!(
            claim.is_nash(&nash.lottery, &nash.payoffs, budget)?
                && claim.is_ideal(favourites.each_ref().map(|one| &one.lottery), &problem.ideal(), budget)?
                && claim.is_kalai_smorodinsky(
                    &kalai_smorodinsky.lottery,
                    &kalai_smorodinsky.payoffs,
                    &problem.ideal(),
                    budget
                )?,
            "a bargaining solution fails its check"
        );
        Ok(Verdict::Solved(Box::new(Solutions { problem, nash, kalai_smorodinsky, favourites })))
    }

    /// From the security levels. `None` unless both can gain.
    pub fn bargain(&self) -> Budgeted<Option<&Solutions>> {
        let verdict =
            self.results.keep(Analysis::Bargaining, |budget| self.bargain_from(&self.security_levels()?, budget))?;
        Ok(if let Verdict::Solved(solutions) = verdict { Some(solutions) } else { None })
    }

    pub fn threat_game(&self) -> Budgeted<&ThreatGame> {
        self.results.keep(Analysis::Bargaining, |budget| ThreatGame::of(self.table, budget))
    }

    pub(crate) fn report_bargaining(&self) -> Budgeted<Option<Bargaining>> {
        let Some(found) = self.bargain()? else { return Ok(None) };
        let points = [&found.problem.status_quo, &found.nash.payoffs, &found.kalai_smorodinsky.payoffs];
        self.results.allowance.budget(Analysis::Bargaining).spend_on_printing(points.into_iter().flatten())?;
        let [status_quo, nash, kalai_smorodinsky] = points.map(Point::clone);
        Ok(Some(Bargaining { status_quo, nash, kalai_smorodinsky }))
    }
}
