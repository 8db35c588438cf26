//! Giving all the states' tables the same players and the same actions.

use itertools::Itertools;
use maximin_exact::{Matrix, ReadError};
use maximin_games::table::formulas::Source;
use maximin_games::table::{Payoffs, Table, default_player};

use super::types::folded;
use crate::table::are_default;
use crate::text::{Line, bail, counted, excerpt};

/// Names and labels that one table gives serve for all. `lines` has each table's `state:` line. Returns any notes.
pub fn unify(tables: &mut [Table], lines: &[Line]) -> Result<Vec<String>, ReadError> {
    check_shapes(tables, lines)?;
    let (count, mut notes) = (tables[0].players.len(), Vec::new());
    for player in 0..count {
        let is_named = |table: &Table| table.players[player] != default_player(player, count);
        let model = tables.iter().position(is_named).unwrap_or(0);
        let name = tables[model].players[player].clone();
        for (table, &line) in tables.iter_mut().zip(lines) {
            if is_named(table) && folded(&table.players[player]) != folded(&name) {
                let (own, name, other) = (excerpt(&table.players[player]), excerpt(&name), lines[model].number);
                bail!(quoting line => "the table of {text} has the player {own} where the state on line {other} has {name}. \
                    Give every table the same players in the same order.");
            }
            table.players[player].clone_from(&name);
        }
        let model = tables.iter().position(|table| !are_default(player, &table.strategies[player])).unwrap_or(0);
        let labels = tables[model].strategies[player].clone();
        for (table, &line) in tables.iter_mut().zip(lines) {
            if match_labels(table, player, &labels, line, lines[model].number)? && notes.is_empty() {
                let (text, other) = (excerpt(line.text), lines[model].number);
                notes.push(format!("The actions under {text} were put in the order of the state on line {other}."));
            }
        }
    }
    let is_matrix = |table: &Table| matches!(table.payoffs, Payoffs::ZeroSum { .. });
    if let Some(at) = tables.iter().position(is_matrix).filter(|_| !tables.iter().all(is_matrix)) {
        let text = excerpt(lines[at].text);
        notes.push(format!("The table of {text} has one number in each cell, so it was read as a zero-sum game."));
    }
    Ok(notes)
}

fn check_shapes(tables: &[Table], lines: &[Line]) -> Result<(), ReadError> {
    let shape = |table: &Table| table.strategies.iter().map(Vec::len).collect_vec();
    let Some(at) = tables.iter().position(|table| shape(table) != shape(&tables[0])) else { return Ok(()) };
    let ([own, needed], first, number) =
        ([at, 0].map(|at| shape(&tables[at])), excerpt(lines[0].text), lines[0].number);
    if own.len() != needed.len() {
        let (own, needed) = (counted(own.len(), "player"), needed.len());
        bail!(quoting lines[at] => "the table of {text} has {own}, but that of {first} on line {number} has {needed}. \
            Give every state the same players.");
    }
    let [own, needed] = [own, needed].map(|shape| shape.iter().join("×"));
    bail!(quoting lines[at] => "the table of {text} is {own}, but that of {first} on line {number} is {needed}. \
        Give every state the same actions.")
}

/// Gives `player` the `labels` of the state on the line `other`, and tells whether that moved any payoffs.
fn match_labels(
    table: &mut Table,
    player: usize,
    labels: &[String],
    line: Line,
    other: usize,
) -> Result<bool, ReadError> {
    let (own, wanted) = (&table.strategies[player], labels.iter().map(|label| folded(label)));
    let exact = own.iter().sorted().eq(labels.iter().sorted());
    let keys =
        |labels: &[String]| labels.iter().map(|label| if exact { label.clone() } else { folded(label) }).collect_vec();
    let ranked = |labels: &[String]| keys(labels).into_iter().zip(0..).sorted().collect::<Vec<(String, usize)>>();
    let (have, want) = (ranked(own), ranked(labels));
    let mut sources: Vec<usize> = (0..own.len()).collect();
    if have.iter().map(|(key, _)| key).eq(want.iter().map(|(key, _)| key)) {
        have.iter().zip(&want).for_each(|((_, from), (_, to))| sources[*to] = *from);
    } else if !are_default(player, own) {
        let wanted = wanted.collect_vec();
        let stray = own.iter().position(|label| !wanted.contains(&folded(label)));
        let at = stray.or_else(|| own.iter().zip(labels).position(|(own, label)| own != label)).unwrap_or(0);
        let (own, label) = (excerpt(&own[at]), excerpt(&labels[at]));
        bail!(quoting line => "the table of {text} has the action {own} where the state on line {other} has {label}. \
            Use the same labels in every state, or give them in one only.");
    }
    table.strategies[player] = labels.to_vec();
    let moves = !sources.is_sorted();
    if moves {
        reorder(table, player, &sources);
    }
    Ok(moves)
}

/// Gives each of `player`'s actions the payoffs of the action at its place in `sources`.
fn reorder(table: &mut Table, player: usize, sources: &[usize]) {
    fn reordered<T: Clone>(items: &[T], run: usize, sources: &[usize]) -> Vec<T> {
        let blocks = items.chunks(run * sources.len());
        blocks.flat_map(|block| sources.iter().flat_map(move |source| &block[source * run..][..run])).cloned().collect()
    }
    let run = table.stride(player) * (table.numbers().entries().len() / table.profile_count());
    let (Payoffs::ZeroSum { gains: numbers, .. } | Payoffs::General(numbers)) = &mut table.payoffs;
    *numbers = Matrix::from_rows(numbers.columns(), reordered(numbers.entries(), run, sources));
    if let Some(Source::Matrix { entries, .. } | Source::Tuples { entries, .. }) =
        table.formulas.as_mut().map(|all| &mut all.source)
    {
        *entries = reordered(entries, run, sources);
    }
}
