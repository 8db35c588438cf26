//! The profiles with the largest sum of payoffs.

use std::cmp::Ordering;

use maximin_exact::algebra::{Interval, Real};
use maximin_exact::cells::{Curve, Probe, Supremum};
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
    let (space, anyone, probe) = (profiles(team), &team[0], &mut probe(team, budget));
    let level = level(probe);
    if let Some((total, points)) = best_candidates(team, domains, probe.budget)? {
        // A continuous function on closed, bounded ranges has a maximum, which must be at a candidate.
        let mut ends = team.iter().flat_map(|member| &member.range).flat_map(|extent| extent.ends());
        let is_continuous = anyone.calculus.iter().all(Option::is_some) && (!may_jump || anyone.calculus.len() == 1);
        let mut is_beaten = |probe: &mut Probe| probe.any(&space, &mut |probe| anyone.beats_level(probe));
        if is_continuous && ends.all(|end| end.is_some_and(|end| end.closed))
            || !probe.with(level, Curve::Number(total.clone()), &mut is_beaten)?
        {
            return Ok(Optimum::Attained { total, plays: Plays::of_points(points, payoffs, probe.budget)? });
        }
    }
    let total = match probe.supremum(level, &mut |probe| probe.any(&space, &mut |probe| anyone.beats_level(probe)))? {
        Supremum::At(Curve::Number(total)) => total,
        Supremum::At(_) => unreachable!("a supremum over every variable depends on none"),
        Supremum::Infinite => return Ok(Optimum::Unbounded),
        Supremum::None => return Ok(Optimum::Undefined),
    };
    // The first-order conditions are asked first, as they describe the optimum more simply than its height does.
    let best = probe.filter(&space, &mut |probe| {
        let fault = probe.first(team.len() + 1, &mut |probe, at| match team.get(at) {
            Some(member) => member.gains_nearby(probe),
            None => probe.with(level, Curve::Number(total.clone()), &mut |probe| {
                Ok(anyone.against_level(probe)? != Some(Ordering::Equal))
            }),
        });
        Ok(fault?.is_none())
    })?;
    if best.is_empty() {
        return Ok(Optimum::Approached { supremum: total });
    }
    Ok(Optimum::Attained { total, plays: Plays::of_set(&best, payoffs, budget)? })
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
