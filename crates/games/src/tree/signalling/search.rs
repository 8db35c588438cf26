//! Every perfect Bayesian outcome of a signalling game, and of a continuum its vertices.
//!
//! An outcome is the sender's strategy with the types' payoffs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use maximin_exact::lp::hull::{Point, WORK_FOR_ENTRY, extreme};
use maximin_exact::{Budget, Budgeted, Rational};

use super::equilibrium::SignallingEquilibrium;
use super::responses::BestResponses;
use super::senders::{Sender, extreme_senders};
use super::shape::SignallingGame;
use super::support::Support;
use crate::mix::{MixedStrategy, support};

#[derive(Clone, Debug, PartialEq)]
pub struct Solved {
    /// For each message.
    pub responses: Vec<BestResponses>,
    /// Those in which no type mixes come first, and among them the pooling and then the separating ones.
    pub equilibria: Vec<SignallingEquilibrium>,
}

/// Supports, each with the polytopes of replies that hold it up.
type Solutions = BTreeMap<Support, Vec<Vec<Point>>>;

/// The sender's strategy, and the replies to the messages that it sends.
type Play = (Sender, Vec<MixedStrategy>);

impl Solved {
    pub fn of(game: &SignallingGame, budget: &mut Budget) -> Budgeted<Self> {
        let responses = BestResponses::of_all(game, budget)?;
        let (mut solutions, mut senders) = (Solutions::new(), BTreeMap::<Support, Vec<Sender>>::new());
        for sender in extreme_senders(game, &responses, budget)? {
            for support in Support::all_of(game, &responses, &sender, budget)? {
                if !solutions.contains_key(&support) {
                    solutions.insert(support.clone(), support.solve(game, &responses, budget)?);
                }
                if !solutions[&support].is_empty() {
                    senders.entry(support).or_default().push(sender.clone());
                }
            }
        }
        add_joins(game, &responses, &mut solutions, &senders.keys().collect_vec(), budget)?;
        let mut found = Vec::new();
        for ((sender, replies), polytopes) in outcomes(game, &solutions, &senders, budget)? {
            found.push((SignallingEquilibrium::completed((game, &responses), sender, replies, budget)?, polytopes));
        }
        found.sort_by_cached_key(|(one, _)| {
            let mixes = one.sender.iter().any(|mix| support(mix).len() > 1);
            (mixes, one.kind, Reverse([one.sender.clone(), vec![one.type_payoffs.clone()], one.replies.clone()]))
        });
        Ok(Self { responses, equilibria: with_continua(found, budget)? })
    }
}

/// Where the replies can move the types' payoffs, a continuum may branch off in the middle of their range. Its
/// vertices are those of the support that joins the supports of its strategies.
fn add_joins(
    game: &SignallingGame,
    responses: &[BestResponses],
    solutions: &mut Solutions,
    supports: &[&Support],
    budget: &mut Budget,
) -> Budgeted<()> {
    let varies = |support: &Support, polytopes: &[Vec<Point>]| {
        !polytopes.iter().flatten().map(|point| support.payoffs(game, point)).all_equal()
    };
    let mut open = supports.iter().filter(|one| varies(one, &solutions[one])).map(|&one| one.clone()).collect_vec();
    while let Some(support) = open.pop() {
        for other in supports {
            budget.spend((game.types.len() + game.messages.len()) * 2 * WORK_FOR_ENTRY)?;
            let Some(joined) = support.joined(other).filter(|joined| !solutions.contains_key(joined)) else { continue };
            let polytopes = joined.solve(game, responses, budget)?;
            open.extend(varies(&joined, &polytopes).then(|| joined.clone()));
            solutions.insert(joined, polytopes);
        }
    }
    Ok(())
}

/// The plays whose payoffs are extreme, each with a number for each polytope of outcomes that it is a vertex of.
fn outcomes(
    game: &SignallingGame,
    solutions: &Solutions,
    senders: &BTreeMap<Support, Vec<Sender>>,
    budget: &mut Budget,
) -> Budgeted<BTreeMap<Play, Vec<usize>>> {
    let (mut outcomes, mut numbers) = (BTreeMap::<Play, Vec<usize>>::new(), 0..);
    let size = game.messages.iter().map(|message| message.replies.len() + game.types.len()).sum::<usize>();
    for (support, polytope) in solutions.iter().flat_map(|(support, all)| all.iter().map(move |one| (support, one))) {
        budget.spend(senders.len() * 10)?;
        let payoffs = budget.collect(polytope.iter().map(|point| support.payoffs(game, point)))?;
        let corners = extreme(payoffs.clone(), budget)?;
        let points = polytope.iter().zip(&payoffs).filter(|(_, paid)| corners.contains(paid)).collect_vec();
        for (own, senders) in senders.iter().filter(|(own, _)| support.implies(own)) {
            for (sender, number) in senders.iter().zip(&mut numbers) {
                for (point, _) in &points {
                    budget.spend(size * WORK_FOR_ENTRY)?;
                    let mut replies = support.mixtures(game, point);
                    let unsent = replies.iter_mut().zip(&own.replies).filter(|(_, allowed)| allowed.is_empty());
                    unsent.for_each(|(mix, _)| mix.fill(Rational::ZERO));
                    outcomes.entry((sender.clone(), replies)).or_default().push(number);
                }
            }
        }
    }
    Ok(outcomes)
}

/// Keeps the first of the equilibria that differ only in replies that pay the types the same. Then numbers the sets of
/// vertices that segments of equilibria join.
fn with_continua(
    found: Vec<(SignallingEquilibrium, Vec<usize>)>,
    budget: &mut Budget,
) -> Budgeted<Vec<SignallingEquilibrium>> {
    let (mut equilibria, polytopes): (Vec<_>, Vec<Vec<usize>>) = found.into_iter().unzip();
    let are_alike =
        |a: &SignallingEquilibrium, b: &SignallingEquilibrium| a.sender == b.sender && a.type_payoffs == b.type_payoffs;
    let (mut unseen, mut count) = ((0..equilibria.len()).rev().collect_vec(), 0);
    while let Some(first) = unseen.pop() {
        let (mut members, mut done) = (vec![first], 0);
        while let Some(&one) = members.get(done) {
            budget.spend(unseen.len() * (WORK_FOR_ENTRY + polytopes[one].len()))?;
            let is_joined = |other: &mut usize| {
                are_alike(&equilibria[one], &equilibria[*other])
                    || equilibria[one].mixes_with(&equilibria[*other])
                    || polytopes[one].iter().any(|number| polytopes[*other].binary_search(number).is_ok())
            };
            members.extend(unseen.extract_if(.., is_joined));
            done += 1;
        }
        if members.iter().any(|&member| !are_alike(&equilibria[first], &equilibria[member])) {
            members.into_iter().for_each(|member| equilibria[member].continuum = Some(count));
            count += 1;
        }
    }
    equilibria.dedup_by(|later, earlier| are_alike(later, earlier));
    Ok(equilibria)
}
