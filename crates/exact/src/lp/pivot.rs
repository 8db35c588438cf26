//! A pivot in fractions, for small tableaux whose entries are read as they stand.

use crate::{Budget, Budgeted, Rational, positions};

/// Makes the entry at `row` and `column` 1, and the rest of its column 0.
pub fn pivot(rows: &mut [Vec<Rational>], row: usize, column: usize, budget: &mut Budget) -> Budgeted<()> {
    let scaled = budget.collect(rows[row].iter().map(|entry| entry / &rows[row][column]))?;
    let used = positions(&scaled, |entry| !entry.is_zero());
    for other in rows.iter_mut().filter(|other| !other[column].is_zero()) {
        budget.spend(2 * scaled.len() + 25 * used.len())?;
        let factor = -&other[column];
        used.iter().try_for_each(|&at| budget.add(&mut other[at], &(&factor * &scaled[at])))?;
    }
    rows[row] = scaled;
    Ok(())
}
