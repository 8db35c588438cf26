//! The intuitive criterion of Cho and Kreps.

use maximin_exact::{Budget, Budgeted, Rational};

use super::off_path::Temptation;
use super::responses::BestResponses;

/// The criterion at one message off the path.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    /// The types that lose by the message, whichever reply it meets among those that are best under some belief.
    pub losers: Vec<usize>,
    /// The other types that can send it.
    pub others: Vec<usize>,
    /// The replies that are best under some belief in those others.
    pub replies: Vec<usize>,
    /// A type that gains under each of these replies, so that the equilibrium fails.
    pub gainer: Option<usize>,
}

impl Test {
    pub fn of(temptation: Temptation, responses: &BestResponses, budget: &mut Budget) -> Budgeted<Self> {
        let Temptation { game, message, payoffs } = temptation;
        budget.spend(payoffs.len() * responses.replies.len())?;
        let loses = |&kind: &usize| *game.payoff_range(kind, message, &responses.replies)[1] < payoffs[kind];
        let (losers, others): (Vec<usize>, Vec<usize>) = game.senders_of(message).into_iter().partition(loses);
        // The beliefs in the others are a face of all beliefs, so their corners are among those of all.
        budget.spend(responses.corners.len() * payoffs.len())?;
        let is_among_others = |belief: &[Rational]| losers.iter().all(|&kind| belief[kind].is_zero());
        let corners = responses.corners.iter().filter(|corner| is_among_others(&corner.belief));
        let is_best = |reply: &usize| corners.clone().any(|corner| corner.best.contains(reply));
        let replies: Vec<usize> = responses.replies.iter().copied().filter(is_best).collect();
        let gainer =
            others.iter().copied().find(|&kind| *game.payoff_range(kind, message, &replies)[0] > payoffs[kind]);
        Ok(Self { losers, others, replies, gainer })
    }
}
