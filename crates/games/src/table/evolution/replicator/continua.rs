//! Convex sets of rest points, and the stability of the points inside them.

use std::cmp::Ordering;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational};
use serde::Serialize;

use super::dynamics::{Replicator, State};
use super::spectrum::trace;
use super::stability::Stability;
use crate::mix::MixedStrategy;
use crate::table::Alive;

/// A convex set of infinitely many rest points, which lies in no larger one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RestSet {
    /// For each population, mixtures of which any weighted average will do.
    pub corners: Vec<Vec<Vec<Rational>>>,
    /// 1 for a segment.
    pub dimension: usize,
    /// A segment is cut where its stability changes. A larger set is one part.
    pub parts: Vec<RestPart>,
}

/// A part of a [`RestSet`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RestPart {
    /// As in the whole set.
    pub corners: Vec<Vec<Vec<Rational>>>,
    /// That of every point inside the part. Nothing is said of its ends or its rim.
    pub stability: Stability,
}

impl RestPart {
    /// Each choice of a corner for every population.
    pub fn states(&self) -> Vec<State> {
        states(&self.corners)
    }
}

fn states(corners: &[Vec<MixedStrategy>]) -> Vec<State> {
    corners.iter().map(|all| all.iter().cloned()).multi_cartesian_product().collect()
}

/// The rest points that use just these `supports`, with the rim of that set.
pub(super) struct Face {
    pub supports: Alive,
    pub corners: Vec<Vec<MixedStrategy>>,
    /// The dimension of each population's shares.
    pub dimensions: Vec<usize>,
}

impl Replicator {
    pub(super) fn rest_set(&self, face: &Face, budget: &mut Budget) -> Budgeted<RestSet> {
        let (corners, dimension) = (face.corners.clone(), face.dimensions.iter().sum());
        budget.spend(corners.iter().map(Vec::len).fold(200, usize::saturating_mul))?;
        let states = states(&corners);
        let signs: Vec<_> = states.iter().map(|state| self.signs(face, state, budget)).collect::<Budgeted<_>>()?;
        let parts = match (&states[..], &signs[..]) {
            ([from, to], [first, last]) => stretches(face, [from, to], [first, last]),
            _ => vec![RestPart { corners: corners.clone(), stability: stability_within(face, &signs) }],
        };
        Ok(RestSet { corners, dimension, parts })
    }

    /// The growth rates of the unused strategies, and last the trace within the face. All are linear on the set.
    fn signs(&self, face: &Face, state: &State, budget: &mut Budget) -> Budgeted<Vec<Rational>> {
        let mut signs = Vec::new();
        for (population, used) in face.supports.iter().enumerate() {
            budget.spend(8 * self.payoffs[population].entries().len())?;
            let rates = self.growth_rates(population, state).into_iter().enumerate();
            signs.extend(rates.filter(|(strategy, _)| !used.contains(strategy)).map(|(_, rate)| rate));
        }
        signs.push(self.jacobian(&face.supports, state, budget)?.as_ref().map(trace).unwrap_or_default());
        Ok(signs)
    }
}

/// A segment cut wherever one of its signs changes, and joined again where the stability does not.
fn stretches(face: &Face, [from, to]: [&State; 2], [first, last]: [&Vec<Rational>; 2]) -> Vec<RestPart> {
    let between = |from: &[Rational], to: &[Rational], share: &Rational| {
        from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect_vec()
    };
    let zeros = first.iter().zip(last).filter(|(a, b)| (*a * *b).is_negative()).map(|(a, b)| a / (a - b));
    let cuts = zeros.chain([Rational::ZERO, Rational::ONE]).sorted().dedup().collect_vec();
    let mut joined: Vec<([&Rational; 2], Stability)> = Vec::new();
    for (start, end) in cuts.iter().tuple_windows() {
        let stability = stability_within(face, &[start, end].map(|share| between(first, last, share)));
        match joined.last_mut().filter(|(_, before)| *before == stability) {
            Some((ends, _)) => ends[1] = end,
            None => joined.push(([start, end], stability)),
        }
    }
    let part = |(ends, stability): ([&Rational; 2], Stability)| {
        let corners =
            from.iter().zip(to).map(|(from, to)| ends.iter().map(|at| between(from, to, at)).dedup().collect());
        RestPart { corners: corners.collect(), stability }
    };
    joined.into_iter().map(part).collect()
}

/// The stability of the points inside a part, from the signs at its corners. A set of rest points is stable where
/// all directions across it attract.
fn stability_within(face: &Face, signs: &[Vec<Rational>]) -> Stability {
    let sign = |at: usize| {
        let others = signs.iter().map(|corner| corner[at].cmp(&Rational::ZERO)).filter(|sign| sign.is_ne());
        others.dedup().at_most_one().ok().map(|only| only.unwrap_or(Ordering::Equal))
    };
    let mut rates = (0..signs[0].len()).map(sign).collect_vec();
    let trace = rates.pop().flatten();
    let across = face.supports.iter().zip(&face.dimensions).map(|(used, own)| used.len() - 1 - own).collect_vec();
    // If all shares of one population leave the other indifferent, the other stands still beside the set, and the
    // first drifts along it.
    let drifts = across.contains(&0) && across.iter().any(|&missing| missing > 0);
    let face_attracts = matches!((across.iter().sum::<usize>(), trace), (0, _) | (1, Some(Ordering::Less)));
    if drifts || rates.iter().chain([&trace]).any(|sign| *sign == Some(Ordering::Greater)) {
        Stability::Unstable
    } else if face_attracts && rates.iter().all(|sign| *sign == Some(Ordering::Less)) {
        Stability::NeutrallyStable
    } else {
        Stability::Undecided
    }
}
