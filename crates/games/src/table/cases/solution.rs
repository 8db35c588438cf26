//! The equilibria of a table at every value of a parameter, in as few cases as their formulas allow.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted, Real};

use super::equilibrium::Equilibrium;
use super::pieces::Piece;
use crate::cases::{Cases, append, merged, merged_function, overlay, thresholds};

/// What it takes to copy an equilibrium into a case.
const WORK_FOR_COPY: usize = 2000;

/// Finds equilibria in one piece, each with an interval on which it is one.
type Solver<'a> = &'a dyn Fn(&Piece, &Interval, &mut Budget) -> Budgeted<Vec<(Interval, Equilibrium)>>;

pub struct Solution {
    /// They cover the range. `None` where some payoff divides by zero. At a rational point the formulas are numbers.
    pub cases: Cases<Option<Vec<Equilibrium>>>,
    /// The values strictly inside the range round which the set of supports is not constant.
    pub thresholds: Vec<Real>,
}

impl Solution {
    pub(crate) fn of(
        pieces: &Cases<Option<Piece>>,
        parameter: usize,
        solve: Solver,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let mut cases = Vec::new();
        for (within, piece) in pieces {
            let Some(piece) = piece else {
                append(&mut cases, within.clone(), None);
                continue;
            };
            let found = solve(piece, within, budget)?;
            for (interval, covering) in overlay(within, &found.iter().map(|(span, _)| span).collect_vec(), budget)? {
                budget.spend(covering.len() * WORK_FOR_COPY)?;
                let equilibria = covering.into_iter().map(|at| found[at].1.clone()).collect();
                let equilibria = distinct(equilibria, &interval, parameter, budget)?;
                cases.push((interval, Some(equilibria)));
            }
        }
        let cases = merged(cases, &mut |formulas, at_point, point| match (formulas, at_point) {
            (Some(formulas), Some(at_point)) => reach(formulas, at_point, point, budget),
            _ => Ok(false),
        })?;
        let supports = |case: &Option<Vec<Equilibrium>>| {
            case.as_ref().map(|all| all.iter().map(|one| one.supports.clone()).collect::<BTreeSet<_>>())
        };
        Ok(Self { thresholds: thresholds(&cases, supports), cases })
    }

    /// The first player's payoff, for a game in which all equilibria of a case pay the same.
    pub(super) fn value(&self, budget: &mut Budget) -> Budgeted<Cases<Option<RationalFunction>>> {
        let value = |case: &Option<Vec<Equilibrium>>| Some(case.as_ref()?.first()?.payoffs[0].clone());
        merged_function(self.cases.iter().map(|(interval, case)| (interval.clone(), value(case))).collect(), budget)
    }
}

/// Each equilibrium once, the pure ones first.
fn distinct(
    mut equilibria: Vec<Equilibrium>,
    case: &Interval,
    parameter: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<Equilibrium>> {
    if let Some(value) = case.as_point().and_then(Real::as_rational) {
        equilibria.iter_mut().try_for_each(|one| one.substitute(parameter, value, budget))?;
    }
    Equilibrium::sort(&mut equilibria);
    equilibria.dedup();
    // At an irrational point, different formulas can have the same value.
    let Some(point) = case.as_point().filter(|point| point.as_rational().is_none()) else { return Ok(equilibria) };
    let mut kept = Vec::new();
    for one in equilibria {
        if !is_among(&one, &kept, point, budget)? {
            kept.push(one);
        }
    }
    Ok(kept)
}

fn is_among(one: &Equilibrium, all: &[Equilibrium], point: &Real, budget: &mut Budget) -> Budgeted<bool> {
    budget.spend(all.len())?;
    for other in all {
        if one.agrees_at(other, point, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the `formulas` of an interval give just the equilibria at a `point` beside it.
fn reach(formulas: &[Equilibrium], at_point: &[Equilibrium], point: &Real, budget: &mut Budget) -> Budgeted<bool> {
    if !formulas.iter().map(|one| &one.supports).eq(at_point.iter().map(|one| &one.supports)) {
        return Ok(false);
    }
    for one in at_point {
        if !is_among(one, formulas, point, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}
