//! Kohlberg's criterion, which proves that an imputation is the nucleolus: for each level, the coalitions with at
//! least that excess are balanced, with the help of the players who get only their own worth.
//!
//! A coalition whose total follows from those at higher levels needs no test, so there are fewer tests than players.

use maximin_exact::lp::{Constraint, Int, Relation, hull, over_common_denominator};
use maximin_exact::{Budget, Budgeted, Rational, positions};

use super::coalition::Coalition;
use super::span::Span;
use super::worths::Worths;

/// One level of excess. Its weights are whole, and count every player equally often.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub level: Rational,
    /// The coalitions at this level whose totals were still open. Each weight is positive.
    pub reached: Vec<(Coalition, Rational)>,
    /// The coalitions of earlier rounds that help to balance them.
    pub earlier: Vec<(Coalition, Rational)>,
    /// The players who get just their own worth, and help too.
    pub floors: Vec<(Coalition, Rational)>,
    /// How often each player is counted.
    pub cover: Rational,
    /// The players whose shares this round fixes.
    pub fixed: Vec<usize>,
}

/// `None` unless `shares` are the nucleolus.
pub fn rounds(gains: &Worths, shares: &[Rational], budget: &mut Budget) -> Budgeted<Option<Vec<Round>>> {
    let (players, excesses) = (gains.players(), gains.excesses(shares, budget)?);
    if !excesses.grand().is_zero() || excesses.singles().iter().any(Rational::is_positive) {
        return Ok(None);
    }
    let floors = Vec::from_iter(positions(&excesses.singles(), Rational::is_zero).into_iter().map(Coalition::alone));
    let (mut span, mut earlier, mut rounds) = (Span::of_grand_coalition(players), Vec::new(), Vec::new());
    while !span.is_full() {
        budget.spend(12 << players)?;
        let known = span.lookup(budget)?;
        let open = Coalition::proper(players).filter(|&coalition| !known.contains(coalition));
        let level = open.clone().map(|coalition| &excesses[coalition]).max().cloned().unwrap_or_default();
        let mut reached = Vec::from_iter(open.filter(|&coalition| excesses[coalition] == level));
        reached.sort_by_key(|coalition| coalition.rank());
        let Some(round) = balance(players, [&reached, &earlier, &floors], budget)? else { return Ok(None) };
        for &coalition in &reached {
            budget.spend(if span.is_full() { 0 } else { 4 * players * players })?;
            span.add(coalition);
        }
        let is_new = |alone: Coalition| span.contains(alone) && !known.contains(alone);
        let fixed = (0..players).filter(|&player| is_new(Coalition::alone(player))).collect();
        rounds.push(Round { level, fixed, ..round });
        earlier.extend(reached);
    }
    Ok(Some(rounds))
}

/// The least weights of at least 1 on the first `groups`, and at least 0 on the others, that cover all players alike.
fn balance(players: usize, groups: [&[Coalition]; 3], budget: &mut Budget) -> Budgeted<Option<Round>> {
    let (all, [reached, earlier, _]) = (groups.concat(), groups);
    budget.has_room(3 * all.len() * players, size_of::<Int>())?;
    // The unknowns are the weights beyond those bounds, and last the cover.
    let covered = |player: usize| {
        let terms = all.iter().map(|coalition| i64::from(coalition.has(player)).into()).chain([-Rational::ONE]);
        let counted = reached.iter().filter(|coalition| coalition.has(player)).count() as i64;
        Constraint::new(terms, Relation::Equal, (-counted).into())
    };
    let constraints = Vec::from_iter((0..players).map(covered));
    let Some(mut tableau) = hull::feasible(all.len() + 1, &constraints, budget)? else { return Ok(None) };
    tableau.set_objective((0..=all.len()).map(|unknown| (unknown, -Rational::ONE)), budget)?;
    tableau.maximise(budget)?;
    let mut weights = tableau.values(all.len() + 1, budget)?;
    weights[..reached.len()].iter_mut().for_each(|weight| *weight += &Rational::ONE);
    let weights = over_common_denominator(weights.iter(), budget)?.0;
    let mut whole = weights.iter().map(|weight| weight.over(&Int::ONE));
    let mut next = |group: &[Coalition]| -> Vec<(Coalition, Rational)> {
        group.iter().copied().zip(whole.by_ref()).filter(|(_, weight)| weight.is_positive()).collect()
    };
    let (reached, earlier, floors) = (next(reached), next(earlier), next(groups[2]));
    let cover = whole.next().unwrap_or_default();
    Ok(Some(Round { level: Rational::ZERO, reached, earlier, floors, cover, fixed: Vec::new() }))
}
