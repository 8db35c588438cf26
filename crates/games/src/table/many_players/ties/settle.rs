//! The equilibria of several supports together. A point is isolated only if no larger support's continuum ends at it.

use maximin_exact::{Budget, Budgeted, Real, positions};

use super::conditions::Conditions;
use super::limit::is_limit;
use super::multilinear::expected_at;
use super::support::Settled;
use crate::table::Table;
use crate::table::many_players::equilibrium::{
    ManyPlayerEquilibria, MixedContinuum, MixedEquilibrium, Supports, UndecidedSupports,
};

/// The work that a question gets at first. Nearly all need less.
const QUICK: u64 = 3_000_000;
/// The most that the hard questions of one kind share, even on an endless budget: a decomposition can take for ever.
const HARD: u64 = 2_000_000_000;

/// The equilibria that have just one of the `open` supports. A continuum that comes near them must be on one too.
pub fn settle(table: &Table, open: &[Supports], budget: &mut Budget) -> Budgeted<ManyPlayerEquilibria> {
    let mut candidates = Vec::new();
    for supports in open {
        candidates.extend(Conditions::of(table, supports, budget)?.map(|conditions| (supports, conditions)));
    }
    let verdicts = easiest_first(candidates.len(), &mut |at, budget| Settled::of(&candidates[at].1, budget), budget)?;
    let (mut found, mut points, mut infinite) = (ManyPlayerEquilibria::default(), Vec::new(), Vec::new());
    for ((supports, conditions), verdict) in candidates.iter().zip(verdicts) {
        let Some(Settled { isolated, member }) = verdict else {
            found.undecided.push(UndecidedSupports { supports: supports.to_vec() });
            infinite.push((*supports, conditions));
            continue;
        };
        points.extend(isolated.into_iter().map(|point| (*supports, point)));
        if let Some(member) = member {
            let member = equilibrium(table, member, budget)?;
            found.continua.push(MixedContinuum { supports: supports.to_vec(), member });
            infinite.push((*supports, conditions));
        }
    }
    // The small supports are the cheap ones to ask.
    infinite.sort_by_key(|(_, conditions)| conditions.free.len());
    let mut ends_a_continuum = |at: usize, budget: &mut Budget| {
        let (supports, point) = &points[at];
        budget.spend(10 * infinite.len())?;
        let mut larger = infinite.iter().filter(|(other, _)| is_larger(other, supports));
        larger.try_fold(false, |so_far, (_, conditions)| Ok(so_far || is_limit(conditions, point, budget)?))
    };
    let verdicts = easiest_first(points.len(), &mut ends_a_continuum, budget)?;
    for ((supports, point), verdict) in points.into_iter().zip(verdicts) {
        match verdict {
            Some(true) => {}
            Some(false) => found.isolated.push(equilibrium(table, point, budget)?),
            None => found.undecided.push(UndecidedSupports { supports: supports.clone() }),
        }
    }
    found.undecided.dedup();
    Ok(found)
}

/// The answer to each of `count` questions, or `None` where its share of the budget was too small.
fn easiest_first<T>(
    count: usize,
    ask: &mut dyn FnMut(usize, &mut Budget) -> Budgeted<T>,
    budget: &mut Budget,
) -> Budgeted<Vec<Option<T>>> {
    let mut answers = Vec::new();
    for at in 0..count {
        answers.push(budget.lend(QUICK, |budget| ask(at, budget))?);
    }
    let hard = positions(&answers, Option::is_none);
    let kept = budget.left() - HARD.min(budget.left() / 2);
    for (done, &at) in hard.iter().enumerate() {
        let share = budget.left().saturating_sub(kept) / (hard.len() - done) as u64;
        if share > QUICK {
            answers[at] = budget.lend(share, |budget| ask(at, budget))?;
        }
    }
    Ok(answers)
}

fn is_larger(larger: &Supports, smaller: &Supports) -> bool {
    larger != smaller && larger.iter().zip(smaller).all(|(more, fewer)| fewer.iter().all(|one| more.contains(one)))
}

fn equilibrium(table: &Table, profile: Vec<Vec<Real>>, budget: &mut Budget) -> Budgeted<MixedEquilibrium> {
    let payoff = |player: usize| {
        let (payoffs, point) = expected_at(table, &profile, player, budget)?;
        let played = profile[player].iter().position(|weight| *weight != Real::ZERO).expect("something is played");
        payoffs[played].real_at(&point, budget)
    };
    let payoffs = (0..profile.len()).map(payoff).collect::<Budgeted<_>>()?;
    Ok(MixedEquilibrium::exact(profile, payoffs))
}
