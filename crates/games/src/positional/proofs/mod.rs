//! Theorems that settle a game without search. Each has a finder, and a checker that shares no code with it.
//! Only what the checker accepts is offered.

mod blocking;
mod boxes;
mod check;
mod conclusion;
mod hamilton;
mod lehman;
mod matroid_union;
mod pair_search;
mod pairing;
mod potential;
mod proof;
mod stealing;

use maximin_exact::Budget;

use super::{Positional, Side, State};
use blocking::BlockingTask;
pub use boxes::BoxCriterion;
pub use conclusion::Conclusion;
pub use hamilton::{ChvatalErdos, Obstacles};
pub use lehman::{Partition, TwoTrees};
pub use pairing::Pairing;
pub use potential::{LONGEST_SET, Potential, Term};
pub use proof::Proof;
pub use stealing::StrategyStealing;

/// The proofs that hold in a state that has not ended, the most instructive first.
/// If the budget runs out there are fewer.
pub fn find(game: &Positional, state: &State, budget: &mut Budget) -> Vec<Proof> {
    let mut proofs: Vec<Proof> = matroid_union::find(game, state, budget).ok().flatten().into_iter().collect();
    let tasks: Vec<_> = (0..2).filter_map(|builder| BlockingTask::of(game, state, builder, budget)).collect();
    proofs.extend(tasks.iter().filter_map(|task| boxes::find(game, state, task)).map(Proof::Boxes));
    // The sums are cheap, so they come before the search for pairs can use up the budget.
    let sums = tasks.iter().filter_map(|task| potential::find(game, state, task, budget).ok()?);
    let sums: Vec<_> = sums.map(Proof::Potential).collect();
    let pairings = tasks.iter().filter_map(|task| pairing::find(game, state, task, budget));
    proofs.extend(pairings.map(Proof::Pairing).chain(sums));
    proofs.extend(hamilton::find(game, state).map(Proof::Hamilton));
    proofs.push(Proof::Stealing(stealing::find(game, state)));
    proofs.retain(|proof| proof.holds(game, state));
    proofs
}

/// A pairing, or else a potential, that keeps `builder` from every set. The caller checks it.
pub(super) fn blocking(game: &Positional, state: &State, builder: Side, budget: &mut Budget) -> Option<Proof> {
    let task = BlockingTask::of(game, state, builder, budget)?;
    let potential = potential::find(game, state, &task, budget).ok()?;
    pairing::find(game, state, &task, budget).map(Proof::Pairing).or(potential.map(Proof::Potential))
}
