//! The nucleolus, by a sequence of linear programs.
//!
//! Each round minimises the largest excess of the coalitions whose totals are still open. A coalition with a positive
//! dual value has that excess at every optimum, so its total is settled. There are fewer rounds than players.

use maximin_exact::lp::{Constraint, Relation};
use maximin_exact::{Budget, Budgeted};

use super::coalition::Coalition;
use super::relaxation::{complaints, minimum};
use super::span::Span;
use super::worths::{Allocation, Worths};

/// For a game that has an imputation. The unknowns are what each player gets beyond their own worth, and then the
/// positive and the negative part of the largest excess.
pub fn solve(gains: &Worths, budget: &mut Budget) -> Budgeted<Allocation> {
    let (players, grand) = (gains.players(), Coalition::grand(gains.players()));
    let terms = |coalition: Coalition, level: i64| coalition.indicator(players).chain([level.into(), (-level).into()]);
    let settle = |coalition, total| Constraint::new(terms(coalition, 0), Relation::Equal, total);
    let bound =
        |&coalition: &Coalition| Constraint::new(terms(coalition, 1), Relation::AtLeast, gains.surplus(coalition));
    let objective = Vec::from_iter(terms(Coalition::EMPTY, 1));
    let (mut span, mut settled) = (Span::of_grand_coalition(players), vec![settle(grand, gains.surplus(grand))]);
    let (mut watched, mut shares) = (Vec::from_iter((0..players).map(Coalition::alone)), vec![gains.grand().clone()]);
    while !span.is_full() {
        let known = span.lookup(budget)?;
        watched.retain(|&coalition| !known.contains(coalition));
        let (tableau, extras) = loop {
            let constraints = budget.collect(watched.iter().map(bound).chain(settled.iter().cloned()))?;
            let tableau = minimum(&objective, &constraints, budget)?;
            let extras = tableau.values(players, budget)?;
            shares = budget.collect(extras.iter().zip(gains.singles()).map(|(extra, own)| extra + own))?;
            let broken = complaints(gains, &shares, &-tableau.objective_value(), &|it| !known.contains(it), budget)?;
            if broken.is_empty() {
                break (tableau, extras);
            }
            watched.extend(broken);
        };
        for (row, &coalition) in watched.iter().enumerate() {
            if tableau.reduced_cost(objective.len() + row).is_positive() && span.add(coalition) {
                settled.push(settle(coalition, coalition.total(&extras)));
            }
        }
    }
    Ok(shares)
}
