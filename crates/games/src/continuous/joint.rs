//! The profiles with the largest sum of payoffs.

use std::cmp::Ordering;

use maximin_exact::algebra::{Interval, Real};
use maximin_exact::cells::{Curve, Supremum};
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
    let (space, anyone, best) = (profiles(team), &team[0], best_candidates(team, domains, budget)?);
    // A continuous function on closed, bounded ranges has a maximum, and any maximum is at a candidate.
    let mut ends = team.iter().flat_map(|member| &member.range).flat_map(|extent| extent.ends());
    let is_continuous = anyone.calculus.iter().all(Option::is_some) && (!may_jump || anyone.calculus.len() == 1);
    let has_maximum = is_continuous && ends.all(|end| end.is_some_and(|end| end.closed));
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
