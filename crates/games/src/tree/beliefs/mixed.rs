//! The equilibria of two players as behaviour with beliefs.
//!
//! An equilibrium of the reduced normal form says nothing at the sets that a player's own moves rule out. The finer
//! concepts need moves there too, so some are tried.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, positions};
use rustc_hash::FxHashSet;

use super::judge;
use super::profile::Profile;
use super::verdict::{BehaviourEquilibrium, Verdict};
use crate::mix;
use crate::table::bimatrix::Equilibrium;
use crate::tree::normal_form::NormalForm;
use crate::tree::structure::Structure;
use crate::tree::{Behaviour, Tree};

/// The most ways to fill in one equilibrium that are tried.
const MOST_COMPLETIONS: usize = 64;

/// Of the `extreme` equilibria that amount to the same behaviour, only the first.
pub(super) fn extremes(
    tree: &Tree,
    structure: &Structure,
    form: &NormalForm,
    extreme: &[Equilibrium],
    budget: &mut Budget,
) -> Budgeted<Vec<BehaviourEquilibrium>> {
    let (mut seen, mut list) = (FxHashSet::default(), Vec::new());
    for (place, one) in extreme.iter().enumerate() {
        budget.spend(100 * tree.sets().len() + 5 * one.strategies.iter().map(Vec::len).sum::<usize>())?;
        let behaviour = form.behaviour(tree, &one.strategies);
        if seen.insert(behaviour.clone()) {
            let verdict = best_completion(tree, structure, &behaviour, budget)?;
            list.push(BehaviourEquilibrium { verdict, extreme: Some(place), filled_in: open_sets(tree, &behaviour) });
        }
    }
    Ok(list)
}

/// Takes in a `candidate` that proves to be sequential, as a better way to fill in an extreme equilibrium, or else as the
/// first sequential one with its outcome.
pub(super) fn add_if_new(
    list: &mut Vec<BehaviourEquilibrium>,
    tree: &Tree,
    structure: &Structure,
    candidate: &Behaviour,
    budget: &mut Budget,
) -> Budgeted<()> {
    let verdict = best_completion(tree, structure, candidate, budget)?;
    if !verdict.is_sequential() {
        return Ok(());
    }
    budget.spend(20 * tree.sets().len() * list.len())?;
    let differences = |one: &BehaviourEquilibrium| {
        (0..candidate.len()).filter(|&set| one.verdict.behaviour()[set] != verdict.behaviour()[set]).collect_vec()
    };
    let completes = |one: &BehaviourEquilibrium| differences(one).iter().all(|set| one.filled_in.contains(set));
    let has_its_outcome = |one: &BehaviourEquilibrium| differences(one).iter().all(|&set| !verdict.on_path[set]);
    if let Some(at) = list.iter().position(|one| !one.verdict.is_sequential() && completes(one)) {
        list[at].verdict = verdict;
    } else if !list.iter().any(|one| one.verdict.is_sequential() && has_its_outcome(one)) {
        list.push(BehaviourEquilibrium { verdict, extreme: None, filled_in: Vec::new() });
    }
    Ok(())
}

fn open_sets(tree: &Tree, behaviour: &Behaviour) -> Vec<usize> {
    let mut open = positions(behaviour, Vec::is_empty);
    open.retain(|&set| tree.sets()[set].moves.len() > 1);
    open
}

/// The finest verdict among some pure ways to play where `behaviour` is empty.
pub(super) fn best_completion(
    tree: &Tree,
    structure: &Structure,
    behaviour: &Behaviour,
    budget: &mut Budget,
) -> Budgeted<Verdict> {
    let mut judged = |behaviour| judge::verdict(&Profile::of(tree, structure, behaviour, budget)?, budget);
    let fineness = |one: &Verdict| (one.is_sequential(), one.is_weak_perfect_bayesian(), one.is_subgame_perfect());
    let (mut best, open) = (judged(behaviour.clone())?, open_sets(tree, behaviour));
    let count = |set: usize| tree.sets()[set].moves.len();
    let ways = open.iter().map(|&set| count(set)).fold(1, usize::saturating_mul);
    for mut way in (0..ways.min(MOST_COMPLETIONS)).filter(|_| ways > 1) {
        if best.is_sequential() {
            break;
        }
        let mut completed = behaviour.clone();
        for &set in &open {
            (completed[set], way) = (mix::pure(count(set), way % count(set)), way / count(set));
        }
        let verdict = judged(completed)?;
        if fineness(&verdict) > fineness(&best) {
            best = verdict;
        }
    }
    Ok(best)
}
