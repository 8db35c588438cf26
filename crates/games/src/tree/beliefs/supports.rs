//! The search for trembles that meet the conditions of several sets at once.
//!
//! It goes through the *supports*, the classes that keep some weight, as far as orders can give them. On one support the
//! conditions are linear in products of coefficients.

use std::collections::BTreeMap;

use maximin_exact::algebra::{self, Inequality, Polynomial, Real};
use maximin_exact::cells::{Curve, End, Extent, Probe, Region, Set};
use maximin_exact::lp::{Constraint, Relation, Tableau};
use maximin_exact::{Budget, Budgeted, Matrix, Rational, positions};

use super::assessment::Trembles;
use super::consistency::{Slips, less_common_part};
use super::trembles::Classes;

/// Past this many coefficients, a decomposition into cells is not tried.
const MOST_UNKNOWNS: usize = 12;

pub(super) enum Found<T> {
    Some(T),
    /// It is proved that there is nothing to find.
    None,
    Unknown,
}

/// Trembles with rational coefficients under which the sizes of each set's classes leave none of its `margins` negative.
pub(super) fn search(classes: &Classes, margins: &[&Matrix], budget: &mut Budget) -> Budgeted<Found<Trembles>> {
    let (mut waiting, mut otherwise) = (vec![vec![Vec::new()]], Found::None);
    while let Some(mut kept) = waiting.pop() {
        let Some(orders) = classes.orders(&kept, budget)? else { continue };
        let last = kept.len() - 1;
        if kept[last].len() == classes.sets[last].len() {
            let Some(sizes) = independent_sizes(classes, margins, &kept, budget)? else { continue };
            if kept.len() == classes.sets.len() {
                if let Some(trembles) = classes.trembles(&sizes, budget)?.filter(|trembles| trembles.root == 1) {
                    return Ok(Found::Some(trembles));
                }
                match budget.lend(budget.left() / 4, |budget| by_cells(classes, margins, &kept, budget))? {
                    Some(Found::Some(coefficients)) => return Ok(Found::Some(classes.listed(coefficients, orders))),
                    Some(Found::None) => {}
                    Some(Found::Unknown) | None => otherwise = Found::Unknown,
                }
                continue;
            }
            kept.push(Vec::new());
        }
        for is_kept in [false, true] {
            let (mut longer, last) = (kept.clone(), kept.len() - 1);
            longer[last].push(is_kept);
            waiting.push(longer);
        }
    }
    Ok(otherwise)
}

/// Sizes for the `kept` classes that meet their sets' conditions, as if different products of coefficients had nothing to
/// do with each other. `None` proves that no coefficients will do.
fn independent_sizes(
    classes: &Classes,
    margins: &[&Matrix],
    kept: &[Vec<bool>],
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Vec<Rational>>>> {
    let (mut products, mut unknowns) = (BTreeMap::<Slips, usize>::new(), Vec::new());
    for (set, kept) in classes.sets.iter().zip(kept) {
        let support = positions(kept, |&is_kept| is_kept);
        if support.is_empty() {
            return Ok(None);
        }
        let numbers = less_common_part(support.iter().map(|&class| &set[class]).collect()).into_iter().map(|slips| {
            let next = products.len();
            *products.entry(slips).or_insert(next)
        });
        unknowns.push(support.iter().copied().zip(numbers).collect::<Vec<_>>());
    }
    // Only the ratios matter, so each size may as well be 1 and an unknown that is not negative.
    let mut constraints = Vec::new();
    for (margins, unknowns) in margins.iter().zip(&unknowns) {
        for column in 0..margins.columns() {
            budget.spend(200 + 30 * products.len())?;
            let mut terms = vec![Rational::ZERO; products.len()];
            unknowns.iter().for_each(|&(class, unknown)| terms[unknown] = margins[(class, column)].clone());
            let bound = -budget.sum(terms.iter().cloned())?;
            constraints.push(Constraint { terms, relation: Relation::AtLeast, bound });
        }
    }
    let Some(vertex) = Tableau::feasible(products.len(), &constraints, budget)? else { return Ok(None) };
    let sizes = kept.iter().zip(unknowns).map(|(kept, unknowns)| {
        let mut sizes = vec![Rational::ZERO; kept.len()];
        unknowns.into_iter().for_each(|(class, unknown)| sizes[class] = vertex.value(unknown) + Rational::ONE);
        sizes
    });
    Ok(Some(sizes.collect()))
}

/// Decides the polynomial inequalities in the coefficients themselves. It is unknown if all that pass are irrational.
fn by_cells(
    classes: &Classes,
    margins: &[&Matrix],
    kept: &[Vec<bool>],
    budget: &mut Budget,
) -> Budgeted<Found<Vec<Rational>>> {
    let deciding = classes.deciding_moves(kept, budget)?;
    if deciding.len() > MOST_UNKNOWNS {
        return Ok(Found::Unknown);
    }
    let product = |slips: &Slips| {
        let counts = classes.counts(slips);
        let factors = deciding.iter().enumerate().flat_map(|(variable, &at)| (0..counts[at]).map(move |_| variable));
        factors.fold(Polynomial::one(), |product, variable| product * Polynomial::variable(variable))
    };
    let mut conditions = Vec::new();
    for ((set, margins), kept) in classes.sets.iter().zip(margins).zip(kept) {
        let support = positions(kept, |&is_kept| is_kept);
        for column in 0..margins.columns() {
            budget.spend(500 * support.len())?;
            let terms = support.iter().map(|&class| product(&set[class]).scaled(&margins[(class, column)]));
            let sum = terms.fold(Polynomial::zero(), |sum, term| sum + term);
            conditions.extend((!sum.is_zero()).then(|| Inequality::new(sum, algebra::Relation::AtLeast)));
        }
    }
    let positive = Extent::Between(Some(End { curve: Curve::Number(Real::ZERO), closed: false }), None);
    let region = Region { extents: (0..deciding.len()).map(|variable| (variable, positive.clone())).collect() };
    let mut found = Found::None;
    Probe::new(vec![Real::ZERO; deciding.len()], budget).any(&Set::from(&region), &mut |probe| {
        if !probe.holds(&conditions)? {
            return Ok(false);
        }
        let mut coefficients = vec![Rational::ONE; classes.moves.len()];
        for (&at, value) in deciding.iter().zip(probe.sample()) {
            let Some(value) = value.as_rational() else {
                found = Found::Unknown;
                return Ok(false);
            };
            coefficients[at] = value.clone();
        }
        found = Found::Some(coefficients);
        Ok(true)
    })?;
    Ok(found)
}
