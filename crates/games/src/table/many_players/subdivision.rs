//! Cuts the mixtures on a support into cells, until each is proved empty or lies in a ball with one root.

use maximin_exact::{Budget, Budgeted};

use super::cell::{Cell, Layout};
use super::conditions::Conditions;
use super::relaxation::Relaxation;
use super::root::{Attempt, Root, System};

/// Newton's method is tried in the whole cell, and again in those that are narrower than this.
const NARROW: f64 = 1.0 / 16.0;
/// In a narrower cell, rounding hides too much.
const NARROWEST: f64 = 1e-8;
/// Near a continuum that just fails to be one, exact algebra is quicker than more cells than this for each corner.
const MOST_CELLS: usize = 2_000;

/// Whether a look at the whole support proves that it has no equilibrium.
pub fn is_plainly_empty(conditions: &Conditions, relaxation: &mut Relaxation, budget: &mut Budget) -> Budgeted<bool> {
    let layout = &Layout::of(conditions);
    Ok(relaxation.hint(&Cell::whole(conditions, layout), layout, budget)?.is_none())
}

/// Distinct simple roots of the equations of three or more mixers, among which is every equilibrium on the support.
/// `None` if some cell cannot be settled.
pub fn roots(conditions: &Conditions, relaxation: &mut Relaxation, budget: &mut Budget) -> Budgeted<Option<Vec<Root>>> {
    let layout = &Layout::of(conditions);
    let whole = &Cell::whole(conditions, layout);
    let (mut pending, mut roots) = (vec![whole.clone()], Vec::<Root>::new());
    for _ in 0..MOST_CELLS.saturating_mul(layout.corners) {
        let Some(cell) = pending.pop() else { return Ok(Some(roots)) };
        budget.spend(300 + 2 * cell.values.len() + 100 * roots.len())?;
        if roots.iter().any(|root| cell.reach_from(layout, &root.centre) < root.radius) {
            continue;
        }
        let Some(weights) = relaxation.hint(&cell, layout, budget)? else { continue };
        let edge = cell.longest_edge(layout);
        if edge.length < NARROWEST {
            return Ok(None);
        }
        let is_explained = || roots.iter().any(|root| cell.reach_from(layout, &root.centre) < 8.0 * edge.length);
        if cell.depth == 0 || edge.length < NARROW && !is_explained() {
            match (System { layout, whole }).attempt(cell.point(layout, &weights), budget)? {
                Attempt::Proved(new) => {
                    let distance = |old: &Root| layout.mixers.norm(|at| old.centre[at] - new.centre[at]);
                    if roots.iter().all(|old| distance(old) > 2.0 * (old.error + new.error)) {
                        roots.push(new);
                    }
                }
                Attempt::Singular => return Ok(None),
                Attempt::Failed => {}
            }
        }
        pending.extend(cell.halves(layout, edge, &weights));
    }
    Ok(None)
}
