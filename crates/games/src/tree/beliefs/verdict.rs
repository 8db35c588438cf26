//! What is found about a profile or an assessment, with the reasons.

use maximin_exact::Rational;

use super::assessment::{Assessment, Belief, Bounds, Trembles};
use crate::mix;
use crate::tree::credibility::Deviation;
use crate::tree::normal_form::Plan;
use crate::tree::{Behaviour, Mover, Tree};

/// Which solution concepts a profile of behaviour strategies meets.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The beliefs follow Bayes' rule on the path. They support the behaviour if it is weak perfect Bayesian, and are
    /// consistent too if it is sequential. If it is neither, they are those of equal trembles.
    pub assessment: Assessment,
    pub payoffs: Vec<Rational>,
    /// For each information set, whether play reaches it with positive probability.
    pub on_path: Vec<bool>,
    /// `None` if it is subgame perfect.
    pub subgame_deviation: Option<Deviation>,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// Somebody gains at a set on the path.
    NotNash(Objection),
    /// A Nash equilibrium, but at a set off the path no belief supports it.
    Nash(Objection),
    /// Weak perfect Bayesian, but no consistent beliefs support it.
    WeakPerfectBayesian(Obstacle),
    /// Weak perfect Bayesian. Whether it is sequential is beyond the method.
    Undecided,
    Sequential(Trembles),
}

/// Another way to go on from an information set.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    /// The moves that change, at this set or at the mover's later ones.
    pub changes: Plan,
    /// What it pays the mover from each node of the set.
    pub payoffs: Vec<Rational>,
}

/// An information set at which the mover can do better, under every belief that is allowed there.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub set: usize,
    /// The allowed beliefs are the weighted averages of these. Bayes' rule leaves one, and often consistency does.
    /// Where any belief is allowed, there is one for each node.
    pub beliefs: Vec<Belief>,
    /// What keeping to the profile pays the mover from each node of the set.
    pub payoffs: Vec<Rational>,
    /// One alternative of weight 1, or a mixture if no single move pays more under all those beliefs.
    pub better: Vec<(Rational, Alternative)>,
}

/// Why no consistent beliefs support a weak perfect Bayesian equilibrium.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Consistency forces or confines the belief at one set, and then another move is better.
    Forced(Objection),
    /// The same trembles lead to two sets, so the belief at one fixes that at the other.
    Shared {
        sets: [usize; 2],
        /// The consistent beliefs at each set under which its move is best.
        needs: [Bounds; 2],
        /// The beliefs at the second set that go with what the first needs.
        implied: Bounds,
    },
    /// No trembles give supporting beliefs at all of these sets at once.
    Together(Vec<usize>),
}

/// The beliefs at one information set under which the mover's whole remaining plan is best.
#[derive(Clone, Debug, PartialEq)]
pub struct BeliefRange {
    pub set: usize,
    /// What keeping to the profile pays the mover from each node of the set.
    pub payoffs: Vec<Rational>,
    /// A belief is in the range just when none of these pays more. There are none if any belief will do.
    pub alternatives: Vec<Alternative>,
    /// With two nodes, they describe the range.
    pub bounds: Bounds,
    pub simplest: Belief,
    /// The bounds among the profile's sequential equilibria. `None` if it has none, or they are not so simple.
    pub consistent: Option<Bounds>,
}

/// All that breaks in a given assessment.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub payoffs: Vec<Rational>,
    /// For each information set, whether play reaches it with positive probability.
    pub on_path: Vec<bool>,
    /// The sets on the path whose belief breaks Bayes' rule, each with the right belief.
    pub against_bayes: Vec<(usize, Belief)>,
    /// One for each set at which the mover gains under the given belief, with the best alternative.
    pub objections: Vec<Objection>,
    pub consistency: Result<Trembles, Inconsistency>,
}

/// Why no trembles lead to the given beliefs.
#[derive(Clone, Debug, PartialEq)]
pub enum Inconsistency {
    /// A consistent belief at `set` is a weighted average of `beliefs`. Often there is just one.
    Forced { set: usize, beliefs: Vec<Belief> },
    /// The same trembles lead to two sets, and the belief at the first makes that at the second `implied`.
    Shared { sets: [usize; 2], implied: Belief },
    /// No trembles give the beliefs at all of these sets at once. There may be only one.
    Together(Vec<usize>),
}

/// An equilibrium of two players, as behaviour with beliefs.
#[derive(Clone, Debug)]
pub struct BehaviourEquilibrium {
    pub verdict: Verdict,
    /// Its place among the extreme equilibria of the reduced normal form. `None` for a sequential equilibrium that was
    /// found in another way, and whose outcome no extreme one was shown to support.
    pub extreme: Option<usize>,
    /// The sets that the player's own moves rule out, where an extreme equilibrium says nothing. The verdict is about the
    /// best moves that were found for them, and other behaviour there might meet a finer concept.
    pub filled_in: Vec<usize>,
}

impl Verdict {
    pub fn is_nash(&self) -> bool {
        !matches!(self.standing, Standing::NotNash(_))
    }

    pub fn is_subgame_perfect(&self) -> bool {
        self.subgame_deviation.is_none()
    }

    pub fn is_weak_perfect_bayesian(&self) -> bool {
        !matches!(self.standing, Standing::NotNash(_) | Standing::Nash(_))
    }

    /// Whether it is proved to be sequential.
    pub fn is_sequential(&self) -> bool {
        matches!(self.standing, Standing::Sequential(_))
    }

    /// The move at each information set, with 0 for chance. `None` if a player mixes.
    pub fn moves(&self, tree: &Tree) -> Option<Vec<usize>> {
        let sets = tree.sets().iter().zip(&self.assessment.behaviour);
        sets.map(|(set, weights)| match (set.mover, &mix::support(weights)[..]) {
            (Mover::Chance, _) => Some(0),
            (_, &[only]) => Some(only),
            _ => None,
        })
        .collect()
    }

    pub fn behaviour(&self) -> &Behaviour {
        &self.assessment.behaviour
    }
}

impl Objection {
    /// What the better alternative, or mixture of them, pays the mover from each node of the set.
    pub fn better_payoffs(&self) -> Vec<Rational> {
        let from = |node: usize| self.better.iter().map(|(weight, other)| weight * &other.payoffs[node]).sum();
        (0..self.payoffs.len()).map(from).collect()
    }
}

impl Review {
    pub fn is_weak_perfect_bayesian(&self) -> bool {
        self.against_bayes.is_empty() && self.objections.is_empty()
    }

    pub fn is_sequential(&self) -> bool {
        self.objections.is_empty() && self.consistency.is_ok()
    }
}
