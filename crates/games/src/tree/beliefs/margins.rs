//! Linear conditions on beliefs. A matrix of *margins* has a row for each of some beliefs and a column for each
//! alternative. An entry says how much more the profile pays than the alternative, under that belief.

use maximin_exact::lp::{Constraint, Relation, Tableau};
use maximin_exact::{Budget, Budgeted, Matrix, Rational, dot};

use super::assessment::{Belief, Bounds};
use super::verdict::{Alternative, Objection};
use crate::mix;
use crate::table::weights::{self, Demand};

/// The beliefs that are sure of one node.
pub(super) fn certainties(nodes: usize, budget: &mut Budget) -> Budgeted<Vec<Belief>> {
    budget.spend(nodes.saturating_mul(nodes).saturating_mul(10))?;
    Ok((0..nodes).map(|node| mix::pure(nodes, node)).collect())
}

/// The `beliefs` need not sum to 1.
pub(super) fn of(
    beliefs: &[Belief],
    payoffs: &[Rational],
    alternatives: &[Alternative],
    budget: &mut Budget,
) -> Budgeted<Matrix> {
    let mut entries = Vec::new();
    for belief in beliefs {
        budget.spend(alternatives.len() * (30 + belief.len()))?;
        let kept = dot(belief, payoffs);
        budget.extend(&mut entries, alternatives.iter().map(|other| &kept - dot(belief, &other.payoffs)))?;
    }
    Ok(Matrix::from_rows(alternatives.len(), entries))
}

/// That a weighted sum of the rows is at least `least` in every column.
pub(super) fn at_least(margins: &Matrix, least: &Rational) -> Vec<Constraint> {
    let terms = (0..margins.columns()).map(|column| margins.column(column).cloned().collect());
    terms.map(|terms| Constraint { terms, relation: Relation::AtLeast, bound: least.clone() }).collect()
}

/// The simplest weighted average of the rows that is negative in no column, if there is any.
pub(super) fn simplest_support(margins: &Matrix, budget: &mut Budget) -> Budgeted<Option<Vec<Rational>>> {
    let rows = margins.rows();
    budget.spend(margins.entries().len())?;
    if let Some(row) = (0..rows).find(|&row| !margins.row(row).iter().any(Rational::is_negative)) {
        return Ok(Some(mix::pure(rows, row)));
    }
    let mut constraints = at_least(margins, &Rational::ZERO);
    constraints.push(Constraint::distribution(rows, rows));
    simplest(margins, &constraints, Demand::NoneNegative, budget)
}

fn simplest(
    margins: &Matrix,
    constraints: &[Constraint],
    demand: Demand,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Rational>>> {
    let rows = margins.rows();
    budget.spend(2_000 + 30 * margins.entries().len())?;
    let Some(vertex) = Tableau::feasible(rows, constraints, budget)? else { return Ok(None) };
    let known = mix::at_vertex(&vertex, rows, budget)?.into_iter().enumerate();
    let known = known.filter(|(_, weight)| weight.is_positive()).collect();
    let (used, weights): (Vec<_>, Vec<_>) = weights::simplest(margins, demand, known, budget)?.into_iter().unzip();
    Ok(Some(mix::spread(rows, &used, &weights)))
}

/// Given that no weighted average of `beliefs` supports the profile, the `alternatives` that beat it under all of them.
pub(super) fn objection(
    set: usize,
    beliefs: Vec<Belief>,
    payoffs: Vec<Rational>,
    alternatives: Vec<Alternative>,
    budget: &mut Budget,
) -> Budgeted<Objection> {
    let gains = of(&beliefs, &payoffs, &alternatives, budget)?.transposed().map(|margin| -margin);
    let least_gain = |&row: &usize| gains.row(row).iter().min();
    let surest = (0..gains.rows()).rev().max_by_key(least_gain);
    let weights = match surest.filter(|row| least_gain(row).is_some_and(Rational::is_positive)) {
        Some(row) => mix::pure(gains.rows(), row),
        None => simplest(&gains, &at_least(&gains, &Rational::ONE), Demand::AllPositive, budget)?
            .expect("by the minimax theorem, a mixture beats what is best under no belief"),
    };
    let better = weights.into_iter().zip(alternatives).filter(|(weight, _)| weight.is_positive()).collect();
    Ok(Objection { set, beliefs, payoffs, better })
}

/// Over the weighted sums of `beliefs` that sum to 1 and have no negative margin. There must be one.
pub(super) fn bounds(beliefs: &[Belief], margins: &Matrix, budget: &mut Budget) -> Budgeted<Bounds> {
    let mut constraints = at_least(margins, &Rational::ZERO);
    let terms = budget.collect(beliefs.iter().map(|belief| belief.iter().sum()))?;
    constraints.push(Constraint { terms, relation: Relation::Equal, bound: Rational::ONE });
    let mut tableau = Tableau::feasible(beliefs.len(), &constraints, budget)?.expect("some belief is in the range");
    let mut extreme = |node: usize, direction: Rational| {
        tableau.set_objective(beliefs.iter().map(|belief| &belief[node] * &direction).enumerate(), budget)?;
        tableau.maximise(budget)?;
        Ok(tableau.objective_value() * direction)
    };
    (0..beliefs[0].len()).map(|node| Ok([extreme(node, -Rational::ONE)?, extreme(node, Rational::ONE)?])).collect()
}
