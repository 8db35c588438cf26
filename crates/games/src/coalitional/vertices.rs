//! The vertices of a core.

use itertools::Itertools;
use maximin_exact::lp::{Constraint, Polytope, Relation};
use maximin_exact::{Budget, Budgeted, Rational, Stopped};
use rustc_hash::FxHashSet;

use super::coalition::Coalition;
use super::properties::concavity;
use super::worths::{Allocation, Worths};
use crate::limits::CORE_VERTICES;

/// `None` past the limit on their number.
pub fn of_core(gains: &Worths, budget: &mut Budget) -> Budgeted<Option<Vec<Allocation>>> {
    if concavity(gains, budget)?.is_none() { of_convex_game(gains, budget) } else { by_pivoting(gains, budget) }
}

fn by_pivoting(gains: &Worths, budget: &mut Budget) -> Budgeted<Option<Vec<Allocation>>> {
    let (players, grand) = (gains.players(), Coalition::grand(gains.players()));
    // The unknowns are what the players get beyond their own worths.
    let constraint = |coalition: Coalition, relation| {
        Constraint::new(coalition.indicator(players), relation, gains.surplus(coalition))
    };
    let mut constraints = vec![constraint(grand, Relation::Equal)];
    for coalition in Coalition::proper(players) {
        if !is_implied(gains, coalition, budget)? {
            budget.hold(4 * players * size_of::<Rational>())?;
            constraints.push(constraint(coalition, Relation::AtLeast));
        }
    }
    let (mut vertices, singles) = (Vec::new(), gains.singles());
    let Some(core) = Polytope::new(players, &constraints, budget)? else { return Ok(Some(vertices)) };
    let walk = core.visit_vertices(budget, |vertex, budget| {
        budget.hold(players * size_of::<Rational>())?;
        vertices.push(vertex.values(players, budget)?.iter().zip(&singles).map(|(extra, own)| extra + own).collect());
        if vertices.len() > CORE_VERTICES { Err(Stopped::OutOfWork) } else { Ok(()) }
    });
    if vertices.len() > CORE_VERTICES { Ok(None) } else { walk.map(|()| Some(vertices)) }
}

/// Whether a coalition's inequality says no more than those of one or two members and of the rest.
fn is_implied(gains: &Worths, coalition: Coalition, budget: &mut Budget) -> Budgeted<bool> {
    let pairs = coalition.members().tuple_combinations().map(|(a, b)| Coalition::alone(a).with(b));
    for part in coalition.members().map(Coalition::alone).chain(pairs.filter(|&pair| pair != coalition)) {
        budget.spend(12)?;
        if &gains[part] + &gains[coalition.minus(part)] >= gains[coalition] {
            return Ok(true);
        }
    }
    Ok(false)
}

/// In a convex game the vertices are the marginal vectors (Shapley, 1971). Many orders give the same one, so this walks
/// along the core's edges and not through the orders.
fn of_convex_game(gains: &Worths, budget: &mut Budget) -> Budgeted<Option<Vec<Allocation>>> {
    let players = gains.players();
    let mut orders = vec![Vec::from_iter(0..players)];
    let mut vertices = FxHashSet::from_iter([gains.marginal_vector(&orders[0])]);
    while let Some(order) = orders.pop() {
        for next in neighbours(gains, &order, budget)? {
            budget.spend(20 * players)?;
            if vertices.insert(gains.marginal_vector(&next)) {
                budget.hold(2 * players * size_of::<Rational>())?;
                orders.push(next);
            }
        }
        if vertices.len() > CORE_VERTICES {
            return Ok(None);
        }
    }
    Ok(Some(vertices.into_iter().collect()))
}

/// An order for each vertex that shares an edge with this order's. A player must follow the others of the least
/// coalition that holds them and gets just its worth, and an edge lets them overtake one who can come last of those.
fn neighbours(gains: &Worths, order: &[usize], budget: &mut Budget) -> Budgeted<Vec<Vec<usize>>> {
    let (shares, mut found) = (gains.marginal_vector(order), Vec::new());
    let can_be_last = |tight: Coalition, member: usize| gains.marginal(tight, member) == shares[member];
    for (at, &player) in order.iter().enumerate() {
        budget.spend(20 * at)?;
        let mut tight = Coalition::from_iter(order[..=at].iter().copied());
        for &other in order[..at].iter().rev() {
            if can_be_last(tight, other) {
                tight = tight.without(other);
            }
        }
        let before = tight.without(player);
        for other in before.members().filter(|&other| can_be_last(before, other)) {
            let first = order.iter().copied().filter(|&each| before.without(other).has(each));
            found
                .push(first.chain([player, other]).chain(order.iter().copied().filter(|&it| !tight.has(it))).collect());
        }
    }
    Ok(found)
}
