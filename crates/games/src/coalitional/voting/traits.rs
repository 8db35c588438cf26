//! The properties of a weighted vote, from its weights and swings.

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational, positions};

use super::model::{Voting, WholeVote};
use super::winning;
use crate::coalitional::properties::{Traits, Witness};

/// A heavier voter has at least the swings of a lighter one, and just as many only if the two can swap places.
/// `whole` is needed only where two disjoint coalitions might win.
pub fn of(voting: &Voting, whole: Option<&WholeVote>, swings: &[Rational], budget: &mut Budget) -> Budgeted<Traits> {
    let all = Vec::from_iter(0..swings.len());
    let witness = |members: Vec<usize>| {
        let amount = i64::from(voting.weight(&members) >= voting.quota).into();
        Witness { members: members.into_iter().sorted().collect(), amount }
    };
    let apart = positions(&voting.weights, |weight| *weight >= voting.quota).len() as i64;
    let rivals = whole.map(|whole| rival(whole, budget)).transpose()?.flatten().map(|members| {
        let rest = all.iter().copied().filter(|voter| !members.contains(voter)).collect();
        [members, rest, all.clone()].map(witness)
    });
    // A member of one minimal winning coalition adds nothing to it once another has joined.
    let not_convex = winning::of_vote(voting, 2, budget)?.into_iter().collect_tuple().and_then(|(first, second)| {
        let player = *first.iter().find(|member| !second.contains(member))?;
        let both = first.iter().chain(&second).copied().unique().collect_vec();
        let without = |members: &[usize]| members.iter().copied().filter(|&it| it != player).collect_vec();
        Some((player, [first, both].map(|members| [without(&members), members].map(witness))))
    });
    let classes = all.iter().map(|&voter| (&swings[voter], voter)).into_group_map().into_values().sorted().collect();
    Ok(Traits {
        not_superadditive: rivals,
        not_convex,
        not_monotone: None,
        not_simple: (!voting.can_pass()).then(|| witness(all.clone())),
        together_and_apart: [i64::from(voting.can_pass()).into(), apart.into()],
        is_essential: voting.can_pass() && apart == 0,
        dummies: positions(swings, Rational::is_zero).into_iter().map(|voter| (voter, Rational::ZERO)).collect(),
        veto_players: voting.veto_players(),
        classes,
    })
}

/// The lightest winning coalition, if the other voters win too.
fn rival(vote: &WholeVote, budget: &mut Budget) -> Budgeted<Option<Vec<usize>>> {
    budget.has_room(2 * vote.quota, size_of::<Option<u16>>())?;
    // For each weight that some coalition has, the voter with whom it was first reached.
    let mut last: Vec<Option<u16>> = vec![None; 2 * vote.quota];
    for (voter, &weight) in vote.weights.iter().enumerate() {
        budget.spend(2 * vote.quota)?;
        for before in (0..vote.quota).rev() {
            if weight > 0 && (before == 0 || last[before].is_some()) {
                last[before + weight].get_or_insert(voter as u16);
            }
        }
    }
    let Some(mut weight) = (vote.quota..last.len()).find(|&weight| last[weight].is_some()) else { return Ok(None) };
    let mut members = Vec::new();
    while let Some(voter) = last[weight].map(usize::from) {
        members.push(voter);
        weight -= vote.weights[voter];
    }
    let others = (0..vote.weights.len()).filter(|voter| !members.contains(voter)).map(|it| vote.weights[it] as u64);
    Ok((others.sum::<u64>() >= vote.quota as u64).then_some(members))
}
