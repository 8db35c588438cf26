//! Best responses to a machine, among all strategies.
//!
//! All that matters of the past is the machine's state. So some best response is a *policy*: an action for each state.

use std::cmp::Reverse;

use itertools::Itertools;
use maximin_exact::algebra::Interval;
use maximin_exact::{Budget, Budgeted, Rational, Real};

use super::machine::{Machine, Profile, payoff, with_action};
use super::sequence::{Path, Stream, discount_factors};
use crate::cases::{common, united};
use crate::table::Table;

/// What `player` can make of a round in which `usual` is due: each next state, with the best way to reach it.
pub fn options(
    table: &Table,
    player: usize,
    usual: Profile,
    actions: &[usize],
    next: &dyn Fn(Profile) -> usize,
) -> Vec<(Profile, usize)> {
    let profiles = actions.iter().map(|&action| with_action(usual, player, action));
    let best_first = profiles.sorted_by_key(|&profile| Reverse(payoff(table, profile, player)));
    best_first.map(|profile| (profile, next(profile))).unique_by(|&(_, next)| next).collect()
}

/// The problem of the player who faces a machine. A policy picks one of each state's options.
pub struct Response<'a> {
    table: &'a Table,
    player: usize,
    options: Vec<Vec<(Profile, usize)>>,
}

impl<'a> Response<'a> {
    pub fn to(machine: &Machine, table: &'a Table) -> Self {
        let player = 1 - machine.player;
        let actions = Vec::from_iter(0..table.count(player));
        let in_state = |state: usize| {
            options(table, player, [machine.states[state].action; 2], &actions, &|played| machine.next(state, played))
        };
        Self { table, player, options: (0..machine.states.len()).map(in_state).collect() }
    }

    fn path(&self, policy: &[usize], start: usize) -> Path {
        Path::traced(start, &|state| self.options[state][policy[state]])
    }

    fn streams(&self, policy: &[usize]) -> Vec<Stream> {
        (0..policy.len()).map(|state| self.path(policy, state).stream(self.table, self.player)).collect()
    }

    /// By policy iteration, a policy that is best from every state, and its discounted sum from each.
    pub fn best_at(&self, discount: &Rational, budget: &mut Budget) -> Budgeted<(Vec<usize>, Vec<Rational>)> {
        let mut policy = vec![0; self.options.len()];
        loop {
            let values: Vec<Rational> =
                self.streams(&policy).iter().map(|stream| stream.sum_at(discount, budget)).try_collect()?;
            let mut is_best = true;
            for (state, options) in self.options.iter().enumerate() {
                let worth = |&(played, next): &(Profile, usize)| {
                    payoff(self.table, played, self.player) + discount * &values[next]
                };
                let worths = budget.collect(options.iter().map(worth))?;
                if let Some(best) = worths.iter().position_max().filter(|&best| worths[best] > values[state]) {
                    (policy[state], is_best) = (best, false);
                }
            }
            if is_best {
                return Ok((policy, values));
            }
        }
    }

    /// The discount factors at which `policy` is best from every state.
    fn optimality(&self, policy: &[usize], budget: &mut Budget) -> Budgeted<Vec<Interval>> {
        let (streams, mut optimal) = (self.streams(policy), vec![discount_factors()]);
        for (state, options) in self.options.iter().enumerate() {
            for &(played, next) in options {
                let instead = streams[next].after(payoff(self.table, played, self.player));
                optimal = common(&optimal, &streams[state].at_least(&instead, budget)?);
            }
        }
        Ok(optimal)
    }

    /// Paths of play from the start, one of which is best at each discount factor.
    ///
    /// A policy is best on a closed set. So what the policies so far leave uncovered is open and holds a fraction, at
    /// which a new policy is best.
    pub fn best_paths(&self, budget: &mut Budget) -> Budgeted<Vec<Path>> {
        let (mut paths, mut covered) = (Vec::new(), Vec::new());
        while let Some(discount) = uncovered(&covered) {
            let (policy, _) = self.best_at(&discount, budget)?;
            covered = united([covered, self.optimality(&policy, budget)?].concat());
            paths.push(self.path(&policy, 0));
        }
        Ok(paths)
    }
}

/// A discount factor in the first gap between these closed intervals.
fn uncovered(covered: &[Interval]) -> Option<Rational> {
    let (zero, one) = (Real::ZERO, Real::from(Rational::ONE));
    let starts = [&zero].into_iter().chain(covered.iter().filter_map(Interval::high));
    let ends = covered.iter().filter_map(Interval::low).chain([&one]);
    starts.zip(ends).find(|(start, end)| start < end).map(|(start, end)| Real::between(Some(start), Some(end)))
}
