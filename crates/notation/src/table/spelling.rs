//! The cells of a valid table as text, with its formulas as they were typed.

use std::borrow::Cow;

use itertools::Itertools;
use maximin_exact::{Formula, Rational};
use maximin_games::table::{Formulas, Payoffs, Table};

use crate::text::spelled;

/// The formulas of the cells. A table that a rule made is drafted by its values.
pub fn written_formulas(table: &Table) -> Option<&Formulas> {
    table.formulas.as_deref().filter(|formulas| formulas.rule().is_none())
}

pub fn spelled_cells(
    table: &Table,
    number: &dyn Fn(&Rational) -> String,
    formula: &dyn Fn(&Formula) -> String,
) -> Vec<Cow<'static, str>> {
    let either = |entry: &Formula| entry.as_number().map_or_else(|| formula(entry), number);
    let cell = |profile| match (&table.payoffs, written_formulas(table)) {
        (_, Some(formulas)) => formulas.written_at(profile).iter().map(either).join(", "),
        (Payoffs::ZeroSum { written_as_losses, .. }, _) => number(&table.payoff(profile, (*written_as_losses).into())),
        (Payoffs::General(all), _) => all.row(profile).iter().map(number).join(", "),
    };
    (0..table.profile_count()).map(|profile| cell(profile).into()).collect()
}

/// Every player's payoff in each cell.
pub fn spelled_pairs(table: &Table) -> Vec<Cow<'static, str>> {
    let payoff = |profile, player| match written_formulas(table).map(|formulas| formulas.payoff(profile, player)) {
        Some(formula) if formula.as_number().is_none() => formula.to_string(),
        _ => spelled(&table.payoff(profile, player)),
    };
    let cell = |profile| (0..table.players.len()).map(|player| payoff(profile, player)).join(", ").into();
    (0..table.profile_count()).map(cell).collect()
}
