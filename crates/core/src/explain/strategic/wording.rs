//! The phrases that every section on a strategic game shares.

use crate::explain::names::Names;
use crate::explain::prose::{Prose, listed, say, tuple};
use crate::table::Table;

/// `(A1, B2)`
pub fn profile(table: &Table, profile: usize) -> Prose {
    Names(table).profile(&table.choices(profile))
}

/// `(A1, B2) with payoffs (3, 1)`
pub fn outcome(table: &Table, at: usize) -> Prose {
    say!("{} with payoffs ${}$", profile(table, at), tuple(&table.payoffs_at(at)))
}

/// The first few of `profiles`, each in the words of `describe`, and a count of the rest.
pub fn some_of(profiles: &[usize], shown: usize, describe: impl Fn(usize) -> Prose) -> Prose {
    let rest = (profiles.len() > shown).then(|| say!("{} more", profiles.len() - shown));
    listed(profiles.iter().take(shown).map(|&at| describe(at)).chain(rest), "and")
}
