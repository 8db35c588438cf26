//! The arrows of a state diagram, each with the plays that take it.

use itertools::{Itertools, iproduct};
use maximin_document::labels::clipped;
use maximin_games::table::Table;
use maximin_games::table::repeated::machines::{Machine, State};
use serde::{Deserialize, Serialize};

/// The most pixels of one action's name.
pub const NAME_WIDTH: f64 = 110.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// Such as `(any, Defect)`. An arrow that is always taken has none.
    pub plays: Vec<String>,
}

/// The actions of `player` that the rules of `state` tell apart, and one for all the rest, each with its name.
fn kinds(table: &Table, state: &State, player: usize) -> Vec<(usize, String)> {
    let name = |action: usize| clipped(&table.strategies[player][action], NAME_WIDTH);
    let mentioned = state.rules.iter().filter_map(|rule| rule.tests[player].action()).sorted().dedup().collect_vec();
    let rest = (0..table.count(player)).filter(|action| !mentioned.contains(action)).collect_vec();
    let rest = match (&rest[..], &mentioned[..]) {
        ([], _) => None,
        (&[only], _) => Some((only, name(only))),
        (&[first, ..], _) => {
            Some((first, format!("not {}", mentioned.iter().map(|&action| name(action)).join(" or "))))
        }
    };
    mentioned.iter().map(|&action| (action, name(action))).chain(rest).collect()
}

/// Staying in a state needs no arrow.
pub fn arrows(machine: &Machine, table: &Table) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for (from, state) in machine.states.iter().enumerate() {
        let [rows, columns] = [0, 1].map(|player| kinds(table, state, player));
        let cells = iproduct!(&rows, &columns).collect_vec();
        for to in (0..machine.states.len()).filter(|&to| to != from) {
            let leads = |row: &(usize, String), column: &(usize, String)| machine.next(from, [row.0, column.0]) == to;
            let (taking, others): (Vec<_>, Vec<_>) =
                cells.iter().copied().partition(|(row, column)| leads(row, column));
            let play = |&(row, column): &(&(usize, String), &(usize, String))| {
                if rows.iter().all(|any| leads(any, column)) {
                    format!("(any, {})", column.1)
                } else if columns.iter().all(|any| leads(row, any)) {
                    format!("({}, any)", row.1)
                } else {
                    format!("({}, {})", row.1, column.1)
                }
            };
            let plays = match others[..] {
                _ if taking.is_empty() => continue,
                [] => Vec::new(),
                [(row, column)] if rows.len() > 1 && columns.len() > 1 => {
                    vec![format!("all but ({}, {})", row.1, column.1)]
                }
                _ => taking.iter().map(play).unique().collect(),
            };
            arrows.push(Arrow { from, to, plays });
        }
    }
    arrows
}
