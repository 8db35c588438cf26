//! A table, as a handout states it.

use maximin_document::algebra::formula;
use maximin_document::{Block, Cell, Prose, Span, say, sentences};
use maximin_games::continuous::Continuous;
use maximin_games::table::formulas::{Formulas, Source};
use maximin_games::table::{Payoffs, Table};

use super::names::Names;
use super::strategic::stack::{as_written, stack};
use super::wording::players;
use crate::cases::assumptions;
use crate::continuous::statement::rules;

pub fn statement(table: &Table) -> Vec<Block> {
    let tables = tables(table);
    let too_large =
        tables.is_empty().then(|| Block::Aside(say!("The table is too large for a page. Export it as CSV.")));
    rule(table).into_iter().chain([Block::Paragraph(roles(table))]).chain(tables).chain(too_large).collect()
}

/// The entries as the user wrote them. Empty when they are too many to read.
pub fn tables(table: &Table) -> Vec<Block> {
    with_formulas(table).unwrap_or_else(|| as_written(table))
}

/// The formulas that the table was worked out from, if `player:` lines gave it.
fn rule(table: &Table) -> Vec<Block> {
    let Some(Formulas { parameters, source: Source::Rule(choices) }) = table.formulas.as_deref() else {
        return Vec::new();
    };
    let (players, parameters, choices) = (table.players.clone(), parameters.clone(), choices.clone());
    rules(&Continuous { players, parameters, choices, in_turn: false, states: None })
}

/// Who chooses what, and what the entries mean.
pub fn roles(table: &Table) -> Prose {
    let (names, count) = (Names(table), table.players.len());
    let parameters = table.parameters().map(assumptions).unwrap_or_default();
    if count == 1 {
        return sentences([say!("{row} picks a row.", row = names.player(0)), parameters]);
    }
    let (row, column) = (&names.player(0), &names.player(1));
    let choices = match count {
        2 => say!("{row} picks a row and {column} a column."),
        _ => say!("{row} picks a row and {column} a column, and the others pick the table."),
    };
    let entries = match table.payoffs {
        Payoffs::ZeroSum { written_as_losses: true, .. } => {
            say!("Each entry is {row}’s loss and {column}’s gain.")
        }
        Payoffs::ZeroSum { .. } => say!("Each entry is {row}’s gain and {column}’s loss."),
        Payoffs::General(_) => say!("Payoffs are in the order {players}.", players = players(table)),
    };
    sentences([choices, entries, parameters])
}

/// The whole game with the formulas that the user wrote, if it has parameters.
fn with_formulas(table: &Table) -> Option<Vec<Block>> {
    let (names, formulas) = (table.parameters()?.names(), table.formulas.as_ref()?);
    let cell = |profile| {
        Cell::new(Prose::join(formulas.written_at(profile).iter().map(|one| Span::Math(formula(one, &names))), ", "))
    };
    Some(stack(table, &table.everything(), cell))
}
