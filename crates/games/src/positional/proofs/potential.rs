//! The Erdős–Selfridge criterion, and Beck's form of it for a bias of p:q.
//!
//! A live set with k free elements weighs `base` to the power k. The proof needs only that p claims multiply a weight
//! by at most 1 + q, so a rational `base` just above the irrational one makes it exact.

use std::collections::BTreeMap;

use itertools::Itertools;
use maximin_exact::{Budget, Budgeted, Rational, dot, fraction};

use super::Conclusion;
use super::blocking::BlockingTask;
use super::check::sets_to_block;
use crate::positional::{Element, Positional, State};

/// A set with more free elements weighs as if it had this many, which keeps the numbers short and errs on the safe
/// side. It is also the greatest bias of the builder that is tried.
pub const LONGEST_SET: usize = 64;
const PRECISION: i64 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Potential {
    pub conclusion: Conclusion,
    /// p and q: the claims in a turn of the builder, and of the blocker.
    pub bias: [usize; 2],
    /// (1 + q) to the power −1/p, rounded up unless `is_exact`.
    pub base: Rational,
    pub is_exact: bool,
    /// The shortest sets first.
    pub terms: Vec<Term>,
    pub sum: Rational,
    /// The bound that the sum is below, which depends on who moves next.
    pub bound: Rational,
    /// If the blocker is to move, the element whose sets weigh most, and their weight.
    pub heaviest: Option<(Element, Rational)>,
}

/// The live sets with the same number of free elements.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub free: usize,
    pub sets: usize,
    pub weight: Rational,
}

pub(super) fn find(
    game: &Positional,
    state: &State,
    task: &BlockingTask,
    budget: &mut Budget,
) -> Budgeted<Option<Potential>> {
    let (p, q) = (game.bias[task.builder], game.bias[1 - task.builder]);
    let Some((base, is_exact)) = base(p, q) else { return Ok(None) };
    let mut counts = BTreeMap::new();
    task.live.iter().for_each(|&(_, free)| *counts.entry(free.min(LONGEST_SET)).or_insert(0) += 1);
    let roughly: f64 = counts.iter().map(|(&free, &sets)| sets as f64 * base.to_f64().powi(free as i32)).sum();
    if roughly > 1.001 {
        return Ok(None);
    }
    budget.spend(counts.keys().map(|free| 10 * free * free).sum())?;
    let power = |exponent: usize| (0..exponent).fold(Rational::ONE, |product, _| product * &base);
    let terms: Vec<_> = counts.into_iter().map(|(free, sets)| Term { free, sets, weight: power(free) }).collect();
    let sum: Rational = terms.iter().map(Term::total).sum();
    let blocks_next = state.mover != task.builder;
    let heaviest = if blocks_next { heaviest(state, task, &terms, budget)? } else { None };
    let bound = match (&heaviest, state.claimed) {
        (Some((_, weight)), claimed) => Rational::ONE - weight * Rational::from(claimed as i64),
        _ if blocks_next => Rational::ONE,
        (_, 0) => fraction(1, q as i64 + 1),
        (_, claimed) => power(p - claimed),
    };
    let (conclusion, bias) = (task.conclusion, [p, q]);
    Ok((sum < bound).then_some(Potential { conclusion, bias, base, is_exact, terms, sum, bound, heaviest }))
}

/// Floating point proposes the base, and the checker tests it exactly.
fn base(p: usize, q: usize) -> Option<(Rational, bool)> {
    let growth = u32::try_from(q).ok().filter(|_| p <= LONGEST_SET)?.checked_add(1)?;
    let root = f64::from(growth).powf(1.0 / p as f64);
    Some(if (root.round() as u32).checked_pow(p as u32) == Some(growth) {
        (fraction(1, root.round() as i64), true)
    } else {
        (fraction((PRECISION as f64 / root) as i64 + 1, PRECISION), false)
    })
}

fn heaviest(
    state: &State,
    task: &BlockingTask,
    terms: &[Term],
    budget: &mut Budget,
) -> Budgeted<Option<(Element, Rational)>> {
    let mut counts = vec![vec![0; terms.len()]; state.owners.len()];
    for &(set, free) in &task.live {
        let term = terms.partition_point(|term| term.free < free.min(LONGEST_SET));
        set.iter().filter(|&&at| state.owners[at].is_none()).for_each(|&at| counts[at][term] += 1);
    }
    let kinds: BTreeMap<&Vec<i64>, Element> = (0..counts.len()).rev().map(|at| (&counts[at], at)).collect();
    budget.spend(kinds.len() * terms.iter().map(|term| term.free * term.free).sum::<usize>())?;
    let weigh = |counts: &[i64]| {
        let counts: Vec<Rational> = counts.iter().map(|&count| count.into()).collect();
        dot(&counts, terms.iter().map(|term| &term.weight))
    };
    let weights = kinds.into_iter().map(|(counts, element)| (element, weigh(counts)));
    Ok(weights.filter(|(_, weight)| weight.is_positive()).max_by(|a, b| a.1.cmp(&b.1)))
}

impl Term {
    pub fn total(&self) -> Rational {
        &self.weight * Rational::from(self.sets as i64)
    }
}

impl Potential {
    pub(crate) fn holds(&self, game: &Positional, state: &State) -> bool {
        let Some(sets) = sets_to_block(game, state, self.conclusion) else { return false };
        let blocker = self.conclusion.favours();
        let (p, q) = (game.bias[1 - blocker], game.bias[blocker]);
        let free = |set: &[Element]| set.iter().filter(|&&at| state.owners[at].is_none()).count().min(LONGEST_SET);
        let needed = sets.iter().map(|set| free(set)).fold(p, usize::max);
        let powers = std::iter::successors(Some(Rational::ONE), |power| Some(power * &self.base));
        let powers: Vec<Rational> = powers.take(needed.min(LONGEST_SET) + 1).collect();
        // The sets are counted by their free elements: all of them, and in the middle of a turn those through each.
        let (mut all, mut through) = (vec![0; powers.len()], vec![vec![0; powers.len()]; state.owners.len()]);
        for (set, free) in sets.iter().map(|set| (set, free(set))) {
            all[free] += 1;
            set.iter().take_while(|_| state.claimed > 0).for_each(|&at| through[at][free] += 1);
        }
        let weigh = |tally: &[i64]| -> Rational {
            tally.iter().zip(&powers).filter(|term| *term.0 > 0).map(|(&n, power)| Rational::from(n) * power).sum()
        };
        let is_base = self.base.is_positive()
            && self.base < Rational::ONE
            && powers.get(p).is_some_and(|power| power * Rational::from(q as i64) + power >= Rational::ONE);
        is_base
            && self.sum == weigh(&all)
            && if state.mover == blocker {
                // Each claim already made in this turn is one that cannot offset the builder's next turn.
                let most =
                    state.free().map(|at| &through[at]).unique().map(|tally| weigh(tally)).max().unwrap_or_default();
                &self.sum + most * Rational::from(state.claimed as i64) < Rational::ONE
            } else {
                self.sum < powers[p - state.claimed]
            }
    }
}
