//! One perfect Bayesian equilibrium of a signalling game.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational};
use serde::Serialize;

use super::intuitive::Test;
use super::off_path::Temptation;
use super::responses::BestResponses;
use super::shape::SignallingGame;
use crate::mix::{MixedStrategy, support};
use crate::tree::{Behaviour, Tree};

/// How much the messages tell about the types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Separation {
    /// All types send one message.
    Pooling,
    /// No two types send the same message.
    Separating,
    /// Anything between the two.
    PartlySeparating,
}

impl Separation {
    #[doc(hidden)]
    pub fn of(sender: &[MixedStrategy]) -> Self {
        let sent = sender.iter().flat_map(|mix| support(mix)).collect_vec();
        match sent.iter().sorted().dedup().count() {
            1 => Self::Pooling,
            messages if messages == sent.len() => Self::Separating,
            _ => Self::PartlySeparating,
        }
    }
}

/// A perfect Bayesian outcome of a signalling game, which is the sender's strategy and the types' payoffs, with one
/// choice of replies and beliefs that supports it.
///
/// Types are in the order of chance's moves, and messages in the order in which they first appear.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SignallingEquilibrium {
    /// Whether it is pooling, separating or partly separating.
    pub kind: Separation,
    /// For each type, the probability of each message.
    pub sender: Vec<Vec<Rational>>,
    /// For each message, the probability of each reply. A message that ends the game counts as having one reply.
    pub replies: Vec<Vec<Rational>>,
    /// For each message, the probability that the receiver gives to each type.
    pub beliefs: Vec<Vec<Rational>>,
    /// What each type of the sender expects.
    pub type_payoffs: Vec<Rational>,
    /// Whether it passes the intuitive criterion of Cho and Kreps.
    pub intuitive: bool,
    /// If it is a vertex of a continuum of outcomes, a number that the other vertices share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub continuum: Option<usize>,
}

impl SignallingEquilibrium {
    /// Adds the beliefs, and the replies to the messages that nobody sends, which must be all zeros in `replies`.
    pub(super) fn completed(
        (game, responses): (&SignallingGame, &[BestResponses]),
        sender: Vec<MixedStrategy>,
        mut replies: Vec<MixedStrategy>,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let payoff = |(kind, mix): (usize, &MixedStrategy)| {
            let message = support(mix)[0];
            game.type_payoff(kind, message, &replies[message])
        };
        let type_payoffs = budget.collect(sender.iter().enumerate().map(payoff))?;
        let (mut beliefs, mut intuitive) = (Vec::new(), true);
        for (message, (reply, responses)) in replies.iter_mut().zip(responses).enumerate() {
            if let Some(belief) = game.belief(&sender, message) {
                beliefs.push(belief);
                continue;
            }
            let temptation = Temptation { game, message, payoffs: &type_payoffs };
            let Test { losers, gainer, .. } = Test::of(temptation, responses, budget)?;
            intuitive &= gainer.is_none();
            let mixtures = match support(reply)[..] {
                [] => temptation.deterrents(responses, budget)?.into_iter().flat_map(|one| one.mixtures).collect(),
                _ => vec![reply.clone()],
            };
            // The most plausible belief that will do, and then the simplest.
            let pairs =
                mixtures.iter().flat_map(|mix| responses.region(&support(mix)).into_iter().map(move |it| (mix, it)));
            let (mix, belief) = pairs
                .min_by_key(|(mix, belief)| {
                    (losers.iter().any(|&kind| !belief[kind].is_zero()), support(mix).len(), support(belief).len())
                })
                .expect("some belief deters a message off the path");
            reply.clone_from(mix);
            beliefs.push(belief.clone());
        }
        Ok(Self { kind: Separation::of(&sender), sender, replies, beliefs, type_payoffs, intuitive, continuum: None })
    }

    /// Whether some type sends the message, be it one of probability 0.
    #[doc(hidden)]
    pub fn sends(&self, message: usize) -> bool {
        self.sender.iter().any(|mix| !mix[message].is_zero())
    }

    /// Whether the types are paid alike in both, and the messages sent in both meet the same replies. Every average of
    /// the two strategies of the sender is then in equilibrium too.
    pub(super) fn mixes_with(&self, other: &Self) -> bool {
        let agree = |message: usize| {
            !(self.sends(message) && other.sends(message)) || self.replies[message] == other.replies[message]
        };
        self.type_payoffs == other.type_payoffs && (0..self.replies.len()).all(agree)
    }
}

impl SignallingGame {
    /// The strategies of an equilibrium, on the `tree` that has this shape.
    pub fn behaviour(&self, tree: &Tree, equilibrium: &SignallingEquilibrium) -> Behaviour {
        let mut behaviour: Behaviour = tree.sets().iter().map(|set| set.probabilities.clone()).collect();
        for (kind, mix) in self.types.iter().zip(&equilibrium.sender) {
            let moves = kind.branches.iter().zip(mix).filter_map(|(branch, weight)| Some((branch.as_ref()?, weight)));
            let set = tree.set_of(kind.node).expect("a type has moves");
            behaviour[set] = moves.sorted_by_key(|(branch, _)| branch.move_index).map(|(_, it)| it.clone()).collect();
        }
        for (set, reply) in self.messages.iter().zip(&equilibrium.replies).filter_map(|(one, it)| Some((one.set?, it)))
        {
            behaviour[set].clone_from(reply);
        }
        behaviour
    }

    /// Likewise its beliefs: for each information set, a probability for each of its nodes. Chance has none.
    pub fn beliefs_by_set(&self, tree: &Tree, equilibrium: &SignallingEquilibrium) -> Vec<Vec<Rational>> {
        let mut beliefs = vec![vec![Rational::ONE]; tree.sets().len()];
        beliefs[0].clear();
        for (message, belief) in equilibrium.beliefs.iter().enumerate() {
            if let Some(set) = self.messages[message].set {
                beliefs[set] = self.senders_of(message).into_iter().map(|kind| belief[kind].clone()).collect();
            }
        }
        beliefs
    }
}
