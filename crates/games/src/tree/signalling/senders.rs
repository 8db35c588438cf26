//! The strategies of the sender that can be vertices of a set of equilibria.
//!
//! They are the vertices of a polyhedron. Its unknowns are each type's probabilities, and for each message what the
//! receiver's best reply to it earns. At a vertex no more messages are sent than there are types.

use std::collections::BTreeSet;

use itertools::Itertools;
use maximin_exact::lp::hull::{WORK_FOR_ENTRY, vertices};
use maximin_exact::lp::{Constraint, Relation};
use maximin_exact::{Budget, Budgeted, Rational};

use super::responses::BestResponses;
use super::shape::SignallingGame;
use crate::mix::MixedStrategy;

/// For each type, a probability for each message.
pub type Sender = Vec<MixedStrategy>;

pub fn extreme_senders(
    game: &SignallingGame,
    responses: &[BestResponses],
    budget: &mut Budget,
) -> Budgeted<BTreeSet<Sender>> {
    let (pairs, mut found) = (undominated(game, responses), BTreeSet::new());
    let messages = pairs.iter().map(|&(_, message)| message).sorted().dedup().collect_vec();
    for sent in messages.iter().copied().combinations(game.types.len().min(messages.len())) {
        budget.spend(pairs.len() * sent.len())?;
        let pairs = pairs.iter().copied().filter(|(_, message)| sent.contains(message)).collect_vec();
        let constraints = polyhedron(game, responses, &pairs, &sent, budget)?;
        for vertex in vertices(pairs.len() + sent.len(), &constraints, budget)? {
            budget.spend(game.types.len() * game.messages.len() * WORK_FOR_ENTRY)?;
            let mut sender = vec![vec![Rational::ZERO; game.messages.len()]; game.types.len()];
            pairs.iter().zip(vertex).for_each(|(&(kind, message), weight)| sender[kind][message] = weight);
            found.insert(sender);
        }
    }
    Ok(found)
}

/// Each type with each message that may pay it as much as it can make sure of.
fn undominated(game: &SignallingGame, responses: &[BestResponses]) -> Vec<(usize, usize)> {
    let of_type = |kind: usize| {
        let range = move |message: usize| game.payoff_range(kind, message, &responses[message].replies);
        let assured = game.messages_of(kind).into_iter().map(|message| range(message)[0]).max();
        let kept = game.messages_of(kind).into_iter().filter(move |&message| Some(range(message)[1]) >= assured);
        kept.map(move |message| (kind, message))
    };
    (0..game.types.len()).flat_map(of_type).collect()
}

/// The unknowns are the probabilities of the `pairs`, and then what the best reply to each message earns more than
/// the first reply that is ever best.
fn polyhedron(
    game: &SignallingGame,
    responses: &[BestResponses],
    pairs: &[(usize, usize)],
    sent: &[usize],
    budget: &mut Budget,
) -> Budgeted<Vec<Constraint>> {
    let mut constraints = Vec::new();
    for kind in 0..game.types.len() {
        budget.spend(pairs.len() * WORK_FOR_ENTRY)?;
        constraints
            .push(Constraint::sums_to_one(pairs.iter().map(|pair| pair.0 == kind).chain(sent.iter().map(|_| false))));
    }
    for &message in sent {
        let replies = &responses[message].replies;
        for &reply in &replies[1..] {
            budget.spend(pairs.len() * WORK_FOR_ENTRY)?;
            let gain = |&(kind, of_pair): &(usize, usize)| match game.to_receiver(kind, message) {
                paid if of_pair == message => &game.types[kind].prior * (&paid[reply] - &paid[replies[0]]),
                _ => Rational::ZERO,
            };
            let best = sent.iter().map(|&other| (-i64::from(other == message)).into());
            constraints.push(Constraint::new(pairs.iter().map(gain).chain(best), Relation::AtMost, Rational::ZERO));
        }
    }
    Ok(constraints)
}
