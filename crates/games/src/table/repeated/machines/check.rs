//! Checks of what is claimed about machines, from the definitions alone.

use std::collections::{BTreeMap, BTreeSet};

use itertools::iproduct;
use maximin_exact::{Budget, Budgeted, Rational};

use super::machine::{MOST_RULES, Machine, Profile, payoff, with_action};
use super::roles::Roles;
use crate::table::Table;

/// Each player's discounted sums at one discount factor.
#[derive(Clone, Debug, Default)]
pub struct Values {
    /// The most that any strategy gets, from each state of the other's machine.
    pub best: [Vec<Rational>; 2],
    /// What their own machine gets, from each pair of states.
    pub following: [BTreeMap<[usize; 2], Rational>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub is_nash: bool,
    pub is_subgame_perfect: bool,
}

fn due(machines: [&Machine; 2], states: [usize; 2]) -> Profile {
    [0, 1].map(|player| machines[player].states[states[player]].action)
}

fn next(machines: [&Machine; 2], states: [usize; 2], played: Profile) -> [usize; 2] {
    [0, 1].map(|player| machines[player].next(states[player], played))
}

/// What each action is worth against `machine` in `state`, if it is followed by the `best` sums.
pub fn worths(table: &Table, machine: &Machine, state: usize, discount: &Rational, best: &[Rational]) -> Vec<Rational> {
    let player = 1 - machine.player;
    let profiles =
        (0..table.count(player)).map(|action| with_action([machine.states[state].action; 2], player, action));
    profiles.map(|played| payoff(table, played, player) + discount * &best[machine.next(state, played)]).collect()
}

/// `None` unless the `values` solve Bellman's equations, which have only one solution. The machines are a Nash
/// equilibrium if they get the best sums at the start, and subgame perfect if they do after every history.
pub fn verdict(
    table: &Table,
    machines: [&Machine; 2],
    discount: &Rational,
    Values { best, following }: &Values,
    budget: &mut Budget,
) -> Budgeted<Option<Verdict>> {
    let (mut reached, mut waiting) = (BTreeSet::from([[0, 0]]), vec![[0, 0]]);
    while let Some(states) = waiting.pop() {
        budget.spend(4 * MOST_RULES * table.profile_count())?;
        let played = due(machines, states);
        for player in 0..2 {
            let (other, own) = (1 - player, &following[player]);
            let most = worths(table, machines[other], states[other], discount, &best[player]).into_iter().max();
            let sum = payoff(table, played, player) + discount * &own[&next(machines, states, played)];
            if most.as_ref() != Some(&best[player][states[other]]) || sum != own[&states] {
                return Ok(None);
            }
        }
        let after = iproduct!(0..table.count(0), 0..table.count(1)).map(|any| next(machines, states, any.into()));
        waiting.extend(after.filter(|&states| reached.insert(states)));
    }
    let is_best =
        |states: &[usize; 2]| (0..2).all(|player| following[player][states] == best[player][states[1 - player]]);
    Ok(Some(Verdict { is_nash: is_best(&[0, 0]), is_subgame_perfect: reached.iter().all(is_best) }))
}

/// The probability of each profile in each round of a match with noise.
pub fn chances(
    machines: [&Machine; 2],
    roles: &Roles,
    noise: &Rational,
    rounds: usize,
    budget: &mut Budget,
) -> Budgeted<Vec<BTreeMap<Profile, Rational>>> {
    let (mut present, mut chances) = (BTreeMap::from([([0, 0], Rational::ONE)]), Vec::new());
    for _ in 0..rounds {
        let mut profiles = BTreeMap::<Profile, Rational>::new();
        for (states, chance) in std::mem::take(&mut present) {
            let meant = due(machines, states);
            let [rows, columns] =
                [0, 1].map(|at| [(meant[at], Rational::ONE - noise), (roles.slip(at, meant[at]), noise.clone())]);
            for ((row, first), (column, second)) in iproduct!(&rows, &columns) {
                let (played, chance) = ([*row, *column], &chance * first * second);
                budget.add(profiles.entry(played).or_default(), &chance)?;
                budget.add(present.entry(next(machines, states, played)).or_default(), &chance)?;
            }
        }
        chances.push(profiles);
    }
    Ok(chances)
}
