//! Where each cell is an equilibrium, for any number of players.

use std::cmp::Ordering;

use maximin_exact::algebra::{Interval, RationalFunction};
use maximin_exact::{Budget, Budgeted};

use super::equilibrium::Equilibrium;
use super::pieces::Piece;
use crate::cases::{Cases, append, common, compare, united};
use crate::table::Table;

/// Each pure equilibrium with an interval on which it is one. A cell may come with several.
pub fn equilibria(
    table: &Table,
    piece: &Piece,
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Vec<(Interval, Equilibrium)>> {
    let mut stable = vec![vec![within.clone()]; table.profile_count()];
    for (player, strategies) in table.strategies.iter().enumerate() {
        for base in table.opposing_profiles(player, &table.everything()) {
            let line: Vec<usize> = (0..strategies.len()).map(|own| base + own * table.stride(player)).collect();
            if line.iter().all(|&profile| stable[profile].is_empty()) {
                continue;
            }
            let payoffs: Vec<&RationalFunction> = line.iter().map(|&profile| &piece[profile][player]).collect();
            let mut is_best = vec![Vec::new(); line.len()];
            for (interval, responses) in best_responses(&payoffs, within, budget)? {
                responses.into_iter().for_each(|own| is_best[own].push(interval.clone()));
            }
            for (profile, is_best) in line.into_iter().zip(is_best) {
                stable[profile] = common(&stable[profile], &united(is_best));
            }
        }
    }
    let spans =
        stable.into_iter().enumerate().flat_map(|(profile, all)| all.into_iter().map(move |one| (profile, one)));
    budget.collect(spans.map(|(profile, interval)| (interval, Equilibrium::pure(table, profile, &piece[profile]))))
}

/// The upper envelope of the `payoffs`: which of them are the greatest.
pub fn best_responses(
    payoffs: &[&RationalFunction],
    within: &Interval,
    budget: &mut Budget,
) -> Budgeted<Cases<Vec<usize>>> {
    let mut envelope = vec![(within.clone(), vec![0])];
    for (next, payoff) in payoffs.iter().enumerate().skip(1) {
        for (interval, best) in std::mem::take(&mut envelope) {
            budget.spend(best.len())?;
            for (part, order) in compare(payoff, payoffs[best[0]], &interval, budget)? {
                let best = match order {
                    Ordering::Greater => vec![next],
                    Ordering::Equal => [&best[..], &[next]].concat(),
                    Ordering::Less => best.clone(),
                };
                append(&mut envelope, part, best);
            }
        }
    }
    Ok(envelope)
}
