//! Where the core is empty, with a proof for each interval.
//!
//! The least core is solved at one value. The same coalitions stay tight on some interval round it, and there the least
//! core moves by a formula. That interval is taken out of the range, and the rest is treated alike. No set of coalitions
//! serves twice, so this ends.

use itertools::Itertools;
use maximin_exact::algebra::{Interval, RationalFunction, Relation};
use maximin_exact::lp::pivot;
use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::functions::Functions;
use crate::cases::{Cases, common, compare, meet, merged, overlay, signs, solutions, united, value_at};
use crate::coalitional::coalition::Coalition;
use crate::coalitional::least_core::{self, Balanced};
use crate::coalitional::model::Sense;
use crate::coalitional::worths::Worths;

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// This allocation lies in the core.
    Member(Vec<RationalFunction>),
    /// By their weights, these coalitions are worth more than the grand coalition, or cost less.
    Shortfall { balanced: Balanced, demand: RationalFunction, grand: RationalFunction },
}

impl Evidence {
    pub fn is_member(&self) -> bool {
        matches!(self, Self::Member(_))
    }
}

/// For two or more players, whose `amounts` have no pole `within` the interval.
pub fn evidence(
    amounts: &Functions,
    sense: Sense,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Cases<Evidence>> {
    let sign = sense.signed(&Rational::ONE);
    let gains = Functions(budget.collect(amounts.0.iter().map(|amount| amount.scaled(&sign)))?);
    // An irrational point is reached from the open interval round it, in which a fraction can be tried.
    let mut open = vec![Interval::all()];
    for denominator in gains.0.iter().map(RationalFunction::denominator).filter(|it| !it.is_constant()) {
        open = common(&open, &solutions(signs(denominator, &Interval::all(), budget)?, Relation::Unequal));
    }
    let mut found: Cases<Evidence> = Vec::new();
    while let Some(around) = open.pop() {
        let Some(sample) = meet(&around, within).map(|part| part.sample()) else { continue };
        let sample = if sample.as_rational().is_some() { sample } else { around.sample() };
        let least = least_core::solve(&gains_at(&gains, &sample, budget)?, budget)?;
        let (shares, epsilon) = follow(&gains, &least.basis, budget)?;
        let optimal = where_optimal(&gains, &shares, &epsilon, &around, budget)?;
        let member = Evidence::Member(shares.iter().map(|share| share.scaled(&sign)).collect());
        let (demand, grand) = (amounts.demand(&least.balanced, budget)?, amounts.grand().clone());
        let shortfall = Evidence::Shortfall { balanced: least.balanced, demand, grand };
        for part in optimal.iter().filter_map(|part| meet(part, within)) {
            let by_sign = compare(&epsilon, &RationalFunction::default(), &part, budget)?.into_iter();
            found.extend(by_sign.map(|(at, sign)| (at, if sign.is_gt() { &shortfall } else { &member }.clone())));
        }
        let cells = overlay(&around, &optimal.iter().collect_vec(), budget)?.into_iter();
        open.extend(united(cells.filter(|(_, covering)| covering.is_empty()).map(|(cell, _)| cell).collect()));
    }
    found.sort_by_cached_key(|(interval, _)| interval.sample());
    // The functions are continuous here, so a proof holds at its interval's end if the verdict there is the same.
    merged(found, &mut |beside, at_point, _| Ok(beside.is_member() == at_point.is_member()))
}

fn gains_at(gains: &Functions, fraction: &Real, budget: &mut Budget) -> Budgeted<Worths> {
    let gain =
        |gain| Ok(value_at(gain, fraction, budget)?.and_then(|it| it.as_rational().cloned()).unwrap_or_default());
    gains.0.iter().map(gain).collect::<Budgeted<_>>().map(Worths)
}

/// The shares at which the coalitions of a `basis` all have the same excess, and that excess.
fn follow(
    gains: &Functions,
    basis: &[Coalition],
    budget: &mut Budget,
) -> Budgeted<(Vec<RationalFunction>, RationalFunction)> {
    let (players, grand) = (gains.players(), Coalition::grand(gains.players()));
    let equations = [basis, &[grand]].concat();
    // Each row has its equation's terms, and then a column for each equation's right side.
    let row = |(at, &coalition): (usize, &Coalition)| {
        let terms = coalition.indicator(players).chain([i64::from(coalition != grand).into()]);
        terms.chain(Coalition::alone(at).indicator(players + 1)).collect_vec()
    };
    let mut rows = equations.iter().enumerate().map(row).collect_vec();
    for unknown in 0..=players {
        let leading = (unknown..=players).find(|&row| !rows[row][unknown].is_zero()).expect("a basis is independent");
        rows.swap(unknown, leading);
        pivot(&mut rows, unknown, unknown, budget)?;
    }
    let solved = |row: Vec<Rational>| {
        gains.weighted(&mut equations.iter().copied().zip(row.into_iter().skip(players + 1)), budget)
    };
    let mut unknowns: Vec<RationalFunction> = rows.into_iter().map(solved).collect::<Budgeted<_>>()?;
    let epsilon = unknowns.pop().unwrap_or_default();
    Ok((unknowns, epsilon))
}

/// The values `around` the sample at which no excess passes `epsilon`.
fn where_optimal(
    gains: &Functions,
    shares: &[RationalFunction],
    epsilon: &RationalFunction,
    around: &Interval,
    budget: &mut Budget,
) -> Budgeted<Vec<Interval>> {
    let (mut enough, mut optimal) = (vec![epsilon.clone()], vec![around.clone()]);
    for coalition in Coalition::proper(gains.players()) {
        budget.spend(2_000)?;
        let last = coalition.0.ilog2() as usize;
        enough.push(enough[coalition.without(last).0].plus(&shares[last], budget)?);
        let by_sign = compare(&enough[coalition.0], &gains.0[coalition.0], around, budget)?;
        optimal = common(&optimal, &solutions(by_sign, Relation::AtLeast));
    }
    Ok(optimal)
}
