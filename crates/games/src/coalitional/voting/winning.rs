//! The minimal winning coalitions of a simple game: those that lose without any one of their parts.

use maximin_exact::{Budget, Budgeted, Rational};

use super::model::Voting;
use crate::coalitional::coalition::Coalition;
use crate::coalitional::worths::Worths;

/// The first `most` of them. Voters join by falling weight, so a coalition is minimal as soon as it wins. One is
/// extended only while the voters who are left could make it win, so no branch is barren.
pub fn of_vote(voting: &Voting, most: usize, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    let voters = voting.heaviest_first();
    let mut left = vec![Rational::ZERO; voters.len() + 1];
    for (place, &voter) in voters.iter().enumerate().rev() {
        left[place] = &left[place + 1] + &voting.weights[voter];
    }
    let (mut found, mut places, mut next, mut needed) = (Vec::new(), Vec::new(), 0, voting.quota.clone());
    while found.len() < most {
        budget.spend(30)?;
        if needed.is_positive() && left[next] >= needed {
            needed = needed - &voting.weights[voters[next]];
            places.push(next);
            next += 1;
            continue;
        }
        if !needed.is_positive() {
            budget.hold((places.len() + 3) * 2 * size_of::<usize>())?;
            found.push(Vec::from_iter(places.iter().map(|&place| voters[place])));
        }
        let Some(last) = places.pop() else { break };
        (needed, next) = (needed + &voting.weights[voters[last]], last + 1);
    }
    found.iter_mut().for_each(|members| members.sort_unstable());
    Ok(found)
}

/// The same from a list of worths.
pub fn of_list(worths: &Worths, most: usize, budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    budget.spend(worths.players() << worths.players())?;
    let (mut holds_winner, mut found) = (Vec::<bool>::new(), Vec::new());
    for coalition in Coalition::all(worths.players()) {
        let has_smaller = coalition.members().any(|member| holds_winner[coalition.without(member).0]);
        let wins = worths[coalition].is_positive();
        holds_winner.push(wins || has_smaller);
        found.extend((wins && !has_smaller && found.len() < most).then(|| coalition.members().collect()));
    }
    Ok(found)
}
