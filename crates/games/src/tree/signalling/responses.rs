//! The receiver's beliefs, and the replies that are best under them.

use itertools::Itertools;
use maximin_exact::lp::hull::vertices;
use maximin_exact::lp::{Constraint, Relation};
use maximin_exact::{Budget, Budgeted, Rational, dot, positions};

use super::shape::SignallingGame;
use crate::mix::{MixedStrategy, normalised, spread};

/// How the best replies to one message depend on the belief. Each reply is best on a polytope of beliefs.
#[derive(Clone, Debug, PartialEq)]
pub struct BestResponses {
    /// The vertices of those polytopes, the last type's certainty first. For two types: the thresholds and the ends.
    pub corners: Vec<Corner>,
    /// The largest sets of replies that are best together. A mixture is a best response just if it stays in one.
    pub largest: Vec<Vec<usize>>,
    /// The replies that are best under some belief.
    pub replies: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Corner {
    /// A probability for each type of the game.
    pub belief: MixedStrategy,
    pub best: Vec<usize>,
}

pub(super) fn is_subset(some: &[usize], all: &[usize]) -> bool {
    some.iter().all(|one| all.contains(one))
}

pub(super) fn common(first: &[usize], second: &[usize]) -> Vec<usize> {
    first.iter().copied().filter(|one| second.contains(one)).collect()
}

impl BestResponses {
    pub fn of_all(game: &SignallingGame, budget: &mut Budget) -> Budgeted<Vec<Self>> {
        (0..game.messages.len()).map(|message| Self::of(game, message, budget)).collect()
    }

    fn of(game: &SignallingGame, message: usize, budget: &mut Budget) -> Budgeted<Self> {
        let types = &game.senders_of(message);
        // The last unknown is what the best reply pays more than the first.
        let mut constraints = vec![Constraint::distribution(types.len(), types.len() + 1)];
        for reply in 1..game.messages[message].replies.len() {
            budget.spend(types.len())?;
            let paid = types.iter().map(|&kind| game.to_receiver(kind, message));
            let terms = paid.map(|paid| &paid[reply] - &paid[0]).chain([-Rational::ONE]);
            constraints.push(Constraint::new(terms, Relation::AtMost, Rational::ZERO));
        }
        let points = vertices(types.len() + 1, &constraints, budget)?.into_iter().sorted();
        let corners = budget.collect(points.map(|point| {
            let belief = spread(game.types.len(), types, &point);
            Corner { best: game.best_replies(message, &belief), belief }
        }))?;
        let sets = corners.iter().map(|corner| &corner.best).sorted().dedup().collect_vec();
        budget.spend(sets.len().pow(2))?;
        let is_largest = |set: &[usize]| !sets.iter().any(|other| other.len() > set.len() && is_subset(set, other));
        let largest = sets.iter().filter(|set| is_largest(set)).map(|&set| set.clone()).collect_vec();
        let replies = largest.iter().flatten().copied().sorted().dedup().collect();
        Ok(Self { corners, largest, replies })
    }

    /// The vertices of the beliefs under which all these `replies` are best.
    pub fn region(&self, replies: &[usize]) -> Vec<&MixedStrategy> {
        self.corners.iter().filter(|corner| is_subset(replies, &corner.best)).map(|corner| &corner.belief).collect()
    }
}

impl SignallingGame {
    /// What each reply pays a type that sends the message. Empty if it cannot.
    pub fn to_sender(&self, kind: usize, message: usize) -> &[Rational] {
        self.branch(kind, message).map_or(&[], |branch| &branch.to_sender)
    }

    /// Likewise what each pays the receiver.
    pub fn to_receiver(&self, kind: usize, message: usize) -> &[Rational] {
        self.branch(kind, message).map_or(&[], |branch| &branch.to_receiver)
    }

    /// What a type expects from a message that it can send, against a mixed `reply`.
    pub fn type_payoff(&self, kind: usize, message: usize, reply: &[Rational]) -> Rational {
        dot(self.to_sender(kind, message), reply)
    }

    /// The least and the most that any of these `replies`, of which there is one at least, pays a type.
    pub fn payoff_range(&self, kind: usize, message: usize, replies: &[usize]) -> [&Rational; 2] {
        let paid = replies.iter().map(|&reply| &self.to_sender(kind, message)[reply]);
        paid.minmax().into_option().expect("some reply is best").into()
    }

    /// By Bayes' rule, from each type's mixture of messages. `None` if the message is off the path.
    pub fn belief(&self, sender: &[MixedStrategy], message: usize) -> Option<MixedStrategy> {
        let weights = self.types.iter().zip(sender).map(|(kind, mix)| &kind.prior * &mix[message]).collect_vec();
        weights.iter().any(Rational::is_positive).then(|| normalised(&weights))
    }

    /// What the receiver expects from each reply.
    pub fn expected(&self, message: usize, belief: &[Rational]) -> Vec<Rational> {
        let mut expected = vec![Rational::ZERO; self.messages[message].replies.len()];
        for (kind, weight) in belief.iter().enumerate().filter(|(_, weight)| !weight.is_zero()) {
            for (total, paid) in expected.iter_mut().zip(self.to_receiver(kind, message)) {
                *total += &(weight * paid);
            }
        }
        expected
    }

    pub fn best_replies(&self, message: usize, belief: &[Rational]) -> Vec<usize> {
        let expected = self.expected(message, belief);
        let most = expected.iter().max();
        positions(&expected, |payoff| Some(payoff) == most)
    }
}
