//! The profiles with the largest sum of payoffs.

use std::cmp::Ordering;
use std::ops::Bound;

use maximin_exact::algebra::{Interval, Polynomial, RationalFunction, Real};
use maximin_exact::cells::{Curve, Probe, Set, Supremum};
use maximin_exact::formula::pieces::Piecewise;
use maximin_exact::{Budget, Budgeted};

use super::candidates;
use super::check::{outsider, value_at};
use super::mover::{Mover, level, probe, profiles};
use super::plays::Plays;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Optimum {
    Attained {
        total: Real,
        plays: Plays,
    },
    /// Sums come arbitrarily close to it, and none reaches it.
    Approached {
        supremum: Real,
    },
    Unbounded,
    /// At every profile some payoff divides by zero.
    Undefined,
}

/// Each of the `team` is paid the sum of the `payoffs`, which `may_jump` from one piece to the next.
pub(super) fn optimum(
    team: &[Mover],
    may_jump: bool,
    domains: &[Vec<Interval>],
    payoffs: &[Piecewise],
    budget: &mut Budget,
) -> Budgeted<Optimum> {
    let (space, anyone, far_out) = (profiles(team), &team[0], far_out(team, budget)?);
    if far_out.is_gt() {
        return Ok(Optimum::Unbounded);
    }
    // A continuous function on closed ranges that falls far out has a maximum, and any maximum is at a candidate.
    let mut ends = team.iter().flat_map(|member| &member.range).flat_map(|extent| extent.ends()).flatten();
    let is_continuous = anyone.calculus.iter().all(Option::is_some) && (!may_jump || anyone.calculus.len() == 1);
    let has_maximum = is_continuous && far_out.is_lt() && ends.all(|end| end.closed);
    let best = best_candidates(team, domains, budget)?;
    let probe = &mut probe(team, budget);
    let level = level(probe);
    let supremum = match &best {
        Some((total, _)) if has_maximum => Supremum::At(Curve::Number(total.clone())),
        _ => probe.supremum(level, &mut |probe| probe.any(&space, &mut |probe| anyone.beats_level(probe)))?,
    };
    let total = match supremum {
        Supremum::At(Curve::Number(total)) => total,
        Supremum::At(_) => unreachable!("a supremum over every variable depends on none"),
        Supremum::Infinite => return Ok(Optimum::Unbounded),
        Supremum::None => return Ok(Optimum::Undefined),
    };
    if let Some((highest, points)) = best {
        return Ok(match highest == total {
            true => Optimum::Attained { total, plays: Plays::of_points(points, payoffs, probe.budget)? },
            false => Optimum::Approached { supremum: total },
        });
    }
    // The first-order conditions are asked first, as they describe the optimum more simply than its height does.
    let set = probe.filter(&space, &mut |probe| {
        let fault = probe.first(team.len() + 1, &mut |probe, at| match team.get(at) {
            Some(member) => member.gains_nearby(probe),
            None => probe.with(level, Curve::Number(total.clone()), &mut |probe| {
                Ok(anyone.against_level(probe)? != Some(Ordering::Equal))
            }),
        });
        Ok(fault?.is_none())
    })?;
    if set.is_empty() {
        return Ok(Optimum::Approached { supremum: total });
    }
    Ok(Optimum::Attained { total, plays: Plays::of_set(&set, payoffs, budget)? })
}

/// What the terms of highest degree tell of a polynomial sum far out in the ranges: `Greater` if it rises without bound in
/// some direction, `Less` if it falls in all or the ranges are bounded, and otherwise `Equal`.
fn far_out(team: &[Mover], budget: &mut Budget) -> Budgeted<Ordering> {
    let ways = |member: &Mover| {
        let [lower, upper] =
            member.range[0].ends().map(|end| end.map_or(Bound::Unbounded, |_| Bound::Included(Real::ZERO)));
        Interval { lower, upper }
    };
    let directions =
        team.iter().rfold(Set::default(), |then, member| Set::of(member.variable, &[(&ways(member)).into()], &then));
    if directions.dimension() == 0 {
        return Ok(Ordering::Less);
    }
    let sum = team[0].payoff.single().and_then(RationalFunction::as_polynomial).filter(|sum| !sum.is_constant());
    let Some(sum) = sum else { return Ok(Ordering::Equal) };
    let highest = sum.terms().iter().filter(|(monomial, _)| monomial.degree() == sum.total_degree());
    let (highest, probe) = (Polynomial::from_terms(highest.cloned().collect()), &mut probe(team, budget));
    if probe.any(&directions, &mut |probe| Ok(probe.sign(&highest)?.is_gt()))? {
        return Ok(Ordering::Greater);
    }
    let is_level = probe.any(&directions, &mut |probe| {
        let mut moves = |probe: &mut Probe, variable| Ok(probe.sign(&Polynomial::variable(variable))?.is_ne());
        Ok(probe.sign(&highest)?.is_eq() && probe.first(team.len(), &mut moves)?.is_some())
    });
    Ok(if is_level? { Ordering::Equal } else { Ordering::Less })
}

/// The greatest sum at a candidate, with all that have it. `None` if the candidates are none, or infinitely many.
fn best_candidates(
    team: &[Mover],
    domains: &[Vec<Interval>],
    budget: &mut Budget,
) -> Budgeted<Option<(Real, Vec<Vec<Real>>)>> {
    let (mut best, mut points) = (None, Vec::new());
    let is_exhaustive = candidates::visit(team, budget, &mut |_, point, budget| {
        if outsider(domains, &point).is_none() {
            let total = value_at(&team[0].payoff, &point, budget)?;
            match total.cmp(&best) {
                Ordering::Greater => (best, points) = (total, vec![point]),
                Ordering::Equal => points.push(point),
                Ordering::Less => {}
            }
        }
        Ok(())
    })?;
    Ok(best.filter(|_| is_exhaustive).map(|total| (total, points)))
}
