//! Linear programs with a constraint for every coalition. Only a few of them bind, so a program is solved with some,
//! and those that its solution breaks are added until there are none.

use maximin_exact::lp::{Constraint, Int, Tableau, hull, over_common_denominator};
use maximin_exact::{Budget, Budgeted, Rational};

use super::coalition::Coalition;
use super::worths::Worths;

/// The tableau at which `objective` is least, in a program that has an optimum.
pub fn minimum(objective: &[Rational], constraints: &[Constraint], budget: &mut Budget) -> Budgeted<Tableau> {
    let mut tableau = hull::feasible(objective.len(), constraints, budget)?.expect("the program has an optimum");
    tableau.set_objective(objective.iter().map(|weight| -weight).enumerate(), budget)?;
    tableau.maximise(budget)?;
    Ok(tableau)
}

/// Some of the coalitions that are `open` and whose excess is above `level`, and none only if there are none.
pub fn complaints(
    gains: &Worths,
    shares: &[Rational],
    level: &Rational,
    is_open: &dyn Fn(Coalition) -> bool,
    budget: &mut Budget,
) -> Budgeted<Vec<Coalition>> {
    // What a coalition gets is a sum of two entries from short tables, one for each half of the players.
    let (first, second) = shares.split_at(shares.len() / 2);
    let (first, second) = (Worths::additive(first, budget)?.0, Worths::additive(second, budget)?.0);
    let second = budget.collect(second.iter().map(|total| total + level))?;
    let (totals, denominator) = over_common_denominator(first.iter().chain(&second), budget)?;
    let (first, second) = totals.split_at(first.len());
    // Keeping the loudest of each residue gives unlike coalitions. Floats only rank them.
    let mut loudest: Vec<Option<(f64, Coalition)>> = vec![None; 2 * shares.len() + 1];
    for (row, (total, gains)) in second.iter().zip(gains.0.chunks(first.len())).enumerate() {
        budget.spend(8 * first.len())?;
        for (column, (part, gain)) in first.iter().zip(gains).enumerate() {
            let (coalition, enough) = (Coalition(row * first.len() + column), total.plus_product(part, &Int::ONE));
            let (above, below) = Int::parts_of(gain);
            if Int::compare_ratios(&above, &below, &enough, &denominator).is_gt() && is_open(coalition) {
                let (gap, residue) = (gain.to_f64() - enough.roughly_over(&denominator), coalition.0 % loudest.len());
                if loudest[residue].is_none_or(|(widest, _)| gap > widest) {
                    loudest[residue] = Some((gap, coalition));
                }
            }
        }
    }
    Ok(loudest.into_iter().flatten().map(|(_, coalition)| coalition).collect())
}
