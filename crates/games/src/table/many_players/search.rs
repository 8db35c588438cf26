//! Goes through the supports, and settles each that has no tie.

use maximin_exact::{Budget, Budgeted, Stopped};

use super::conditions::{Conditions, Finding};
use super::equilibrium::{MixedEquilibrium, Supports};
use super::reduced::Reduced;
use super::relaxation::Relaxation;
use super::root::Root;
use super::{linear, naming, subdivision};
use crate::table::{Alive, Table};

#[derive(Default)]
pub struct Search {
    /// Every equilibrium whose support is not `tied`. All are isolated.
    pub isolated: Vec<MixedEquilibrium>,
    pub tied: Vec<Supports>,
    /// How many supports conditional dominance leaves.
    pub undominated: usize,
}

/// About what a support takes in a game with random payoffs.
fn expected_work(supports: &Supports) -> u64 {
    let mixers = supports.iter().map(|support| support.len() as u64).filter(|&size| size > 1);
    mixers.fold(10, |work: u64, size| work.saturating_mul(2 * size * size))
}

impl Search {
    /// Among the strategies that are `alive` after strict dominance.
    pub fn of(table: &Table, alive: &Alive, budget: &mut Budget) -> Budgeted<Self> {
        let mut affordable = budget.left();
        if expected_work(alive) > affordable {
            return Err(Stopped::OutOfWork);
        }
        let game = &Reduced::of(table, alive, budget)?;
        // Listing the supports is far quicker than solving them, so a game that is too large is given up early.
        if affordable < u64::MAX / 2 {
            let count = &mut |supports: &Supports, _: &mut Budget| {
                affordable = affordable.checked_sub(expected_work(supports)).ok_or(Stopped::OutOfWork)?;
                Ok(())
            };
            budget.lend(budget.left() / 5, |budget| game.visit_supports(budget, count))?.ok_or(Stopped::OutOfWork)?;
        }
        let (mut search, mut with_roots, relaxation) = (Self::default(), Vec::new(), &mut Relaxation::default());
        game.visit_supports(budget, &mut |supports, budget| {
            search.undominated += 1;
            let conditions = &Conditions::of(game, supports, budget)?;
            let finding = match conditions.mixers.count() {
                2 if subdivision::is_plainly_empty(conditions, relaxation, budget)? => Finding::NONE,
                ..=2 => linear::solve(conditions, budget)?,
                _ => match subdivision::roots(conditions, relaxation, budget)? {
                    Some(roots) => {
                        with_roots.extend((!roots.is_empty()).then(|| (supports.clone(), roots)));
                        Finding::NONE
                    }
                    None => Finding::Tied,
                },
            };
            search.note(finding, conditions, budget)
        })?;
        // The polynomials of small supports are found soonest, and are the ones that anybody reads.
        with_roots.sort_by_key(|(supports, _)| expected_work(supports));
        let mut spare = naming::WORK_FOR_POLYNOMIALS;
        for (supports, roots) in &with_roots {
            let conditions = &Conditions::of(game, supports, budget)?;
            search.note(among(roots, conditions, &mut spare, budget)?, conditions, budget)?;
        }
        Ok(search)
    }

    fn note(&mut self, finding: Finding, conditions: &Conditions, budget: &mut Budget) -> Budgeted<()> {
        match finding {
            Finding::Settled(equilibria) => {
                let numbers = equilibria.iter().flat_map(|one| &one.strategies).map(|mix| mix.len() + 1).sum::<usize>();
                self.isolated.extend(equilibria);
                budget.hold(64 * numbers)
            }
            Finding::Tied if linear::has_full_correlation(conditions, budget)? => {
                self.tied.push(conditions.game.in_table(conditions.supports));
                budget.hold(64 * conditions.supports.len())
            }
            Finding::Tied => Ok(()),
        }
    }
}

fn among(roots: &[Root], conditions: &Conditions, spare: &mut u64, budget: &mut Budget) -> Budgeted<Finding> {
    let mut equilibria = Vec::new();
    for root in roots {
        match naming::finding(conditions, root, spare, budget)? {
            Finding::Settled(found) => equilibria.extend(found),
            Finding::Tied => return Ok(Finding::Tied),
        }
    }
    Ok(Finding::Settled(equilibria))
}
