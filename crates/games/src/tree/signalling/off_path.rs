//! The replies to a message off the path that keep every type from sending it.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::lp::hull::{feasible, vertices};
use maximin_exact::lp::{Constraint, Relation};
use maximin_exact::{Budget, Budgeted, Rational};

use super::responses::{BestResponses, common, is_subset};
use super::shape::SignallingGame;
use crate::mix::{MixedStrategy, spread};

/// A message, and the payoffs that the types would give up by sending it.
#[derive(Clone, Copy)]
pub struct Temptation<'a> {
    pub game: &'a SignallingGame,
    pub message: usize,
    pub payoffs: &'a [Rational],
}

/// One reply that deters every type, or several that are best together and deter only when they are mixed.
#[derive(Clone, Debug, PartialEq)]
pub struct Deterrent {
    pub replies: Vec<usize>,
    /// The vertices of the mixtures that deter.
    pub mixtures: Vec<MixedStrategy>,
}

impl Temptation<'_> {
    /// The types that would gain by the message, if it met this reply.
    pub fn tempted_by(self, reply: usize) -> impl Iterator<Item = usize> {
        let gains = move |&kind: &usize| self.game.to_sender(kind, self.message).get(reply) > Some(&self.payoffs[kind]);
        (0..self.payoffs.len()).filter(gains)
    }

    fn constraints(self, replies: &[usize]) -> Vec<Constraint> {
        let stays = |kind: usize| {
            let paid = replies.iter().map(|&reply| self.game.to_sender(kind, self.message)[reply].clone());
            Constraint::new(paid, Relation::AtMost, self.payoffs[kind].clone())
        };
        let weights = Constraint::distribution(replies.len(), replies.len());
        self.game.senders_of(self.message).into_iter().map(stays).chain([weights]).collect()
    }

    /// Whether some mixture of these `replies` deters every type.
    pub fn is_deterred_by(self, replies: &[usize], budget: &mut Budget) -> Budgeted<bool> {
        budget.spend(replies.len() * self.payoffs.len())?;
        Ok(replies.iter().any(|&reply| self.tempted_by(reply).next().is_none())
            || replies.len() > 1 && feasible(replies.len(), &self.constraints(replies), budget)?.is_some())
    }

    /// The vertices of the mixtures of these `replies` that deter every type.
    pub fn deterring_mixtures(self, replies: &[usize], budget: &mut Budget) -> Budgeted<Vec<MixedStrategy>> {
        let count = self.game.messages[self.message].replies.len();
        let weights = vertices(replies.len(), &self.constraints(replies), budget)?;
        Ok(weights.iter().map(|weights| spread(count, replies, weights)).sorted().collect())
    }

    /// The smallest sets of replies that deter, single ones first. A belief deters just if one of them is best under it.
    pub fn deterrents(self, responses: &BestResponses, budget: &mut Budget) -> Budgeted<Vec<Deterrent>> {
        // The replies that are best at some belief are those common to the corners round it.
        let mut sets: BTreeSet<Vec<usize>> = responses.replies.iter().map(|&reply| vec![reply]).collect();
        for corner in &responses.corners {
            budget.spend(sets.len() * 100)?;
            let shared = sets.iter().map(|set| common(set, &corner.best)).filter(|set| set.len() > 1).collect_vec();
            sets.extend(shared.into_iter().chain([corner.best.clone()]));
        }
        let mut found: Vec<Deterrent> = Vec::new();
        for replies in sets.into_iter().sorted_by_key(Vec::len) {
            if !found.iter().any(|smaller| is_subset(&smaller.replies, &replies))
                && self.is_deterred_by(&replies, budget)?
            {
                found.push(Deterrent { mixtures: self.deterring_mixtures(&replies, budget)?, replies });
            }
        }
        Ok(found)
    }
}
