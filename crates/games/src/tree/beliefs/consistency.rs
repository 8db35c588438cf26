//! What trembles can do to the belief at one information set.
//!
//! A node's probability is a known number times those of the *slips* on its way: the moves that are never made. Nodes
//! that take the same slips therefore keep fixed odds, and a node that takes another's slips and more has no weight.

use std::collections::BTreeMap;

use maximin_exact::{Budget, Budgeted, Rational};

use super::assessment::{Belief, Trembles};
use super::profile::Profile;
use crate::mix;
use crate::tree::{Mover, NodeId};

/// An information set, and one of its moves.
pub(super) type Move = (usize, usize);

/// Moves that are never made, in order. One of chance may come several times.
pub(super) type Slips = Vec<Move>;

/// The nodes of a set that may have weight, in classes that take the same slips. A set of chance has no classes.
#[derive(Default)]
pub(super) struct Odds {
    /// For each class, the slips that not all classes take. They are in order, so two sets can be compared by them.
    pub slips: Vec<Slips>,
    /// For each class, the probability of each node apart from its slips, and 0 for the nodes outside the class.
    pub weights: Vec<Vec<Rational>>,
}

impl Odds {
    pub fn of_every_set(profile: &Profile, budget: &mut Budget) -> Budgeted<Vec<Self>> {
        let mut all: Vec<Self> = profile.behaviour.iter().map(|_| Self::default()).collect();
        for set in profile.sets() {
            budget.spend(100)?;
            let forced = |belief| Self { slips: vec![Vec::new()], weights: vec![belief] };
            all[set] = match profile.nodes(set) {
                [_] => forced(vec![Rational::ONE]),
                _ if profile.on_path[set] => forced(profile.bayes(set, budget)?),
                nodes => Self::off_the_path(profile, nodes, budget)?,
            };
        }
        Ok(all)
    }

    fn off_the_path(profile: &Profile, nodes: &[NodeId], budget: &mut Budget) -> Budgeted<Self> {
        let ways = nodes.iter().map(|&node| way_to(profile, node, budget)).collect::<Budgeted<Vec<_>>>()?;
        // Chance slips infinitely less than the players do.
        let by_chance =
            |slips: &Slips| slips.iter().filter(|slip| profile.tree.sets()[slip.0].mover == Mover::Chance).count();
        let fewest = ways.iter().map(|(slips, _)| by_chance(slips)).min();
        let mut classes: BTreeMap<Slips, Vec<Rational>> = BTreeMap::new();
        for (at, (slips, weight)) in ways.iter().enumerate().filter(|(_, way)| Some(by_chance(&way.0)) == fewest) {
            budget.spend(ways.len() * (30 + slips.len()))?;
            let is_likelier = |(other, _): &(Slips, _)| other.len() < slips.len() && without(other, slips).is_empty();
            if !ways.iter().any(is_likelier) {
                classes.entry(slips.clone()).or_insert_with(|| vec![Rational::ZERO; nodes.len()])[at] = weight.clone();
            }
        }
        let slips = less_common_part(classes.keys().collect());
        // Taking the common part out may change the order.
        let classes: BTreeMap<Slips, Vec<Rational>> = slips.into_iter().zip(classes.into_values()).collect();
        let (slips, weights) = classes.into_iter().unzip();
        Ok(Self { slips, weights })
    }

    /// For each class, the belief that is sure of it. Every consistent belief is a weighted average of these.
    pub fn corners(&self, budget: &mut Budget) -> Budgeted<Vec<Belief>> {
        self.weights.iter().map(|weights| mix::normalised_within(weights, budget)).collect()
    }

    /// The belief when the slips of the classes are as likely as these `sizes` say.
    pub fn belief(&self, sizes: &[Rational], budget: &mut Budget) -> Budgeted<Belief> {
        let nodes = self.weights.first().map_or(0, Vec::len);
        budget.spend(nodes * (30 + sizes.len()))?;
        let weight = |node: usize| maximin_exact::dot(sizes, self.weights.iter().map(|weights| &weights[node]));
        mix::normalised_within(&budget.collect((0..nodes).map(weight))?, budget)
    }

    /// The other way. `None` if no sizes give this `belief`.
    pub fn sizes(&self, belief: &Belief, budget: &mut Budget) -> Budgeted<Option<Vec<Rational>>> {
        let size = |weights: &Vec<Rational>| {
            mix::support(weights).first().map_or(Rational::ZERO, |&node| &belief[node] / &weights[node])
        };
        let sizes = budget.collect(self.weights.iter().map(size))?;
        Ok((sizes.iter().any(Rational::is_positive) && self.belief(&sizes, budget)? == *belief).then_some(sizes))
    }

    /// Whether there are classes, and each takes a slip that no other does. Then trembles can give them any sizes.
    pub fn is_free(&self) -> bool {
        let is_own = |slip: &Move| self.slips.iter().filter(|slips| slips.contains(slip)).count() == 1;
        !self.slips.is_empty() && self.slips.iter().all(|slips| slips.iter().any(is_own))
    }
}

/// The beliefs that `trembles` with rational coefficients lead to.
pub(super) fn limit(odds: &[Odds], trembles: &Trembles, budget: &mut Budget) -> Budgeted<Vec<Belief>> {
    let of_class = |slips: &Slips| {
        let each = slips.iter().map(|&(set, index)| trembles.of(set, index));
        each.fold((Rational::ONE, 0), |(size, order), (coefficient, own)| (size * coefficient, order + u64::from(own)))
    };
    let at_set = |odds: &Odds| {
        let classes = budget.collect(odds.slips.iter().map(of_class))?;
        let least = classes.iter().map(|&(_, order)| order).min();
        let sizes = classes.into_iter().map(|(size, order)| if Some(order) == least { size } else { Rational::ZERO });
        odds.belief(&sizes.collect::<Vec<_>>(), budget)
    };
    odds.iter().map(at_set).collect()
}

/// The slips on the way to `node`, and the probability of the other moves.
fn way_to(profile: &Profile, node: NodeId, budget: &mut Budget) -> Budgeted<(Slips, Rational)> {
    let (tree, mut slips, mut weight) = (profile.tree, Vec::new(), Rational::ONE);
    for (parent, index) in tree.ancestors(node).filter_map(|node| tree.parent(node)) {
        budget.spend(30)?;
        let set = tree.set_of(parent).expect("a parent is no leaf");
        match &profile.behaviour[set][index] {
            probability if probability.is_zero() => slips.push((set, index)),
            probability => weight = weight * probability,
        }
    }
    slips.sort_unstable();
    Ok((slips, weight))
}

/// Each of the `classes` without the slips that all of them take.
pub(super) fn less_common_part(classes: Vec<&Slips>) -> Vec<Slips> {
    let shared = |common: Slips, slips: &&Slips| without(&common, &without(&common, slips));
    let common = classes.iter().fold(classes.first().copied().cloned().unwrap_or_default(), shared);
    classes.into_iter().map(|slips| without(slips, &common)).collect()
}

/// Each of `taken` cancels one equal slip.
fn without(slips: &[Move], taken: &[Move]) -> Slips {
    let mut taken = taken.iter().peekable();
    let is_left = |slip: &&Move| {
        while taken.next_if(|other| other < slip).is_some() {}
        taken.next_if(|other| other == slip).is_none()
    };
    slips.iter().filter(is_left).copied().collect()
}
