//! The condition that gives each threshold.

use itertools::Itertools;
use maximin_document::{Prose, say, sentences};
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::bayesian::cases::Parametric;
use maximin_games::cases::{case_of, ends, meet};
use maximin_games::table::cases::Equilibrium;
use maximin_games::table::cases::check::{Condition, Demand};

use super::subject::Subject;

/// An equilibrium that comes or goes at a threshold, because one condition of it does.
pub struct Edge<'a> {
    pub one: &'a Equilibrium,
    pub game: Parametric<'a>,
    pub within: Interval,
    pub condition: Condition,
}

impl<'a> Edge<'a> {
    pub fn at(subject: &Subject<'a>, value: &Real, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let around = subject.found.fullest().cases.iter().filter(|(case, _)| ends(case).contains(value)).collect_vec();
        let lasts = |one: &Equilibrium| {
            around.iter().all(|(_, all)| all.iter().flatten().any(|other| other.supports == one.supports))
        };
        let beside = around.iter().flat_map(|&(case, all)| all.iter().flatten().map(move |one| (case, one)));
        // A pure equilibrium has the plainest conditions, and one on an interval has formulas.
        let changing = beside.filter(|(_, one)| !lasts(one));
        for (case, one) in changing.sorted_by_key(|(case, one)| (!one.is_pure(), case.as_point().is_some())) {
            let crosses = |within: &Interval| meet(case, within).is_some() && !ends(within).contains(value);
            let Some((within, game)) =
                subject.stretches().find(|(within, _)| within.contains(value) && crosses(within))
            else {
                continue;
            };
            let mut conditions = game.check(one, &within, budget)?.conditions.into_iter();
            if let Some(condition) = conditions.find(|it| it.holds.iter().flat_map(ends).contains(value)) {
                return Ok(Some(Self { one, game, within, condition }));
            }
        }
        Ok(None)
    }
}

pub fn reason(subject: &Subject, value: &Real, budget: &mut Budget) -> Budgeted<Prose> {
    let (at, pieces) = (subject.at(value), &subject.found.pieces);
    let cause = match Edge::at(subject, value, budget)? {
        Some(Edge { one, game, within, condition }) => {
            let others = subject.described(one, Some(subject.agents[condition.player].0), &within, budget)?;
            let is_against = condition.demand != Demand::Played && !others.is_empty();
            let premise = if is_against { say!("Suppose that {others}.") } else { Prose::default() };
            sentences([premise, solved(subject, &game, one, &condition, &within, budget)?])
        }
        None if case_of(pieces, value).is_some_and(|(_, piece)| piece.is_none()) => {
            say!("The game is not defined there.")
        }
        None if pieces.iter().any(|(within, _)| ends(within).contains(value)) => {
            say!("A payoff or a probability passes from one formula to another.")
        }
        None => say!("An indifference equation holds for every mixture, so it no longer fixes one."),
    };
    Ok(sentences([say!("*At {at}.*"), cause]))
}

/// One condition of an equilibrium, and the values at which it holds.
pub fn solved(
    subject: &Subject,
    game: &Parametric,
    one: &Equilibrium,
    &Condition { player: agent, strategy, demand, ref left, ref holds, .. }: &Condition,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Prose> {
    let (name, own, values) = (subject.agent(agent), one.supports[agent][0], subject.some_values(holds, within));
    let [played, other] = [own, strategy].map(|action| subject.action(agent, action));
    if demand == Demand::Played {
        let share = subject.number(left, within, budget)?;
        return Ok(say!(
            "{name} mixes, and plays {other} with probability ${share}$, which is above 0 just when {values}."
        ));
    }
    let [gain, rival] =
        [subject.worked(game, one, agent, own, budget)?, subject.worked(game, one, agent, strategy, budget)?];
    let conclusion = match demand {
        Demand::Indifferent if holds[..] == [within.clone()] => {
            return Ok(say!("{name} expects ${gain}$ from both {played} and {other}."));
        }
        Demand::Indifferent => say!("These are equal just when {values}."),
        _ => say!("So {played} is at least as good just when {values}."),
    };
    Ok(sentences([say!("{name} expects ${gain}$ from {played}, and ${rival}$ from {other}."), conclusion]))
}
